// What a unit's commander knows and wants as he weighs its orders.
import { objectivesOf } from '@main/engine/objectives';
import { aimOf, type Aim } from '@main/opponent/aim';
import type { Mind } from '@main/opponent/mind';
import { costFrom, routesTo, trailFrom, type Routes } from '@main/opponent/routes';
import { isUnsearched } from '@main/opponent/seeking';
import type { Force, Situation } from '@main/opponent/situation';
import { runsThroughWoods } from '@main/opponent/survey';
import { emphasisOf, traitsOf, type Traits } from '@main/opponent/temperament';
import { centreOf, gapBetween } from '@shared/geometry/polygon';
import { distance, type Point } from '@shared/geometry/point';
import { least, sum } from '@shared/lists';
import type { Side } from '@shared/protocol/side';
import { entryOf } from '@shared/scenario/ids';
import { footprintOf, middleOf } from '@shared/systems/frontier/formations';
import { FATAL_HITS, isIndividual } from '@shared/systems/frontier/individuals';
import { MIDDLE_RANGE } from '@shared/systems/frontier/tables';
import { figuresOf, type Unit } from '@shared/systems/frontier/units';
import type { FrontierView } from '@shared/systems/frontier/view';
import { coverOf, enemiesOf, unitsOf, type Board } from '../board';
import { isConcealedFrom, isHidden } from '../concealment';
import { byId } from '../state';
import { nearestFirst, routesFor, sightingsOf, standpointOf, suspectsOf, threatTo } from './bearings';
import { firepower, isInView, reachOf } from './exchange';
import { gaitOf, usualIps } from './gaits';

export interface Foe {
  unit: Unit;
  /** F5.1: the friend who would draw its fire: how far off he is, and the harm he would take. */
  drawn: { range: number; harm: number };
}

export interface Outlook {
  board: Board;
  view: FrontierView;
  unit: Unit;
  traits: Traits;
  /** G4: what the General's stance multiplies a weight by. */
  stress: (weight: string, usual?: number) => number;
  aim: Aim;
  routes: Routes | null;
  foes: Foe[];
  friends: Unit[];
  threat: Point;
  /** Where hidden enemies may be, leaving out the places that it has since found empty. */
  suspects: Point[];
  /** The unit that scouts the woods for its command: this one, an individual, or a fellow that has gone ahead on this card. */
  van: Aim['van'];
  trail: Point[];
  /** The turns since it last marched or fired. */
  idle: number;
  /** G2: it is too weak to be risked. */
  pulledBack: boolean;
}

export const rangeBetween = (one: Unit, other: Unit): number => gapBetween(footprintOf(one), footprintOf(other)).inches;

const strengthOf = (unit: Unit): number =>
  unit.man ? 1 - unit.man.hits / FATAL_HITS : Math.min(figuresOf(unit) / unit.fullFigures, unit.usp / unit.fullUsp);

const isInDisorder = ({ nextCard, leaderlessSince, formation, indoors }: Unit): boolean =>
  !indoors && (nextCard !== null || leaderlessSince !== null || formation.endsWith('column'));

/** An individual is given a task in the plan if there is no unit to scout for, or the side has places to scout. */
export const hasOwnTask = ({ setup, units }: Board, { side }: Pick<Unit, 'side'>): boolean =>
  units.every((unit) => unit.side !== side || unit.man !== undefined || unit.leaderlessSince !== null) ||
  objectivesOf(setup, 'scout').some((place) => place.side === side);

function armOf({ kind, arm, mounted }: Unit): Force['arm'] {
  if (arm === 'gun') return 'guns';
  return kind === 'platoon' && !mounted ? 'line' : 'light';
}

export function situationOf(board: Board, view: FrontierView, side: Side): Situation {
  const forces = board.commands.flatMap(({ id, side: owner }): Force[] => {
    const units = owner === side ? unitsOf(board, id).filter(({ leaderlessSince }) => leaderlessSince === null) : [];
    const lead = units.find(({ arm }) => !arm) ?? units.find(({ arm }) => arm !== 'gun') ?? units[0];
    if (!lead || (lead.man && !hasOwnTask(board, lead))) return [];
    const force: Force = {
      id,
      name: entryOf(view.roster.commands, id)?.name ?? id,
      strength: sum(units.map(strengthOf)) / view.units.filter(({ command }) => command === id).length,
      arm: armOf(lead),
      hidden: units.every((unit) => isHidden(board, unit)),
      at: centreOf(units.map(standpointOf)),
      units: units.map((unit) => ({ id: unit.id, at: standpointOf(unit) })),
      turnsTo(goal, from) {
        const routes = routesTo(board.ground, gaitOf(board.ground, lead), goal);
        const starts = from ? [from] : units.map(standpointOf);
        return Math.min(...starts.map((start) => costFrom(routes, start))) / usualIps(lead);
      },
    };
    return [force];
  });
  const seen = enemiesOf(board, { side });
  // A plan for units is not made, or changed, for a scout or two, while the enemy has units to be reckoned with.
  const skirmish = hasOwnTask(board, { side }) || (seen.every(({ man }) => man) && !view.enemyHidden);
  const enemies = skirmish ? seen : seen.filter(({ man }) => !man);
  return {
    setup: board.setup,
    view,
    side,
    forces,
    enemies: enemies.map(middleOf),
    sightings: sightingsOf(view),
    enemyHidden: view.enemyHidden,
    openings: enemies.filter(isInDisorder).map(middleOf),
  };
}

