// Units, their conditions and the ground, in words.
import { entryOf } from '@shared/scenario/ids';
import type { BlowResult, Halt } from '@shared/systems/will-to-fight/reckonings';
import { RANGES, WOODS, type TroopType, type Weapon } from '@shared/systems/will-to-fight/tables';
import type { Fate, Limit, Unit } from '@shared/systems/will-to-fight/units';
import type { Activations, WillToFightView } from '@shared/systems/will-to-fight/view';
import { capitalised } from '@shared/wording';
import type { GroundWords } from '../../play/ground-words';
import { dueOf } from '../../play/lines';

export const nameOf = ({ units }: WillToFightView, id: string): string =>
  units.find((unit) => unit.id === id)?.name ?? 'the face-down marker';

const spaced = (word: TroopType | Weapon): string => word.replaceAll('-', ' ');

export const troopsOf = ({ dummy, grade, type }: Unit): string =>
  dummy ? 'A dummy' : `${capitalised(grade)} ${spaced(type)}`;

export const weaponName = (weapon: Weapon): string =>
  weapon === 'artillery' || weapon === 'tank' ? 'Gun' : capitalised(spaced(weapon));

export function rangesOf(weapon: Weapon): string {
  const { close, extreme } = RANGES[weapon];
  return close === extreme ? `range ${close}″` : `close ${close}″, extreme ${extreme}″`;
}

export const floorName = (floor: number): string =>
  `${['ground', 'first', 'second', 'third'][floor] ?? `${floor}th`} floor`;

export const RESULTS: Record<BlowResult, string> = {
  none: 'No effect',
  passed: 'Steady',
  checked: 'Checked',
  'driven-back': 'Driven back',
  retreats: 'Retreats',
  abandoned: 'Abandoned',
  routs: 'Routs',
  disabled: 'Knocked out',
};

/** In a word or two, as a log line, and by which rule. */
export const FATES: Record<Fate, readonly [brief: string, text: string, rule: string]> = {
  routed: ['Routed', 'routs, and the unit is lost.', 'W7.2'],
  fled: ['Fled the field', 'flees off the table.', 'T1.6'],
  surrendered: ['Surrendered', 'surrenders, with no way out.', 'W6.3'],
  abandoned: ['Abandoned', 'is abandoned by the crew.', 'W7.2'],
  disabled: ['Knocked out', 'is knocked out.', 'W5.3'],
  'broken-down': ['Broken down', 'breaks down for good.', 'W2.3'],
  'lost-on-the-road': ['Lost on the road', 'is lost in a fight on the road.', 'W3.1'],
  left: ['Marched off', 'marches off the table.', 'T4.2'],
  unmasked: ['A dummy', 'is taken off the table.', 'W1.4'],
};

export const HALTS: Record<Halt, string> = {
  spent: 'That is as far as its move takes it.',
  enemy: 'It stops 1″ from the enemy.',
  friends: 'It stops short, to keep clear of friends.',
  obstacle: 'It stops at the obstacle, which takes a whole turn to cross.',
  woods: 'It stops at the woods, which only men on foot may enter.',
  river: 'It stops at the river.',
  building: 'It stops at the building, which takes a whole turn to enter.',
  edge: 'It stops at the table’s edge.',
  checked: 'It is checked, and may go no nearer the enemy.',
};

/** W2.1: a move spends a move-only activation while there is one, so only what comes after that is worth a warning. */
export function activationWords({ bound }: WillToFightView, { id }: Unit, { move, full }: Activations): string {
  if (move > 0 || full === 0 || entryOf(bound?.deeds, id)) return '';
  return full === 1 ? 'It takes your last “any order”.' : `It takes one of your ${full} “any orders”.`;
}

export interface Condition {
  brief: string;
  full: string;
  rule: string;
  /** It is for the worse. */
  trouble?: boolean;
}

const LIMITS: Record<Limit, readonly [brief: string, bar: string]> = {
  checked: ['Checked', 'It may not move nearer the enemy'],
  'no-action': ['Retreating', 'It may do nothing'],
};

/** All that is out of the ordinary about a unit, the most pressing first. */
export function conditionsOf(view: WillToFightView, unit: Unit): Condition[] {
  const { limit, nextLimit, inContact, indoors } = unit;
  const limited = (kind: Limit | null, when: string): Condition | null =>
    kind && { brief: LIMITS[kind][0], full: `${LIMITS[kind][1]} ${when}.`, rule: 'W7.2', trouble: true };
  const foes = new Intl.ListFormat('en-GB').format(inContact.map((id) => nameOf(view, id)));
  const effect = view.effects[unit.side];
  const short = effect?.event === 'short-of-ammunition' && effect.units.includes(unit.id);
  return [
    foes !== '' && { brief: 'In contact', full: `It is hand to hand with ${foes}.`, rule: 'W6.2', trouble: true },
    limited(limit, 'this turn'),
    limited(nextLimit, 'in its next turn'),
    short && { brief: 'No ammunition', full: 'It cannot shoot this turn.', rule: 'W2.3', trouble: true },
    unit.limbered && { brief: 'Limbered', full: 'It must unlimber to shoot.', rule: 'W4.1' },
    indoors && {
      brief: capitalised(floorName(indoors.floor)),
      full: 'It has hard cover, and shoots all round.',
      rule: 'W4.4',
    },
    unit.marker !== null && { brief: 'Face down', full: 'The enemy sees only a marker.', rule: 'W1.4' },
  ].filter((condition) => condition !== null && condition !== false);
}

/** W3.2, T4.4: how a unit that is off the table will come. */
export function comingOf({ arrives }: Unit): string {
  if (!arrives || 'turn' in arrives) return dueOf(arrives);
  return arrives.card === 'flank' ? 'Flank march' : 'Baseline reserve';
}

const CROSSING = 'a whole turn to cross';

export const GROUND: GroundWords = {
  road: 'Road',
  bridge: 'Bridge',
  ford: 'Ford',
  river: 'River: impassable',
  stream: `Stream: ${CROSSING}`,
  woods: `Woods: foot only, half pace, ${WOODS.sight}″ sight`,
  rough: 'Rough: light cover, half pace',
  scrub: 'Scrub: light cover, half pace',
  crops: 'Crops: light cover, half pace',
  marsh: 'Marsh: half pace',
  hill: 'Hill',
  building: 'Building: hard cover, a whole turn in or out',
  fence: `Fence: light cover, ${CROSSING}`,
  hedge: `Hedge: light cover, ${CROSSING}`,
  wall: `Wall: hard cover, ${CROSSING}`,
  works: `Works: hard cover, ${CROSSING}`,
};
