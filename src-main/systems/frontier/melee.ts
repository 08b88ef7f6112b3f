// F7.1: what each side brings to a melee, and the odds.
import { applying, totalOf } from '@main/engine/modifiers';
import { sectorOf } from '@shared/geometry/arcs';
import { isHalfIn } from '@shared/geometry/cover';
import { between, roundPoint } from '@shared/geometry/point';
import { gapBetween } from '@shared/geometry/polygon';
import { footprintOf, middleOf, sizeOf } from '@shared/systems/frontier/formations';
import type { Melee, MeleeForecast, MeleeHand, MeleeOdds } from '@shared/systems/frontier/reckonings';
import { TIE_USP, type UnitKind } from '@shared/systems/frontier/tables';
import { abilityOf, type Unit } from '@shared/systems/frontier/units';
import type { Card } from '@shared/systems/frontier/view';
import { coverOf, enemiesOf, isAttacking, unitsOf, type Board } from './board';
import { chanceToPass, moraleCheckFor } from './morale';

export interface Fighter {
  kind: UnitKind;
  ability: number;
  flanking: boolean;
}

/** That of the unit attacked. */
export type MeleeGround = 'open' | 'woods' | 'works';

function handOf(fighter: Fighter, foe: Fighter, ground: MeleeGround, defending: boolean): MeleeHand {
  const against = fighter.kind === foe.kind ? null : foe.kind;
  return {
    ability: fighter.ability,
    modifiers: applying(
      against === 'war-party' &&
        ground === 'open' && { rule: 'F7.1', label: 'Against a war party, on open ground', value: 1 },
      against === 'platoon' && ground === 'woods' && { rule: 'F7.1', label: 'Against a platoon, in woods', value: 1 },
      defending && ground === 'works' && { rule: 'F7.1', label: 'Defending works', value: 3 },
    ),
    multiplier: fighter.flanking ? 2 : 1,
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
export function uspLostBy(margin: number): number {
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

/** T1.4: a unit in a building has only a front. */
export function isOnFlankOf(unit: Unit, enemy: Unit): boolean {
  const { frontage, depth } = sizeOf(enemy);
  return !enemy.indoors && sectorOf(enemy, frontage, depth, middleOf(unit)) !== 'front';
}

/** "Begun" means when the card was drawn. */
export const flanksAsDrawn = (board: Board, command: string): Card['flanks'] =>
  unitsOf(board, command).flatMap((unit) =>
    enemiesOf(board, unit)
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
    ability: abilityOf(unit),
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
  return {
    unit: unit.id,
    target: target.id,
    at: roundPoint(between(from, to, 0.5)),
    melee,
    odds: meleeOdds(melee),
    steady: {
      attacker: chanceToPass(moraleCheckFor(board, unit, target, attacking)),
      defender: chanceToPass(moraleCheckFor(board, target, unit, !attacking)),
    },
  };
}
