// Orders as the sheet has them.
import type { FireOrder, Form, Order } from '@shared/systems/colors/orders';
import type { Volley } from '@shared/systems/colors/reckonings';
import type { ColorsView } from '@shared/systems/colors/view';
import { inchesText, lengthText } from '@shared/wording';
import type { Company } from '@shared/systems/colors/units';
import { companyOf, fullNameOf, GRADE_NAMES, nameOf, WEAPON_NAMES } from '../names';

/** C3.1, in the order of the palette. */
export const ORDERS: Record<Order['type'], { name: string; short?: string; key: string; does: string }> = {
  forward: { name: 'Forward', key: 'G', does: 'Ahead, angling at most 22½°.' },
  halt: { name: 'Halt', key: 'H', does: 'No movement.' },
  oblique: { name: 'Oblique', key: 'O', does: 'Ahead, angling 22½° to 45°.' },
  wheel: { name: 'Wheel', key: 'L', does: 'Wheel on one end of the line.' },
  'double-quick': {
    name: 'Double quick',
    short: 'Dbl quick',
    key: 'Q',
    does: 'Double quick: the charge distance, with no fire, and stragglers.',
  },
  backward: { name: 'Back', key: 'K', does: 'Steps back without turning.' },
  flank: { name: 'Flank', key: 'S', does: 'Directly sideways, with no fire.' },
  'about-face': { name: 'About face', short: 'About', key: 'A', does: 'About face: half an impulse’s move.' },
  charge: { name: 'Charge', key: 'C', does: 'At an enemy within 22½° of the front.' },
  form: { name: 'Form', key: 'F', does: 'A new formation: a whole impulse, with no fire.' },
};
export const ORDER_TYPES = Object.keys(ORDERS) as Order['type'][];

export const FORM_WORDS: Record<Form, string> = {
  line: 'Line',
  extended: 'Extended',
  skirmish: 'Skirmish',
  column: 'Column',
  divisions: 'Divisions',
  mounted: 'Mount',
  dismounted: 'Dismount',
  limbered: 'Limber',
  unlimbered: 'Unlimber',
};

export const shortName = (order: Order): string =>
  order.type === 'form' ? FORM_WORDS[order.to] : (ORDERS[order.type].short ?? ORDERS[order.type].name);

/** Its distance or angle, if it names one. A march that veers has both. */
export function measureOf(order: Order): string {
  const far = 'inches' in order && order.inches !== undefined ? lengthText(order.inches) : '';
  const veer = 'veer' in order ? Math.round(Math.abs(order.veer ?? 0)) : 0;
  if (veer > 0) return `${far} ${veer}°`.trim();
  if (far) return far;
  return 'degrees' in order && order.degrees !== undefined ? `${Math.round(order.degrees)}°` : '';
}

/** Its regiment is named only where the enemy has several. */
export function enemyName(view: ColorsView, id: string): string {
  const regiments = view.regiments.filter(({ side }) => side === companyOf(view, id)?.side);
  return regiments.length > 1 ? fullNameOf(view, id) : nameOf(view, id);
}

export function fireWords(view: ColorsView, { hold, opensAt, target }: FireOrder = {}): string {
  if (hold) return 'Holds its fire';
  const whom = target === undefined ? 'At the nearest' : `At ${enemyName(view, target)}`;
  return opensAt === undefined ? whom : `${whom}, within ${lengthText(opensAt)}`;
}

/** What comes of a piece's fire orders. `volleys` are those that it would fire. */
export function outcomeWords(view: ColorsView, orders: readonly FireOrder[], volleys: readonly Volley[]): string {
  const [first] = volleys;
  if (!first) return orders.every(({ hold }) => hold) ? '' : 'No shot';
  const range = inchesText(Math.min(...volleys.map((volley) => volley.range)));
  // C5.1: one that cannot fire at the enemy it was given takes the nearest.
  const named = orders.length === 1 ? orders[0]?.target : undefined;
  const instead = named !== undefined && named !== first.target && companyOf(view, first.target)?.letter;
  return instead ? `${instead} instead, ${range} · ` : `${range} · `;
}

const ORDINALS = ['First', 'Second', 'Third', 'Fourth', 'Fifth', 'Sixth', 'Seventh', 'Eighth', 'Ninth', 'Tenth'];

export function titleOf(turn: number): string {
  const ordinal = ORDINALS[turn - 1];
  return ordinal ? `Orders for the ${ordinal} Turn` : `Orders for Turn ${turn}`;
}

/** C5.4: what a percentage comes to, on average. */
export const hitsText = (percent: number): string => `${(percent / 100).toFixed(1)} hits`;

export const armsOf = ({ grade, arm, weapon }: Company): string =>
  `${GRADE_NAMES[grade]}, ${arm === 'gun' ? 'a gun' : WEAPON_NAMES[weapon]}`;
