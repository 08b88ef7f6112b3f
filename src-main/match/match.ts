// One battle in play: the players' actions, the computer's turns, and what is pushed to the screen.
import { BadInput } from '@main/bad-input';
import { setupFor, viewOf } from '@main/engine/battle';
import { newMind, standFast, type Answer } from '@main/opponent/players';
import type { Question, Thinker } from '@main/opponent/thinker';
import type { BattleStore } from '@main/storage/battles';
import { systemOf } from '@main/systems/registry';
import type { Decision, Hint, Preview, Refusal } from '@shared/protocol/battle';
import type { Thrown } from '@shared/protocol/own-dice';
import { effortOf, type Computer } from '@shared/protocol/players';
import type { BattlePush } from '@shared/protocol/pushes';
import type { Viewer } from '@shared/protocol/side';
import { z } from 'zod';
import { Adviser } from './adviser';
import { Audience } from './audience';
import { Ledger } from './ledger';

export interface Venue {
  store: BattleStore;
  thinker: Thinker;
  push(message: BattlePush): void;
  logError(error: unknown): void;
  /** Puts an error in the player's words. */
  explain?(error: unknown): string;
}

const NOT_SEATED: Refusal = { code: 'not-your-turn', rule: 'T4.1', message: 'It is the other side’s turn.' };

/** Far more actions than any turn needs: the computer is going round in circles. */
const RUNAWAY_ACTIONS = 3000;

export function validated<T>(schema: z.ZodType<T>, value: unknown, what: string): T {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  throw new BadInput(`That ${what} is malformed.\n${z.prettifyError(result.error)}`);
}

export class Match {
  private readonly ledger: Ledger;
  private readonly audience: Audience;
  private readonly adviser: Adviser;
  private thinking: Promise<void> | null = null;
  private closed = false;

  constructor(
    private readonly venue: Venue,
    readonly id: number,
  ) {
    this.ledger = new Ledger(venue.store, venue.store.load(id));
    this.audience = new Audience(this.ledger);
    this.adviser = new Adviser(this.ledger.game, venue.thinker);
    this.changed(false);
  }

  get atTable(): Viewer | null {
    return this.audience.atTable;
  }

  act(decision: number, action: unknown): Refusal | null {
    const checked = validated(this.ledger.game.system.actionSchema, action, 'action');
    const side = this.audience.seat;
    if (!side) return NOT_SEATED;
    const { state } = this.ledger;
    const refusal = this.ledger.play({ side, decision, action: checked });
    if (refusal) return refusal;
    this.adviser.notice(state, side, checked);
    this.changed(true);
    return null;
  }

  /** Null if it is not the viewer's turn, or if he has acted by the time that the hint is ready. */
  async hint(): Promise<Hint | null> {
    const { state } = this.ledger;
    const side = this.audience.seat;
    const hint = side && (await this.adviser.hint(state, side));
    return this.closed || this.ledger.state !== state ? null : hint;
  }

  preview(gesture: unknown): Preview | null {
    const { game, state } = this.ledger;
    const checked = validated(game.system.gestureSchema, gesture, 'gesture');
    const side = this.audience.seat;
    if (!side) return null;
    const [setup, view] = [setupFor(game.scenario, side), viewOf(game, state, side)];
    const preview = game.system.preview(setup, view, checked);
    return { ...preview, final: preview.action !== null && game.system.couldReveal(setup, view, preview.action) };
  }

  undo(): void {
    if (!this.ledger.canUndo) return;
    this.ledger.undo();
    this.adviser.forget();
    this.changed(false);
  }

  redo(): void {
    if (!this.ledger.canRedo) return;
    this.ledger.redo();
    this.changed(true);
  }

  concede(): void {
    const side = this.audience.conceding;
    if (!side || this.ledger.state.verdict) return;
    this.ledger.concede(side);
    this.changed(true);
  }

  throwDice(roll: string, dice: Thrown): void {
    if (this.ledger.throwDice(roll, dice)) this.changed(true);
  }

  /** If they are put away in the middle of an action, the game rolls the rest. */
  useOwnDice(on: boolean): void {
    const waiting = this.ledger.awaited !== null;
    this.ledger.useOwnDice(on);
    this.changed(waiting);
  }

  liftCurtain(): void {
    const update = this.audience.liftCurtain();
    if (update) this.venue.push(update);
  }

  /** Has the computer play for as long as the decision is its own. With `passFirst` it stands fast, this once. */
  resume(passFirst = false): void {
    this.thinking ??= this.playComputer(passFirst)
      .catch((error: unknown) => {
        if (this.closed) return;
        this.venue.logError(error);
        this.venue.push({
          type: 'fault',
          battle: this.id,
          message: this.venue.explain?.(error) ?? (error instanceof Error ? error.message : String(error)),
        });
      })
      .finally(() => (this.thinking = null));
  }

  /** Resolves when the computer has nothing more to do. */
  async settled(): Promise<void> {
    await this.thinking;
  }

  close(): void {
    this.closed = true;
  }

  private changed(fresh: boolean): void {
    this.venue.push(this.audience.show(fresh));
    if (this.computersTurn()) this.resume();
  }

  private computersTurn(): (Decision & { player: Computer }) | undefined {
    for (const decision of this.ledger.pending) {
      const player = this.ledger.battle.terms.players[decision.side];
      if (player !== 'human') return { ...decision, player };
    }
    return undefined;
  }

  private async playComputer(passFirst: boolean): Promise<void> {
    const { game, battle } = this.ledger;
    let actions = 0;
    for (let turn = this.computersTurn(); turn && !this.closed; turn = this.computersTurn()) {
      if (++actions > RUNAWAY_ACTIONS) throw new Error('The computer gave order after order without ending its turn.');
      const { id: decision, side, player } = turn;
      const { state } = this.ledger;
      const setup = setupFor(game.scenario, side);
      const view = viewOf(game, state, side);
      const mind = battle.snapshot.minds[side] ?? newMind(battle.seed, side, player);
      const question = { system: game.system.id, player, setup, view, mind };
      const answer = passFirst && actions === 1 ? null : await this.think(question);
      if (this.isOvertaken(decision)) continue;
      if (answer?.fault !== undefined)
        this.venue.logError(new Error(`The General’s look-ahead failed: ${answer.fault}`));
      const refusal = answer && this.ledger.play({ side, decision, action: answer.action }, answer);
      // A refused move is never tried again.
      if (refusal) this.venue.logError(new Error(`The computer’s action was refused: ${refusal.message}`));
      if (refusal || !answer) {
        const fallback = standFast(systemOf(game.system.id), setup, view);
        const stuck = this.ledger.play(
          { side, decision, action: fallback },
          { mind: answer?.mind ?? mind, plan: answer?.plan },
        );
        if (stuck) throw new Error(`The computer has no legal action: ${stuck.message}`);
      }
      if (this.ledger.state.turn > state.turn) actions = 1;
      this.venue.push(this.audience.show(true));
    }
  }

  /** G4: if the General's worker dies or hangs, doctrine answers in a fresh one. */
  private async think(question: Question): Promise<Answer> {
    const { thinker } = this.venue;
    try {
      return await thinker.think(question);
    } catch (error) {
      if (this.closed || effortOf(question.player) === 0) throw error;
      const fault = error instanceof Error ? error.message : String(error);
      return { ...(await thinker.think({ ...question, player: 'doctrine' })), fault };
    }
  }

  /** While the computer thought, the player may have conceded or left. */
  private isOvertaken(decision: number): boolean {
    return this.closed || this.ledger.state.decision !== decision;
  }
}
