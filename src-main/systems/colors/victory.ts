// T4.2, T4.3: objectives, breaking and the verdict.
import { judgeField } from '@main/engine/judging';
import type { Presence } from '@main/engine/objectives';
import { sum } from '@shared/lists';
import { bySide, type Side } from '@shared/protocol/side';
import { isInPlay } from '@shared/systems/colors/muster';
import { bodyOf } from '@shared/systems/colors/shapes';
import { WOODS_SIGHT } from '@shared/systems/colors/tables';
import { figuresOf, isOnField, startingFiguresOf } from '@shared/systems/colors/units';
import type { Context, State } from './state';

export const casualties = (state: Pick<State, 'companies' | 'officers'>): Record<Side, { lost: number; of: number }> =>
  bySide((side) => {
    const companies = state.companies.filter((company) => company.side === side);
    const officers = state.officers.filter((officer) => officer.side === side);
    const of = sum(companies.map(startingFiguresOf)) + officers.length;
    const kept = sum(companies.filter((company) => isInPlay(company) || company.status === 'left').map(figuresOf));
    return { of, lost: of - kept - officers.filter(({ status }) => status === 'present').length };
  });

export const presences = ({ companies }: State): Presence[] =>
  companies.filter(isOnField).map((company) => ({ id: company.id, side: company.side, ...bodyOf(company) }));

/** After each impulse. */
export function judge(context: Context, state: State): void {
  judgeField(context, state, {
    present: presences(state),
    woods: WOODS_SIGHT,
    casualties: casualties(state),
    hasTroops: (side) => state.companies.some((company) => company.side === side && isInPlay(company)),
  });
}
