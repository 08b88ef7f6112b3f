// What Colors' umpire answers.
import type { Modifier } from '../../protocol/battle';
import type { Answers } from '../../protocol/umpire-requests';
import type { MoraleResult, Nerve, Reckoning } from './reckonings';

type Both<T> = Record<'attacker' | 'defender', T>;

/** A list of odds is the chance of each number, from 0. */
export interface Rulings {
  fire: Answers<Reckoning, { hits: number[] }, { percent: number; hits: number }>;
  casualties: Answers<null, { leaders: number[] }, { men: number; leaders: number }>;
  morale: Answers<Nerve, Record<MoraleResult, number>, { result: MoraleResult }>;
  retire: Answers<null, Record<string, number>, { inches: number }>;
  disorder: Answers<Modifier[], { impulses: number[] }, { impulses: number }>;
  stragglers: Answers<{ percent: number }, { stragglers: number[] }, { stragglers: number }>;
  melee: Answers<
    Both<Reckoning>,
    /** Of the men that each loses. */
    Both<number[]>,
    Both<{ lost: number; heldInMelee: boolean }>
  >;
  pursuit: Answers<{ needs: number }, { may: number }, { may: boolean }>;
}
