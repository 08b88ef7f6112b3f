// Saved battles. One resumes from its snapshot, and replays from checkpoints and patches, never through the rules.
import { gunzipSync, gzipSync } from 'node:zlib';
import jsonPatch, { type Operation } from 'fast-json-patch';
import { BadInput } from '@main/bad-input';
import type { BattleState } from '@main/engine/system';
import type { Unsettled } from '@main/match/own-dice';
import type { Mind } from '@main/opponent/players';
import type { Report, Typed, Verdict } from '@shared/protocol/battle';
import type { SavedBattle, Terms } from '@shared/protocol/requests';
import type { Side } from '@shared/protocol/side';
import type { Scenario } from '@shared/scenario/scenario';
import { atomically, type Db } from './database';

/** Of the state, actions, events and minds inside a battle. */
const BATTLE_VERSION = 1;

export interface Snapshot {
  state: BattleState;
  /** Each computer player's dice, plan and memory. */
  minds: Partial<Record<Side, Mind>>;
}

/** An action and all that came of it. The opening has no side. */
export interface Step {
  side: Side | null;
  reports: Report[];
}

export interface Battle {
  id: number;
  scenario: Scenario;
  terms: Terms;
  seed: number;
  snapshot: Snapshot;
  steps: Step[];
}

const GONE = 'That battle is no longer in the list.';

const json = (value: unknown): string => JSON.stringify(value);
const checkpointOf = (state: BattleState): Buffer => gzipSync(json(state));
const stateIn = (checkpoint: Buffer): BattleState => JSON.parse(gunzipSync(checkpoint).toString()) as BattleState;

export class BattleStore {
  constructor(private readonly db: Db) {}

  create({ scenario, terms, seed, snapshot }: Omit<Battle, 'id' | 'steps'>, opening: Report[]): number {
    return atomically(this.db, () => {
      const { lastInsertRowid } = this.db
        .prepare('INSERT INTO battles (version, scenario, terms, seed) VALUES (?, ?, ?, ?)')
        .run(BATTLE_VERSION, json(scenario), json(terms), seed);
      const id = Number(lastInsertRowid);
      this.db
        .prepare('INSERT INTO steps (battle, number, reports, checkpoint) VALUES (?, 0, ?, ?)')
        .run(id, json(opening), checkpointOf(snapshot.state));
      this.keep(id, snapshot);
      return id;
    });
  }

  /** A new battle with the first `steps` of another. The last has its own state as a checkpoint, for later patches. */
  branch(from: number, { terms, seed, snapshot, steps }: Omit<Battle, 'id' | 'scenario'>): number {
    return atomically(this.db, () => {
      const { lastInsertRowid } = this.db
        .prepare(
          'INSERT INTO battles (version, scenario, terms, seed) SELECT ?, scenario, ?, ? FROM battles WHERE id = ?',
        )
        .run(BATTLE_VERSION, json(terms), seed, from);
      const id = Number(lastInsertRowid);
      const copyStep = this.db.prepare(
        `INSERT INTO steps (battle, number, side, action, reports, patch, checkpoint)
         SELECT ?, number, side, action, ?, patch, coalesce(?, checkpoint) FROM steps WHERE battle = ? AND number = ?`,
      );
      for (const [number, { reports }] of steps.entries())
        copyStep.run(
          id,
          json(reports),
          number === steps.length - 1 ? checkpointOf(snapshot.state) : null,
          from,
          number,
        );
      this.keep(id, snapshot);
      return id;
    });
  }

  /** The action, its events, a patch and the new snapshot go in together or not at all. Each turn adds a checkpoint. */
  record({ id, steps, snapshot: { state: before } }: Battle, action: Typed, step: Step, after: Snapshot): void {
    const patch = jsonPatch.compare(before, after.state);
    const checkpoint = after.state.turn === before.turn ? null : checkpointOf(after.state);
    this.changing(id, () => {
      this.db
        .prepare(
          'INSERT INTO steps (battle, number, side, action, reports, patch, checkpoint) VALUES (?, ?, ?, ?, ?, ?, ?)',
        )
        .run(id, steps.length, step.side, json(action), json(step.reports), json(patch), checkpoint);
      this.keep(id, after);
      this.db.prepare('DELETE FROM unsettled WHERE battle = ?').run(id);
    });
  }

  /** It is kept until the battle's next step is recorded. */
  hold(id: number, action: Unsettled): void {
    this.changing(id, () =>
      this.db.prepare('INSERT OR REPLACE INTO unsettled (battle, action) VALUES (?, ?)').run(id, json(action)),
    );
  }

  heldIn(id: number): Unsettled | null {
    const held = this.db.prepare<[number], string>('SELECT action FROM unsettled WHERE battle = ?').pluck().get(id);
    return held === undefined ? null : (JSON.parse(held) as Unsettled);
  }

  setTerms(id: number, terms: Terms): void {
    this.db.prepare('UPDATE battles SET terms = ? WHERE id = ?').run(json(terms), id);
  }

  /** Forgets the last step. */
  takeBack({ id, steps }: Battle, restored: Snapshot): void {
    this.changing(id, () => {
      this.db.prepare('DELETE FROM steps WHERE battle = ? AND number = ?').run(id, steps.length - 1);
      this.keep(id, restored);
    });
  }

