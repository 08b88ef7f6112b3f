// Troops, orders and fates, in words.
import { titled } from '@shared/campaign/ranks';
import type { Hindrance } from '@shared/systems/colors/events';
import type { Cell, Form, Order } from '@shared/systems/colors/orders';
import type { Cause, MoraleResult } from '@shared/systems/colors/reckonings';
import { MOST_OBLIQUE, SKIRMISH, type Grade, type Weapon } from '@shared/systems/colors/tables';
import {
  hasGun,
  isSkirmishing,
  type Company,
  type Fate,
  type Formation,
  type Regiment,
} from '@shared/systems/colors/units';
import type { ColorsView } from '@shared/systems/colors/view';
import { lengthText } from '@shared/wording';

export const GRADE_NAMES: Record<Grade, string> = {
  'civilian-militia': 'Civilian militia',
  'trained-militia': 'Trained militia',
  green: 'Green',
  veteran: 'Veterans',
  'grizzled-veteran': 'Grizzled veterans',
  elite: 'Elite',
  crack: 'Crack',
};

export const WEAPON_NAMES: Record<Weapon, string> = {
  'rifle-musket': 'rifle muskets',
  smoothbore: 'smoothbores',
  shotgun: 'shotguns',
  'repeating-rifle': 'repeating rifles',
  sharpshooter: 'sharpshooters’ rifles',
  carbine: 'carbines',
  'repeating-carbine': 'repeating carbines',
  pistol: 'pistols',
  canister: 'canister',
  shot: 'shot',
};

const FORMATION_NAMES: Record<Formation, string> = {
  line: 'line',
  extended: 'extended line',
  skirmish: 'skirmish line',
  route: 'column',
  companies: 'column of companies',
  divisions: 'column of divisions',
};

/** To follow "in": "line", "battery". */
export const formationOf = (company: Company): string =>
  hasGun(company) && company.formation !== 'route' ? 'battery' : FORMATION_NAMES[company.formation];

const FORM_NAMES: Record<Form, string> = {
  line: 'Form line',
  extended: 'Form extended line',
  skirmish: 'Form skirmish line',
  column: 'Form column',
  divisions: 'Form column of divisions',
  mounted: 'Mount',
  dismounted: 'Dismount',
  limbered: 'Limber',
  unlimbered: 'Unlimber',
};

const ORDER_NAMES: Record<Order['type'], string> = {
  forward: 'Forward',
  halt: 'Halt',
  oblique: 'Oblique',
  'double-quick': 'Double quick',
  backward: 'Backward',
  wheel: 'Wheel',
  charge: 'Charge',
  form: 'Form',
  flank: 'Flank',
  'about-face': 'About face',
};

export const CAUSES: Record<Cause, string> = {
  'tenth-lost': 'a tenth lost',
  'quarter-lost': 'a quarter lost in all',
  'commander-lost': 'its commander hit',
  artillery: 'artillery fire',
  'flank-fire': 'flank fire',
  charged: 'charged',
  melee: 'melee',
  'friend-routed': 'friends seen to break',
  'neighbour-gave-way': 'its neighbour gave way',
};

export const RESULTS: Record<MoraleResult, string> = {
  holds: 'Holds',
  retire: 'Retires',
  retreat: 'Retreats',
  rout: 'Routs',
};

const HINDRANCES: Record<Hindrance, string> = {
  enemy: 'stops 1″ from the enemy',
  friends: 'is held up by friends',
  river: 'stops at the river',
  building: 'stops at a building',
  edge: 'stops at the table’s edge',
  'no-room': 'has no room',
  astray: 'loses its way',
};

/** C7.2: skirmishers keep farther off. */
export const hindranceText = (why: Hindrance, company: Company | undefined): string =>
  why === 'enemy' && company && isSkirmishing(company) ? `stops ${SKIRMISH.keepsOff}″ from the enemy` : HINDRANCES[why];

/** In a word or two, as a log line, and by which rule. */
export const FATES: Record<Fate, readonly [brief: string, text: string, rule: string]> = {
  routed: ['Routed', 'routs from the field.', 'C6.4'],
  surrendered: ['Surrendered', 'surrenders, with the enemy on two sides.', 'C6.4'],
  destroyed: ['No man left', 'has no man left in the ranks.', 'C5.5'],
  fled: ['Fled the field', 'flees off the table.', 'T1.6'],
  left: ['Marched off', 'marches off the table.', 'T4.2'],
  'lost-on-the-road': ['Lost on the road', 'is lost in a fight on the road.', 'T4.4'],
};

export const companyOf = ({ companies }: ColorsView, id: string): Company | undefined =>
  companies.find((company) => company.id === id);

export const regimentOf = ({ regiments }: Pick<ColorsView, 'regiments'>, id: string): Regiment | undefined =>
  regiments.find((regiment) => regiment.id === id);

/** "Company A", "114th Indiana", "114th Indiana, left wing" or "Col. Amos Whitlock". */
export function nameOf(view: ColorsView, id: string): string {
  const named = companyOf(view, id) ?? regimentOf(view, id);
  if (named) return named.name;
  const officer = view.officers.find((each) => each.id === id);
  if (officer) return titled(officer);
  const [regiment = '', wing = ''] = id.split(':');
  const whole = regimentOf(view, regiment);
  return whole ? `${whole.name}, ${wing} wing` : 'the enemy';
}

/** The same, but a company has its regiment too: "Company A, 114th Indiana". */
export function fullNameOf(view: ColorsView, id: string): string {
  const company = companyOf(view, id);
  const regiment = company && regimentOf(view, company.regiment);
  return regiment && regiment.name !== company.name ? `${company.name}, ${regiment.name}` : nameOf(view, id);
}

const angle = (degrees: number): string => `${Math.round(Math.abs(degrees) * 10) / 10}°`;

function particularsOf(view: ColorsView, order: Order): (string | false)[] {
  const far = 'inches' in order && order.inches !== undefined && lengthText(order.inches);
  switch (order.type) {
    case 'forward':
    case 'double-quick':
      return [far, order.veer ? `bearing ${angle(order.veer)} ${order.veer < 0 ? 'left' : 'right'}` : false];
    case 'oblique':
      return [order.hand, far, (order.degrees ?? MOST_OBLIQUE) !== MOST_OBLIQUE && `at ${angle(order.degrees ?? 0)}`];
    case 'flank':
      return [order.hand, far];
    case 'wheel':
      return [order.back === true && 'back', order.hand, order.degrees !== undefined && angle(order.degrees)];
    case 'charge':
      return [fullNameOf(view, order.target)];
    case 'form':
      return [order.hand !== undefined && `to the ${order.hand}`];
    default:
      return [far];
  }
}

/** "Oblique left 6″" */
const orderText = (view: ColorsView, order: Order): string =>
  [order.type === 'form' ? FORM_NAMES[order.to] : ORDER_NAMES[order.type], ...particularsOf(view, order)]
    .filter((word) => word !== false)
    .join(' ');

export const cellText = (view: ColorsView, cell: Cell): string =>
  cell.map((order) => orderText(view, order)).join(' and ');
