// G3: what a command's task asks of it now.
import { distance, type Point } from '@shared/geometry/point';
import { least } from '@shared/lists';
import { entryOf } from '@shared/scenario/ids';
import { advance } from './advancing';
import { flankerOf } from './affairs';
import { defend } from './defending';
import { errandOf } from './errands';
import { enemyGroundOf, goalAt, goalNear, goalOf, homeOf, lookoutOf, placesFor, type Place } from './goals';
import type { Duty, Mind, Task } from './mind';
import { planFor } from './plan';
import type { Goal } from './routes';
import { isUnsearched, noteSearched, placeToSearch } from './seeking';
import { mustAct, turnsLeft, type Force, type Situation } from './situation';
import { traitsOf } from './temperament';

/**
 * How a force is to treat the enemy that it meets.
 * - `close`: go in, by fire and by charge.
 * - `shoot`: halt at a good range and fire, to pin him or to win the firefight first.
 * - `hold`: let him come, and open fire at the temperament's range.
 * - `shun`: keep away and start no fight. It is scouting or giving ground, or wins by lying hidden.
 */
export type Manner = 'close' | 'shoot' | 'hold' | 'shun';

export interface Aim {
  duty: Duty;
  manner: Manner;
  /** The task as a phrase to follow a unit's name: "makes for Sassafras Ridge by the left". It gives the plan away. */
  errand: string;
  /** Where the plan would have it stand: set up as near this as is sensible. Null to set up for the shortest way to `goal`. */
  station: Point | null;
  /** Where the plan expects its enemy from, for a force with none in sight to face. */
  front: Point;
  /** In woods, one of the force's own units scouts ahead, and the rest should keep `lead` inches behind it. */
  van?: { id: string; at: Point; lead: number };
  place: Place | null;
  /** Null to stay where it is. */
  goal: Goal | null;
  /** The goal is an enemy in sight, to be fought rather than reached. */
  fights: boolean;
  /** What one turn's march towards the goal is worth, in figures. */
  urgency: number;
  /** The battle will not be won unless it gets there. */
  needed: boolean;
  /** It is losing, and has no more time to spare for caution. */
  pressing: boolean;
}

/** A force and its task, in the battle as it stands. */
export interface Bearing {
  situation: Situation;
  mind: Mind;
  force: Force;
  task: Task;
  place: Place | null;
}

/** What it means to do about them. `errand` is given where that is not simply its task, and `haste` multiplies its urgency. */
export type Intent = Pick<Aim, 'goal' | 'manner'> & Partial<Pick<Aim, 'errand' | 'fights'>> & { haste?: number };

/** A reserve follows this far behind. */
const RESERVE_DEPTH = 14;
/** The turns that it allows for a fight on the way. */
const FIGHTING_TURNS = 2;
const URGENCY = { idle: 0.8, steady: 0.7, late: 5 };

function inReserve({ situation, mind, force, task }: Bearing): Intent {
  if (task.station) return { goal: { at: task.station, within: RESERVE_DEPTH / 3 }, manner: 'hold' };
  const front = situation.forces.filter(({ id }) => entryOf(mind.plan?.tasks, id)?.duty !== 'reserve');
  const leader = least(front, ({ at }) => distance(at, force.at));
  return { goal: leader ? { ...goalNear(leader.at), within: RESERVE_DEPTH } : null, manner: 'hold' };
}

/** The enemy that a force has to reckon with: the one that it was sent to meet, or else the nearest. */
function enemyFor({ situation, mind, force, task }: Bearing): Point | undefined {
  const flanker = task.role === 'flank-guard' ? flankerOf(situation, mind.plan?.affairs?.flank ?? null) : null;
  return flanker?.at ?? least(situation.enemies, (at) => distance(at, force.at));
}

function frontFor(bearing: Bearing): Point {
  const { situation, mind, force, task, place } = bearing;
  const markers = situation.sightings.filter((sighting) => isUnsearched(mind, sighting));
  return (
    enemyFor(bearing) ??
    least(markers, ({ at }) => distance(at, force.at))?.at ??
    (task.duty === 'take' && place?.kind === 'hold' ? place.at : enemyGroundOf(situation.setup, situation.side))
  );
}

function goalAtPlace({ situation, force }: Bearing, place: Place): Goal {
  const afar = place.kind === 'scout' && force.units.every(({ at }) => distance(at, place.at) > place.within);
  return afar ? lookoutOf(place) : goalOf(situation.setup, place);
}

type Timed = Intent & Pick<Aim, 'van' | 'urgency' | 'needed' | 'pressing'>;

function onTheMarch(bearing: Bearing): Timed {
  const { situation, mind, force, task, place } = bearing;
  const { setup, side } = situation;
  const { duty } = task;
  const enemy = place ? undefined : enemyFor(bearing);
  const home = homeOf(setup, side);
  const sought = (): Goal => (enemy ? goalNear(enemy) : goalAt(placeToSearch(situation, mind, force)));
  const goal = duty === 'report' ? home : place ? goalAtPlace(bearing, place) : sought();
  const turns = force.turnsTo(goal) + (duty === 'scout' ? force.turnsTo(home, goal.at) : 0);
  const slack = turnsLeft(situation) - turns * 1.2 - (duty === 'take' || duty === 'engage' ? FIGHTING_TURNS : 1);
  const needed = mustAct(situation) || duty === 'exit' || duty === 'report';
  const inReach = turns <= turnsLeft(situation) * 1.4;
  const pressing = needed && slack <= 1;
  const lateness = needed && inReach ? URGENCY.late / (1 + Math.max(0, slack)) : 0;
  const intent = advance(bearing, goal, slack, pressing);
  return {
    ...intent,
    fights: enemy !== undefined && !task.via,
    urgency: inReach ? URGENCY.steady + lateness : URGENCY.idle,
    needed: needed && intent.goal !== null,
    pressing,
  };
}

const atLeisure = (intent: Intent): Timed => ({ ...intent, urgency: URGENCY.steady, needed: false, pressing: false });

/** One who asks about several forces at a decision may look to his `plan` once for them all. */
export function aimOf(situation: Situation, mind: Mind, force: Force, plan = planFor(situation, mind)): Aim {
  const { setup, view, side, enemies } = situation;
  const task = entryOf(plan.tasks, force.id) ?? { duty: 'wait', objective: null, via: null };
  const { duty } = task;
  noteSearched(situation, mind, force, duty === 'engage' && enemies.length === 0);
  const place = placesFor(setup, view.scouted, side).find(({ id }) => id === task.objective) ?? null;
  const bearing = { situation, mind, force, task, place };
  const stands = duty === 'guard' || duty === 'wait';
  const { haste = 1, ...intent } =
    duty === 'reserve' ? atLeisure(inReserve(bearing)) : stands ? atLeisure(defend(bearing)) : onTheMarch(bearing);
  return {
    fights: false,
    ...intent,
    duty,
    place,
    errand: intent.errand ?? errandOf(situation, task),
    station: task.station ?? null,
    front: frontFor(bearing),
    urgency: intent.goal ? intent.urgency * haste * traitsOf(mind).drive : 0,
  };
}
