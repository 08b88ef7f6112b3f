// F7.1, F7.2: melee.
import { rollOne } from '@main/engine/dice';
import { applying, totalOf } from '@main/engine/modifiers';
import { sectorOf } from '@shared/geometry/arcs';
import { isHalfIn } from '@shared/geometry/cover';
import { between, roundPoint } from '@shared/geometry/point';
import { gapBetween } from '@shared/geometry/polygon';
import { footprintOf, middleOf, sizeOf } from '@shared/systems/frontier/formations';
import type { Melee, MeleeForecast, MeleeHand, MeleeOdds, Victim } from '@shared/systems/frontier/reckonings';
import { TIE_USP, type UnitKind } from '@shared/systems/frontier/tables';
import { abilityOf, type Unit } from '@shared/systems/frontier/units';
import type { Card } from '@shared/systems/frontier/view';
import { boardOf, coverOf, enemiesOf, inContactWith, unitsOf, type Board } from './board';
import { countTheCost, killFigure, loseUsp } from './losses';
import { chanceToPass, moraleCheckFor } from './morale';
import type { CardFrame, Context, State } from './state';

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
      against === 'war-party' && ground === 'open' && { rule: 'F7.1', label: 'Platoon in the open', value: 1 },
      against === 'platoon' && ground === 'woods' && { rule: 'F7.1', label: 'War party in woods', value: 1 },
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

export function forecastMelee(board: Board, flanks: Card['flanks'], unit: Unit, target: Unit): MeleeForecast {
  const melee = meleeBetween(board, flanks, unit, target);
  const { from, to } = gapBetween(footprintOf(unit), footprintOf(target));
  return {
    unit: unit.id,
    target: target.id,
    at: roundPoint(between(from, to, 0.5)),
    melee,
    odds: meleeOdds(melee),
    steady: {
      attacker: chanceToPass(moraleCheckFor(board, unit, target)),
      defender: chanceToPass(moraleCheckFor(board, target, unit)),
    },
  };
}

function fight(context: Context, state: State, card: CardFrame, unit: Unit, target: Unit): void {
  const { melee, at } = forecastMelee(boardOf(context.scenario, state), card.flanks, unit, target);
  const dice: [number, number] = [
    rollOne(context.dice, unit.side, 10, 'a melee'),
    rollOne(context.dice, target.side, 10, 'a melee'),
  ];
  const totals: [number, number] = [meleeTotal(melee.attacker, dice[0]), meleeTotal(melee.defender, dice[1])];
  const margin = totals[0] - totals[1];
  const hurt = [
    { loser: unit, winner: target, by: -margin },
    { loser: target, winner: unit, by: margin },
  ]
    .filter(({ by }) => by >= 0)
    .map(({ loser, winner, by }) => {
      if (by > 0) card.won.push({ winner: winner.id, loser: loser.id, ground: roundPoint(middleOf(loser)) });
      const struck = by > 0 ? killFigure(loser) : null;
      const fallen: Victim[] = [...(struck ? [struck] : []), ...loseUsp(loser, uspLostBy(by))];
      if (fallen.length > 0) card.bloodied[loser.id] = winner.id;
      return { loser, usp: uspLostBy(by), fallen };
    });
  const losses = hurt.map(({ loser, usp, fallen }) => ({ unit: loser.id, usp, fallen }));
  context.emit({ type: 'melee', unit, target, at, melee, dice, totals, losses });
  for (const { loser, fallen } of hurt) countTheCost(context, state, loser, fallen.length);
}

/** Only melees involving the active card are fought, one pair at a time. */
export function fightMelees(context: Context, state: State, card: CardFrame): void {
  const board = boardOf(context.scenario, state);
  const pairs = unitsOf(board, card.command).flatMap((unit) =>
    inContactWith(board, unit).map((target) => ({ unit, target })),
  );
  for (const { unit, target } of pairs) {
    if (unit.status === 'on-table' && target.status === 'on-table') fight(context, state, card, unit, target);
  }
}
