// Fields, which line the roads and one another. None is closed all round, so none needs a gate.
import { distance, step, type Point, type Pose } from '@shared/geometry/point';
import { edgesOf } from '@shared/geometry/polygon';
import { nth, upTo } from '@shared/lists';
import { allBut, type Claim } from './claims';
import type { Boundary } from './country';
import { claimLine, isOnPlot, nearestOn, pacesAlong, type Plot } from './plot';

const IN_THE_WAY: readonly Claim[] = allBut();
const SMALLEST = 6;
const STRIDE = 0.5;
/** Between the crop and its hedge. */
const HEADLAND = 0.6;
const TRIES = 30;

/** How far a field reaches ahead of its first point, to the right, behind and to the left. */
type Reach = number[];

function cornersOf({ at, facing }: Pose, reach: Reach, inset = 0): Point[] {
  const out = (side: number): number => nth(reach, side) - inset;
  return [
    step(at, facing, out(0), -out(3)),
    step(at, facing, out(0), out(1)),
    step(at, facing, -out(2), out(1)),
    step(at, facing, -out(2), -out(3)),
  ];
}

/** Pushes each side out in turn, until it meets something or the field is big enough. */
function grown(plot: Plot, from: Pose): Reach | null {
  const most = [plot.luck.between(8, 13), plot.luck.between(7, 9.5)];
  const reach = [1, 1, 1, 1];
  const span = (side: number): number => nth(reach, side % 2) + nth(reach, (side % 2) + 2);
  for (let growing = upTo(4); growing.length > 0;) {
    growing = growing.filter((side) => {
      const tried = reach.with(side, nth(reach, side) + STRIDE);
      const edge = nth(edgesOf(cornersOf(from, tried)), side);
      const isFree = ({ at }: Pose): boolean => isOnPlot(plot, at, -2) && plot.claims.isFree(IN_THE_WAY, at);
      if (span(side) >= nth(most, side % 2) || !pacesAlong([...edge, edge[0]], 0.5).every(isFree)) return false;
      reach[side] = nth(tried, side);
      return true;
    });
  }
  return Math.min(span(0), span(1)) < SMALLEST ? null : reach;
}

export function addBoundary(plot: Plot, kind: Boundary | 'works', path: Point[]): void {
  plot.terrain.push({ kind, path });
  claimLine(plot, 'line', path, 0.4);
}

/** Up to `count` sides in a row, short of any that has a neighbour's hedge beside it already. */
function enclose(plot: Plot, corners: Point[], kind: Boundary, count: number): void {
  const first = plot.luck.pick(upTo(4));
  const path = [nth(corners, first)];
  for (const side of upTo(count)) {
    const next = nth(corners, (first + side + 1) % 4);
    const paces = pacesAlong([nth(path, -1), next], 1);
    const doubled = paces.filter(({ at }) => !plot.claims.isFree(['line'], at, 1.5)).length > paces.length / 2;
    if (doubled || next[0] < plot.startLine + 3 || nth(path, -1)[0] < plot.startLine + 3) break;
    path.push(next);
  }
  if (path.length > 1) addBoundary(plot, kind, path);
}

/** Trees in rows, filling four corners. */
export function plantOrchard(plot: Plot, { at, facing }: Pose, [length, breadth]: readonly [number, number]): void {
  const rowOf = (span: number): number[] => {
    const count = Math.floor(span / 2.1);
    return upTo(count).map((i) => ((i + 0.5) * span) / count + plot.luck.about(0.12));
  };
  for (const ahead of rowOf(length)) {
    for (const right of rowOf(breadth)) {
      plot.scenery.push({
        kind: 'tree',
        at: step(at, facing, ahead, right),
        size: plot.luck.between(0.6, 0.8),
        facing,
      });
    }
  }
}

function addField(plot: Plot, from: Pose, reach: Reach, boundary: Boundary | undefined): void {
  const { luck, country } = plot;
  const inner = cornersOf(from, reach, HEADLAND + 0.2);
  const use = boundary ? luck.pick(['crop', 'crop', 'crop', 'crop', 'crop', 'hay', 'orchard'] as const) : 'crop';
  if (use === 'crop') {
    const outline = inner.map(([x, y]): Point => [x + luck.about(0.25), y + luck.about(0.25)]);
    plot.terrain.push({ kind: 'crops', crop: luck.pick(country.crops), outline });
  } else if (use === 'orchard') {
    const corner = nth(inner, 3);
    plantOrchard(plot, { at: corner, facing: from.facing }, [
      distance(corner, nth(inner, 0)),
      distance(corner, nth(inner, 2)),
    ]);
  } else {
    for (const i of upTo(3)) {
      const at = step(from.at, from.facing, (i - 1) * 1.5 + luck.about(0.3), luck.about(1.3));
      plot.scenery.push({ kind: 'haystack', at, size: luck.between(0.42, 0.55), facing: 0 });
    }
  }
  if (boundary && (use !== 'crop' || luck.chance(0.6))) {
    enclose(plot, cornersOf(from, reach, 0.2), boundary, luck.pick([2, 2, 3]));
  }
  plot.claims.area('field', cornersOf(from, reach));
}

/** About `count` fields, in blocks that start from the roadside. */
export function addFields(plot: Plot, count: number): void {
  const { luck, country } = plot;
  const roadsides = plot.roads.flatMap(({ course }) => course).filter(({ at }) => isOnPlot(plot, at, 2));
  const nearHome = (): Pose => {
    const tried = upTo(3).map(() => luck.pick(roadsides));
    return nearestOn(tried, luck.pick(plot.sites).at);
  };
  let made = 0;
  for (let tries = 0; made < Math.round(count) && tries < count * TRIES; tries++) {
    const road = luck.chance(0.5) ? nearHome() : luck.pick(roadsides);
    const hand = luck.pick([-1, 1]);
    const boundary = country.boundaries.length > 0 ? luck.pick(country.boundaries) : undefined;
    for (const [ahead, out] of [
      [0, 4],
      [10, 4],
      [0, 13],
      [10, 13],
    ] as const) {
      const from = { at: step(road.at, road.facing, ahead, hand * out), facing: road.facing };
      const reach = isOnPlot(plot, from.at, 1) && plot.claims.isFree(IN_THE_WAY, from.at, 1.6) && grown(plot, from);
      if (!reach) break;
      addField(plot, from, reach, boundary);
      if (++made >= count) break;
    }
  }
}
