// G3: the state of affairs that a plan is made for, and the news that changes it.
import { objectivesOf } from '@main/engine/objectives';
import { distance, relativeTo, type Point } from '@shared/geometry/point';
import { boxOf } from '@shared/geometry/polygon';
import { least, sum } from '@shared/lists';
import { enemyOf } from '@shared/protocol/side';
import { entryOf } from '@shared/scenario/ids';
import { baselineOf, goalOf, placesFor } from './goals';
import type { Affairs, Quarter } from './mind';
import { leadOf, mustAct, turnsLeft, type Situation } from './situation';

/** A command with no more than this share of its strength is broken. */
export const BROKEN = 0.4;
/** The turns left at which it thinks again about what can still be reached. */
const TIME_SHORT = 3;

/** An enemy that is nearer its exit than this, beyond the command that lies in wait, is getting away. */
const SLIPPING_PAST = 6;

function isGettingAway({ setup, side, enemies, forces }: Situation): boolean {
  return placesFor(setup, {}, enemyOf(side))
    .filter(({ kind }) => kind === 'exit')
    .map((exit) => goalOf(setup, exit))
    .some((goal) =>
      forces.every((force) =>
        enemies.some(
          (enemy) => force.turnsTo(goal, enemy) < force.turnsTo(goal) && distance(enemy, force.at) > SLIPPING_PAST,
        ),
      ),
    );
}

/** The points for what its scouts have seen and not yet reported. */
const pointsInHand = ({ setup, view }: Situation): number =>
  sum(
    objectivesOf(setup, 'scout').map(({ id, points }) => {
      const scouts = entryOf(view.scouted, id);
      return Array.isArray(scouts) && scouts.length > 0 ? points : 0;
    }),
  );

const wantsBattle = (situation: Situation): boolean =>
  (mustAct(situation) && leadOf(situation) + pointsInHand(situation) <= 0) || isGettingAway(situation);

/** The enemy is allowed to be this much quicker than its own troops. */
const HASTE = 1.5;

/** It is ahead by more than the enemy can still gain by marching, so he can win only by fighting. */
function isSecure(situation: Situation): boolean {
  const lead = leadOf(situation);
  if (lead <= 0) return false;
  const { setup, view, side, forces, enemies, sightings, enemyHidden } = situation;
  const left = turnsLeft(situation);
  const known = [...enemies, ...sightings.map(({ at }) => at)];
  const unlocated = known.length === 0 || (enemyHidden === true && sightings.length === 0);
  const stakes = placesFor(setup, {}, enemyOf(side)).map((place) => {
    if (place.kind === 'hold' && view.held[place.id] === enemyOf(side)) return 0;
    const goal = goalOf(setup, place);
    const inReach = known.some((at) => forces.some((force) => force.turnsTo(goal, at) <= left * HASTE));
    if (!unlocated && !inReach && place.kind !== 'scout') return 0;
    if (place.kind !== 'hold') return place.kind === 'exit' ? Infinity : place.points;
    return place.points * (place.scored === 'each-turn' ? left : 1) * (view.held[place.id] === side ? 2 : 1);
  });
  return lead > sum(stakes);
}

/** An enemy is on a flank when he is within this reach, this far beyond the end of the line, and no farther ahead than that. */
const FLANK = { reach: 30, beyond: 8, behind: 5 };
/** One this near a place that it means to take is its defender, wherever he stands. */
const GARRISON = 10;

/** The nearest enemy on a flank or in the rear. One that was there already is given up less readily. */
export function flankerOf(situation: Situation, was: Quarter | null): { quarter: Quarter; at: Point } | null {
  const { setup, view, side, forces, enemies } = situation;
  const own = forces.flatMap(({ units }) => units.map(({ at }) => at));
  const baseline = baselineOf(setup, side);
  const line = own.map((at) => relativeTo(baseline, at));
  const { left: rearmost, right: foremost, top: leftmost, bottom: rightmost } = boxOf(line);
  const wanted = objectivesOf(setup, 'hold').filter(({ id }) => view.held[id] !== side);
  const rangeOf = (at: Point): number => Math.min(...own.map((unit) => distance(unit, at)));
  const flankers = enemies.flatMap((at): { quarter: Quarter; at: Point }[] => {
    if (wanted.some((place) => distance(place.at, at) <= place.radius + GARRISON)) return [];
    const [ahead, right] = relativeTo(baseline, at);
    const beyond = { left: leftmost - right, right: right - rightmost };
    const hand = beyond.left > beyond.right ? 'left' : 'right';
    const give = was === null ? 0 : FLANK.beyond / 2;
    if (beyond[hand] > FLANK.beyond - give && ahead - foremost < beyond[hand] / 3 + give) {
      return rangeOf(at) > FLANK.reach + give ? [] : [{ quarter: was ?? hand, at }];
    }
    return ahead < rearmost - FLANK.behind + give && rangeOf(at) <= FLANK.reach + give
      ? [{ quarter: was ?? 'rear', at }]
      : [];
  });
  return least(flankers, ({ at }) => rangeOf(at)) ?? null;
}

