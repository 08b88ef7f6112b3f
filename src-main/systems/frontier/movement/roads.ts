// F4.4: a road column follows its road.
import { distance, type Point } from '@shared/geometry/point';
import { placeOn } from '@shared/geometry/roads';
import type { Unit } from '@shared/systems/frontier/units';
import type { Board } from '../board';

/** A goal this near a road's edge is taken to be on it. */
const VERGE = 0.5;

/** The road's bends are taken no closer together than this. */
const STRIDE = 1;

/** The way to a goal: by the road's bends if a road column and its goal are on the same road, and otherwise straight. */
export function alongRoad({ ground }: Board, unit: Unit, goal: Point): Point[] {
  if (unit.formation !== 'road-column' || unit.indoors) return [goal];
  for (const { course, width } of ground.roads) {
    const start = placeOn(course, unit.at);
    const end = placeOn(course, goal);
    if (!start || !end || start.off > width / 2 || end.off > width / 2 + VERGE) continue;
    const bends =
      start.leg <= end.leg
        ? course.slice(start.leg + 1, end.leg + 1)
        : course.slice(end.leg + 1, start.leg + 1).reverse();
    const way: Point[] = [];
    for (const bend of bends) {
      if (distance(way.at(-1) ?? unit.at, bend) >= STRIDE && distance(bend, end.at) >= STRIDE) way.push(bend);
    }
    // A goal at the road's very end may lie off the table, by an exit.
    const atEnd = distance(end.at, course.at(end.leg === 0 ? 0 : -1) ?? goal) < VERGE;
    return [...way, atEnd ? goal : end.at];
  }
  return [goal];
}
