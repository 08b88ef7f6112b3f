// A quick battle, from a player's choices. The window and `muster generate` both come here.
import { BadInput } from '@main/bad-input';
import { layOutBattlefield } from '@main/scenarios/map/battlefield';
import { luckOf, type Luck } from '@main/scenarios/map/luck';
import { nth } from '@shared/lists';
import { forceProblem, recruitProblem, type Choices, type Levy, type Offer } from '@shared/protocol/quick-battle';
import { bySide, enemyOf, SIDES, type Side } from '@shared/protocol/side';
import type { Scenario } from '@shared/scenario/scenario';
import { fitToBudget } from './budget';
import { codeOf } from './code';
import { matchupOf, settle } from './matchup';
import { byRole, roleOf, type Engagement, type Matchup, type QuickRules } from './rules';

/** T4.4: four battles in ten have troops to come. */
const LATECOMERS: Engagement['late'][] = [
  { role: 'attacker', arrives: { card: 'flank' } },
  { role: 'attacker', arrives: { turn: 2 } },
  { role: 'defender', arrives: { turn: 3 } },
  { role: 'defender', arrives: { card: 'baseline' } },
];
const LATE_SHARE = 0.4;

export function engage(rules: QuickRules, matchup: Matchup, luckFor: (purpose: string) => Luck): Engagement {
  const field = (rules.layOut ?? layOutBattlefield)(luckFor('map'), rules.wishes(luckFor('country'), matchup));
  const luck = luckFor('late');
  const isLate = !matchup.recon && matchup.units >= rules.lateFrom && luck.chance(LATE_SHARE);
  return { ...matchup, field, late: isLate ? luck.pick(LATECOMERS) : null };
}

/** Side b's budget makes up for the ground, so that a force picked for side a is good on every map. */
export function levyOf(rules: QuickRules, engagement: Engagement, side: Side): Levy {
  const role = roleOf(engagement, side);
  const { budget, ...limits } = rules.allowance(engagement, role);
  const share = side === 'a' ? 1 : rules.handicap(engagement) ** (role === 'attacker' ? 1 : -1);
  const troops = rules.troops(engagement, role);
  const anyOne = Math.max(...troops.map(({ points }) => Math.min(...points.flat())));
  return {
    army: nth(nth(rules.lists, engagement.list).armies, engagement.armies[role]).name,
    troops,
    budget: Math.max(anyOne, Math.round(budget * share)),
    ...limits,
  };
}

function refuse(side: Side, { army }: Levy, problem: string | null | undefined): void {
  if (problem) throw new BadInput(`Side ${side} (${army}): ${problem}`);
}

function plan(rules: QuickRules, wanted: Omit<Choices, 'system'>): { offer: Offer; engagement: Engagement } {
  const choices = settle(rules, wanted);
  const luckFor = (purpose: string): Luck => luckOf(rules.system, choices.seed, purpose);
  const engagement = engage(rules, matchupOf(rules, choices), luckFor);
  const levies = bySide((side) => levyOf(rules, engagement, side));
  const forces = bySide((side) => {
    const [role, levy, picked] = [roleOf(engagement, side), levies[side], choices.forces[side]];
    for (const recruit of picked ?? []) refuse(side, levy, recruitProblem(levy.troops, recruit));
    const luck = luckFor(role);
    return picked ?? fitToBudget(luck, levy, rules.draft(luck, engagement, role, levy.budget));
  });
  for (const side of SIDES) {
    const quota = rules.quotaAgainst?.(forces[enemyOf(side)]);
    if (quota) levies[side].quota = quota;
  }

  return { engagement, offer: { choices, code: codeOf(rules, choices), levies, forces } };
}

export const offerOf = (rules: QuickRules, choices: Omit<Choices, 'system'>): Offer => plan(rules, choices).offer;

export function quickBattle<Made extends Scenario>(rules: QuickRules<Made>, choices: Omit<Choices, 'system'>): Made {
  const { engagement, offer } = plan(rules, choices);
  for (const side of SIDES) refuse(side, offer.levies[side], forceProblem(offer.levies[side], offer.forces[side]));
  const forces = byRole((role) => offer.forces[engagement.sides[role]]);
  return rules.write(luckOf(rules.system, choices.seed, 'words'), engagement, forces);
}
