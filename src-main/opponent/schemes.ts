// G3: the named plans. Each turns the jobs into tasks in its own way, and is scored by what the ground offers it.
import { objectivesOf } from '@main/engine/objectives';
import { groundOf } from '@shared/geometry/ground';
import { bearing, distance, relativeTo, roundPoint, type Point } from '@shared/geometry/point';
import { centreOf } from '@shared/geometry/polygon';
import { least, nth, sum } from '@shared/lists';
import { enemyOf } from '@shared/protocol/side';
import { approachesTo, baselineOf, goalAt, goalOf, middleOfGoal, placesFor } from './goals';
import { isOn, shareOut, startFor, turnsFor, valueOf, type Council, type Job, type Posting } from './jobs';
import type { Hand, Scheme, Task } from './mind';
import { postsOf } from './posts';
import { isSettingUp, turnsLeft, type Situation } from './situation';
import { enemyWayTo, shelterOn, stationFor, wayTo, type Position, type Station } from './survey';
import { traitsOf } from './temperament';

export interface Draft {
  scheme: Scheme;
  /** In the order that they were posted. */
  tasks: (Posting & { task: Task })[];
  /** The points that it goes for, against the marching that they need. */
  value: number;
  /** At most 1: the cover on its routes, or the strength of its positions. */
  ground: number;
  /** The ground lets it be what its name says. */
  apt: boolean;
}

/** A way round may take this many turns longer than the direct one, if that leaves this many in hand. */
const DETOUR = { turns: 2, spare: 3 };
/** A goal or a way this many inches to one side is on that wing. */
const WIDE = 6;
/** How much a plan for one wing favours the objectives there; and one for both, those that no one has. */
const LEAN = 1.4;

/** In cells. */
const LAST_STRETCH = 20;

const handOf = (right: number): Hand | null => (right < -WIDE ? 'left' : right > WIDE ? 'right' : null);

const wingOf = ({ setup, side }: Situation, { goal, objective }: Job): Hand | null =>
  goal && objective !== null ? handOf(relativeTo(baselineOf(setup, side), middleOfGoal(goal))[1]) : null;

function wayRound(situation: Situation, { force, job }: Posting, hand: Hand): { via: Point; detour: number } | null {
  const { goal, duty } = job;
  if (!goal || force.arm === 'guns' || duty === 'guard' || duty === 'report') return null;
  const direct = turnsFor(situation, force, goal);
  const start = startFor(situation, force, goal);
  const axis = { at: start, facing: bearing(start, middleOfGoal(goal)) };
  const ways = approachesTo(situation.setup, situation.side, goal).flatMap((via) => {
    if (handOf(relativeTo(axis, via)[1]) !== hand) return [];
    const onward = force.turnsTo(goal, via);
    const turns = turnsFor(situation, force, goalAt(via)) + onward;
    const inTime = turns <= Math.min(direct + DETOUR.turns, turnsLeft(situation) - DETOUR.spare);
    return onward < direct - 0.5 && inTime ? [{ via: roundPoint(via), detour: Math.max(0, turns - direct) }] : [];
  });
  return least(ways, ({ detour }) => detour) ?? null;
}

/** The last stretch of its route, against the enemies in sight and any who hold the areas that it passes. */
function shelterFor(situation: Situation, { force, job: { goal, objective } }: Posting, via: Point | null): number {
  const { setup, view, side, enemies } = situation;
  if (!goal) return 0;
  const passed = objectivesOf(setup, 'hold').filter(({ id }) => id !== objective && view.held[id] === enemyOf(side));
  const way = wayTo(setup, goal, via ?? startFor(situation, force, goal)).slice(-LAST_STRETCH);
  return shelterOn(way, [...enemies, ...passed.map(({ at }) => at)]);
}

const plainTask = ({ duty, objective }: Job): Task => ({ duty, objective, via: null });

