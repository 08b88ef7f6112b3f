// How a system describes one of its rolls to the umpire screen: the inputs, the request they make, and the answer in words.
import { sum } from '@shared/lists';
import type { Modifier } from '@shared/protocol/battle';
import type { ThrownDice, UmpireRequest } from '@shared/protocol/umpire-requests';
import { signed } from '@shared/wording';
import type { Sum } from '../ui/Sums';

interface Labelled {
  label: string;
  /** The heading that it stands under. */
  group?: string;
}

export interface Amount extends Labelled {
  kind: 'amount';
  initial: number;
  least: number;
  most: number;
  /** What its buttons and arrow keys add. */
  step?: number;
  /** It is measured, so it may have a fraction. */
  inches?: boolean;
  note?: (value: number) => string;
}

interface Choice<Value extends string = string> extends Labelled {
  kind: 'choice';
  initial: Value;
  options: readonly { value: Value; label: string }[];
}

interface Flag extends Labelled {
  kind: 'flag';
  initial: boolean;
  /** It is a house rule, which a follow-on leaves as it was. */
  kept?: true;
}

export type Field = Amount | Choice | Flag;
type Fields = Record<string, Field>;
export type ValuesOf<Own extends Fields> = { [Name in keyof Own]: Own[Name]['initial'] };
export type Values = ValuesOf<Fields>;

export const amount = (
  label: string,
  initial: number,
  [least, most]: [least: number, most: number],
  more: Pick<Amount, 'step' | 'note'> = {},
): Amount => ({ kind: 'amount', label, initial, least, most, ...more });

export const inches = (label: string, initial: number, most = 120): Amount => ({
  ...amount(label, initial, [0, most]),
  inches: true,
});

export const choice = <Value extends string>(
  label: string,
  initial: NoInfer<Value>,
  names: Record<Value, string>,
): Choice<Value> => ({
  kind: 'choice',
  label,
  initial,
  options: (Object.keys(names) as Value[]).map((value) => ({ value, label: names[value] })),
});

export const flag = (label: string, initial = false): Flag => ({ kind: 'flag', label, initial });

export const houseRule = (label: string): Flag => ({ ...flag(`House rule: ${label}`), kept: true });

export const under = <Own extends Fields>(group: string, fields: Own): Own =>
  Object.fromEntries(Object.entries(fields).map(([name, field]) => [name, { ...field, group }])) as Own;

export interface Chance {
  label: string;
  chance: number;
}

/** Odds that list the chance of each number from 0. */
export const chancesBy = (odds: readonly number[], labelOf: (count: number) => string): Chance[] =>
  odds.map((chance, count) => ({ label: labelOf(count), chance }));

/** Odds that are keyed by their outcomes. */
export const chancesFor = <Key extends string>(odds: Record<Key, number>, labelOf: (key: Key) => string): Chance[] =>
  (Object.keys(odds) as Key[]).map((key) => ({ label: labelOf(key), chance: odds[key] }));

export const either = (chance: number, yes: string, no: string): Chance[] => [
  { label: yes, chance },
  { label: no, chance: 1 - chance },
];

export const meleeChances = ({ win, tie, lose }: Record<'win' | 'tie' | 'lose', number>): Chance[] => [
  { label: 'The attacker wins', chance: win },
  { label: 'A tie', chance: tie },
  { label: 'The defender wins', chance: lose },
];

/** Another roll that the rules now call for, with what is known of it filled in. */
export interface FollowOn {
  label: string;
  /** The id of one of the same system's forms. */
  form: string;
  values: Partial<Values>;
}

export interface Ruling {
  /** What to do on the table. */
  text: string;
  rule: string;
  next?: FollowOn[];
}

/** Dice that are shown together. */
export interface Pile extends ThrownDice {
  /** They told, and are set apart in red, as in the battle log. */
  told?: true;
}

/** One throw as the dice that told, and the rest. */
export function sifted(
  thrown: readonly ThrownDice[],
  tells: (die: number) => boolean,
  told: (count: number) => string,
  rest: (count: number) => string,
): Pile[] {
  return thrown.flatMap(({ faces, values }) => {
    const [these, those] = [values.filter(tells), values.filter((die) => !tells(die))];
    return [
      { faces, values: these, purpose: told(these.length), told: true },
      { faces, values: those, purpose: rest(those.length) },
    ];
  });
}

/** "7", or "7 − 2 = 5". */
export function modified(roll: number, modifiers: readonly Pick<Modifier, 'value'>[]): string {
  const shifts = modifiers.map(({ value }) => value).filter((value) => value !== 0);
  const terms = shifts.map((value) => (value < 0 ? `− ${-value}` : `+ ${value}`));
  return terms.length > 0 ? `${roll} ${terms.join(' ')} = ${signed(roll + sum(shifts)).replace('+', '')}` : `${roll}`;
}

export interface Weighing {
  sums: Sum[];
  /** Every outcome, so they add up to 1. */
  chances: Chance[];
}

export interface Form<Own extends Fields = Fields, Forecast = unknown, Rolled = unknown> {
  id: string;
  name: string;
  /** The letter that opens it. */
  key: string;
  rule: string;
  fields: Own;
  /** The fields that have no bearing as things stand. They are put away, and count as they first were. */
  hides?(values: ValuesOf<Own>): Partial<Record<keyof Own, boolean>>;
  request(values: ValuesOf<Own>): UmpireRequest;
  weigh(forecast: Forecast, values: ValuesOf<Own>): Weighing;
  /** How the dice, in the order thrown, came to the ruling. It is asked for only if some were. */
  why?(rolled: Rolled, dice: readonly number[], values: ValuesOf<Own>): string;
  /** Left out, the dice lie as they were thrown. */
  piles?(rolled: Rolled, thrown: readonly ThrownDice[], values: ValuesOf<Own>): Pile[];
  tell(rolled: Rolled, values: ValuesOf<Own>): Ruling;
}

/** The page takes it on trust that a rule answers as its `Rulings` say. */
export const form = <Own extends Fields, Forecast, Rolled>(described: Form<Own, Forecast, Rolled>): Form => described;

/** The fields to show and the values in force, given what the player has entered. */
export function filledIn(described: Form, entered: Partial<Values>): { shown: [string, Field][]; values: Values } {
  const fields = Object.entries(described.fields);
  const valuesWithout = (hidden: Partial<Record<string, boolean>>): Values =>
    Object.fromEntries(
      fields.map(([name, { initial }]) => [name, hidden[name] ? initial : (entered[name] ?? initial)]),
    );
  const hidden = described.hides?.(valuesWithout({})) ?? {};
  return { shown: fields.filter(([name]) => !hidden[name]), values: valuesWithout(hidden) };
}

export type Worked = Ruling & { why: string; piles: readonly Pile[] };

/** The ruling on an answer, with its working. */
export function worked(described: Form, answer: unknown, thrown: readonly ThrownDice[], values: Values): Worked {
  const ruling = described.tell(answer, values);
  const dice = thrown.flatMap((each) => each.values);
  if (dice.length === 0) return { ...ruling, why: '', piles: [] };
  const piles = described.piles?.(answer, thrown, values) ?? thrown;
  const why = described.why?.(answer, dice, values) ?? '';
  return { ...ruling, why, piles: piles.filter((pile) => pile.values.length > 0) };
}

/** The sentences that apply, from a list written as `condition && sentence`. */
export const sentences = (...parts: (string | false)[]): string => parts.filter(Boolean).join(' ');
