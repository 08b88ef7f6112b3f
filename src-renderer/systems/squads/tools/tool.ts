import { entryOf } from '@shared/scenario/ids';
import type { Gesture } from '@shared/systems/squads/actions';
import { MOVE } from '@shared/systems/squads/tables';
import type { Squad } from '@shared/systems/squads/units';
import type { DecisionKind, SquadOptions, SquadsOptions, SquadsPreview, SquadsView } from '@shared/systems/squads/view';
import type { Desk as DeskOf, Tool as ToolOf } from '../../../play/desk';

export interface SquadsTypes {
  unit: Squad;
  view: SquadsView;
  options: SquadsOptions;
  decision: DecisionKind;
  gesture: Gesture;
  preview: SquadsPreview;
}

export type Desk = DeskOf<SquadsTypes>;
export type Tool = ToolOf<SquadsTypes>;

export const optionsOf = ({ options }: { options: SquadsOptions }, { id }: Squad): SquadOptions | undefined =>
  entryOf(options.squads, id);

export const canFire = (desk: { options: SquadsOptions }, squad: Squad): boolean =>
  optionsOf(desk, squad)?.fire === null;

export const canMove = (desk: { options: SquadsOptions }, squad: Squad): boolean =>
  optionsOf(desk, squad)?.move === null;

/** It has all of a card's move still to make. */
export const isFresh = (desk: Desk, squad: Squad): boolean => optionsOf(desk, squad)?.reach === MOVE.card;
