// One game between two computer players.
import { createHash } from 'node:crypto';
import { pendingOf, setupFor, startBattle, submit, viewOf, type Outcome } from '@main/engine/battle';
import { copy } from '@main/engine/copy';
import type { RuleSystem } from '@main/engine/system';
import { tallyOf, type Tally } from '@main/opponent/mind';
import { decide, newMind, standFast, type Answer, type Playable } from '@main/opponent/players';
import { nth } from '@shared/lists';
import { memo } from '@shared/memo';
import type { Computer, Temperament } from '@shared/protocol/players';
import { bySide, SIDES, type Side } from '@shared/protocol/side';
import type { Scenario } from '@shared/scenario/scenario';

export interface Fixture {
  scenario: Scenario;
  players: Record<Side, Computer>;
  seed: string | number;
}

export interface GameRecord {
  /** Null for a draw, or a game that did not end. */
  winner: Side | null;
  turns: number;
  /** The share of each side's figures that was lost. */
  losses: Record<Side, number>;
  actions: number;
  refused: number;
  /** Why it stalled: the first exception, fallback move or runaway action count. */
  stall: string | null;
  bloodless: boolean;
  decisionMs: number[];
  /** G2: each side's temperament, and how it fought. */
  conduct: Record<Side, Tally & { temperament: Temperament }>;
  /** A hash of its events. */
  digest: string;
}

/** An action that the rules accepted, and what its player said of it. */
export type Move = Omit<Answer, 'mind'> & { side: Side };

/** Whoever follows a game more closely than its record does. It must change nothing. */
export interface Witness {
  /** Stands in for the rules on the table, but not in the players' look-ahead. */
  rules?: RuleSystem;
  onMove(move: Move, outcome: Outcome): void;
}

/** The seed of a series' game, counted from 1. */
export const seedOfGame = (seed: Fixture['seed'], game: number): string => `${seed}/${game}`;

/** For each figure on the table, more actions than a turn could need. */
const RUNAWAY_ACTIONS = 5;

/** A scenario that was posted to a worker has its points boxed, and a copy has not. A series shares one, and so its survey. */
const copies = memo<Scenario>(1);

export function playGame(module: Playable, fixture: Fixture, witness?: Witness): GameRecord {
  const { players, seed } = fixture;
  const scenario = copies(fixture.scenario, '', () => copy(fixture.scenario));
  const game = { system: witness?.rules ?? module.rules, scenario, computers: SIDES };
  const setups = bySide((side) => setupFor(scenario, side));
  const minds = bySide((side) => newMind(seed, side, players[side]));
  const hash = createHash('sha256');
  const record: Omit<GameRecord, 'conduct' | 'digest'> = {
    winner: null,
    turns: 0,
    losses: { a: 0, b: 0 },
    actions: 0,
    refused: 0,
    stall: null,
    bloodless: true,
    decisionMs: [],
  };

  function note({ state, reports }: Outcome): Outcome['state'] {
    hash.update(JSON.stringify(reports));
    if (reports.some(({ event }) => module.doctrine.isFighting(event))) record.bloodless = false;
    const casualties = module.rules.casualties(state);
    record.losses = bySide((side) => Math.max(0, casualties[side].lost) / casualties[side].of);
    record.turns = state.turn;
    record.winner = state.verdict?.winner ?? null;
    return state;
  }

  function act(state: Outcome['state']): Outcome {
    const { id: decision, side } = nth(pendingOf(game, state), 0);
    const view = viewOf(game, state, side);
    const began = performance.now();
    const { action, mind, fault, plan, reason } = decide(module, players[side], setups[side], view, minds[side]);
    record.decisionMs.push(performance.now() - began);
    minds[side] = mind;
    if (fault) record.stall ??= `the look-ahead failed: ${fault}`;
    record.actions++;
    const outcome = submit(game, state, { side, decision, action });
    if (!('refusal' in outcome)) {
      witness?.onMove({ side, action, plan, reason, fault }, outcome);
      return outcome;
    }
    record.refused++;
    record.stall ??= `${JSON.stringify(action)} was refused: ${outcome.refusal.message}`;
    const standing = standFast(module, setups[side], view);
    const fallback = submit(game, state, { side, decision, action: standing });
    if ('refusal' in fallback) throw new Error(fallback.refusal.message);
    witness?.onMove({ side, action: standing }, fallback);
    return fallback;
  }

  try {
    let state = note(startBattle(game, seed));
    const { a, b } = module.rules.casualties(state);
    const mostActions = RUNAWAY_ACTIONS * (a.of + b.of) * (scenario.turns + 1);
    while (!state.verdict) {
      if (record.actions >= mostActions) throw new Error(`no verdict after ${mostActions} actions`);
      state = note(act(state));
    }
  } catch (error) {
    record.stall ??= error instanceof Error ? error.message : String(error);
  }
  const conduct = bySide((side) => ({ ...tallyOf(minds[side]), temperament: minds[side].temperament }));
  return { ...record, conduct, digest: hash.digest('hex') };
}
