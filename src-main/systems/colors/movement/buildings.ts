// C8.3: entering and leaving a building.
import { buildingAt, type Building } from '@shared/geometry/ground';
import { distance, step, type Point } from '@shared/geometry/point';
import { areWithin } from '@shared/geometry/polygon';
import { upTo } from '@shared/lists';
import { footprintOf } from '@shared/systems/colors/shapes';
import { DOORWAY } from '@shared/systems/colors/tables';
import type { Board } from '../board';
import { atPose, inside, isTooNearEnemy, mayGoIndoors, obstructionOf } from '../placing';
import { courseOf, stopAt, type March } from './march';

const STRIDE = 0.25;

/** Draws it up just outside, on the side that it is going. False if it has no room there. */
export function leaveBuilding(board: Board, march: March, heading: number): boolean {
  const { company } = march;
  const outline = company.indoors?.outline ?? [];
  const farthest = Math.max(...outline.map((corner) => distance(corner, company.at))) + 8;
  const outside = upTo(Math.ceil(farthest / STRIDE))
    .map((n) =>
      atPose({ ...company, indoors: null }, { at: step(company.at, heading, n * STRIDE), facing: company.facing }),
    )
    .find((tried) => !obstructionOf(board, tried) && !isTooNearEnemy(board, tried));
  if (!outside) return false;
  for (const each of [company, march.mover]) Object.assign(each, { at: outside.at, indoors: null, post: null });
  march.poses = [{ at: outside.at, facing: outside.facing }];
  return true;
}

/** The table as a company finds it on the way to its post: a building that it means to enter is no obstacle. */
export function boundFor(board: Board, post: Point | undefined): Board {
  const { ground } = board;
  const building = post && buildingAt(ground, post);
  if (!building) return board;
  return { ...board, ground: { ...ground, buildings: ground.buildings.filter((other) => other !== building) } };
}

/** Halts a company at the wall of the building that is its post. Returns that building, if it has an inch to spare to go in. */
export function stopAtDoor(board: Board, march: March, post: Point | undefined): Building | null {
  const building = post && buildingAt(board.ground, post);
  if (!building || march.poses.length < 2 || march.charging || !mayGoIndoors(march.mover)) return null;
  const course = courseOf(march);
  const steps = Math.max(1, Math.ceil(course.inches / STRIDE));
  const reached = upTo(steps + 1).find((n) =>
    areWithin(footprintOf(march.mover, course.poseAt(n / steps)), building.outline, STRIDE + 0.05),
  );
  if (reached === undefined) return null;
  stopAt(march, course, reached / steps, null);
  return reached === 0 || course.inches * (1 - reached / steps) >= DOORWAY ? building : null;
}

/** Two that reach one door together keep each other out. */
export function enterBuildings(board: Board, doors: ReadonlyMap<March, Building>): void {
  const entering = [...doors].filter(([march]) => !march.stopped);
  for (const [march, building] of entering) {
    const contested = entering.some(([other, wanted]) => other !== march && wanted === building);
    if (contested || board.companies.some(({ indoors }) => indoors?.id === building.id)) continue;
    Object.assign(march.company, inside(march.company, building));
    march.poses.push({ at: building.centre, facing: march.company.facing });
  }
}
