// C3.1: the legal orders that bring a company, or a battalion, to a place.
import {
  bearing,
  distance,
  pathLength,
  radians,
  relativeTo,
  roundTo,
  step,
  swing,
  turnBetween,
  type Point,
  type Pose,
} from '@shared/geometry/point';
import { placeOn, roadAhead } from '@shared/geometry/roads';
import { least, nth, sum, upTo } from '@shared/lists';
import { HALT, MOST_IN_AN_IMPULSE, type Cell, type Row } from '@shared/systems/colors/orders';
import { depthOf } from '@shared/systems/colors/shapes';
import { MOST_OBLIQUE, MOST_VEER } from '@shared/systems/colors/tables';
import type { Company } from '@shared/systems/colors/units';
import { frontOf, fromTheHead, handOf, type Front } from '../battalions';
import type { Board } from '../board';
import { isLed } from '../movement/columns';
import { perform, type Manoeuvre } from '../movement/drill';
import { marchOf } from '../movement/march';
import { rateOf } from '../movement/rates';
import { impulsesLeft } from './queues';

export interface Journey {
  /** For the centre of its front. */
  waypoints: readonly Point[];
  facing?: number | undefined;
  hurry?: boolean | undefined;
}

/** A line, as far as planning needs to know it. */
interface Line extends Front {
  depth: number;
  rate: number;
}

interface Plan {
  orders: Manoeuvre[];
  end: Line;
}

/** Less than these is not worth an order. */
const LEAST = { inches: 0.06, degrees: 0.3 };

const then = (first: Plan, next: (line: Line) => Plan): Plan => {
  const second = next(first.end);
  return { orders: [...first.orders, ...second.orders], end: second.end };
};

const aboutFace = (line: Line): Plan => ({
  orders: [{ type: 'about-face' }],
  end: { ...line, at: step(line.at, line.facing, -line.depth), facing: line.facing + 180 },
});

/** Beyond this it is quicker to face about, and wheel the rest. */
const WIDEST_WHEEL = 110;

function turn(line: Line, facing: number, back = false): Plan {
  const degrees = turnBetween(line.facing, facing);
  if (Math.abs(degrees) < LEAST.degrees) return { orders: [], end: line };
  if (Math.abs(degrees) > WIDEST_WHEEL) return then(aboutFace(line), (faced) => turn(faced, facing, back));
  const pivot = step(
    line.at,
    line.facing,
    back ? -line.depth : 0,
    (Math.sign(degrees) * (back ? -1 : 1) * line.width) / 2,
  );
  const wheel = { type: 'wheel', hand: handOf(degrees), degrees: Math.abs(degrees), ...(back && { back }) } as const;
  return { orders: [wheel], end: { ...line, ...swing(line, pivot, degrees) } };
}

/** To a point, without turning. */
function shift(line: Line, to: Point): Plan {
  const [ahead, right] = relativeTo(line, to);
  const [hand, inches] = [handOf(right), Math.hypot(ahead, right)];
  const angle = Math.abs(turnBetween(line.facing, bearing(line.at, to)));
  const flank = { type: 'flank', hand, inches: Math.abs(right) - Math.max(0, ahead) } as const;
  const veer = roundTo(Math.sign(right) * angle, 1);
  const orders: (Manoeuvre & { inches: number })[] =
    angle <= MOST_VEER
      ? [{ type: 'forward', inches, ...(veer !== 0 && { veer }) }]
      : angle <= MOST_OBLIQUE
        ? [{ type: 'oblique', hand, inches, degrees: roundTo(angle, 1) }]
        : [
            flank,
            ahead > 0 ? { type: 'oblique', hand, inches: ahead * Math.SQRT2 } : { type: 'backward', inches: -ahead },
          ];
  return { orders: orders.filter((order) => order.inches >= LEAST.inches), end: { ...line, at: to } };
}

/** Goes to where a last turn will leave it on the pose. */
function shiftAndTurn(line: Line, goal: Pose, back: boolean): Plan {
  const { end } = turn(line, goal.facing, back);
  const start: Point = [goal.at[0] - end.at[0] + line.at[0], goal.at[1] - end.at[1] + line.at[1]];
  return then(shift(line, start), (there) => turn(there, goal.facing, back));
}

function faceTowards(line: Line, to: Point): Plan {
  let facing = bearing(line.at, to);
  // Wheeling moves its centre, and so changes the bearing.
  for (let tries = 0; tries < 3; tries++) facing = bearing(turn(line, facing).end.at, to);
  return turn(line, facing);
}

/** In impulses, on open ground. A flank march counts for a little more, since it cannot fire. */
const timeOf = ({ orders, end: { width, rate } }: Plan): number =>
  sum(
    orders.map((order) => {
      if (order.type === 'about-face') return 0.5;
      if (order.type === 'wheel') return ((radians(order.degrees ?? 0) * width) / rate) * (order.back ? 1.5 : 1) + 0.05;
      return ((order.inches ?? 0) / rate) * (order.type === 'backward' ? 1.5 : order.type === 'flank' ? 1.1 : 1);
    }),
  );

