// "Play on from here": a new battle that has a finished one's history up to some action, and fresh dice from there.
import { randomInt } from 'node:crypto';
import { BadInput } from '@main/bad-input';
import { streamOf } from '@main/engine/dice';
import type { BattleStore } from '@main/storage/battles';
import type { Report } from '@shared/protocol/battle';
import { LARGEST_SEED, type Terms } from '@shared/protocol/requests';
import { SIDES, type Side } from '@shared/protocol/side';
import { gameOf } from './ledger';

/** G2, G3: a new general has a temperament of his own, and a player is not credited with the computer's plans. */
function stillHolds({ event }: Report, computers: readonly Side[]): boolean {
  if (event.type === 'temperament') return false;
  return event.type !== 'plan' || computers.some((side) => 'side' in event && event.side === side);
}

/** Returns the new battle's id. With no seed, the dice are new. */
export function branch(store: BattleStore, id: number, step: number, terms: Terms, chosenSeed?: number): number {
  const battle = store.load(id);
  if (!battle.snapshot.state.verdict) throw new BadInput('You can play on from any point of a battle once it is over.');
  if (step >= battle.steps.length - 1) throw new BadInput('The battle was over by then. Choose an earlier point.');
  const seed = chosenSeed ?? randomInt(LARGEST_SEED);
  const computers = SIDES.filter((side) => terms.players[side] !== 'human');
  const state = { ...store.stateAfter(id, step), rolls: streamOf(seed, 'rolls'), draws: streamOf(seed, 'draws') };
  gameOf(battle).system.reseat?.(battle.scenario, state, computers);
  return store.branch(id, {
    terms: { ...terms, playedOn: { step, turn: state.turn } },
    seed,
    snapshot: { state, minds: {} },
    steps: battle.steps
      .slice(0, step + 1)
      .map(({ side, reports }) => ({ side, reports: reports.filter((report) => stillHolds(report, computers)) })),
  });
}
