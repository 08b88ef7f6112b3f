// C3.1: the orders that move a company, or a battalion as one line. C9.1 bends them for a company that is lost.
import type { Ground } from '@shared/geometry/ground';
import { bearing, compass, distance, radians, step, swing, type Point, type Pose } from '@shared/geometry/point';
import { roadAhead } from '@shared/geometry/roads';
import { least, nth, sum, upTo } from '@shared/lists';
import type { Order, OrderOf } from '@shared/systems/colors/orders';
import { depthOf, footprintOf } from '@shared/systems/colors/shapes';
import { MOST_OBLIQUE, MOST_VEER } from '@shared/systems/colors/tables';
import { isInColumn, type Company } from '@shared/systems/colors/units';
import { cornerOf, fromTheRight, signOf } from '../battalions';
import { extend, type March } from './march';
import { rateOf, walk, type Pace, type Walk } from './rates';
import { strayOf } from './woods';

export type Manoeuvre = Exclude<Order, { type: 'halt' | 'charge' | 'form' }>;
type Straight = Exclude<Manoeuvre, { type: 'wheel' | 'about-face' }>;

export const isManoeuvre = (order: Order): order is Manoeuvre => !['halt', 'charge', 'form'].includes(order.type);

/** The share of an impulse that an order took, and the inches or degrees of it that were done. */
export interface Done {
  time: number;
  amount: number;
}

/** Less was done than the order names, by more than the sheet's rounding. */
export function isShort(order: Manoeuvre, { amount }: Done): boolean {
  if (order.type === 'about-face') return amount === 0;
  return order.type === 'wheel' ? amount < (order.degrees ?? 0) - 0.5 : amount < (order.inches ?? 0) - 0.1;
}

/** The angle off its facing at which it goes. Null if it does not move. */
export function angleOf(ground: Ground, company: Company, order: Straight): number | null {
  const stray = strayOf(ground, company);
  const off = stray ? signOf(stray.hand) * (stray.badly ? MOST_OBLIQUE : MOST_VEER) : null;
  switch (order.type) {
    case 'forward':
    case 'double-quick':
      return off ?? order.veer ?? 0;
    case 'backward':
      return 180 + (off ?? 0);
    case 'oblique':
      return signOf(order.hand) * (stray ? (stray.badly ? 90 : MOST_VEER) : (order.degrees ?? MOST_OBLIQUE));
    case 'flank':
      return stray && !stray.badly ? null : signOf(order.hand) * 90 + (off ?? 0);
  }
}

const paceOf = ({ type }: Straight): Pace =>
  type === 'double-quick' ? 'charge' : type === 'backward' ? type : 'ordinary';

/** Along a path, facing the way it goes. */
export function goAlong(
  ground: Ground,
  march: March,
  path: readonly Point[],
  pace: Pace,
  time: number,
  most: number,
): Done {
  function follow(bonus?: number): (Walk & Pose)[] {
    const legs: (Walk & Pose)[] = [];
    let [at, timeLeft, inchesLeft] = [march.mover.at, time, most];
    for (const point of path) {
      const leg = Math.min(distance(at, point), inchesLeft);
      if (leg < 0.001) continue;
      const facing = bearing(at, point);
      const went = walk(ground, { ...march.mover, at, facing }, facing, pace, timeLeft, leg, bonus);
      [at, timeLeft, inchesLeft] = [step(at, facing, went.inches), timeLeft - went.time, inchesLeft - went.inches];
      if (went.inches > 0) legs.push({ ...went, at, facing });
      if (went.inches < leg - 0.001) break;
    }
    return legs;
  }
  const byRoad = follow();
  // C4.2: the bonus is only for a move that is wholly on the road.
  const legs = byRoad.every(({ paved }) => paved) ? byRoad : follow(0);
  for (const leg of legs) extend(march, leg);
  march.wooded ||= legs.some(({ wooded }) => wooded);
  const amount = sum(legs.map(({ inches }) => inches));
  return { time: amount < most - 0.001 ? time : sum(legs.map((leg) => leg.time)), amount };
}

/** C3.1: the road that a column would follow. A column of divisions is too wide for one. */
export const roadFor = (ground: Ground, company: Company): Point[] =>
  isInColumn(company) && company.formation !== 'divisions'
    ? roadAhead(ground, company, rateOf(company, 'charge') + 4)
    : [];

