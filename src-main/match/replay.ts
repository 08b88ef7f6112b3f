// A saved battle as a viewer saw it, step by step. Until it is over, he is shown no more than he was at the table.
import { BadInput } from '@main/bad-input';
import { setupFor, viewOf, type Game } from '@main/engine/battle';
import type { BattleState } from '@main/engine/system';
import type { Battle, BattleStore } from '@main/storage/battles';
import { nth } from '@shared/lists';
import type { BattleView } from '@shared/protocol/battle';
import type { Recording } from '@shared/protocol/replay-requests';
import { SIDES, type Viewer } from '@shared/protocol/side';
import { gameOf, logOf } from './ledger';

/** Decisions are numbered through the whole battle, so their ids would count the enemy's hidden actions. */
function viewFor(game: Game, state: BattleState, viewer: Viewer): BattleView {
  const view = viewOf(game, state, viewer);
  return { ...view, pending: view.pending.map((decision) => ({ ...decision, id: 0 })) };
}

export class Replays {
  /** The last that was opened, so that scrubbing reads only one turn's patches. */
  private current: { id: number; viewer: Viewer; game: Game; actions: number[] } | null = null;

  /** `atTable` gives the player who has the table, if that battle is open. */
  constructor(
    private readonly store: BattleStore,
    private readonly atTable: (battle: number) => Viewer | null,
  ) {}

  open(id: number, wanted: Viewer | null): Recording {
    const viewers = this.viewersOf(id, wanted);
    const viewer = wanted ?? nth(viewers, -1);
    const battle = this.store.load(id);
    const game = gameOf(battle);
    let told = 0;
    const lines = battle.steps.map((step) => (told += logOf([step], viewer).length));
    const actions = viewer === 'open' ? [...lines.keys()] : this.noticed(battle, game, viewer, lines);
    this.current = { id, viewer, game, actions };
    return {
      setup: setupFor(battle.scenario, viewer),
      terms: battle.terms,
      finished: battle.snapshot.state.verdict !== null,
      viewer,
      viewers,
      log: logOf(battle.steps, viewer),
      lines: actions.map((action) => nth(lines, action)),
      actions: viewers.includes('open') ? actions : null,
    };
  }

  view(id: number, viewer: Viewer, step: number): BattleView {
    this.viewersOf(id, viewer);
    if (this.current?.id !== id || this.current.viewer !== viewer) this.open(id, viewer);
    const action = this.current?.actions[step];
    if (!this.current || action === undefined) throw new BadInput(`That replay has no step ${step}.`);
    return viewFor(this.current.game, this.store.stateAfter(id, action), viewer);
  }

  /** Throws unless there are some, and the one `wanted` is among them. */
  private viewersOf(id: number, wanted: Viewer | null): Viewer[] {
    const { terms, finished } = this.store.standingOf(id);
    const humans = SIDES.filter((side) => terms.players[side] === 'human');
    if (finished || terms.openTable || humans.length === 0) return [...SIDES, 'open'];
    const only = humans.length === 1 ? nth(humans, 0) : this.atTable(id);
    if (!only) throw new BadInput('Until a hot-seat battle is over, only the player who has the table may replay it.');
    if (wanted && wanted !== only) throw new BadInput('Until the battle is over, you see only what your side saw.');
    return [only];
  }

  /** The actions that told him something, or changed what he saw. */
  private noticed({ id }: Battle, game: Game, viewer: Viewer, lines: readonly number[]): number[] {
    const isTold = (action: number): boolean => lines[action] !== lines[action - 1];
    const actions: number[] = [];
    let before = '';
    for (const [action, state] of this.store.statesOf(id)) {
      const seen = isTold(action) && isTold(action + 1) ? '' : JSON.stringify(viewFor(game, state, viewer));
      if (isTold(action) || seen !== before) actions.push(action);
      before = seen;
    }
    return actions;
  }
}