export function aimFor(board: Board, view: FrontierView, mind: Mind, unit: Unit): Aim {
  const situation = situationOf(board, view, unit.side);
  return aimOf(situation, mind, byId(situation.forces, unit.command));
}

/** It weighs only so many of the nearest, so a decision takes no longer in a larger battle. */
const MOST_FOES = 4;
const MOST_FRIENDS = 5;

/** The nearest units, and the nearest individuals besides, so that a swarm of them does not hide a platoon from it. */
const weighed = (others: Unit[], { at }: Unit, most: number): Unit[] =>
  [false, true].flatMap((single) =>
    nearestFirst(
      others.filter((other) => isIndividual(other) === single),
      at,
    ).slice(0, most),
  );

function foeOf(board: Board, enemy: Unit, friends: Unit[]): Foe {
  const exposed = friends.filter((friend) => !isConcealedFrom(board, friend, enemy) && isInView(board, enemy, friend));
  // F5.8: a volley is aimed at a unit, however near an individual stands.
  const mark = least(
    exposed,
    (friend) => rangeBetween(enemy, friend) + (friend.man && !enemy.man ? reachOf(enemy) : 0),
  );
  if (!mark) return { unit: enemy, drawn: { range: Infinity, harm: 0 } };
  const range = rangeBetween(enemy, mark);
  const harm = firepower(enemy, mark, range, coverOf(board.ground, mark, enemy));
  return { unit: enemy, drawn: { range: harm > 0 ? range : Infinity, harm } };
}

/** How far off a scout may be for a column to follow him, and how far behind him it keeps. */
const SCOUT = { within: 16, lead: 3 };
/** In more of a hurry than this, a column waits for no one. */
const HURRY = 2.5;

/** G3: the individual who is ahead of a platoon, where its way runs through woods that may hide an enemy. */
function scoutAhead({ view, unit, aim, routes, friends, foes }: Omit<Outlook, 'van'>): Aim['van'] {
  if (!routes || !view.enemyHidden || unit.kind !== 'platoon' || aim.urgency > HURRY) return undefined;
  const scouts = friends.filter(
    ({ man, at }) => man && distance(at, unit.at) <= SCOUT.within && costFrom(routes, at) < costFrom(routes, unit.at),
  );
  const scout = least(scouts, ({ at }) => costFrom(routes, at));
  if (!scout || foes.some((foe) => !foe.unit.man && rangeBetween(unit, foe.unit) <= MIDDLE_RANGE)) return undefined;
  const wooded = runsThroughWoods(trailFrom(routes, unit.at, SCOUT.within * 1.5));
  return wooded ? { id: scout.id, at: scout.at, lead: SCOUT.lead } : undefined;
}

export function outlookOf(board: Board, view: FrontierView, mind: Mind, unit: Unit, aim: Aim): Outlook {
  const traits = traitsOf(mind);
  const own = board.units.filter(({ side, id }) => side === unit.side && id !== unit.id);
  const friends = weighed(own, unit, MOST_FRIENDS);
  const foes = weighed(enemiesOf(board, unit), unit, MOST_FOES)
    .filter((enemy) => rangeBetween(unit, enemy) < Math.max(reachOf(unit), reachOf(enemy)) + 15)
    .map((enemy) => foeOf(board, enemy, friends));
  const threat = threatTo(board, view, unit);
  const outlook = {
    board,
    view,
    unit,
    traits,
    stress: (weight: string, usual?: number) => emphasisOf(mind, weight, usual),
    aim,
    routes: aim.goal && routesFor(board, view, unit, threat, aim.goal),
    foes,
    friends,
    threat,
    suspects: suspectsOf(board, view, unit.side)
      .filter((place) => isUnsearched(mind, place))
      .map(({ at }) => at),
    trail: entryOf(mind.trails, unit.id) ?? [],
    idle: Math.max(0, view.turn - 1 - Math.max(entryOf(mind.lastMarched, unit.id) ?? 0, unit.firedOnTurn ?? 0)),
    pulledBack: strengthOf(unit) <= traits.pullsBackAt && !aim.pressing && aim.duty !== 'exit' && aim.duty !== 'report',
  };
  const leads = aim.van && (aim.van.id === unit.id || entryOf(mind.lastMarched, aim.van.id) === view.turn);
  return { ...outlook, van: scoutAhead(outlook) ?? (leads ? aim.van : undefined) };
}
