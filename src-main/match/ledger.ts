// A battle's actions, each saved before anyone is shown its dice; and undo.
import { concede, pendingOf, setupFor, viewOf, type Game, type Outcome, type Submission } from '@main/engine/battle';
import type { BattleState } from '@main/engine/system';
import type { Mind } from '@main/opponent/players';
import type { Battle, BattleStore, Snapshot, Step } from '@main/storage/battles';
import { systemOf } from '@main/systems/registry';
import type { Decision, LogEntry, Refusal, Typed } from '@shared/protocol/battle';
import type { Thrown } from '@shared/protocol/own-dice';
import type { Side, Viewer } from '@shared/protocol/side';
import { withCommentary, type Thoughts } from './commentary';
import { settle, withThrow, type Need, type Unsettled } from './own-dice';

export const gameOf = ({ scenario }: Pick<Battle, 'scenario'>): Game => ({
  system: systemOf(scenario.system).rules,
  scenario,
});

/** What a viewer was told in these steps. */
export const logOf = (steps: readonly Step[], viewer: Viewer): LogEntry[] =>
  steps
    .flatMap(({ reports }) => reports)
    .filter(({ seenBy }) => seenBy.includes(viewer))
    .map(({ turn, event }, line) => ({ line, turn, event }));

export class Ledger {
  readonly game: Game;
  /** The action that is waiting for a player's dice, and the throw that it needs next. */
  awaited: (Need & { id: string; unsettled: Unsettled }) | null = null;
  private undos: { before: BattleState; side: Side; action: Typed }[] = [];
  private redos: { side: Side; action: Typed }[] = [];
  /** Each viewer's log, and how many steps it covers. */
  private readonly logs = new Map<Viewer, { entries: LogEntry[]; steps: number }>();

  constructor(
    private readonly store: BattleStore,
    readonly battle: Battle,
  ) {
    this.game = gameOf(battle);
    const held = store.heldIn(battle.id);
    if (held) this.carryOut(held);
  }

  get state(): BattleState {
    return this.battle.snapshot.state;
  }

  get pending(): Decision[] {
    return this.awaited ? [] : pendingOf(this.game, this.state);
  }

  get canUndo(): boolean {
    return this.undos.length > 0;
  }

  get canRedo(): boolean {
    return this.redos.length > 0;
  }

  /** All that a viewer has been told. Only the steps since it was last asked for are read. */
  logFor(viewer: Viewer): readonly LogEntry[] {
    const { steps } = this.battle;
    const { entries, steps: read } = this.logs.get(viewer) ?? { entries: [], steps: 0 };
    for (const entry of logOf(steps.slice(read), viewer)) entries.push({ ...entry, line: entries.length });
    this.logs.set(viewer, { entries, steps: steps.length });
    return entries;
  }

  /** A computer player's `thoughts` are saved with its action. If anything throws, nothing has changed. */
  play(submission: Submission, thoughts?: Thoughts): Refusal | null {
    return this.carryOut({ submission, thoughts, throws: [] });
  }

  /** Returns whether that was the throw awaited. */
  throwDice(id: string, dice: Thrown): boolean {
    if (this.awaited?.id !== id) return false;
    this.carryOut(withThrow(this.awaited.unsettled, this.awaited.wanted, dice));
    return true;
  }

  useOwnDice(ownDice: boolean): void {
    const terms = { ...this.battle.terms, ownDice };
    this.store.setTerms(this.battle.id, terms);
    this.battle.terms = terms;
    if (this.awaited) this.carryOut(this.awaited.unsettled);
  }

  concede(side: Side): void {
    const outcome = concede(this.game, this.state, side);
    if ('refusal' in outcome) return;
    this.record(side, { type: 'concede' }, outcome);
    this.undos = [];
    this.redos = [];
  }

  undo(): void {
    const last = this.undos.at(-1);
    if (!last) return;
    // A fresh id, so that a late click on the decision that was undone cannot answer the restored one.
    const restored = { ...this.battle.snapshot, state: { ...last.before, decision: this.state.decision + 1 } };
    this.store.takeBack(this.battle, restored);
    this.battle.snapshot = restored;
    const told = this.battle.steps.splice(-1);
    for (const [viewer, log] of this.logs) {
      if (log.steps <= this.battle.steps.length) continue;
      log.entries.length -= logOf(told, viewer).length;
      log.steps--;
    }
    this.undos.pop();
    this.redos.push(last);
  }

  redo(): void {
    const next = this.redos.at(-1);
    const rest = this.redos.slice(0, -1);
    if (next && !this.play({ ...next, decision: this.state.decision })) this.redos = rest;
  }

  private carryOut(unsettled: Unsettled): Refusal | null {
    const { submission, thoughts, throws } = unsettled;
    const { side, action } = submission;
    const before = this.state;
    const played = settle(this.game, before, this.battle.terms, unsettled);
    if ('refusal' in played) return played.refusal;
    if ('need' in played) {
      this.store.hold(this.battle.id, unsettled);
      this.awaited = { ...played.need, id: `${before.decision}/${throws.length}`, unsettled };
      this.undos = [];
    } else {
      const outcome = withCommentary(this.battle, side, played, thoughts);
      const undoable = !thoughts && this.isUndoable(submission, outcome);
      this.record(side, action, outcome, thoughts?.mind);
      this.undos = undoable ? [...this.undos, { before, side, action }] : [];
    }
    this.redos = [];
    return null;
  }

  /** Undo reaches back to the last roll, draw or opposing decision, or the last action that could have revealed something. */
  private isUndoable({ side, action }: Submission, { state, chanced }: Outcome): boolean {
    const { system, scenario } = this.game;
    return (
      !chanced &&
      pendingOf(this.game, state).some((decision) => decision.side === side) &&
      !system.couldReveal(setupFor(scenario, side), viewOf(this.game, this.state, side), action)
    );
  }

  private record(side: Side, action: Typed, { state, reports }: Outcome, mind?: Mind): void {
    const { minds } = this.battle.snapshot;
    const snapshot: Snapshot = { state, minds: mind ? { ...minds, [side]: mind } : minds };
    this.store.record(this.battle, action, { side, reports }, snapshot);
    this.battle.snapshot = snapshot;
    this.battle.steps.push({ side, reports });
    this.awaited = null;
  }
}