/** G2: of the commands with one job, a measured general has the first third pin the front while the rest go round. */
function attack(council: Council, scheme: Scheme): Draft {
  const { situation, mind } = council;
  const postings = shareOut(council, (job, others) => {
    const wing = wingOf(situation, job);
    return wing === scheme || (scheme === 'both-wings' && wing && others === 0) ? LEAN : 1;
  });
  const wings = new Set<Hand | null>();
  const marches = postings.map((posting, order) => {
    const { job } = posting;
    const fellows = postings
      .filter((other) => isOn(other.job, job))
      .sort((a, b) => Number(a.force.arm === 'light') - Number(b.force.arm === 'light'));
    const pins = traitsOf(mind).pins && fellows.length > 1 && fellows.indexOf(posting) < fellows.length / 3;
    const wing = wingOf(situation, job);
    const split = fellows.length === 1 && wing ? wing : order % 2 === 0 ? 'left' : 'right';
    const hand = scheme === 'both-wings' ? split : (scheme === 'left' || scheme === 'right') && !pins ? scheme : null;
    const way = hand && wayRound(situation, posting, hand);
    wings.add(way ? hand : wing);
    const task: Task = { ...plainTask(job), ...(way && { via: way.via, hand }) };
    if (pins && !hand && scheme !== 'centre' && job.duty === 'take') task.role = 'pin';
    const shelter = shelterFor(situation, posting, task.via);
    return { ...posting, task, value: valueOf(situation, posting, (way?.detour ?? 0) / 2), shelter };
  });
  for (const { task, job } of marches) {
    if (!marches.some((other) => isOn(other.job, job) && other.task.via)) delete task.role;
  }
  return {
    scheme,
    tasks: marches,
    value: sum(marches.map(({ value }) => value)),
    ground: sum(marches.map(({ shelter }) => shelter)) / Math.max(1, marches.length),
    apt:
      scheme === 'left' || scheme === 'right'
        ? wings.has(scheme)
        : scheme === 'centre' || (wings.has('left') && wings.has('right')),
  };
}

/** The positions that the commands take in turn. A lone command takes the second. */
const DISPOSITIONS: Record<Scheme, Position[]> = {
  centre: ['centre'],
  left: ['centre', 'left', 'left'],
  right: ['centre', 'right', 'right'],
  'both-wings': ['left', 'right', 'centre'],
  ambush: ['ambush', 'ambush', 'centre'],
  depth: ['centre', 'outpost', 'rear'],
};

/** What a force defends: its area, or else the point nearest its own ground on the enemy's way. */
export function anchorOf(situation: Situation, { job }: Posting): Point {
  const { setup, side, forces } = situation;
  if (job.goal) return job.goal.at;
  const { zones } = setup.sides[side];
  const own = centreOf(zones.length > 0 ? zones.map(centreOf) : forces.map(({ at }) => at));
  const [prize] = placesFor(setup, {}, enemyOf(side));
  const way = prize ? enemyWayTo(setup, side, middleOfGoal(goalOf(setup, prize))) : [];
  return least(way, (at) => distance(at, own)) ?? own;
}

/** Once the troops are out, a position must be this near to be worth the march, and the enemy this far off. */
const SHIFT = { turns: 1.5, enemy: 30, posted: 2.5 };

function mayTakeUp(situation: Situation, { force }: Posting, { at, covered }: Station): boolean {
  if (isSettingUp(situation)) return true;
  const posts = postsOf(groundOf(situation.setup.table));
  return (
    covered &&
    force.turnsTo(goalAt(at)) <= SHIFT.turns &&
    situation.enemies.every((enemy) => distance(enemy, at) > SHIFT.enemy) &&
    !force.units.some((unit) => posts.some((post) => distance(post.at, unit.at) <= SHIFT.posted))
  );
}

function defence(council: Council, scheme: Scheme): Draft {
  const { situation } = council;
  const { setup, side, forces } = situation;
  const order = DISPOSITIONS[scheme];
  const taken: Point[] = [];
  const filled = new Set<Position>();
  const posts = shareOut(council, (job) => (wingOf(situation, job) === scheme ? LEAN : 1)).map((posting, n) => {
    const task = plainTask(posting.job);
    if (task.duty !== 'guard' && task.duty !== 'wait') return { ...posting, task, strength: 0 };
    const position = nth(order, (forces.length === 1 ? 1 : n) % order.length);
    const anchor = anchorOf(situation, posting);
    const station = position === 'centre' ? null : stationFor(setup, side, anchor, position, taken);
    if (!station || !mayTakeUp(situation, posting, station)) {
      return { ...posting, task, strength: stationFor(setup, side, anchor, 'centre')?.strength ?? 0 };
    }
    taken.push(station.at);
    filled.add(position);
    const placed: Task = { ...task, station: station.at };
    if (position === 'left' || position === 'right') placed.hand = position;
    else if (position !== 'centre') placed.role = position;
    return { ...posting, task: placed, strength: station.strength };
  });
  return {
    scheme,
    tasks: posts,
    value: sum(posts.map((posting) => valueOf(situation, posting))),
    ground: sum(posts.map(({ strength }) => strength)) / Math.max(1, posts.length),
    apt: scheme === 'centre' || (scheme === 'both-wings' ? filled.size > 1 : filled.size > 0),
  };
}

export const defends = ({ situation: { setup, side }, affairs }: Council): boolean =>
  setup.sides[side].posture === 'defend' && !affairs.wantsBattle;

export const schemesFor = (council: Council): Scheme[] => [
  'centre',
  'left',
  'right',
  'both-wings',
  ...(defends(council) ? (['ambush', 'depth'] as const) : []),
];

export const draft = (council: Council, scheme: Scheme): Draft =>
  defends(council) ? defence(council, scheme) : attack(council, scheme);