/** G2: the reserve goes in once the fight is costing men, or, for a side that must act, when time is passing. */
function isReserveDue(situation: Situation): boolean {
  const { setup, view, side } = situation;
  const { lost, breaksAt } = view.losses[side];
  const yielded = objectivesOf(setup, 'hold').some(({ id, heldBy }) => heldBy === side && view.held[id] !== side);
  return yielded || lost >= breaksAt / 5 || view.turn > setup.turns * (mustAct(situation) ? 0.4 : 0.75);
}

export function affairsOf(situation: Situation, before?: Affairs): Affairs {
  const { view, forces } = situation;
  const flank = view.turn === 0 ? null : (flankerOf(situation, before?.flank ?? null)?.quarter ?? null);
  return {
    held: { ...view.held },
    scouted: Object.fromEntries(
      Object.entries(view.scouted).map(([id, by]) => [id, by === 'reported' ? by : by.length > 0 ? 'seen' : 'unseen']),
    ),
    forces: Object.fromEntries(forces.map(({ id, name, strength }) => [id, { name, broken: strength <= BROKEN }])),
    flank,
    wantsBattle: wantsBattle(situation),
    secure: isSecure(situation),
    committed: before?.committed === true || flank !== null || isReserveDue(situation),
    late: turnsLeft(situation) <= TIME_SHORT,
  };
}

function newsOfObjectives({ setup, side }: Situation, before: Affairs, now: Affairs): string[] {
  return setup.objectives.flatMap(({ id, name }) => {
    const [holder, scouted] = [entryOf(now.held, id), entryOf(now.scouted, id)];
    if (holder !== entryOf(before.held, id)) return [`${name} is ${holder === side ? 'taken' : 'lost'}`];
    if (scouted === entryOf(before.scouted, id)) return [];
    return [scouted === 'unseen' ? `Those who saw ${name} are lost` : `${name} has been ${scouted ?? 'seen'}`];
  });
}

function newsOfForces(before: Affairs, now: Affairs): string[] {
  return Object.entries({ ...before.forces, ...now.forces }).flatMap(([id, { name }]) => {
    const [was, is] = [entryOf(before.forces, id), entryOf(now.forces, id)];
    if (!was) return [`${name} has come up`];
    if (!is) return [`${name} is out of the battle`];
    return is.broken === was.broken ? [] : [`${name} ${is.broken ? 'is broken' : 'has rallied'}`];
  });
}

const FLANKED: Record<Quarter, string> = {
  left: 'The left flank is turned',
  right: 'The right flank is turned',
  rear: 'The enemy is in the rear',
};

/** The weightiest thing that has changed, in words, or null if nothing has. */
export function newsOf(situation: Situation, before: Affairs, now: Affairs, hasReserve: boolean): string | null {
  const when = (key: keyof Affairs, news: string): string[] => (before[key] === now[key] ? [] : [news]);
  const behind = mustAct(situation) ? 'Standing still will not win' : 'The enemy is getting away';
  const [news] = [
    ...newsOfObjectives(situation, before, now),
    ...(now.flank ? when('flank', FLANKED[now.flank]) : []),
    ...newsOfForces(before, now),
    ...when('late', 'Time is short'),
    ...when('flank', 'The flank is clear'),
    ...when('secure', now.secure ? 'The lead is safe' : 'The lead is in danger'),
    ...when('wantsBattle', now.wantsBattle ? behind : 'There is no need to seek battle'),
    ...(hasReserve ? when('committed', 'It is time for the reserve') : []),
  ];
  return news ?? null;
}
