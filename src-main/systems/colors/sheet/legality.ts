// C3, C7, C8: whether a company may be given an order.
import { refused } from '@main/engine/refused';
import { gapBetween, isWithin } from '@shared/geometry/polygon';
import type { Refusal } from '@shared/protocol/battle';
import { entryOf } from '@shared/scenario/ids';
import { chargeIn, isHalt, type Cell, type Form, type Order, type OrderOf } from '@shared/systems/colors/orders';
import { footprintOf } from '@shared/systems/colors/shapes';
import { CLOSE_RANGE, isRaw, MOST_OBLIQUE, MOST_VEER, SKIRMISH } from '@shared/systems/colors/tables';
import { commanderOf, hasGun, isInColumn, isSkirmishing, type Company } from '@shared/systems/colors/units';
import { enemiesOf, findCompany, inchesToNearest, isEngaged, type Board } from '../board';
import { angleOfCharge } from '../movement/charges';
import { formedBy } from '../movement/forming';
import { mayReform, mostSupportOf, threatsTo } from '../movement/skirmishers';
import { isSentFor } from '../staff';
import type { Desk } from './desk';
import { impulsesLeft } from './queues';

export { refused };

/** Whether such a company can ever stand in that formation. */
export function checkFormation({ name, arm, grade }: Company, to: Form, asBattalion: boolean): Refusal | null {
  const forGuns = to === 'limbered' || to === 'unlimbered';
  if (arm === 'gun' && !forGuns && to !== 'line' && to !== 'column')
    return refused('formation', 'C4.1', `${name} is a gun: it can only limber or unlimber.`);
  if (arm !== 'gun' && forGuns) return refused('formation', 'C4.1', `${name} has no gun.`);
  if (arm !== 'horse' && (to === 'mounted' || to === 'dismounted'))
    return refused('formation', 'C4.1', `${name} has no horses.`);
  if (to === 'skirmish' && isRaw(grade))
    return refused('too-raw', 'C7.1', `${name} cannot skirmish: green troops and militia never do.`);
  return to === 'divisions' && !asBattalion
    ? refused('formation', 'C3.4', 'A column of divisions is two companies wide, and is ordered to a battalion.')
    : null;
}

function checkSkirmishing(
  board: Board,
  company: Company,
  { interval = SKIRMISH.closest, support = 0 }: OrderOf<'form'>,
): Refusal | null {
  if (interval < SKIRMISH.closest || interval > SKIRMISH.widest)
    return refused('interval', 'C7.1', 'Skirmishers’ stands are 3″ to 10″ apart.');
  if (support > mostSupportOf(company)) {
    return refused(
      'support',
      'C7.1',
      `${company.name} may keep at most ${mostSupportOf(company)} of its stands as a skirmish reserve.`,
    );
  }
  return threatsTo(board, company).length > 0
    ? refused('too-near', 'C7.2', `${company.name} cannot skirmish within 15″ of a formed enemy.`)
    : null;
}

function checkForm(board: Board, company: Company, order: OrderOf<'form'>, asBattalion: boolean): Refusal | null {
  const { name, formation, mounted } = company;
  const never = checkFormation(company, order.to, asBattalion);
  if (never) return never;
  if (company.indoors) return refused('indoors', 'C8.3', `${name} keeps close order while it is in a building.`);
  if (company.arm === 'gun' && !hasGun(company))
    return refused('no-gun', 'C1.1', `${name} has abandoned its gun, and must go back to it.`);
  const formed = { formation, mounted, ...formedBy(order, asBattalion) };
  // A battalion may be told to form as it already stands, to dress its ranks.
  const same = formed.formation === formation && formed.mounted === mounted;
  if (same && !asBattalion && formation !== 'skirmish')
    return refused('already', 'C3.1', `${name} is already so formed.`);
  const direct =
    formed.formation === formation ||
    formation === 'line' ||
    formed.formation === 'line' ||
    (isInColumn(company) && isInColumn(formed) && asBattalion);
  if (!direct) return refused('through-line', 'C3.1', `${name} must form line first.`);
  if (order.to === 'skirmish') return checkSkirmishing(board, company, order);
  if (formation !== 'skirmish' || formed.formation === 'skirmish' || mayReform(board, company)) return null;
  return refused(
    'reform',
    'C7.5',
    `${name} may re-form only behind the main line, or, with none left, over 15″ from the enemy.`,
  );
}

