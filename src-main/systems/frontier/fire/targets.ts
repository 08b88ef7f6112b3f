// F5.1, F5.2, T3.4: who may fire, and at whom.
import { isInArc } from '@shared/geometry/arcs';
import { roundPoint, roundTo } from '@shared/geometry/point';
import { gapBetween, isWithin, type Gap } from '@shared/geometry/polygon';
import { sees } from '@shared/geometry/sight';
import { sum, upTo } from '@shared/lists';
import type { Refusal } from '@shared/protocol/battle';
import { bodyOf, footprintOf, sizeOf } from '@shared/systems/frontier/formations';
import { isIndividual } from '@shared/systems/frontier/individuals';
import type { FireOrder, VolleyForecast } from '@shared/systems/frontier/reckonings';
import { COST, GUN, HORSE, LONGEST_RANGE, WOODS_DEPTH } from '@shared/systems/frontier/tables';
import {
  bowsOf,
  figuresOf,
  leaderOf,
  type Allowance,
  type LeaderRole,
  type Unit,
} from '@shared/systems/frontier/units';
import { inchesText } from '@shared/wording';
import { coverOf, enemiesOf, inContactWith, nearestFirst, type Board } from '../board';
import { isConcealedFrom } from '../concealment';
import { sharesOf } from '../individuals/dealing';
import { isLeaderNear } from '../leaders';
import { LIMITED, tooDear } from '../movement/orders';
import { byId } from '../state';
import { oddsAmong, volleyOdds } from './odds';
import { fireOrderOf } from './volley-dice';
import type { Mark, Whereabouts } from './volley-result';

/** T1.3. T2: a garrison fires in any direction. */
export const hasInArc = (unit: Unit, target: Unit): boolean =>
  unit.indoors !== null || isInArc(unit, sizeOf(unit).frontage, footprintOf(target));

const lineBetween = (unit: Unit, target: Unit): Gap => gapBetween(footprintOf(unit), footprintOf(target));

/** The dice of a fire order, whether or not it may be given. */
export function fireOrderAt(
  board: Board,
  unit: Unit,
  target: Unit,
  ips: number,
  range = lineBetween(unit, target).inches,
): FireOrder {
  const bows = bowsOf(unit);
  return fireOrderOf({
    // A garrison lines the walls, whatever formation it marched in with.
    formation: unit.indoors && unit.kind === 'platoon' ? 'line' : unit.formation,
    muskets: unit.kind === 'platoon' ? unit.enlisted : figuresOf(unit) - bows,
    bows,
    nation: unit.nation,
    ips,
    range: roundTo(range, 2),
    target: target.kind,
    inWorks: coverOf(board.ground, target, unit) === 'works',
    mounted: unit.mounted,
  });
}

/** Why a unit may not fire at all. */
export function checkFirer(
  board: Board,
  unit: Unit,
  { limit, fired, left }: Pick<Allowance, 'limit' | 'fired' | 'left'>,
): Refusal | null {
  if (unit.man) return { code: 'no-volley', rule: 'F8.3', message: 'An individual fires single shots, not volleys.' };
  if (limit) return LIMITED[limit];
  if (fired) return { code: 'fired-already', rule: 'F2.2', message: 'It has given its one fire order for this card.' };
  if (unit.narrowedTo !== null) return { code: 'narrowed', rule: 'T2', message: 'It may not fire until it is across.' };
  if (inContactWith(board, unit).length > 0)
    return { code: 'in-melee', rule: 'T3.4', message: 'No one fires out of a melee.' };
  const cheapest = unit.arm === 'gun' ? COST.gunShot : bowsOf(unit) > 0 ? COST.bowShot : COST.volley;
  return left < cheapest ? tooDear(cheapest, left) : null;
}

