// What Will to Fight's umpire answers.
import type { Answers } from '../../protocol/umpire-requests';
import type { Blow, BlowResult, Odds, Test, TestOutcome } from './reckonings';

export type ChargeResult = 'contact' | 'balked' | 'fell-short';

export interface Rulings {
  /** A shot or a strike. Its `blow` is null out of range. */
  blow: Answers<{ blow: Blow | null; test?: TestOutcome | null }, Odds, { impact: number; result: BlowResult }>;
  test: Answers<Test, Odds, Omit<TestOutcome, 'dice'>>;
  charge: Answers<{ move: number; die: 3 | 6 }, Record<ChargeResult, number>, { result: ChargeResult; inches: number }>;
  rally: Answers<null, { passed: number }, { passed: boolean }>;
}