/** With no facing asked for, it turns to march only if that saves this many impulses. */
const WORTH_TURNING = 1;

function planTo(line: Line, at: Point, facing: number | undefined, inColumn: boolean): Plan {
  const goal = { at, facing: facing ?? line.facing };
  const towards = faceTowards(line, at);
  const plans = [
    shiftAndTurn(line, goal, false),
    shiftAndTurn(line, goal, true),
    then(turn(line, goal.facing), (turned) => shift(turned, at)),
    then(aboutFace(line), (faced) => shiftAndTurn(faced, goal, false)),
    then(towards, (turned) => shiftAndTurn(turned, goal, false)),
  ];
  const marching = then(towards, (turned) => shift(turned, at));
  const best = least(plans, timeOf) ?? marching;
  if (facing !== undefined) return best;
  // A line that falls back is not left with its back to the enemy.
  const keepsFront = Math.abs(turnBetween(line.facing, marching.end.facing)) < 90;
  return inColumn || (keepsFront && timeOf(marching) + WORTH_TURNING < timeOf(best)) ? marching : best;
}

const amountOf = (order: Manoeuvre): number =>
  order.type === 'about-face' ? 180 : ((order.type === 'wheel' ? order.degrees : order.inches) ?? 0);

const withAmount = (order: Manoeuvre, amount: number): Manoeuvre => {
  const rounded = Math.ceil(amount * 100 - 1e-6) / 100;
  return order.type === 'about-face'
    ? order
    : order.type === 'wheel'
      ? { ...order, degrees: rounded }
      : { ...order, inches: rounded };
};

/** What is left of an impulse is let go, if it is less than this. */
const SLIVER = 0.08;

/** Deals orders out among the impulses that are left, by what the ground lets each one hold. */
export function cellsOf(board: Board, companies: readonly Company[], orders: readonly Manoeuvre[]): Cell[] {
  const marches = companies.map((company) => marchOf(company, 'forward'));
  const most = impulsesLeft(board).length;
  const cells: Cell[] = [];
  let time = 0;
  for (const order of orders) {
    const least = order.type === 'wheel' ? LEAST.degrees : LEAST.inches;
    for (let left = amountOf(order); left >= least;) {
      const full = time < (order.type === 'about-face' ? 0.5 : SLIVER) || nth(cells, -1).length === MOST_IN_AN_IMPULSE;
      if (full && cells.length === most) return cells;
      if (full) [time] = [1, cells.push([])];
      const done = perform(board.ground, marches, withAmount(order, left), time);
      if (done.amount > 0 || time === 1) nth(cells, -1).push(withAmount(order, done.amount > 0 ? done.amount : left));
      left -= done.amount;
      time = left >= least ? 0 : time - done.time;
    }
  }
  return cells;
}

/** A whole row: these cells from the next impulse on, and then halts. */
export const rowOf = (board: Board, cells: readonly Cell[]): Row => [
  ...upTo(board.impulse - 1).map(() => null),
  ...impulsesLeft(board).map((_, n) => cells[n] ?? HALT),
];

/** A column whose goal is this near its road goes by the road. */
const ROADSIDE = 3;

/** Null if the road ahead of it does not pass the goal. */
function inchesByRoad({ ground }: Board, company: Company, goal: Point): number | null {
  const way = [company.at, ...roadAhead(ground, company, 3 * distance(company.at, goal))];
  const place = placeOn(way, goal);
  const isRoadside = ground.roads.some(
    ({ course, width }) => (placeOn(course, goal)?.off ?? Infinity) <= width / 2 + ROADSIDE,
  );
  return place && isRoadside && place.off <= 2 * ROADSIDE
    ? pathLength([...way.slice(0, place.leg + 1), place.at])
    : null;
}

export function cellsTo(board: Board, companies: readonly Company[], { waypoints, facing, hurry }: Journey): Cell[] {
  const led = isLed(companies, []);
  const obeying = led ? fromTheHead(companies).slice(0, 1) : companies;
  const first = nth(obeying, 0);
  const inColumn = led || (companies.length === 1 && first.formation === 'route');
  const line = {
    ...frontOf(obeying),
    depth: depthOf(first),
    rate: Math.min(...obeying.map((company) => rateOf(company))),
  };
  const byRoad = inColumn ? inchesByRoad(board, first, nth(waypoints, -1)) : null;
  const { orders } = waypoints.reduce<Plan>(
    (plan, at, n) => then(plan, (from) => planTo(from, at, n === waypoints.length - 1 ? facing : undefined, inColumn)),
    { orders: [], end: line },
  );
  const planned: Manoeuvre[] = byRoad ? [{ type: 'forward', inches: byRoad }] : orders;
  return cellsOf(
    board,
    obeying,
    planned.map((order) => (hurry && order.type === 'forward' ? { ...order, type: 'double-quick' } : order)),
  );
}

export const rowTo = (board: Board, companies: readonly Company[], journey: Journey): Row =>
  rowOf(board, cellsTo(board, companies, journey));
