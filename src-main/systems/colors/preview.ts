import { nth } from '@shared/lists';
import type { Setup } from '@shared/scenario/scenario';
import type { Gesture } from '@shared/systems/colors/actions';
import type { Sheet } from '@shared/systems/colors/orders';
import type { ColorsPreview, ColorsView } from '@shared/systems/colors/view';
import { boardOf } from './board';
import { check, isAwaited, NOT_NOW } from './check';
import { placedBy } from './deployment';
import { deskOf, type Desk } from './sheet/desk';
import { edited } from './sheet/edits';
import { faultsOf } from './sheet/faults';
import { forecastOf } from './sheet/forecast';

const NOTHING: ColorsPreview = { action: null, refusal: null, sheet: null, faults: [], forecast: null, placed: [] };

function previewSheet(desk: Desk, sheet: Sheet, through: boolean): ColorsPreview {
  const { faults, rehearsal } = faultsOf(desk, sheet);
  const refusal = faults[0]?.refusal ?? null;
  const action = refusal ? null : ({ type: 'seal', sheet, through } as const);
  return { ...NOTHING, action, refusal, sheet, faults, forecast: forecastOf(desk, rehearsal) };
}

export function preview(setup: Setup, view: ColorsView, gesture: Gesture): ColorsPreview {
  if (!isAwaited(view, gesture.type === 'edit' ? 'seal' : gesture.action.type)) return { ...NOTHING, refusal: NOT_NOW };
  if (gesture.type === 'edit') {
    const desk = deskOf(setup, view);
    return previewSheet(desk, edited(desk, gesture.sheet, gesture.edit), true);
  }
  const { action } = gesture;
  if (action.type === 'seal') return previewSheet(deskOf(setup, view), action.sheet, action.through);
  const refusal = check(setup, view, action);
  const placed = action.type === 'deploy' ? placedBy(boardOf(setup, view), nth(view.pending, 0).side, action) : [];
  return { ...NOTHING, action: refusal ? null : action, refusal, placed };
}
