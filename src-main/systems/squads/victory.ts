// T4.2, T4.3: objectives, breaking and the verdict.
import { judgeAreas, judgeScouts, type Presence } from '@main/engine/objectives';
import { declare, judgeBreaking } from '@main/engine/victory';
import { sum } from '@shared/lists';
import { bySide, SIDES, type Side } from '@shared/protocol/side';
import { WOODS_SIGHT } from '@shared/systems/squads/tables';
import { bodyOf, isOnField, type Squad } from '@shared/systems/squads/units';
import type { Context, State } from './state';

const isInPlay = (squad: Squad): boolean => isOnField(squad) || squad.status === 'to-arrive';

export const casualties = (state: State): Record<Side, { lost: number; of: number }> =>
  bySide((side) => {
    const own = state.squads.filter((squad) => squad.side === side);
    const of = sum(own.map(({ startingMen }) => startingMen));
    return {
      of,
      lost: of - sum(own.filter((squad) => isInPlay(squad) || squad.status === 'left').map(({ men }) => men)),
    };
  });

export const presences = (state: State): Presence[] =>
  state.squads.filter(isOnField).map((squad) => ({ id: squad.id, side: squad.side, ...bodyOf(squad) }));

/** After each card, and each reaction. */
export function judge(context: Context, state: State): void {
  // Nothing is hidden in these rules, so there is nothing to reveal.
  judgeAreas(context, state.standing, presences(state), () => undefined);
  judgeScouts(context, state.standing, presences(state), WOODS_SIGHT);
  judgeBreaking(context, state, casualties(state));
  if (!state.verdict && !SIDES.every((side) => state.squads.some((squad) => squad.side === side && isInPlay(squad)))) {
    declare(context, state, casualties(state), 'field-left');
  }
}
