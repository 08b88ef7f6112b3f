// G4: a hint is held like any other order, so the table previews it and Enter gives it.
import type { Hint } from '@shared/protocol/battle';
import { doing, type Tool, type Types } from '../desk';

export const HINT = 'hint';

export const hintTool = <T extends Types>({ action }: Hint): Tool<T> => ({
  name: HINT,
  gesture: doing(action),
  prompt: 'Take the advice, or give your own order.',
  point(desk, pointing) {
    if (pointing.type !== 'down') return;
    desk.take(null);
    desk.drill.toolOf(desk, null, { hover: null, pressed: null }).point?.(desk, pointing);
  },
});

/** The piece that an action is an order to, under the names that the systems have for it. */
export function subjectOf(action: object): string | null {
  if ('orders' in action && Array.isArray(action.orders)) return subjectOf(action.orders[0] as object);
  const id = 'unit' in action ? action.unit : 'squad' in action ? action.squad : null;
  return typeof id === 'string' ? id : null;
}