/** T3, F5.2: why no one standing here could fire at this enemy, or at the `body` of one of its command figures. */
export function checkLineOfFire(board: Board, unit: Unit, target: Unit, measure: Gap, body = target): Refusal | null {
  const refuse = (code: string, rule: string, message: string): Refusal => ({ code, rule, message, measure });
  if (inContactWith(board, target).length > 0) return refuse('in-melee', 'T3.4', 'No one fires into a melee.');
  if (isConcealedFrom(board, target, unit))
    return refuse('concealed', 'F5.2', 'It is in cover from here, and has not yet fired.');
  const [firer, mark] = [bodyOf(unit), bodyOf(body)];
  // Individuals block nothing, and F8.6 lets no command figure hide behind his own men.
  const isAimedAt = ({ id, command }: Unit): boolean =>
    body === target ? id === target.id : command === target.command;
  const screens = board.units
    .filter((other) => !other.man && other.id !== unit.id && !isAimedAt(other))
    .map(footprintOf);
  if (!sees(board.ground, firer, mark, WOODS_DEPTH, screens)) {
    return sees(board.ground, firer, mark, WOODS_DEPTH)
      ? refuse('screened', 'T3.4', 'Another unit is in the line of fire.')
      : refuse(
          'out-of-sight',
          'T3.1',
          'It is out of sight, behind a building, higher ground or more than 12″ of woods.',
        );
  }
  return null;
}

function checkReach(unit: Unit, measure: Gap): Refusal | null {
  const beyond = (inches: number, rule: string, reach: string): Refusal | null =>
    isWithin(measure.inches, inches)
      ? null
      : {
          code: 'out-of-range',
          rule,
          message: `It is ${inchesText(measure.inches)} away, and ${reach} ${inches}″.`,
          measure,
        };
  if (unit.arm === 'gun') return beyond(GUN.range, 'F9.2', 'a gun reaches');
  return unit.mounted
    ? beyond(HORSE.range, 'F9.1', 'mounted men fire to')
    : beyond(LONGEST_RANGE, 'F5.4', 'muskets reach');
}

function checkField(board: Board, unit: Unit, target: Unit, measure: Gap): Refusal | null {
  return (
    checkReach(unit, measure) ??
    (hasInArc(unit, target)
      ? checkLineOfFire(board, unit, target, measure)
      : { code: 'out-of-arc', rule: 'F5.1', message: 'No part of it is in the 30° arc.', measure })
  );
}

/** F5.7, F5.8: the individuals in the arc who could be fired at, nearest first. */
const menUnderFire = (board: Board, unit: Unit): Unit[] =>
  nearestFirst(unit, enemiesOf(board, unit).filter(isIndividual)).filter(
    (man) => !checkField(board, unit, man, lineBetween(unit, man)),
  );

/** Why a unit could not fire at this enemy, even if it were the nearest. */
export function checkShot(
  board: Board,
  unit: Unit,
  target: Unit,
  ips: number,
  measure = lineBetween(unit, target),
): Refusal | null {
  const barred = checkField(board, unit, target, measure);
  if (barred) return barred;
  return fireOrderAt(board, unit, target, ips, measure.inches).dice === 0
    ? {
        code: 'no-dice',
        rule: 'F5.5',
        message: `At ${inchesText(measure.inches)}, with its modifiers, the volley would roll no dice.`,
        measure,
      }
    : null;
}

/** F5.1: the nearest it can fire at; and, if that one does not have the firer in its own arc, the nearest that does. */
export function targetsOf(board: Board, unit: Unit, ips: number): Unit[] {
  const byRange = enemiesOf(board, unit)
    .filter((enemy) => !isIndividual(enemy) && hasInArc(unit, enemy))
    .map((enemy) => ({ enemy, line: lineBetween(unit, enemy) }))
    .sort((a, b) => a.line.inches - b.line.inches);
  const targets: Unit[] = [];
  let nearest = Infinity;
  let nearestThreat = Infinity;
  for (const { enemy, line } of byRange) {
    if (!isWithin(line.inches, nearestThreat)) break;
    const threatens = hasInArc(enemy, unit);
    if (!(threatens || isWithin(line.inches, nearest)) || checkShot(board, unit, enemy, ips, line)) continue;
    targets.push(enemy);
    nearest = Math.min(nearest, line.inches);
    if (threatens) nearestThreat = Math.min(nearestThreat, line.inches);
  }
  if (targets.length > 0) return targets;
  // F5.7: with no unit to fire at, the range is to the nearest individual.
  return menUnderFire(board, unit)
    .filter((man) => !checkShot(board, unit, man, ips))
    .slice(0, 1);
}

