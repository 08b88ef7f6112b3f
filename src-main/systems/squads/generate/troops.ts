// S1: the squads that an army offers, and their price.
import { slugOf } from '@main/quick-battle/rules';
import { upTo } from '@shared/lists';
import type { Recruit, TroopOnOffer } from '@shared/protocol/quick-battle';
import { COMBAT_VALUES, fullStrengthOf, RATED, RATINGS, type Rating, type Troops } from '@shared/systems/squads/tables';
import { capitalised, counted } from '@shared/wording';
import type { Army, Corps } from './wars';

/** A good squad of five regulars, which every price is measured from. */
const STANDARD = { points: 20, dice: 6, men: 5, ml: 45, cv: 4 };
/** The power to which each counts. */
const WEIGHT = { dice: 0.6, men: 0.5, ml: 0.5, cv: 0.25 };
const FEWEST_MEN = 3;

const DETAILS: Record<Troops, string> = {
  british: 'Always excellent',
  regulars: 'American regulars',
  colonials: 'Colonials',
  warriors: 'Native warriors',
};

export { capitalised as capital };

export function pointsOf(troops: Troops, rating: Rating, men: number): number {
  const { dice, ml } = RATED[rating];
  // A squad with no hit dice can still hold ground, and fight hand to hand.
  const squad = { dice: Math.max(0.5, men + dice), men, ml, cv: COMBAT_VALUES[troops] };
  const share = (key: keyof typeof WEIGHT): number => (squad[key] / STANDARD[key]) ** WEIGHT[key];
  return Math.round(STANDARD.points * share('dice') * share('men') * share('ml') * share('cv'));
}

export function offerOf({ troops, called }: Corps): TroopOnOffer {
  const native = troops === 'warriors';
  const ratings: readonly Rating[] = troops === 'british' ? ['excellent'] : RATINGS;
  const strengths = upTo(fullStrengthOf(troops) - FEWEST_MEN + 1).map((n) => FEWEST_MEN + n);
  return {
    id: slugOf(called),
    name: capitalised(called),
    detail: `${DETAILS[troops]}, CV ${COMBAT_VALUES[troops]}`,
    heavy: false,
    traits: [
      {
        name: 'Rating',
        options: ratings.map((id) => ({ id, name: capitalised(id) })),
        usual: troops === 'british' ? 'excellent' : 'good',
      },
      {
        name: 'Strength',
        options: strengths.map((men) => ({
          id: `${men}`,
          name: native ? counted(men, 'warrior') : counted(men, 'man', 'men'),
        })),
        usual: `${fullStrengthOf(troops)}`,
      },
    ],
    points: ratings.map((rating) => strengths.map((men) => pointsOf(troops, rating, men))),
  };
}

export const troopsOf = ({ corps }: Army): TroopOnOffer[] => corps.map(offerOf);

export interface Enlisted extends Corps {
  rating: Rating | undefined;
  men: number;
}

export const enlist = ({ corps }: Army, force: Recruit[]): Enlisted[] =>
  force.flatMap(({ troop, traits: [rating, men] }) =>
    corps
      .filter(({ called }) => slugOf(called) === troop)
      .map((each) => ({ ...each, rating: RATINGS.find((id) => id === rating), men: Number(men) })),
  );
