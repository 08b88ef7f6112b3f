// F7.1, F7.2, F7.4: fighting a card's melees.
import { rollOne } from '@main/engine/dice';
import { roundPoint } from '@shared/geometry/point';
import { middleOf } from '@shared/systems/frontier/formations';
import { isIndividual } from '@shared/systems/frontier/individuals';
import type { Victim } from '@shared/systems/frontier/reckonings';
import type { Unit } from '@shared/systems/frontier/units';
import { boardOf, inContactWith, isAttacking, unitsOf } from './board';
import { naming } from './fallen';
import { loseGun } from './guns';
import { wound } from './individuals/wounds';
import { countTheCost, killFigure, loseUsp } from './losses';
import { forecastMelee, hitsLostBy, lossBy, meleeTotal } from './melee';
import type { CardFrame, Context, State } from './state';

function fight(context: Context, state: State, card: CardFrame, unit: Unit, target: Unit): void {
  const { melee, at } = forecastMelee(boardOf(context.scenario, state), card.flanks, unit, target);
  if (isAttacking(unit, target) && !target.attackedBy.includes(unit.id)) target.attackedBy.push(unit.id);
  const dice: [number, number] = [
    rollOne(context.dice, unit, 10, 'a melee'),
    rollOne(context.dice, target, 10, 'a melee'),
  ];
  const totals: [number, number] = [meleeTotal(melee.attacker, dice[0]), meleeTotal(melee.defender, dice[1])];
  const margin = totals[0] - totals[1];
  const formed = !unit.man && !target.man;
  const beaten = [
    { loser: unit, winner: target, by: -margin },
    { loser: target, winner: unit, by: margin },
  ].filter(({ by }) => (formed ? by >= 0 : by > 0));
  const hurt = beaten
    .filter(({ loser }) => !loser.man)
    .map(({ loser, winner, by }) => {
      const { figures, usp } = lossBy(by, false, formed);
      const routed = figures > 0;
      if (routed) card.won.push({ winner: winner.id, loser: loser.id, ground: roundPoint(middleOf(loser)) });
      const struck = routed ? killFigure(loser) : null;
      const fallen: Victim[] = [...(struck ? [struck] : []), ...loseUsp(loser, usp)];
      if (fallen.length > 0) card.bloodied[loser.id] = winner.id;
      return { loser, usp, fallen };
    });
  const losses = hurt.map(({ loser, usp, fallen }) => ({
    unit: loser.id,
    usp,
    fallen,
    ...naming(context.scenario, state, loser, fallen),
  }));
  context.emit({ type: 'melee', unit, target, at, melee, dice, totals, losses });
  for (const { loser, fallen } of hurt) countTheCost(context, state, loser, fallen.length);
  for (const { loser, by } of beaten) {
    if (isIndividual(loser)) wound(context, state, loser, 'melee', hitsLostBy(by));
    else if (formed && by > 0 && loser.arm === 'gun' && loser.status === 'on-table')
      loseGun(context, state, loser, 'melee');
  }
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