/** A battalion keeps its dressing, and so goes at the pace of its slowest company. */
function goStraight(ground: Ground, marches: readonly March[], order: Straight, time: number): Done {
  const pace = paceOf(order);
  const first = nth(marches, 0);
  const ahead = (order.type === 'forward' || order.type === 'double-quick') && !order.veer;
  const road = ahead && marches.length === 1 ? roadFor(ground, first.mover) : [];
  if (road.length > 0) return goAlong(ground, first, road, pace, time, order.inches ?? Infinity);

  const going = marches.flatMap((march) => {
    const angle = angleOf(ground, march.mover, order);
    if (angle === null) march.stopped = 'astray';
    return angle === null ? [] : [{ march, heading: march.mover.facing + angle }];
  });
  const walksOf = (most?: number): Walk[] =>
    going.map(({ march, heading }) => walk(ground, march.mover, heading, pace, time, most));
  const walks = walksOf(order.inches);
  const slowest = least(walks, ({ inches }) => inches);
  if (!slowest) return { time, amount: 0 };
  going.forEach(({ march, heading }, n) => {
    march.wooded ||= nth(walks, n).wooded;
    if (slowest.inches > 0)
      extend(march, { at: step(march.mover.at, heading, slowest.inches), facing: march.mover.facing });
  });
  const finished = slowest.inches >= (order.inches ?? Infinity) - 1e-6;
  return { time: finished ? Math.max(...walks.map((went) => went.time)) : time, amount: slowest.inches };
}

/** Forwards it turns on a front corner, and backwards on a rear one, so that it never swings into its neighbour. */
function pivotOf(companies: readonly Company[], { hand, back }: OrderOf<'wheel'>): Point {
  const end = back ? (hand === 'left' ? 'right' : 'left') : hand;
  const company = nth(fromTheRight(companies), end === 'right' ? 0 : -1);
  return step(cornerOf(company, end), company.facing, back ? -depthOf(company) : 0);
}

/** The degrees between the poses that a wheel is drawn through. */
const WHEEL_STEP = 7.5;

/** C9.1: a company that is badly lost takes this much of its move for each inch of a wheel. */
const LOST_WHEEL = 3;

function wheel(ground: Ground, marches: readonly March[], order: OrderOf<'wheel'>, time: number): Done {
  const pivot = pivotOf(
    marches.map(({ mover }) => mover),
    order,
  );
  const turning = marches.filter((march) => {
    const stray = strayOf(ground, march.mover);
    if (stray && !stray.badly) march.stopped = 'astray';
    return !stray || stray.badly;
  });
  // In degrees an impulse, measured at each company's outer front corner.
  const rates = turning.map((march) => {
    const { mover } = march;
    const radius = Math.max(
      ...footprintOf({ ...mover, indoors: null })
        .slice(0, 2)
        .map((corner) => distance(corner, pivot)),
    );
    const went = walk(
      ground,
      mover,
      mover.facing + (order.back ? 180 : 0),
      order.back ? 'backward' : 'ordinary',
      1,
      Math.max(0.1, radius * radians(order.degrees ?? 180)),
    );
    march.wooded ||= went.wooded;
    return went.inches / went.time / (strayOf(ground, mover) ? LOST_WHEEL : 1) / radians(radius);
  });
  const rate = Math.min(...rates);
  const degrees = turning.length > 0 ? Math.min(order.degrees ?? 90, rate * time) : 0;
  const steps = Math.ceil(degrees / WHEEL_STEP);
  for (const march of turning) {
    const from = { at: march.mover.at, facing: march.mover.facing };
    for (const n of upTo(steps)) {
      const swung = swing(from, pivot, (signOf(order.hand) * degrees * (n + 1)) / steps);
      extend(march, march.mover.indoors ? { ...swung, at: from.at } : swung);
    }
  }
  return { time: turning.length > 0 ? degrees / rate : time, amount: degrees };
}

const ABOUT_FACE = 0.5;

function aboutFace(ground: Ground, marches: readonly March[], time: number): Done {
  if (time < ABOUT_FACE - 0.001) return { time, amount: 0 };
  for (const march of marches) {
    const { at, facing, indoors } = march.mover;
    const faced = { at: indoors ? at : step(at, facing, -depthOf(march.mover)), facing: compass(facing + 180) };
    extend(march, faced);
    const stray = strayOf(ground, march.mover);
    if (stray)
      extend(march, { ...faced, facing: faced.facing + signOf(stray.hand) * (stray.badly ? MOST_OBLIQUE : MOST_VEER) });
  }
  return { time: ABOUT_FACE, amount: 180 };
}

/** Carries out as much of one order as `time`, a share of an impulse, allows. */
export function perform(ground: Ground, marches: readonly March[], order: Manoeuvre, time: number): Done {
  for (const march of marches) {
    march.silent ||= order.type === 'double-quick' || order.type === 'flank';
    march.hurried ||= order.type === 'double-quick';
  }
  if (order.type === 'wheel') return wheel(ground, marches, order, time);
  return order.type === 'about-face' ? aboutFace(ground, marches, time) : goStraight(ground, marches, order, time);
}
