// What the player can do now, and why not the rest.
import type { Refusal } from '@shared/protocol/battle';
import { entryOf } from '@shared/scenario/ids';
import type { Setup } from '@shared/scenario/scenario';
import type { Form, Order } from '@shared/systems/colors/orders';
import type { Arm } from '@shared/systems/colors/tables';
import type { Company } from '@shared/systems/colors/units';
import type { ColorsOptions, ColorsView, CompanyOptions } from '@shared/systems/colors/view';
import { companiesOf, enemiesOf, inchesBetween } from './board';
import { checkDeployed } from './deployment';
import { checkReserves } from './duties';
import { isAbleToFire, volleysOf } from './fire/targets';
import { angleOfCharge } from './movement/charges';
import { blankSheet, deskOf, type Desk } from './sheet/desk';
import { gapsOf } from './sheet/gaps';
import { checkAddressee, checkCharger, checkOrder, checkPause } from './sheet/legality';

const FORMATIONS = ['line', 'extended', 'skirmish', 'column'] as const;
const FORMS: Record<Arm, readonly Form[]> = {
  foot: FORMATIONS,
  horse: [...FORMATIONS, 'mounted', 'dismounted'],
  gun: ['limbered', 'unlimbered'],
};

/** Enough to choose among: the rest are farther off. */
const MOST_TARGETS = 6;

function optionsOf(desk: Desk, company: Company): CompanyOptions {
  const { board, orders } = desk;
  const addressee = checkAddressee(desk, company);
  const refusalOf = (order: Order): Refusal | null => addressee ?? checkOrder(board, company, order, false);
  const forms = FORMS[company.arm].map((to) => ({ to, refusal: refusalOf({ type: 'form', to }) }));
  const charge = addressee ?? checkCharger(board, company);
  const volleys = [];
  for (const volley of isAbleToFire(board, company)
    ? volleysOf(board, company, entryOf(orders.fire, company.id))
    : []) {
    if (volleys.push(volley) === MOST_TARGETS) break;
  }
  return {
    orders: addressee,
    given: {
      forward: addressee,
      halt: addressee,
      oblique: addressee,
      'double-quick': refusalOf({ type: 'double-quick' }),
      backward: addressee,
      wheel: addressee,
      charge,
      form: forms.some(({ refusal }) => !refusal) ? null : (forms[0]?.refusal ?? null),
      flank: addressee,
      'about-face': addressee,
    },
    forms,
    reserve: checkReserves(board, company),
    pause: checkPause(desk, company),
    halt: checkPause(desk, company, true),
    volleys,
    charges: (charge ? [] : enemiesOf(board, company))
      .filter((enemy) => angleOfCharge(company, enemy) !== null)
      .sort((a, b) => inchesBetween(company, a) - inchesBetween(company, b))
      .map(({ id }) => id),
  };
}

export function options(setup: Setup, view: ColorsView): ColorsOptions {
  const [decision] = view.pending;
  const mine = decision && decision.kind !== 'watch' && (view.viewer === 'open' || view.viewer === decision.side);
  if (!mine) return { blank: null, companies: {}, gaps: [], end: null };
  const deploying = decision.kind === 'deploy';
  const desk = deskOf(setup, view);
  const { board, side } = desk;
  return {
    blank: deploying ? null : blankSheet(desk),
    companies: Object.fromEntries(
      companiesOf(board, side).map((company) => [
        company.id,
        optionsOf({ ...desk, newTurn: desk.newTurn || deploying }, company),
      ]),
    ),
    gaps: desk.newTurn ? gapsOf(board, side, desk.orders) : [],
    end: deploying ? checkDeployed(board, side) : null,
  };
}
