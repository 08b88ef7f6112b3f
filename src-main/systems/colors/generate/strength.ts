// T5: the budgets that make an even fight.
import type { Engagement, QuickRules } from '@main/quick-battle/rules';
import type { LayoutName } from '@main/scenarios/map/layouts';
import { clamp } from '@shared/geometry/point';
import { nth, sum, upTo } from '@shared/lists';
import { mostHeavyIn, type Recruit } from '@shared/protocol/quick-battle';
import { breastworkOf } from './map/position';
import { enlist, PERIODS, pointsOf, uniformOf, type TroopId } from './troops';

/** The attacker's points over the defender's: the product of those that apply. */
const ODDS = {
  posture: { attack: 1.025, recon: 1 },
  /** What the defender's line stands behind. */
  cover: { none: 1, fence: 1.25, wall: 1.5 },
  ground: { crossroads: 1, river: 1.05, brook: 1, ridge: 1.05, valley: 1, farms: 1, defile: 1 } satisfies Record<
    LayoutName,
    number
  >,
};

/** What a veteran company of the usual size costs. */
const POINTS_A_COMPANY = 37;

export const allowance: QuickRules['allowance'] = ({ units, recon }, role) => {
  const odds = ODDS.posture[recon ? 'recon' : 'attack'];
  return {
    budget: Math.round((2 * units * POINTS_A_COMPANY * (role === 'attacker' ? odds : 1)) / (1 + odds)),
    mostUnits: Math.ceil(units * 1.6) + 1,
    heavyLimit: 'Guns may be a fifth of a force at most',
  };
};

export const handicap = ({ field, recon }: Engagement): number =>
  recon ? 1 : ODDS.cover[breastworkOf(field)] * ODDS.ground[field.layout];

/** The seed's companies keep to these sizes on the whole, and each may differ by `spread`. */
const MEN = { fewest: 28, most: 47, spread: 4 };
/** For each ten companies, the chance of a section of guns, and else of a troop of horse. A poor force has neither. */
const ATTACHED = { guns: 0.25, horse: 0.2, leastPoints: 34 };

/** As many companies as the battle's size, if the budget allows. Each ten are alike in grade and weapon. */
export const draft: QuickRules['draft'] = (luck, matchup, role, budget) => {
  const { grades, line, more } = nth(PERIODS, matchup.list);
  const { units, recon } = matchup;
  const recruit = (troop: TroopId, men: number, grade: string): Recruit => ({ troop, traits: [`${men}`, grade] });
  const worthOf = (force: Recruit[]): number => sum(force.map((each) => pointsOf(enlist(each))));
  const attached = upTo(Math.floor(Math.min(units, budget / ATTACHED.leastPoints) / 10)).flatMap(() => {
    if (!recon && luck.chance(ATTACHED.guns)) return upTo(mostHeavyIn(10)).map(() => recruit('gun', 8, 'veteran'));
    const horse = nth(more[uniformOf(matchup, role)], 0);
    return luck.chance(recon ? 0.6 : ATTACHED.horse) ? [recruit(horse, 26, 'veteran')] : [];
  });
  const regiments = upTo(Math.ceil(units / 5)).map(() => ({ troop: luck.pick(line), grade: luck.pick(grades) }));
  const company = (index: number, men: number): Recruit => {
    const { troop, grade } = nth(regiments, Math.floor(index / 10) % regiments.length);
    return recruit(troop, men, grade);
  };
  const each = worthOf(upTo(units).map((i) => company(i, 100))) / (100 * units);
  const men = (budget - worthOf(attached)) / each;
  const count = Math.max(1, clamp(units, Math.ceil(men / MEN.most), Math.floor(men / MEN.fewest)));
  const foot = upTo(count).map((i) =>
    company(i, 2 * Math.round(clamp(men / count + luck.about(MEN.spread), 26, 48) / 2)),
  );
  return [...foot, ...attached];
};
