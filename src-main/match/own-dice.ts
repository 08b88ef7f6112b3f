// An action that waits for a player's own dice. It is played again from its start with each throw that he adds.
import { BadInput } from '@main/bad-input';
import { submit, type Game, type Outcome, type Submission } from '@main/engine/battle';
import { BadDice, scriptedRolls, type Throw } from '@main/engine/dice';
import type { BattleState } from '@main/engine/system';
import type { Refusal, Report } from '@shared/protocol/battle';
import type { Thrown } from '@shared/protocol/own-dice';
import type { Terms } from '@shared/protocol/requests';
import type { Side } from '@shared/protocol/side';
import type { Thoughts } from './commentary';

/** It is binding, and is saved as it stands. */
export interface Unsettled {
  submission: Submission;
  thoughts?: Thoughts;
  /** The players' throws so far. The game rolls for one that is null. */
  throws: (number[] | null)[];
  /** The game rolls all the rest. */
  handedOver?: true;
}

export interface Need {
  wanted: Throw;
  soFar: readonly Report[];
}

/** Unwinds the rules, which never catch it. The copy that they were changing is dropped. */
class NeedDice extends Error {
  constructor(readonly need: Need) {
    super(`A die is wanted for ${need.wanted.purpose}`);
  }
}

/** In hot-seat, the side that is `acting` is the one at the screen. */
function isPlayers({ side, count, secretFrom }: Throw, { players, openTable }: Terms, acting: Side): boolean {
  const overlooked = acting !== side && players[acting] === 'human' && !openTable;
  return players[side] === 'human' && count > 0 && secretFrom !== 'both' && !(secretFrom && overlooked);
}

export function settle(
  game: Game,
  state: BattleState,
  terms: Terms,
  { submission, throws, handedOver }: Unsettled,
): Outcome | { refusal: Refusal } | { need: Need } {
  let used = 0;
  function replace(wanted: Throw, soFar: readonly Report[]): number[] | null {
    if (!isPlayers(wanted, terms, submission.side)) return null;
    const given = throws[used++];
    if (given === undefined && terms.ownDice && !handedOver) throw new NeedDice({ wanted, soFar });
    return given ?? null;
  }
  try {
    return submit(game, state, submission, { replace });
  } catch (error) {
    if (error instanceof NeedDice) return { need: error.need };
    throw error;
  }
}

function checked(dice: readonly number[], wanted: Throw): number[] {
  if (dice.length !== wanted.count) {
    throw new BadInput(`${wanted.count}d${wanted.faces} are wanted for ${wanted.purpose}, not ${dice.length}.`);
  }
  try {
    return scriptedRolls(dice)(wanted);
  } catch (error) {
    throw error instanceof BadDice ? new BadInput(`${error.message}.`) : error;
  }
}

export function withThrow(unsettled: Unsettled, wanted: Throw, dice: Thrown): Unsettled {
  if (dice === 'all') return { ...unsettled, handedOver: true };
  return { ...unsettled, throws: [...unsettled.throws, dice === 'this' ? null : checked(dice, wanted)] };
}
