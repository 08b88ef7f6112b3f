// S2.2: where reserve ML counts for most. The player is offered it, and the enemy general gives it.
import { distance } from '@shared/geometry/point';
import { least } from '@shared/lists';
import type { Side } from '@shared/protocol/side';
import { RANGE } from '@shared/systems/squads/tables';
import type { Squad } from '@shared/systems/squads/units';
import { enemiesOf, squadsOf, type Board } from './board';

const PORTION = 5;

/** A portion that is worth less than this is kept for a worse moment. */
const WORTH_GIVING = 0.1;

/** A portion at a time, to the squad with the most men for its ML, and first to those under fire. */
export function handingOut(board: Board, side: Side): { squad: string; ml: number }[] {
  const given = new Map(squadsOf(board, side).map((squad) => [squad, 0]));
  const mlOf = (squad: Squad): number => squad.ml + (given.get(squad) ?? 0);
  const isPressed = (squad: Squad): boolean =>
    enemiesOf(board, squad).some(({ at }) => distance(at, squad.at) < RANGE + 10);
  const worthOf = (squad: Squad): number =>
    mlOf(squad) < squad.startingMl ? ((isPressed(squad) ? 1 : 0.6) * squad.men) / mlOf(squad) : 0;
  for (let left = board.reserve[side]; left > 0;) {
    const squad = least([...given.keys()], (each) => -worthOf(each));
    if (!squad || worthOf(squad) < WORTH_GIVING) break;
    const ml = Math.min(PORTION, left, squad.startingMl - mlOf(squad));
    given.set(squad, (given.get(squad) ?? 0) + ml);
    left -= ml;
  }
  return [...given].flatMap(([{ id }, ml]) => (ml > 0 ? [{ squad: id, ml }] : []));
}
