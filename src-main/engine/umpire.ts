// Settling a single roll for players at a real table, in any system.
import { z } from 'zod';
import { entryOf } from '@shared/scenario/ids';
import { BadDice, scriptedRolls, type Dice } from './dice';

export type Answer = Record<string, unknown>;

/** The player's own rolls. `count` is how many he gave. */
export interface GivenDice extends Pick<Dice, 'roll'> {
  count: number;
}

/** Answers a request's own fields. Without dice, the answer is the odds. */
type UmpireRule = (fields: unknown, dice: GivenDice | null) => Answer;

/** Keyed by the whole name, such as `frontier.morale`. */
export type UmpireRules = Readonly<Record<string, UmpireRule>>;

export const MOST_DICE = 100;

const envelopeSchema = z.looseObject({ rule: z.string(), dice: z.array(z.number()).max(MOST_DICE).optional() });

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

/** A bad request is answered with `{error}`. */
export function answerOf(rules: UmpireRules, request: unknown): Answer {
  const envelope = envelopeSchema.safeParse(request);
  if (envelope.error) return refusalOf(envelope.error);
  const { rule: name, dice, ...fields } = envelope.data;
  const rule = entryOf(rules, name);
  if (!rule) return { error: `rule: there is no "${name}". There is: ${Object.keys(rules).join(', ')}` };
  try {
    return rule(fields, dice ? { roll: scriptedRolls(dice), count: dice.length } : null);
  } catch (error) {
    if (error instanceof BadDice) return { error: `dice: ${error.message}` };
    throw error;
  }
}
