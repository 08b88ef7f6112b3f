// The editor's drafts. An id is random text, so it holds on any machine.
import { randomUUID } from 'node:crypto';
import { BadInput } from '@main/bad-input';
import type { StoredDraft, Tracing } from '@shared/protocol/editor-requests';
import type { Scenario } from '@shared/scenario/scenario';
import { atomically, type Db } from './database';

export interface ListedDraft {
  id: string;
  /** ISO 8601. */
  savedAt: string;
  scenario: Scenario;
}

const GONE = 'That draft is no longer in the list.';

const jsonOf = (tracing: Tracing | null): string | null => tracing && JSON.stringify(tracing);
const now = (): string => new Date().toISOString();

export class DraftStore {
  constructor(private readonly db: Db) {}

  create({ scenario, tracing, image }: StoredDraft): string {
    const id = randomUUID();
    atomically(this.db, () => {
      this.db
        .prepare('INSERT INTO drafts (id, saved_at, scenario, tracing) VALUES (?, ?, ?, ?)')
        .run(id, now(), JSON.stringify(scenario), jsonOf(tracing));
      this.setImage(id, image);
    });
    return id;
  }

  save(id: string, scenario: Scenario, tracing: Tracing | null): void {
    const { changes } = this.db
      .prepare('UPDATE drafts SET saved_at = ?, scenario = ?, tracing = ? WHERE id = ?')
      .run(now(), JSON.stringify(scenario), jsonOf(tracing), id);
    if (changes === 0) throw new BadInput(GONE);
  }

  setImage(id: string, image: string | null): void {
    atomically(this.db, () => {
      if (this.db.prepare('UPDATE drafts SET saved_at = ? WHERE id = ?').run(now(), id).changes === 0)
        throw new BadInput(GONE);
      if (image === null) this.db.prepare('DELETE FROM draft_images WHERE draft = ?').run(id);
      else this.db.prepare('INSERT OR REPLACE INTO draft_images (draft, image) VALUES (?, ?)').run(id, image);
    });
  }

  scenarioOf(id: string): Scenario {
    const json = this.db.prepare<[string], string>('SELECT scenario FROM drafts WHERE id = ?').pluck().get(id);
    if (json === undefined) throw new BadInput(GONE);
    return JSON.parse(json) as Scenario;
  }

  load(id: string): StoredDraft {
    const row = this.db
      .prepare<[string], { scenario: string; tracing: string | null; image: string | null }>(
        'SELECT scenario, tracing, image FROM drafts LEFT JOIN draft_images ON draft = id WHERE id = ?',
      )
      .get(id);
    if (!row) throw new BadInput(GONE);
    const tracing = row.tracing === null ? null : (JSON.parse(row.tracing) as Tracing);
    return { scenario: JSON.parse(row.scenario) as Scenario, tracing, image: row.image };
  }

  /** The one changed last comes first. */
  list(): ListedDraft[] {
    return this.db
      .prepare<[], Record<keyof ListedDraft, string>>(
        'SELECT id, saved_at AS savedAt, scenario FROM drafts ORDER BY saved_at DESC, rowid DESC',
      )
      .all()
      .map((row) => ({ ...row, scenario: JSON.parse(row.scenario) as Scenario }));
  }

  delete(id: string): void {
    this.db.prepare('DELETE FROM drafts WHERE id = ?').run(id);
  }
}
