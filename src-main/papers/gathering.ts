// What the page needs in order to make a battle's report, or a scenario's map.
import { BadInput } from '@main/bad-input';
import { pendingOf, startBattle, submit, viewOf } from '@main/engine/battle';
import { gameOf, logOf } from '@main/match/ledger';
import type { BattleStore } from '@main/storage/battles';
import { upTo } from '@shared/lists';
import type { Chronicle, Layout } from '@shared/protocol/report-requests';
import { bySide, enemyOf } from '@shared/protocol/side';
import type { Scenario } from '@shared/scenario/scenario';

export function chronicleOf(store: BattleStore, id: number): Chronicle {
  const battle = store.load(id);
  const { scenario, terms, seed, steps, snapshot } = battle;
  const { verdict } = snapshot.state;
  if (!verdict) throw new BadInput('A battle has a report once it is over.');
  const turns = upTo(snapshot.state.turn + 1).map((turn) => {
    const next = steps.findIndex(({ reports }) => reports.some((report) => report.turn > turn));
    const step = next < 0 ? steps.length - 1 : next;
    const view = viewOf(gameOf(battle), store.stateAfter(id, step), 'open');
    return { turn, view, lines: logOf(steps.slice(0, step + 1), 'open').length };
  });
  return { scenario, players: terms.players, seed, verdict, log: logOf(steps, 'open'), turns };
}

export function layoutOf(scenario: Scenario): Layout {
  const game = gameOf({ scenario });
  const opening = startBattle(game, 'briefing').state;
  let state = opening;
  while (state.turn === 0) {
    const [decision] = pendingOf(game, state);
    const ended =
      decision && submit(game, state, { side: decision.side, decision: decision.id, action: { type: 'end' } });
    // If a side cannot stand as it is written, its enemy goes on seeing no more than he may while it sets up.
    if (!ended || 'refusal' in ended) break;
    ({ state } = ended);
  }
  return {
    scenario,
    opening: viewOf(game, opening, 'open'),
    seen: bySide((side) => viewOf(game, state, enemyOf(side))),
  };
}
