import type { Gesture } from '@shared/systems/colors/actions';
import type { Sheet } from '@shared/systems/colors/orders';
import type { ColorsOptions, ColorsPreview, ColorsView, DecisionKind } from '@shared/systems/colors/view';
import type * as play from '../../../play/desk';
import type { Piece } from './pieces';

export interface Colors {
  unit: Piece;
  view: ColorsView;
  options: ColorsOptions;
  decision: DecisionKind;
  gesture: Gesture;
  preview: ColorsPreview;
}

export type Desk = play.Desk<Colors>;
export type Tool = play.Tool<Colors>;
export type Order = play.Order<Colors>;

/** Previews a sheet as it stands. Committed by a tool, it becomes the draft: only the pad seals. */
export const drafting = (sheet: Sheet): Gesture => ({ type: 'action', action: { type: 'seal', sheet, through: true } });
