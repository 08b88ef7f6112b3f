// C2.3, C5: every volley is worked out before any man falls.
import { byId } from '@main/engine/by-id';
import { entryOf } from '@shared/scenario/ids';
import type { Loss } from '@shared/systems/colors/events';
import type { Volley } from '@shared/systems/colors/reckonings';
import { boardOf, momentOf, watch } from '../board';
import { removeDestroyed, rollHits, takeHits } from '../losses';
import type { Movement } from '../movement/phase';
import type { Context, State } from '../state';
import { chosenVolley, closingVolley, isLoading } from './targets';

export function fire(context: Context, state: State, { marches, reached }: Movement): (Volley & Loss)[] {
  const board = boardOf(context.scenario, state);
  const volleys = board.companies.flatMap((firer) => {
    if (marches.some(({ company, silent }) => silent && company === firer)) return [];
    const chargers = reached
      .filter(({ target }) => target === firer.id)
      .map(({ charger }) => byId(board.companies, charger));
    const closing = chargers.length > 0 ? closingVolley(board, firer, chargers) : null;
    const order = entryOf(state.orders[firer.side].fire, firer.id);
    const volley = closing ?? (isLoading(board, firer) ? null : chosenVolley(board, firer, order));
    return volley && volley.percent > 0 ? [volley] : [];
  });
  if (volleys.length === 0) return [];
  const changes = watch(board.companies);
  const fired = volleys.map((volley) => {
    const firer = byId(board.companies, volley.firer);
    firer.lastFired = momentOf(board);
    if (volley.weapon === 'canister') firer.canister--;
    const hits = rollHits(context.dice, firer, volley.percent);
    return {
      ...volley,
      ...hits,
      casualties: takeHits(context, state, byId(board.companies, volley.target), firer.side, hits.hits),
    };
  });
  context.emit({ type: 'fire', volleys: fired, changes: changes() });
  removeDestroyed(context, state);
  return fired;
}
