// T4.2, T4.3: objectives, breaking and the verdict.
import { judgeAreas, judgeScouts, type Presence } from '@main/engine/objectives';
import { declare, judgeBreaking } from '@main/engine/victory';
import { sum } from '@shared/lists';
import { bySide, SIDES, type Side } from '@shared/protocol/side';
import { bodyOf } from '@shared/systems/colors/shapes';
import { WOODS_SIGHT } from '@shared/systems/colors/tables';
import { figuresOf, isOnField, startingFiguresOf, type Company } from '@shared/systems/colors/units';
import type { Context, State } from './state';

const isInPlay = (company: Company): boolean => isOnField(company) || company.status === 'to-arrive';

export const casualties = (state: Pick<State, 'companies' | 'officers'>): Record<Side, { lost: number; of: number }> =>
  bySide((side) => {
    const companies = state.companies.filter((company) => company.side === side);
    const officers = state.officers.filter((officer) => officer.side === side);
    const of = sum(companies.map(startingFiguresOf)) + officers.length;
    const kept = sum(companies.filter((company) => isInPlay(company) || company.status === 'left').map(figuresOf));
    return { of, lost: of - kept - officers.filter(({ status }) => status === 'present').length };
  });

/** After each impulse. */
export function judge(context: Context, state: State): void {
  const present = state.companies
    .filter(isOnField)
    .map((company): Presence => ({ id: company.id, side: company.side, ...bodyOf(company) }));
  // Nothing is hidden in these rules, so there is nothing to reveal.
  judgeAreas(context, state.standing, present, () => undefined);
  judgeScouts(context, state.standing, present, WOODS_SIGHT);
  judgeBreaking(context, state, casualties(state));
  if (
    !state.verdict &&
    !SIDES.every((side) => state.companies.some((company) => company.side === side && isInPlay(company)))
  ) {
    declare(context, state, casualties(state), 'field-left');
  }
}