  load(id: number): Battle {
    const row = this.db
      .prepare<[number], Record<'scenario' | 'terms' | 'state' | 'minds', string> & Record<'version' | 'seed', number>>(
        'SELECT version, scenario, terms, seed, state, minds FROM battles JOIN snapshots ON battle = id WHERE id = ?',
      )
      .get(id);
    if (!row) throw new BadInput(GONE);
    if (row.version > BATTLE_VERSION) {
      throw new BadInput('That battle was saved by a newer Muster & Volley. Update the game to open it.');
    }
    const steps = this.db
      .prepare<[number], { side: Side | null; reports: string }>(
        'SELECT side, reports FROM steps WHERE battle = ? ORDER BY number',
      )
      .all(id);
    return {
      id,
      scenario: JSON.parse(row.scenario) as Scenario,
      terms: JSON.parse(row.terms) as Terms,
      seed: row.seed,
      snapshot: { state: JSON.parse(row.state) as BattleState, minds: JSON.parse(row.minds) as Snapshot['minds'] },
      steps: steps.map(({ side, reports }) => ({ side, reports: JSON.parse(reports) as Report[] })),
    };
  }

  tableOf(id: number): Scenario['table'] {
    const json = this.db
      .prepare<[number], string>("SELECT scenario -> 'table' FROM battles WHERE id = ?")
      .pluck()
      .get(id);
    if (!json) throw new BadInput(GONE);
    return JSON.parse(json) as Scenario['table'];
  }

  standingOf(id: number): { terms: Terms; finished: boolean } {
    const row = this.db
      .prepare<[number], { terms: string; verdict: string | null }>(
        'SELECT terms, verdict FROM battles JOIN snapshots ON battle = id WHERE id = ?',
      )
      .get(id);
    if (!row) throw new BadInput(GONE);
    return { terms: JSON.parse(row.terms) as Terms, finished: row.verdict !== null };
  }

  /** The state after each step in turn. It is changed in place, so it must be read before the next is asked for. */
  *statesOf(id: number): Generator<[step: number, state: BattleState]> {
    const steps = this.db
      .prepare<[number], { checkpoint: Buffer | null; patch: string }>(
        'SELECT checkpoint, patch FROM steps WHERE battle = ? ORDER BY number',
      )
      .all(id);
    let state: BattleState | undefined;
    for (const [step, { checkpoint, patch }] of steps.entries()) {
      if (checkpoint) state = stateIn(checkpoint);
      else jsonPatch.applyPatch(state, JSON.parse(patch) as Operation[]);
      if (state) yield [step, state];
    }
  }

  stateAfter(id: number, step: number): BattleState {
    const [first, ...since] = this.db
      .prepare<{ id: number; step: number }, { checkpoint: Buffer; patch: string }>(
        `SELECT checkpoint, patch FROM steps WHERE battle = :id AND number <= :step AND number >= (
           SELECT max(number) FROM steps WHERE battle = :id AND number <= :step AND checkpoint IS NOT NULL
         ) ORDER BY number`,
      )
      .all({ id, step });
    if (!first) throw new BadInput(GONE);
    const state = stateIn(first.checkpoint);
    for (const { patch } of since) jsonPatch.applyPatch(state, JSON.parse(patch) as Operation[]);
    return state;
  }

  /** The one played last comes first. */
  list(): SavedBattle[] {
    type Row = Pick<SavedBattle, 'id' | 'title' | 'turn' | 'turns' | 'savedAt'> &
      Record<Side | 'terms', string> & { verdict: string | null };
    return this.db
      .prepare<[], Row>(
        `SELECT id, scenario ->> 'title' AS title, scenario ->> 'turns' AS turns, terms,
                scenario ->> '$.sides.a.name' AS a, scenario ->> '$.sides.b.name' AS b, turn, verdict, saved_at AS savedAt
         FROM battles JOIN snapshots ON battle = id ORDER BY saved_at DESC, id DESC`,
      )
      .all()
      .map(({ a, b, terms, verdict, ...row }) => {
        const { players, openTable, playedOn } = JSON.parse(terms) as Terms;
        return {
          ...row,
          sides: { a, b },
          players,
          verdict: verdict === null ? null : (JSON.parse(verdict) as Verdict),
          ...(openTable && { openTable }),
          ...(playedOn && { playedOn }),
        };
      });
  }

  delete(id: number): void {
    this.db.prepare('DELETE FROM battles WHERE id = ?').run(id);
  }

  /** `muster restore` may have replaced a battle while it was in play. */
  private changing(id: number, deed: () => unknown): void {
    atomically(this.db, () => {
      if (!this.db.prepare('SELECT 1 FROM battles WHERE id = ?').get(id)) throw new BadInput(GONE);
      deed();
    });
  }

  private keep(id: number, { state, minds }: Snapshot): void {
    this.db
      .prepare(
        'INSERT OR REPLACE INTO snapshots (battle, turn, verdict, saved_at, state, minds) VALUES (?, ?, ?, ?, ?, ?)',
      )
      .run(id, state.turn, state.verdict && json(state.verdict), new Date().toISOString(), json(state), json(minds));
  }
}
