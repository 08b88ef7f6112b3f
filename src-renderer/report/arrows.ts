// A turn's marches, fire and losses, as a map-maker would mark them.
import { distance, type Point } from '@shared/geometry/point';
import { neighbours, nth, sum } from '@shared/lists';
import type { Side } from '@shared/protocol/side';
import type { Happening } from '../systems/chronicler';
import { chalk, closed, tint, type Pen } from '../table/marks/pen';
import { along, angleOf, line, oval, stride } from '../table/paint/brush';
import { CHALK, SIDE_PAINT, token } from '../table/theme';
import { marchesIn, standIdOf, type March } from './marches';

/** Widths and heads in pixels. A shaft widens from `tail` to `neck`, which are half-widths. */
const CUTS = {
  move: { tail: 2.4, neck: 3.8, head: 16, barb: 10 },
  charge: { tail: 3, neck: 7.5, head: 22, barb: 16 },
};

/** The path at even steps, with its corners eased. */
function smoothed(path: readonly Point[], pixel: number): Point[] {
  const legs = path.filter((point, n) => n === 0 || distance(point, nth(path, n - 1)) > 0.01);
  const points = [...along(legs, 3 * pixel).map(({ at }) => at), nth(legs, -1)];
  return points.map((_, n): Point => {
    const reach = Math.min(6, n, points.length - 1 - n);
    const round = points.slice(n - reach, n + reach + 1);
    return [sum(round.map(([x]) => x)) / round.length, sum(round.map(([, y]) => y)) / round.length];
  });
}

function drawMarch(pen: Pen, { kind, path }: March, livery: Side): void {
  const { g, pixel } = pen;
  const points = smoothed(path, pixel);
  const tip = nth(points, -1);
  const { tail, neck, barb, head: full } = CUTS[kind === 'charge' ? kind : 'move'];
  // Red's arrows have two barbs, and blue's one, for a reader who cannot tell the colours.
  const head = Math.min(full * (livery === 'b' ? 1.4 : 1) * pixel, distance(nth(points, 0), tip) * 0.8);
  const shaft = points.slice(0, points.findLastIndex((point) => distance(point, tip) >= head) + 1);
  if (shaft.length === 0 || head === 0) return;
  const angle = angleOf(nth(shaft, -1), tip);
  const barbs = (hand: number): Point[] =>
    (livery === 'b' ? [[1.1, 1] as const, [0.5, 0.3] as const, [0.62, 0.9] as const] : [[1, 1] as const]).map(
      ([back, out]) => stride(tip, angle, -head * back, hand * out * barb * pixel),
    );
  if (kind === 'retreat') {
    g.lineCap = 'butt';
    chalk(pen, shaft, { width: 5.5, dash: [7, 5] });
    g.setLineDash([7 * pixel, 5 * pixel]);
    line(g, shaft, SIDE_PAINT[livery], 3.4 * pixel);
    g.setLineDash([]);
    g.lineCap = 'round';
    const outline = [...barbs(1), tip, ...barbs(-1).toReversed()];
    tint(g, outline, CHALK, 0.95);
    line(g, closed(outline), SIDE_PAINT[livery], 2 * pixel);
    return;
  }
  const headings = [...neighbours(shaft).map(([a, b]) => angleOf(a, b)), angle];
  const half = (hand: number): Point[] => [
    ...shaft.map((point, n) =>
      stride(point, nth(headings, n), 0, hand * (tail + ((neck - tail) * (n + 1)) / shaft.length) * pixel),
    ),
    ...barbs(hand),
  ];
  const outline = [...half(1), tip, ...half(-1).toReversed()];
  tint(g, outline, SIDE_PAINT[livery], 0.85);
  line(g, closed(outline), kind === 'charge' ? token('brass-bright') : CHALK, (kind === 'charge' ? 1.8 : 1) * pixel);
}

function drawCross(pen: Pen, at: Point, livery: Side): void {
  const arms = [1, 3].map((eighth) => [-8, 8].map((reach) => stride(at, (eighth * Math.PI) / 4, reach * pen.pixel)));
  for (const arm of arms) chalk(pen, arm, { width: 6 });
  for (const arm of arms) line(pen.g, arm, SIDE_PAINT[livery], 3.6 * pen.pixel);
}

/** `stood` is where each stand began the turn. */
export function drawTurn(
  pen: Pen,
  happenings: readonly Happening[],
  stood: ReadonlyMap<string, Point>,
  liveryOf: (side: Side) => Side,
): void {
  const shots = happenings.filter((happening) => happening.kind === 'fired');
  for (const { who, from, to } of new Map(shots.map((shot) => [standIdOf(shot.who), shot])).values()) {
    const colour = token(`side-${liveryOf(who.side)}-light`);
    chalk(pen, [from, to], { colour, width: 1.9, dash: [0.1, 5.5] });
    oval(pen.g, ...to, 2.6 * pen.pixel, 2.6 * pen.pixel, colour);
  }
  for (const march of marchesIn(happenings)) drawMarch(pen, march, liveryOf(nth(march.who, 0).side));
  const places = new Map(stood);
  for (const happening of happenings) {
    const id = standIdOf(happening.who);
    if ('path' in happening && happening.path.length > 0) places.set(id, nth(happening.path, -1));
    if (happening.kind !== 'lost' || happening.fate === 'left' || happening.fate === 'lost-on-the-road') continue;
    const at = happening.at ?? places.get(id);
    if (at) drawCross(pen, at, liveryOf(happening.who.side));
  }
}
