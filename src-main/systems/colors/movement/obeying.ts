// C3: what a side's companies set out to do in an impulse.
import { relativeTo } from '@shared/geometry/point';
import { least, nth } from '@shared/lists';
import type { Side } from '@shared/protocol/side';
import { entryOf } from '@shared/scenario/ids';
import { chargeIn, isHalt, type Orders, type Step } from '@shared/systems/colors/orders';
import { DOORWAY, STAND_OFF } from '@shared/systems/colors/tables';
import { commanderOf, type Company } from '@shared/systems/colors/units';
import { companiesOf, findCompany, isEngaged, type Board } from '../board';
import { stationOf } from '../duties';
import { boundFor, leaveBuilding } from './buildings';
import { angleOfCharge, charge, targetInLine } from './charges';
import { followHead, inColumnOrder, isLed } from './columns';
import { angleOf, isManoeuvre, isShort, perform } from './drill';
import { form, marchTo } from './forming';
import { marchOf, type March } from './march';
import { rateOf } from './rates';

/** Companies that obey one order as one. */
export interface Body {
  step: Step;
  companies: Company[];
}

/** Those that have something to do in the next impulse. */
export function bodiesOf(board: Board, side: Side, orders: Orders): Body[] {
  const bodies = new Map<string, Body>();
  for (const company of companiesOf(board, side)) {
    const step = entryOf(orders.queues, company.id)?.[0];
    if (!step || isHalt(step.cell) || isEngaged(board, company)) continue;
    const key = step.battalion === null ? company.id : `${step.battalion}/${step.written}`;
    bodies.set(key, { step, companies: [...(bodies.get(key)?.companies ?? []), company] });
  }
  return [...bodies.values()];
}

/** C3.3: a charge ends when its target is gone or out of its angle. C10.4: it needs a leader. */
function press(board: Board, marches: readonly March[], orders: Orders, asBattalion: boolean): void {
  const aims = marches.map((march) => {
    const { company } = march;
    const queue = entryOf(orders.queues, company.id) ?? [];
    const named = commanderOf(company) ? findCompany(board, chargeIn(queue[0]?.cell)?.target) : undefined;
    const target = named && asBattalion && company.charged !== board.turn ? targetInLine(board, company, named) : named;
    if (target)
      orders.queues[company.id] = queue.map((step) => ({ ...step, cell: [{ type: 'charge', target: target.id }] }));
    return { march, target, angle: target ? angleOfCharge(company, target) : null };
  });
  // All take the one angle, or they would run into each other.
  const together = least(
    aims.flatMap(({ angle }) => angle ?? []),
    Math.abs,
  );
  for (const { march, target, angle } of aims) {
    // One with no enemy in its angle keeps pace with the rest, until it is level with their target.
    const abreast = target && (angle !== null || relativeTo(march.company, target.at)[0] > STAND_OFF);
    const goes =
      abreast &&
      together !== undefined &&
      (!march.company.indoors || leaveBuilding(board, march, march.company.facing));
    if (goes) charge(board.ground, march, angle === null ? 'none' : target, together);
    else orders.queues[march.company.id] = [];
  }
}

function drill(board: Board, marches: readonly March[], { cell }: Step): void {
  const led = isLed(
    marches.map(({ company }) => company),
    cell,
  );
  const column = led ? inColumnOrder(marches) : [];
  const obeying = led ? column.slice(0, 1) : marches;
  let [time, short] = [1, false];
  for (const order of cell.filter(isManoeuvre)) {
    const first = nth(obeying, 0);
    if (time < 0.001) {
      short = true;
      break;
    }
    if (first.mover.indoors && order.type !== 'wheel' && order.type !== 'about-face') {
      Object.assign(first.company, { facing: first.mover.facing });
      const heading = first.mover.facing + (angleOf(board.ground, first.mover, order) ?? 0);
      if (!leaveBuilding(board, first, heading)) return void (first.stopped = 'no-room');
      time -= DOORWAY / rateOf(first.mover);
    }
    const done = perform(board.ground, obeying, order, time);
    time -= done.time;
    short ||= isShort(order, done);
  }
  for (const march of marches) march.short = short;
  if (led) followHead(board.ground, column);
}

/** `able` are the companies that move in this part of the phase. */
export function obey(board: Board, side: Side, orders: Orders, able: ReadonlySet<Company>): March[] {
  const marches: March[] = [];
  for (const { step, companies } of bodiesOf(board, side, orders)) {
    const order = nth(step.cell, 0);
    const own = companies.filter((company) => able.has(company)).map((company) => marchOf(company, order.type));
    if (own.length === 0) continue;
    if (order.type === 'charge') press(board, own, orders, step.battalion !== null);
    else if (order.type === 'form') form(board.ground, own, order, orders, step.battalion !== null);
    else drill(boundFor(board, entryOf(orders.posts, nth(own, 0).company.id)), own, step);
    marches.push(...own);
  }
  // C8.1, C8.2
  for (const company of companiesOf(board, side)) {
    if (!able.has(company) || !(company.reserve === true || company.post) || isEngaged(board, company)) continue;
    const place = entryOf(orders.moves, company.id) ?? (company.reserve ? stationOf(board, company) : null);
    if (!place || marches.some((march) => march.company === company)) continue;
    const march = marchOf(company, 'free');
    marchTo(board.ground, march, place);
    marches.push(march);
  }
  return marches;
}
