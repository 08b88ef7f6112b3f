// G3: an individual who has no task of his own goes with a command, and scouts for it.
import type { Aim } from '@main/opponent/aim';
import { goalNear } from '@main/opponent/goals';
import type { Mind } from '@main/opponent/mind';
import { costFrom, routesTo, trailFrom } from '@main/opponent/routes';
import { distance } from '@shared/geometry/point';
import { least } from '@shared/lists';
import { entryOf } from '@shared/scenario/ids';
import { MIDDLE_RANGE } from '@shared/systems/frontier/tables';
import type { Unit } from '@shared/systems/frontier/units';
import type { FrontierView } from '@shared/systems/frontier/view';
import { enemiesOf, type Board } from '../../board';
import { nearestFirst, standpointOf } from '../bearings';
import { gaitOf, usualIps } from '../gaits';
import { aimFor, hasOwnTask, rangeBetween } from '../outlook';
import { nameOf } from '../reasons';

/** He would go this many inches to a command that has a scout the fewer, and to one that is not in reserve. */
const SHARING = 14;
const IN_RESERVE = 25;

/** The unit that he goes with. The side's individuals choose in turn, so that each command gets its share. */
function escortedBy(board: Board, mind: Mind, unit: Unit): Unit | undefined {
  const own = board.units.filter(({ side, leaderlessSince }) => side === unit.side && leaderlessSince === null);
  const units = own.filter(({ man }) => !man);
  const taken: Unit[] = [];
  for (const scout of own.filter(({ man }) => man)) {
    const chosen = least(units, ({ at, command, arm }) => {
      const behind = arm === 'gun' || entryOf(mind.plan?.tasks, command)?.duty === 'reserve';
      const scouts = taken.filter((other) => other.command === command).length;
      return distance(at, scout.at) + SHARING * scouts + (behind ? IN_RESERVE : 0);
    });
    if (scout.id === unit.id || !chosen) return chosen;
    taken.push(chosen);
  }
  return undefined;
}

/** How far ahead he would be, in the column's IPs, once it has had its card. */
const LEAD = 7;
/** What a turn's march to his place would be worth to a unit, in figures. */
const DUTY = { ahead: 8, beside: 2.3 };
/** Beside a unit, he is at liberty within so many inches. */
const TETHER = 7;

/** His own task, or while setting up that of the command he goes with, or else his place by it. */
export function aimOfMan(board: Board, view: FrontierView, mind: Mind, unit: Unit): Aim {
  const escorted = hasOwnTask(board, unit) ? undefined : escortedBy(board, mind, unit);
  if (!escorted) return aimFor(board, view, mind, unit);
  const aim = aimFor(board, view, mind, escorted);
  const name = entryOf(view.roster.commands, escorted.command)?.name ?? nameOf(view, escorted);
  if (view.turn === 0) return { ...aim, errand: `scouts for ${name}` };
  const his = { ...aim, van: undefined, fights: false, needed: false, pressing: false };
  const routes = aim.goal && routesTo(board.ground, gaitOf(board.ground, escorted), aim.goal);
  const [enemy] = nearestFirst(enemiesOf(board, unit), escorted.at).filter(({ man }) => !man);
  const engaged = enemy !== undefined && rangeBetween(escorted, enemy) <= MIDDLE_RANGE;
  if (!routes || engaged || costFrom(routes, standpointOf(escorted)) === 0) {
    const goal = { ...goalNear(standpointOf(escorted)), within: TETHER };
    return { ...his, goal, urgency: DUTY.beside, errand: `keeps close to ${name}` };
  }
  const lead = LEAD + (view.yetToAct.includes(escorted.command) ? usualIps(escorted) * 0.7 : 0);
  const ahead = trailFrom(routes, standpointOf(escorted), lead).at(-1)?.at ?? routes.goal.at;
  return { ...his, goal: goalNear(ahead), urgency: DUTY.ahead, errand: `scouts ahead of ${name}` };
}
