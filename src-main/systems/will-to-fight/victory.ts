// W8, T4.2: force morale, objectives and the verdict.
import { judgeField } from '@main/engine/judging';
import { isIn, objectivesOf, type Presence } from '@main/engine/objectives';
import { sum } from '@shared/lists';
import { bySide, type Side } from '@shared/protocol/side';
import type { Losses } from '@shared/protocol/battle';
import { bodyOf, footprintOf, type Unit } from '@shared/systems/will-to-fight/units';
import { boardOf } from './board';
import { reveal } from './markers';
import type { Context, State } from './state';
import { WOODS_SIGHT } from './terrain';

const troopsOf = ({ units }: Pick<State, 'units'>, side: Side): Unit[] =>
  units.filter((unit) => unit.side === side && !unit.dummy);

const isInPlay = ({ status }: Unit): boolean => status === 'on-table' || status === 'to-arrive';

/** W8.1: units still to arrive count towards a force's morale, and so do those that left by an exit. */
export const isKept = (unit: Unit): boolean => isInPlay(unit) || unit.status === 'left';

export const startingLevelOf = (state: Pick<State, 'units'>, side: Side): number =>
  sum(troopsOf(state, side).map(({ startingMorale }) => startingMorale));

/** W8.1: the morale that each force has lost. */
export const casualties = (state: State): Record<Side, Losses> =>
  bySide((side) => {
    const kept = troopsOf(state, side).filter(isKept);
    const of = startingLevelOf(state, side);
    return { lost: of - sum(kept.map(({ morale }) => morale)), of, breaksAt: state.terms[side] };
  });

/** At the end of each side's turn. */
export function judge(context: Context, state: State): void {
  const { scenario } = context;
  const { standing } = state;
  // T4.2: a marker that would take or contest an area turns over first, since a dummy can do neither.
  for (const area of objectivesOf(scenario, 'hold')) {
    const inside = boardOf(scenario, state).units.filter((unit) => isIn(area, footprintOf(unit)));
    for (const { id, side } of inside) if (side !== standing.held[area.id]) reveal(context, state, id, 'objective');
  }
  const present = boardOf(scenario, state)
    .units.filter(({ dummy }) => !dummy)
    .map((unit): Presence => ({ id: unit.id, side: unit.side, ...bodyOf(unit) }));
  judgeField(context, state, {
    present,
    woods: WOODS_SIGHT,
    casualties: casualties(state),
    hasTroops: (side) => troopsOf(state, side).some(isInPlay),
    reveal: (id) => reveal(context, state, id, 'objective'),
  });
}
