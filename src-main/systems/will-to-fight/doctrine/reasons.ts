// G3: why each order was given, in a line.
import { isPosting, underOrders } from '@main/opponent/errands';
import type { Reason } from '@main/opponent/mind';
import { byId } from '@main/engine/by-id';
import { distance } from '@shared/geometry/point';
import type { ChargeForecast, ShotForecast } from '@shared/systems/will-to-fight/reckonings';
import { RANGES } from '@shared/systems/will-to-fight/tables';
import { middleOf, type Unit } from '@shared/systems/will-to-fight/units';
import { agreeing, percent } from '@shared/wording';
import { rangeBetween } from '../board';
import { shotsFor } from '../shooting';
import { coverOf } from '../terrain';
import type { Move } from './choices';
import { chanceToWin, type Case } from './worth';

export const doing = ({ name }: Unit, phrase: string): string => `${name} ${agreeing(name, phrase)}`;

/** `open` is what its enemy may read. The errand gives the plan away, so it is kept for after the battle. */
function reason({ unit, errand }: Case, open: string, withErrand = false): Reason {
  const text = doing(unit, open);
  return { text: withErrand ? `${text} (${underOrders(errand.errand)})` : text, harmless: { text, units: [unit.id] } };
}

const nameOf = ({ outlook }: Case, id: string): string => byId(outlook.board.units, id).name;

export function whyShoot(given: Case, { target, shot, odds }: ShotForecast): Reason {
  const { board } = given.outlook;
  const marks = shotsFor(board, given.unit).length;
  const { morale, fullMorale } = byId(board.units, target);
  const merit =
    morale < fullMorale ? 'already wavering' : shot.halved ? null : shot.cover === 'none' ? 'exposed' : null;
  const choice = marks > 1 ? `the best of ${marks} targets` : 'the only target in reach';
  const why = [choice, merit, `${percent(1 - odds.none - odds.passed)} to shake it`].filter(Boolean).join(', ');
  return reason(given, `shoots at ${nameOf(given, target)}: ${why}`);
}

export function whyCharge(given: Case, forecast: ChargeForecast): Reason {
  const { target, charge, surrounds } = forecast;
  const where = charge.sector === 'front' ? '' : ` in the ${charge.sector}`;
  const hope = surrounds ? 'to force a surrender' : 'to win';
  return reason(given, `charges ${nameOf(given, target)}${where}: ${percent(chanceToWin(forecast))} ${hope}`);
}

export const whyRally = (given: Case): Reason =>
  reason(given, `rallies: morale is down to ${given.unit.morale}, and no enemy is near`);

const WHOLE_TURNS = {
  cross: 'crosses the obstacle: there is no quicker way',
  enter: 'enters the building: hard cover',
  leave: 'leaves the building: needed elsewhere',
  'change-floor': 'changes floor: for a better view, or to get out',
  limber: 'limbers up: it can do no more from here',
  unlimber: 'unlimbers: a field of fire here',
  'fall-back': 'falls back: the fight is being lost',
  exit: 'leaves the table: that scores',
};

/** Danger that falls by this much is the reason for a move. */
const SAFER = 0.25;

export function whyMove(given: Case, { order, plan: { end }, before, after, shot }: Move): Reason {
  const { unit, errand, outlook } = given;
  if (unit.dummy) return { text: 'A dummy moves up: to draw the enemy’s eye' };
  if (order.type !== 'move') return reason(given, WHOLE_TURNS[order.type], true);
  const menacer = before.menacer ?? after.menacer;
  const enemy = menacer && `${menacer.unit.name} within ${Math.ceil(rangeBetween(unit, menacer.unit))}″`;
  const gone = distance(middleOf(unit), middleOf(end));
  if (shot) {
    const wasClose = rangeBetween(unit, byId(outlook.board.units, shot.target)) <= RANGES[shot.shot.weapon].close;
    const how = gone < 0.5 ? 'turns' : wasClose || shot.shot.halved ? 'moves' : 'moves into close range';
    return reason(given, `${how} for a shot at ${nameOf(given, shot.target)}`, true);
  }
  if (gone < 0.5) return reason(given, `turns to face${enemy ? `: ${enemy}` : ' the enemy'}`, true);
  if (errand.pullsBack) return reason(given, `pulls back: morale is down to ${unit.morale}`);
  const { ground } = outlook.board;
  const covered = coverOf(ground, end) !== 'none' && coverOf(ground, unit) === 'none';
  if (enemy && covered) return reason(given, `takes cover: ${enemy}`, true);
  if (enemy && after.danger < before.danger - SAFER)
    return reason(given, `gets out of the line of fire: ${enemy}`, true);
  const errandDone = isPosting(errand) ? `shifts ground, ${underOrders(errand.errand)}` : errand.errand;
  const open = doing(
    unit,
    enemy
      ? `${after.danger > before.danger ? 'moves up' : 'shifts ground'}, with ${enemy}`
      : 'marches on: not yet under fire',
  );
  return { text: doing(unit, errandDone), harmless: { text: open, units: [unit.id] } };
}
