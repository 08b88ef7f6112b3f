import { BadInput } from '@main/bad-input';
import { setupFor, viewOf } from '@main/engine/battle';
import type { BattleStore } from '@main/storage/battles';
import type { Review } from '@shared/protocol/requests';
import { gameOf, logOf } from './ledger';

/** A finished battle after any of its steps, with everything shown. */
export function review(store: BattleStore, id: number, wanted: number | null): Review {
  const battle = store.load(id);
  if (!battle.snapshot.state.verdict) throw new BadInput('A battle can be replayed once it is over.');
  const steps = battle.steps.length - 1;
  const step = Math.min(wanted ?? steps, steps);
  return {
    setup: setupFor(battle.scenario, 'open'),
    terms: battle.terms,
    seed: battle.seed,
    step,
    steps,
    view: viewOf(gameOf(battle), store.stateAfter(id, step), 'open'),
    log: logOf(battle.steps.slice(0, step + 1), 'open'),
  };
}
