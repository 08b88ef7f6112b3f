// Settling a single roll for players at a real table, in any system.
import { z } from 'zod';
import { upTo } from '@shared/lists';
import { without } from '@shared/records';
import { entryOf } from '@shared/scenario/ids';
import { BadDice, scriptedRolls, type Dice } from './dice';

export type Answer = Record<string, unknown>;

/** The player's own rolls. `count` is how many he gave. */
export interface GivenDice extends Pick<Dice, 'roll'> {
  count: number;
}

/** Answers a request's own fields. Without dice, the answer is the odds. Its `working` goes only to one who asks for it. */
type UmpireRule = (fields: unknown, dice: GivenDice | null) => Answer;

/** Keyed by the whole name, such as `frontier.morale`. */
export type UmpireRules = Readonly<Record<string, UmpireRule>>;

export const MOST_DICE = 100;

/** A field that is false unless it is given. */
export const flag = z.boolean().default(false);

/** The dice are the player's own, so it makes no difference whose they are. */
export const ANYONE = 'a';

/** The chance of each number from 0, given outcomes that are equally likely. */
export const chancesOf = (outcomes: readonly number[]): number[] =>
  upTo(Math.max(...outcomes) + 1).map((n) => outcomes.filter((outcome) => outcome === n).length / outcomes.length);

/** The chance of each thing that a die may give. */
export function chancesOnDie(faces: number, gives: (die: number) => number): Record<string, number> {
  const chances = chancesOf(upTo(faces).map((face) => gives(face + 1)));
  return Object.fromEntries([...chances.entries()].filter(([, chance]) => chance > 0));
}

/** The chance of each number of successes from 0, in so many tries. */
export const chancesInTries = (tries: number, each: number): number[] =>
  upTo(tries).reduce((odds) => [...odds, 0].map((chance, n) => chance * (1 - each) + (odds[n - 1] ?? 0) * each), [1]);

const envelopeSchema = z.looseObject({
  rule: z.string(),
  dice: z.array(z.number()).max(MOST_DICE).optional(),
  working: z.boolean().optional(),
});

function explain(issue: z.core.$ZodIssue): string {
  const path = issue.path.map(String);
  if (issue.code === 'unrecognized_keys') {
    return issue.keys.map((key) => `${[...path, key].join('.')}: this rule has no such field`).join('; ');
  }
  return `${path.join('.') || 'the request'}: ${issue.message.replace(/^Invalid (input|option): /, '')}`;
}

const refusalOf = ({ issues }: z.ZodError): Answer => ({ error: issues.map(explain).join('; ') });

export function umpireRule<Fields>(
  schema: z.ZodType<Fields>,
  settle: (fields: Fields, dice: GivenDice | null) => Answer,
): UmpireRule {
  return (fields, dice) => {
    const { data, error } = schema.safeParse(fields);
    return error ? refusalOf(error) : settle(data, dice);
  };
}

/** A bad request is answered with `{error}`. `given` takes the place of the request's own dice. */
export function answerOf(rules: UmpireRules, request: unknown, given?: GivenDice): Answer {
  const envelope = envelopeSchema.safeParse(request);
  if (envelope.error) return refusalOf(envelope.error);
  const { rule: name, dice, working, ...fields } = envelope.data;
  const rule = entryOf(rules, name);
  if (!rule) return { error: `rule: there is no "${name}". There is: ${Object.keys(rules).join(', ')}` };
  try {
    const answer = rule(fields, given ?? (dice ? { roll: scriptedRolls(dice), count: dice.length } : null));
    return working ? answer : without(answer, 'working');
  } catch (error) {
    if (error instanceof BadDice) return { error: `dice: ${error.message}` };
    throw error;
  }
}
