// F7.3: an individual may evade a unit.
import { rollOne } from '@main/engine/dice';
import { upTo } from '@shared/lists';
import { FATAL_HITS, isIndividual, type Individual } from '@shared/systems/frontier/individuals';
import type { Unit } from '@shared/systems/frontier/units';
import type { EvasionOptions } from '@shared/systems/frontier/view';
import { boardOf, inContactWith, unitsOf, type Board } from '../board';
import { forecastMelee, hitsLostBy, marginsOf } from '../melee';
import { awayFrom, compel, flightOf, type Compelling } from '../movement/compelled';
import { byId, type CardFrame, type Context, type EvadeFrame, type State } from '../state';
import { individualById } from './upkeep';
import { wound } from './wounds';

/** Asks the next individual whom a unit of the card is upon. Returns whether there was one. */
export function offerEvasion(context: Context, state: State, card: CardFrame): boolean {
  const board = boardOf(context.scenario, state);
  for (const unit of unitsOf(board, card.command)) {
    if (isIndividual(unit)) continue;
    const man = inContactWith(board, unit).find((enemy) => isIndividual(enemy) && !card.asked?.includes(enemy.id));
    if (!man) continue;
    card.asked = [...(card.asked ?? []), man.id];
    state.stack.push({ kind: 'evade', side: man.side, unit: man.id, from: unit.id });
    return true;
  }
  return false;
}

export const inchesEvaded = (d10: number): number => 2 * d10;

function runFrom(enemy: Unit, unit: Unit, die: number): Compelling {
  const heading = awayFrom(enemy, unit);
  return { why: 'evade', heading, inches: inchesEvaded(die), facing: heading };
}

/** He moves 2 × d10 inches away, ignoring terrain, and takes one hit. */
export function evade(context: Context, state: State, { unit: id, from }: EvadeFrame): void {
  const unit = individualById(state.units, id);
  const die = rollOne(context.dice, unit, 10, 'the distance of an evasion');
  const run = runFrom(byId(state.units, from), unit, die);
  context.emit({ type: 'evaded', unit, from, die, inches: run.inches });
  compel(context, state, unit, run);
  if (unit.status === 'on-table') wound(context, state, unit, 'evading', 1);
}

export function evasionOptions(board: Board, unit: Individual, enemy: Unit): EvasionOptions {
  const stand = forecastMelee(board, [], enemy, unit);
  const margins = marginsOf(stand.melee);
  const kills = (hits: number): boolean => unit.man.hits + hits >= FATAL_HITS;
  return {
    fatal: kills(1),
    lost: upTo(10).filter((face) => flightOf(board, unit, runFrom(enemy, unit, face + 1)).end !== 'stands').length / 10,
    stand,
    killedStanding: margins.filter((margin) => kills(hitsLostBy(margin))).length / margins.length,
  };
}