export function checkFire(board: Board, unit: Unit, allowance: Allowance, target: Unit, ips: number): Refusal | null {
  const refusal = checkFirer(board, unit, allowance);
  if (refusal) return refusal;
  if (ips <= 0 || ips % COST.bowShot !== 0) {
    return { code: 'odd-ips', rule: 'F5.3', message: 'A fire order spends an even number of IPs.' };
  }
  if (ips > allowance.left) return tooDear(ips, allowance.left);
  if (unit.arm === 'gun' && ips % COST.gunShot !== 0) {
    return { code: 'odd-ips', rule: 'F9.2', message: 'Each shot of a gun costs 8 IPs.' };
  }
  if (ips < COST.volley && bowsOf(unit) === 0) {
    return { code: 'too-few-ips', rule: 'F5.3', message: 'A volley of muskets costs 6 IPs.' };
  }
  const barred = checkShot(board, unit, target, ips);
  if (barred) return barred;
  const targets = targetsOf(board, unit, allowance.left);
  const [nearest] = targets;
  if (!nearest || targets.some(({ id }) => id === target.id)) return null;
  const measure = lineBetween(unit, nearest);
  if (isIndividual(target) && !isIndividual(nearest)) {
    const message = 'With a unit in its arc it must fire at the unit. Each individual there takes one of the dice.';
    return { code: 'not-nearest', rule: 'F5.8', message, measure };
  }
  const message = `It must fire at the nearest enemy that threatens it, which is ${inchesText(measure.inches)} away.`;
  return { code: 'not-nearest', rule: 'F5.1', message, measure };
}

/** The IPs worth spending on a target, least first: each rolls more dice than the one before. */
export function outlaysOf(board: Board, unit: Unit, target: Unit, left: number): number[] {
  let most = 0;
  return upTo(Math.floor(left / COST.bowShot))
    .map((n) => (n + 1) * COST.bowShot)
    .filter((ips) => {
      const before = most;
      most = Math.max(most, fireOrderAt(board, unit, target, ips).dice);
      return most > before;
    });
}

export function markOf(board: Pick<Board, 'commands'>, target: Unit): Mark {
  const whereabouts = (role: LeaderRole): Whereabouts => {
    if (leaderOf(byId(board.commands, target.command), role)?.status !== 'present') return 'dead';
    return isLeaderNear(board, target, role) ? 'near' : 'far';
  };
  const { usp, enlisted, sergeant, officer } = target;
  return {
    usp,
    enlisted,
    sergeant,
    officer,
    commander: whereabouts('commander'),
    companySergeant: whereabouts('sergeant'),
  };
}

export function forecastVolley(board: Board, unit: Unit, target: Unit, ips: number): VolleyForecast {
  const { from, to, inches } = lineBetween(unit, target);
  const order = fireOrderAt(board, unit, target, ips, inches);
  const dealt = sharesOf(menUnderFire(board, unit), order.dice, !isIndividual(target));
  const left = order.dice - sum(dealt.map(({ dice }) => dice));
  return {
    unit: unit.id,
    target: target.id,
    line: { from: roundPoint(from), to: roundPoint(to), inches: order.range },
    order,
    odds: isIndividual(target) ? oddsAmong(order.dice, dealt.length) : volleyOdds(left, markOf(board, target)),
    inCover: coverOf(board.ground, target, unit) !== 'none',
    ...(dealt.length > 0 && { dealt }),
  };
}

/** The heaviest volley that a unit can give its nearest target. */
export function bestVolley(
  board: Board,
  unit: Unit,
  allowance: Pick<Allowance, 'limit' | 'fired' | 'left'>,
): VolleyForecast | null {
  const [target] = checkFirer(board, unit, allowance) ? [] : targetsOf(board, unit, allowance.left);
  const ips = target && outlaysOf(board, unit, target, allowance.left).at(-1);
  return target && ips ? forecastVolley(board, unit, target, ips) : null;
}
