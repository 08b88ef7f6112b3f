// What the umpire screen may ask: the rules of `muster umpire`, with their dice taken a throw at a time.
import { z } from 'zod';
import { asking } from './asking';

/** A request as `muster umpire` reads it, less its dice. Its rule validates the rest. */
const request = z.looseObject({ rule: z.string().max(60) });

export const UMPIRE_REQUESTS = [
  asking('umpire.odds', { request }),
  /** `given` are the player's dice so far. When they run out he is asked for more, or the app rolls the rest. */
  asking('umpire.settle', { request, given: z.array(z.int()).max(1000), rest: z.enum(['ask', 'roll']) }),
] as const;

export type UmpireRequest = z.infer<typeof request>;

/** What a rule answers without dice, and with them. `working` is the arithmetic behind either. */
export interface Answers<Working, Odds, Rolled> {
  forecast: Worked<Working> & { odds: Odds };
  rolled: Worked<Working> & Rolled;
}

type Worked<Working> = Working extends null ? unknown : { working: Working };

interface AnyAnswers {
  forecast: unknown;
  rolled: unknown;
}

export type Either<Both extends AnyAnswers> = (Both['forecast'] | Both['rolled']) & Record<string, unknown>;

export interface WantedDice {
  purpose: string;
  faces: 6 | 10 | 100;
  count: number;
}

export interface ThrownDice extends Omit<WantedDice, 'count'> {
  values: number[];
}

export type Settling = { thrown: ThrownDice[] } & ({ wanted: WantedDice } | { answer: unknown });

export interface UmpireReplies {
  'umpire.odds': unknown;
  'umpire.settle': Settling;
}
