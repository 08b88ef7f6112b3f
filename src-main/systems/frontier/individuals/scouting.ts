// F8.7: looking for hidden enemies.
import { rollSome } from '@main/engine/dice';
import { roundTo } from '@shared/geometry/point';
import { gapBetween } from '@shared/geometry/polygon';
import { sees } from '@shared/geometry/sight';
import { nth } from '@shared/lists';
import type { EventOf } from '@shared/systems/frontier/events';
import { bodyOf, footprintOf } from '@shared/systems/frontier/formations';
import { lookNeeds, MAN_COST, type Individual } from '@shared/systems/frontier/individuals';
import { WOODS_DEPTH } from '@shared/systems/frontier/tables';
import { boardOf, coverOf, enemiesOf } from '../board';
import { isInSight, show, spottersOf } from '../concealment';
import type { CardFrame, Context, State } from '../state';
import { spend } from './upkeep';

/** Only what he finds is reported: a die that failed would tell him that there was something to find. */
export function look(context: Context, state: State, card: CardFrame, unit: Individual): void {
  const board = boardOf(context.scenario, state);
  const found: EventOf<'looked'>['found'] = [];
  spend(card, unit, MAN_COST.look);
  const lurking = enemiesOf(board, unit)
    .filter(
      (enemy) => !enemy.revealed && coverOf(board.ground, enemy) !== 'none' && !spottersOf(board, enemy).includes(unit),
    )
    .map((enemy) => ({
      enemy,
      needs: lookNeeds(unit.man, roundTo(gapBetween(footprintOf(unit), footprintOf(enemy)).inches, 2)),
    }))
    .filter(({ enemy, needs }) => needs <= 10 && sees(board.ground, bodyOf(unit), bodyOf(enemy), WOODS_DEPTH));
  // Even a throw of no dice is a throw, so an empty wood looks the same as a failure.
  const dice = rollSome(context.dice, { side: unit.side, secretFrom: 'both' }, lurking.length, 10, 'a look about');
  for (const [place, { enemy, needs }] of lurking.entries()) {
    const die = nth(dice, place);
    if (die < needs) continue;
    found.push({ unit: enemy, die, needs });
    state.acquired = [...(state.acquired ?? []), { unit: enemy.id, by: unit.id }];
    if (isInSight(state, enemy)) continue;
    show(state, enemy);
    context.emit({ type: 'revealed', unit: enemy, by: 'scout' }, [unit.side, 'open']);
  }
  context.emit({ type: 'looked', unit, found }, [unit.side, 'open']);
}
