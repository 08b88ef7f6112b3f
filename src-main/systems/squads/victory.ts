// T4.2, T4.3: objectives, breaking and the verdict.
import { judgeField } from '@main/engine/judging';
import type { Presence } from '@main/engine/objectives';
import { sum } from '@shared/lists';
import { bySide, type Side } from '@shared/protocol/side';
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
  judgeField(context, state, {
    present: presences(state),
    woods: WOODS_SIGHT,
    casualties: casualties(state),
    hasTroops: (side) => state.squads.some((squad) => squad.side === side && isInPlay(squad)),
  });
}
