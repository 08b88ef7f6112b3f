// The view as each event leaves it, until the engine's own arrives.
import { sum } from '@shared/lists';
import { bySide, type Side } from '@shared/protocol/side';
import type { Change, Loss } from '@shared/systems/colors/events';
import { figuresOf, type Officer } from '@shared/systems/colors/units';
import type { ColorsView } from '@shared/systems/colors/view';
import { withChanged } from '../../play/staging';

/** T4.3: the figures that a side has not lost. */
const strengthOf = ({ companies, officers }: ColorsView, side: Side): number =>
  sum(
    companies
      .filter((company) => company.side === side && ['on-table', 'to-arrive', 'left'].includes(company.status))
      .map(figuresOf),
  ) + officers.filter((officer) => officer.side === side && officer.status === 'present').length;

/** The side's losses follow. */
export function withChanges(
  view: ColorsView,
  changes: readonly Change[],
  officers: readonly Officer[] = [],
): ColorsView {
  const after = {
    ...view,
    companies: view.companies.map((company) =>
      changes.reduce<typeof company>((now, change) => (change.id === now.id ? { ...now, ...change } : now), company),
    ),
    officers: withChanged(view.officers, officers),
  };
  const losses = bySide((side) => ({
    ...view.losses[side],
    lost: view.losses[side].lost + strengthOf(view, side) - strengthOf(after, side),
  }));
  return { ...after, losses };
}

/** C1.6: those of the field and staff who were hit. */
export const staffHitIn = ({ officers }: ColorsView, losses: readonly Loss[]): Officer[] =>
  officers
    .filter(({ id }) => losses.some(({ casualties }) => casualties.some(({ officer }) => officer === id)))
    .map((officer) => ({ ...officer, status: 'hit' }));

export const outOfMelee = (view: ColorsView, company: string): ColorsView => ({
  ...view,
  melees: view.melees.filter(({ between }) => !between.includes(company)),
});

/** The kind of decision that a view shows while impulses play. With none at all, the battle would seem to be over. */
export const UNDER_WAY = 'under-way';

export const underWay = (view: ColorsView): ColorsView => ({
  ...view,
  pending: view.pending.map((decision) => ({ ...decision, kind: UNDER_WAY })),
  prompts: [],
});