/** Whether it may charge anyone. */
export function checkCharger({ turn }: Board, company: Company): Refusal | null {
  const { name } = company;
  if (isSkirmishing(company)) return refused('skirmishers', 'C7.2', 'Skirmishers never charge.');
  if (company.arm === 'gun') return refused('gun', 'C1.1', 'Gunners do not charge.');
  if (!commanderOf(company))
    return refused('leaderless', 'C10.4', `${name} has no officer or NCO left to lead a charge.`);
  return company.charged === turn - 1
    ? refused('two-turns', 'C3.1', `${name} charged last turn, and may not in two turns running.`)
    : null;
}

export function checkTarget(board: Board, companies: readonly Company[], id: string): Refusal | null {
  const [first] = companies;
  const target = findCompany(board, id);
  if (!first || !target || target.side === first.side)
    return refused('no-target', 'C3.1', 'A charge needs an enemy company as its target.');
  if (companies.some((company) => angleOfCharge(company, target) !== null)) return null;
  const message = `A charge angles at most 22½°, and ${target.name} is farther round than that. Wheel towards it first.`;
  return { ...refused('out-of-angle', 'C3.1', message), measure: gapBetween(footprintOf(first), footprintOf(target)) };
}

/** For a company as the impulse finds it. A charge's target is checked apart. */
export function checkOrder(board: Board, company: Company, order: Order, asBattalion: boolean): Refusal | null {
  if (order.type === 'form') return checkForm(board, company, order, asBattalion);
  if (order.type === 'charge') return checkCharger(board, company);
  if ('veer' in order && Math.abs(order.veer ?? 0) > MOST_VEER)
    return refused('angle', 'C3.1', 'It may angle at most 22½°. Beyond that is an oblique.');
  if (
    order.type === 'oblique' &&
    ((order.degrees ?? MOST_OBLIQUE) < MOST_VEER || (order.degrees ?? 0) > MOST_OBLIQUE)
  ) {
    return refused('angle', 'C3.1', 'An oblique angles 22½° to 45°.');
  }
  if (order.type !== 'double-quick') return null;
  if (hasGun(company)) return refused('gun', 'C4.1', 'A gun cannot go at the double quick.');
  return company.doubleQuicked === board.turn - 1
    ? refused(
        'two-turns',
        'C3.1',
        `${company.name} went at the double quick last turn, and may not in two turns running.`,
      )
    : null;
}

export function checkCell(cell: Cell): Refusal | null {
  const whole = cell.find(({ type }) => type === 'form' || type === 'charge' || type === 'halt');
  return whole && cell.length > 1
    ? refused('whole-impulse', 'C3.1', `A ${whole.type} has its impulse to itself.`)
    : null;
}

/** Whether it may have a row of its own on this sheet. */
export function checkAddressee({ board, newTurn }: Desk, company: Company): Refusal | null {
  const { name } = company;
  if (isEngaged(board, company)) return refused('in-melee', 'C10.2', `${name} is in a melee, and must fight on.`);
  if (company.post && !isSentFor(board, company)) {
    return refused(
      'garrison',
      'C8.2',
      `${name} holds its post until its commander or the adjutant comes to it with new orders.`,
    );
  }
  const reacts = isSkirmishing(company) && board.marched.some((side) => side !== company.side);
  if (newTurn || company.reserve === true || company.post || reacts) return null;
  return refused('sealed', 'C2.1', `${name} has its orders for this turn. New ones are written as the next begins.`);
}

/** C3.3: for an impulse, or `allTurn`. */
export function checkPause({ board, orders, newTurn }: Desk, company: Company, allTurn = false): Refusal | null {
  const queue = newTurn ? [] : (entryOf(orders.queues, company.id) ?? []);
  const put = allTurn ? [] : queue.slice(0, impulsesLeft(board).length - 1);
  if (queue.every(({ cell }) => isHalt(cell)))
    return refused('no-orders', 'C3.3', `${company.name} has no orders to put off.`);
  const isCharging = (steps: typeof queue): boolean => steps.some(({ cell }) => chargeIn(cell));
  if (isCharging(queue.slice(0, 1)) || (isCharging(queue) && !isCharging(put)))
    return refused('charge', 'C3.3', 'A charge may never be ignored.');
  const excused =
    orders.acted.includes(company.id) || isWithin(inchesToNearest(company, enemiesOf(board, company)), CLOSE_RANGE);
  if (excused || put.some(({ cell }) => !isHalt(cell))) return null;
  return refused(
    'must-act',
    'C3.3',
    `${company.name} must give one whole impulse to its order, with no enemy within 10″.`,
  );
}

/** C10.3 */
export const checkPursuit = (board: Board, id: string): Refusal | null =>
  findCompany(board, id)?.quarry
    ? null
    : refused('no-pursuit', 'C10.3', 'Only a charger that has beaten its enemy, and made its roll, may pursue.');
