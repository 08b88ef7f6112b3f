// W7: the will-to-fight test, and the blows that force it, as arithmetic.
import { rollOne, rollSome, type Dice, type Thrower } from '@main/engine/dice';
import { totalOf } from '@main/engine/modifiers';
import { sum, upTo } from '@shared/lists';
import { memo } from '@shared/memo';
import type { Modifier } from '@shared/protocol/battle';
import type { RandomEvent } from '@shared/systems/will-to-fight/random-events';
import type { Blow, BlowOutcome, Odds, Test, TestOutcome } from '@shared/systems/will-to-fight/reckonings';
import { ROUTS_AT, type TestResult } from '@shared/systems/will-to-fight/tables';
import { isUnlimbered, type Unit } from '@shared/systems/will-to-fight/units';
import type { Board } from './board';

/** W2.2 */
const FIRST_TEST: Partial<Record<RandomEvent, number>> = { A: 1, 6: -1, J: 2 };
const FIRST_DEFENDER: Partial<Record<RandomEvent, number>> = { 4: 2, 9: -2 };

/** W2.2: a defending unit is one that is shot at or struck. */
export function testOf({ effects }: Pick<Board, 'effects'>, unit: Unit, defending: boolean): Test {
  const effect = effects[unit.side];
  const value = effect && (FIRST_TEST[effect.event] ?? (defending ? FIRST_DEFENDER[effect.event] : undefined));
  const modifiers: Modifier[] = value ? [{ rule: 'W2.2', label: 'Random event', value }] : [];
  const ignored = effect?.event === 'K' && unit.grade === 'veteran' && !effect.units.includes(unit.id);
  return { morale: unit.morale, modifiers, gun: isUnlimbered(unit), ignored };
}

/** W7.2 */
function resultOf({ morale, gun }: Test, missedBy: number): { result: TestResult; moraleLost: number } {
  if (missedBy <= 0) return { result: 'passed', moraleLost: 0 };
  if (missedBy <= (gun ? 4 : 2)) return { result: 'checked', moraleLost: 0 };
  if (missedBy >= 7) return { result: 'routs', moraleLost: 0 };
  if (gun) return { result: 'abandoned', moraleLost: 0 };
  const moraleLost = missedBy <= 4 ? 1 : 2;
  if (morale - moraleLost <= ROUTS_AT) return { result: 'routs', moraleLost };
  return { result: missedBy <= 4 ? 'driven-back' : 'retreats', moraleLost };
}

/** W7.1 */
const needsOf = ({ morale, modifiers }: Test, impact: number): number => morale + totalOf(modifiers) - impact;

export const rollTwo = (dice: Pick<Dice, 'roll'>, by: Thrower, purpose: string): number[] =>
  rollSome(dice, by, 2, 6, purpose);

export function rollTest(dice: Pick<Dice, 'roll'>, by: Thrower, test: Test, impact: number): TestOutcome {
  const needs = needsOf(test, impact);
  if (test.ignored) return { impact, needs, dice: [], result: 'passed', moraleLost: 0 };
  const rolled = rollTwo(dice, by, 'the will-to-fight test');
  return { impact, needs, dice: rolled, ...resultOf(test, sum(rolled) - needs) };
}

const impactOf = ({ halved, modifiers }: Blow, die: number): number =>
  Math.max(0, (halved ? Math.floor(die / 2) : die) + totalOf(modifiers));

/** W5.2, W5.3, W6.2: the impact, the critical roll if one is due, and the target's test. */
export function rollBlow(dice: Pick<Dice, 'roll'>, by: Thrower, enemy: Thrower, blow: Blow): BlowOutcome {
  const die = rollOne(dice, by, 6, 'the impact');
  const impact = impactOf(blow, die);
  const criticalDie = blow.critical && die === 6 ? rollOne(dice, by, 6, 'a critical hit') : null;
  if (criticalDie === 6) return { die, criticalDie, impact, test: null, result: 'disabled' };
  const test = impact >= 1 ? rollTest(dice, enemy, blow.test, impact) : null;
  return { die, criticalDie, impact, test, result: test?.result ?? 'none' };
}

const TOTALS = upTo(11).map((n) => ({ total: n + 2, chance: (6 - Math.abs(n - 5)) / 36 }));

/** Of 2d6 coming at or under a number. */
export function chanceOf(needs: number): number {
  let chance = 0;
  for (const roll of TOTALS) if (roll.total <= needs) chance += roll.chance;
  return chance;
}

export const NO_ODDS: Odds = {
  none: 0,
  passed: 0,
  checked: 0,
  'driven-back': 0,
  retreats: 0,
  abandoned: 0,
  routs: 0,
  disabled: 0,
};

/** Of a test that is taken on its own (W7.3). */
export function oddsOfTest(test: Test, impact: number): Odds {
  const odds = { ...NO_ODDS };
  for (const { total, chance } of TOTALS) odds[resultOf(test, total - needsOf(test, impact)).result] += chance;
  return odds;
}

/** W4.5 */
export function rollRally(dice: Pick<Dice, 'roll'>, by: Thrower, morale: number): { dice: number[]; passed: boolean } {
  const rolled = rollTwo(dice, by, 'rallying');
  return { dice: rolled, passed: sum(rolled) <= morale };
}

function countOdds(blow: Blow): Odds {
  const odds = { ...NO_ODDS };
  for (let die = 1; die <= 6; die++) {
    const disabled = blow.critical && die === 6 ? 1 / 36 : 0;
    const share = 1 / 6 - disabled;
    const impact = impactOf(blow, die);
    odds.disabled += disabled;
    if (impact < 1 || blow.test.ignored) {
      odds[impact < 1 ? 'none' : 'passed'] += share;
      continue;
    }
    const needs = needsOf(blow.test, impact);
    for (const { total, chance } of TOTALS) odds[resultOf(blow.test, total - needs).result] += share * chance;
  }
  return odds;
}

const counted = memo<Odds>(2000);

export function oddsOf(blow: Blow): Odds {
  const { halved, critical, test } = blow;
  const flags = Number(halved) + 2 * Number(critical) + 4 * Number(test.gun) + 8 * Number(test.ignored);
  const key = `${flags}/${totalOf(blow.modifiers)}/${test.morale}/${totalOf(test.modifiers)}`;
  return { ...counted(TOTALS, key, () => countOdds(blow)) };
}

/** The morale that a blow should cost its target's force (W8.1). */
export const harmOf = (odds: Odds, morale: number): number =>
  odds['driven-back'] + 2 * odds.retreats + morale * (odds.abandoned + odds.routs + odds.disabled);
