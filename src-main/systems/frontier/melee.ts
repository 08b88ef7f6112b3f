// F7.1: what each side brings to a melee, and the odds.
import { applying, totalOf } from '@main/engine/modifiers';
import { sectorOf } from '@shared/geometry/arcs';
import { isHalfIn } from '@shared/geometry/cover';
import { between, roundPoint } from '@shared/geometry/point';
import { gapBetween } from '@shared/geometry/polygon';
import { sum, upTo } from '@shared/lists';
import { footprintOf, middleOf, sizeOf } from '@shared/systems/frontier/formations';
import { braveryOf } from '@shared/systems/frontier/individuals';
import type { Melee, MeleeForecast, MeleeHand, MeleeOdds } from '@shared/systems/frontier/reckonings';
import type { MeleeLoss } from '@shared/systems/frontier/rulings';
import { TIE_USP } from '@shared/systems/frontier/tables';
import { abilityOf, type Unit } from '@shared/systems/frontier/units';
import type { Card } from '@shared/systems/frontier/view';
import { coverOf, enemiesOf, isAttacking, unitsOf, type Board } from './board';
import { CHARGE, isCharging } from './horse';
import { chanceToPass, moraleCheckFor } from './morale';

export interface Fighter {
  kind: Unit['kind'];
  ability: number;
  flanking: boolean;
  /** F9.1 */
  charging?: boolean;
}

/** That of the unit attacked. */
export type MeleeGround = 'open' | 'woods' | 'works';

function handOf(fighter: Fighter, foe: Fighter, ground: MeleeGround, defending: boolean): MeleeHand {
  // F7.4: an individual's roll is unmodified.
  if (fighter.kind === 'individual') return { ability: fighter.ability, modifiers: [], multiplier: 1 };
  const against = fighter.kind === foe.kind ? null : foe.kind;
  return {
    ability: fighter.ability,
    modifiers: applying(
      against === 'war-party' &&
        ground === 'open' && { rule: 'F7.1', label: 'Against a war party, on open ground', value: 1 },
      against === 'platoon' && ground === 'woods' && { rule: 'F7.1', label: 'Against a platoon, in woods', value: 1 },
      defending && ground === 'works' && { rule: 'F7.1', label: 'Defending works', value: 3 },
      fighter.charging === true && !defending && ground === 'open' && CHARGE,
    ),
    multiplier: against === 'individual' ? (ground === 'open' ? 3 : 1) : fighter.flanking ? 2 : 1,
  };
}

export const meleeOf = (attacker: Fighter, defender: Fighter, ground: MeleeGround): Melee => ({
  attacker: handOf(attacker, defender, ground, false),
  defender: handOf(defender, attacker, ground, true),
});

/** Add first, then multiply. */
export const meleeTotal = ({ ability, modifiers, multiplier }: MeleeHand, die: number): number =>
  (die + ability + totalOf(modifiers)) * multiplier;

/** F7.2: the USP lost by one that falls short of its foe by `margin`. */
function uspLostBy(margin: number): number {
  return margin === 0 ? TIE_USP : Math.max(0, 2 * margin);
}

export function meleeOdds({ attacker, defender }: Melee): MeleeOdds {
  const counts = { win: 0, tie: 0, lose: 0, attackerUsp: 0, defenderUsp: 0 };
  for (let first = 1; first <= 10; first++) {
    for (let second = 1; second <= 10; second++) {
      const margin = meleeTotal(attacker, first) - meleeTotal(defender, second);
      counts[margin > 0 ? 'win' : margin < 0 ? 'lose' : 'tie']++;
      counts.attackerUsp += uspLostBy(-margin);
      counts.defenderUsp += uspLostBy(margin);
    }
  }
  const { win, tie, lose, attackerUsp, defenderUsp } = counts;
  return {
    win: win / 100,
    tie: tie / 100,
    lose: lose / 100,
    attackerUsp: attackerUsp / 100,
    defenderUsp: defenderUsp / 100,
  };
}

/** F7.4: the hits taken by an individual who falls short by `margin`. */
export const hitsLostBy = (margin: number): number => Math.max(0, Math.ceil(margin / 3));

