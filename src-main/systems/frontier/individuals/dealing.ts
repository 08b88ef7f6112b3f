// F5.7, F5.8: a volley's dice, dealt among individuals.
import { rollOne, type Dice, type Thrower } from '@main/engine/dice';
import { nth, upTo } from '@shared/lists';
import { FATAL_HITS } from '@shared/systems/frontier/individuals';
import type { Hand, MatchedSet, VolleyForecast } from '@shared/systems/frontier/reckonings';
import type { Unit } from '@shared/systems/frontier/units';
import { byId, type Context, type DealFrame, type State } from '../state';
import { individualById } from './upkeep';
import { hitsFor, wound } from './wounds';

type Shares = NonNullable<VolleyForecast['dealt']>;

/** `men` are nearest first. Beside a unit each takes one die while they last; alone, they take them all. */
export function sharesOf(men: readonly Pick<Unit, 'id'>[], dice: number, besideUnit: boolean): Shares {
  return men
    .slice(0, dice)
    .map(({ id }, place) => ({ man: id, dice: besideUnit ? 1 : Math.ceil((dice - place) / men.length) }));
}

/** The first of the dice go round, one to each man in turn. */
export const handsOf = (shares: Shares, dice: readonly number[]): Hand[] =>
  shares.map(({ man, dice: count }, place) => ({
    man,
    dice: upTo(count).map((round) => nth(dice, place + round * shares.length)),
  }));

const countOf = (hands: readonly Hand[], face: number): number =>
  hands.flatMap(({ dice }) => dice).filter((die) => die === face).length;

/** The larger first. */
export const setsOf = (hands: readonly Hand[]): MatchedSet[] =>
  [...new Set(hands.flatMap(({ dice }) => dice))]
    .filter((face) => countOf(hands, face) > 1)
    .sort((a, b) => countOf(hands, b) - countOf(hands, a))
    .map((face) => ({ face, holders: hands.filter(({ dice }) => dice.includes(face)).map(({ man }) => man) }));

/** The set to be settled next. One that leaves no choice goes first, so that no choice is wasted on a doomed man. */
export const nextSet = ({ sets }: Pick<DealFrame, 'sets'>): MatchedSet | undefined =>
  sets.find(({ holders }) => holders.length === 1) ?? sets[0];

/** The sets that are left when one has killed `victim`. */
export const setsAfter = (sets: readonly MatchedSet[], set: MatchedSet, victim: string): MatchedSet[] =>
  sets
    .filter((other) => other !== set)
    .map(({ face, holders }) => ({ face, holders: holders.filter((id) => id !== victim) }))
    .filter(({ holders }) => holders.length > 0);

/** The worst of a survivor's unmatched dice, and its second roll if one is due. Empty if he has none. */
export function rollWorst(dice: Pick<Dice, 'roll'>, by: Thrower, hands: readonly Hand[], hand: Hand): number[] {
  const unmatched = hand.dice.filter((face) => countOf(hands, face) === 1);
  if (unmatched.length === 0) return [];
  const worst = Math.max(...unmatched);
  return hitsFor(worst) === 0 ? [worst, rollOne(dice, by, 10, 'a hit’s second roll')] : [worst];
}

/** Settles the next set. Unless the firer names a victim, it is the nearest. */
export function killBySet(context: Context, state: State, deal: DealFrame, chosen?: string): void {
  const set = nextSet(deal);
  if (!set) return;
  const victim = chosen ?? nth(set.holders, 0);
  deal.sets = setsAfter(deal.sets, set, victim);
  wound(context, state, individualById(state.units, victim), 'set', FATAL_HITS, [set.face]);
}

/** Runs while the firer has nothing to choose. Last, each survivor takes the worst of his unmatched dice on F8.4. */
export function settleDeal(context: Context, state: State, deal: DealFrame): void {
  if (deal.sets.length > 0) {
    killBySet(context, state, deal);
    return;
  }
  state.stack.pop();
  for (const hand of deal.hands) {
    const { man } = hand;
    if (byId(state.units, man).status !== 'on-table') continue;
    const rolls = rollWorst(context.dice, deal.side, deal.hands, hand);
    if (rolls.length === 0) continue;
    wound(context, state, individualById(state.units, man), 'volley', hitsFor(nth(rolls, -1)), rolls);
  }
}
