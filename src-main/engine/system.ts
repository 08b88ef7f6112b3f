// The contract between the engine and a rule system.
import type { z } from 'zod';
import type { BattleView, CommonEvent, Decision, Preview, Refusal, Typed, Verdict } from '@shared/protocol/battle';
import type { Side, Viewer } from '@shared/protocol/side';
import type { Problem, Scenario, Setup } from '@shared/scenario/scenario';
import type { Dice, Stream } from './dice';

/** T4.2: how the objectives stand. */
export interface Standing {
  /** Points that can no longer be lost. */
  banked: Record<Side, number>;
  held: Record<string, Side | null>;
  scouted: Record<string, string[] | 'reported'>;
}

/** Plain JSON: no classes, Maps, closures or undefined. A system adds its units and its stack of frames. */
export interface BattleState {
  turn: number;
  /** The id of the pending decisions. */
  decision: number;
  rolls: Stream;
  draws: Stream;
  standing: Standing;
  verdict: Verdict | null;
}

export interface Types {
  scenario: Scenario;
  state: BattleState;
  action: Typed;
  event: Typed;
  view: BattleView;
  options: unknown;
  gesture: Typed;
  preview: Preview;
}

export interface Context<T extends Types = Types> {
  scenario: T['scenario'];
  dice: Dice;
  /**
   * Seen by everyone unless `seenBy` says otherwise. The event is copied, so it may hold live units.
   * One of the type `revealed` makes its action final, whatever `couldReveal` said.
   */
  emit(event: T['event'] | CommonEvent, seenBy?: Viewer[]): void;
}

export interface RuleSystem<T extends Types = Types> {
  readonly id: string;
  readonly scenarioSchema: z.ZodType<T['scenario']>;
  readonly actionSchema: z.ZodType<T['action']>;
  readonly gestureSchema: z.ZodType<T['gesture']>;

  /** What is wrong with the forces of a scenario that fits the schema. */
  problems(scenario: T['scenario']): Problem[];
  /** Adds the system's own part to the state of a new battle. Some rules differ for the sides that `computers` names. */
  start(context: Context<T>, common: BattleState, computers: readonly Side[]): T['state'];
  /** Fits a battle under way to new players, in place, if any of its state depends on `computers`. Someone is still asked. */
  reseat?(scenario: T['scenario'], state: T['state'], computers: readonly Side[]): void;
  /** Who must choose, and what. Empty while the rules can run on by themselves. */
  pending(state: T['state']): Omit<Decision, 'id'>[];
  /** Runs one step of the sequence of play. It is called until someone must choose or there is a verdict. */
  advance(context: Context<T>, state: T['state']): void;
  /** Carries out an action that has passed `check` in this `view`, on a copy. Only here do hidden things have any effect. */
  apply(context: Context<T>, state: T['state'], side: Side, action: T['action'], view: T['view']): void;
  /** T4.3: how much each side has lost, of how much; and what breaks it, if that is not simply the scenario's share. */
  casualties(state: T['state']): Record<Side, { lost: number; of: number; breaksAt?: number }>;
  /** Whether either side knows something that the other may not. */
  hasSecrets(scenario: T['scenario'], state: T['state']): boolean;
  /** Adds to the common view a list of what the viewer may see. It may share objects with the state. */
  view(scenario: T['scenario'], state: T['state'], common: BattleView): T['view'];

  // The rest are given only what a player knows, so they cannot leak.

  check(setup: Setup, view: T['view'], action: T['action']): Refusal | null;
  /** Whether the action could have shown something hidden, had it been there. Such an action cannot be undone. */
  couldReveal(setup: Setup, view: T['view'], action: T['action']): boolean;
  /** What the player can do now, and why not the rest. */
  options(setup: Setup, view: T['view']): T['options'];
  /** Rolls and stores nothing. */
  preview(setup: Setup, view: T['view'], gesture: T['gesture']): T['preview'];
  /** Sensible actions for the pending decision: never none, and each passes `check`. */
  candidates(setup: Setup, view: T['view']): T['action'][];
}