/** F7.2, F7.4: what it costs a fighter to fall short of its foe by `margin`. `formed` is when neither is an individual. */
export function lossBy(margin: number, individual: boolean, formed: boolean): MeleeLoss {
  if (formed) return { figures: Number(margin > 0), usp: uspLostBy(margin), hits: 0 };
  return { figures: 0, usp: individual ? 0 : Math.max(0, margin), hits: individual ? hitsLostBy(margin) : 0 };
}

/** The attacker's margin for each fall of the two dice. */
export const marginsOf = ({ attacker, defender }: Melee): number[] =>
  upTo(100).map((fall) => meleeTotal(attacker, Math.floor(fall / 10) + 1) - meleeTotal(defender, (fall % 10) + 1));

/** F7.4: an individual loses hits, and a unit that he beats loses the margin in USP. */
function oddsWithIndividual(melee: Melee, unit: Unit, target: Unit): MeleeOdds {
  const margins = marginsOf(melee);
  const mean = (of: (margin: number) => number): number => sum(margins.map(of)) / margins.length;
  return {
    ...meleeOdds(melee),
    attackerUsp: unit.man ? 0 : mean((margin) => Math.max(0, -margin)),
    defenderUsp: target.man ? 0 : mean((margin) => Math.max(0, margin)),
    hits: {
      attacker: unit.man ? mean((margin) => hitsLostBy(-margin)) : 0,
      defender: target.man ? mean(hitsLostBy) : 0,
    },
  };
}

/** T1.4: a unit in a building has only a front. */
export function isOnFlankOf(unit: Unit, enemy: Unit): boolean {
  const { frontage, depth } = sizeOf(enemy);
  return !enemy.indoors && sectorOf(enemy, frontage, depth, middleOf(unit)) !== 'front';
}

/** "Begun" means when the card was drawn. */
export const flanksAsDrawn = (board: Board, command: string): Card['flanks'] =>
  unitsOf(board, command).flatMap((unit) =>
    enemiesOf(board, unit)
      .filter((enemy) => !unit.man && !enemy.man)
      .flatMap((enemy): [Unit, Unit][] => [
        [unit, enemy],
        [enemy, unit],
      ])
      .filter(([one, other]) => isOnFlankOf(one, other))
      .map(([one, other]): [string, string] => [one.id, other.id]),
  );

function meleeBetween({ ground }: Board, flanks: Card['flanks'], attacker: Unit, defender: Unit): Melee {
  const fighter = (unit: Unit, foe: Unit): Fighter => ({
    kind: unit.kind,
    ability: unit.man ? braveryOf(unit.man) : abilityOf(unit),
    charging: isCharging(unit),
    flanking: flanks.some(([one, other]) => one === unit.id && other === foe.id),
  });
  const inWoods = isHalfIn(ground, footprintOf(defender), ['woods', 'rough']) ? 'woods' : 'open';
  const footing = coverOf(ground, defender, attacker) === 'works' ? 'works' : inWoods;
  return meleeOf(fighter(attacker, defender), fighter(defender, attacker), footing);
}

const reversed = ({ attacker, defender }: Melee): Melee => ({ attacker: defender, defender: attacker });

/** `unit` is on the active card. Its hand is always given as the `attacker`'s, even while it holds off an attack. */
export function forecastMelee(board: Board, flanks: Card['flanks'], unit: Unit, target: Unit): MeleeForecast {
  const attacking = isAttacking(unit, target);
  const melee = attacking
    ? meleeBetween(board, flanks, unit, target)
    : reversed(meleeBetween(board, flanks, target, unit));
  const { from, to } = gapBetween(footprintOf(unit), footprintOf(target));
  // F6.1: an individual takes no check, and causes none.
  const formed = !unit.man && !target.man;
  return {
    unit: unit.id,
    target: target.id,
    at: roundPoint(between(from, to, 0.5)),
    melee,
    odds: formed ? meleeOdds(melee) : oddsWithIndividual(melee, unit, target),
    steady: {
      attacker: formed ? chanceToPass(moraleCheckFor(board, unit, target, attacking)) : 1,
      defender: formed ? chanceToPass(moraleCheckFor(board, target, unit, !attacking)) : 1,
    },
  };
}
