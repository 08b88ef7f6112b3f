// A counted game played again from its seed and its moves. No one has to think, so even the General's opens at once.
import { createHash } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import { startBattle, submit, viewOf, type Outcome } from '@main/engine/battle';
import type { BattleState } from '@main/engine/system';
import type { Fixture, Move } from '@main/simulation/game';
import { movesOf, type Study } from '@main/simulation/study';
import { systemOf } from '@main/systems/registry';
import { nth } from '@shared/lists';
import type { BattleView, CommonEvent, Report } from '@shared/protocol/battle';
import type { Reel } from '@shared/protocol/lab-requests';
import { SIDES } from '@shared/protocol/side';

export interface Rerun {
  reel: Reel;
  viewAt(step: number): BattleView;
}

/** G3, G4: what a player said of his move. */
function remarks({ side, plan, reason, fault }: Move, turn: number): Report[] {
  const events: CommonEvent[] = [];
  if (fault) events.push({ type: 'search-failed', side });
  if (plan) events.push({ type: 'plan', side, text: plan });
  if (reason) events.push({ type: 'reason', side, text: reason.text });
  return events.map((event) => ({ turn, event, seenBy: ['open'] }));
}

export async function rerun({ scenario, seed }: Fixture, study: Study): Promise<Rerun> {
  const game = { system: systemOf(scenario.system).rules, scenario, computers: SIDES };
  const hash = createHash('sha256');
  const reel: Reel = { log: [], lines: [] };
  const states: BattleState[] = [];

  function note({ state, reports }: Outcome, said: Report[]): BattleState {
    hash.update(JSON.stringify(reports));
    for (const { turn, event, seenBy } of [...said, ...reports]) {
      if (seenBy.includes('open')) reel.log.push({ line: reel.log.length, turn, event });
    }
    reel.lines.push(reel.log.length);
    states.push(state);
    return state;
  }

  let state = note(startBattle(game, seed), []);
  for (const move of movesOf(study)) {
    const outcome = submit(game, state, { side: move.side, decision: state.decision, action: move.action });
    if ('refusal' in outcome) break;
    state = note(outcome, remarks(move, state.turn));
    // This is the thread that passes the window its keys and clicks.
    await setImmediate();
  }
  if (hash.digest('hex') !== study.result.digest) {
    throw new Error('That game did not play out as it did when it was counted, so it is not shown.');
  }
  return { reel, viewAt: (step) => viewOf(game, nth(states, Math.min(step, states.length - 1)), 'open') };
}
