// Sorts what a backup holds into things that can be restored one without another, and sets each beside what is here.
import { createHash } from 'node:crypto';
import { dayText } from '@shared/campaign/days';
import type { Holding } from '@shared/protocol/paper-requests';
import type { SavedBattle } from '@shared/protocol/requests';
import { capitalised, counted } from '@shared/wording';
import { digestOf, isNumbered, tablesOf, type Key, type Rows, type Table } from './backup-tables';
import { BattleStore } from './battles';
import { BookStore } from './books';
import type { Db } from './database';
import { DraftStore, type ListedDraft } from './drafts';

export interface Lot {
  holding: Holding;
  /** In the backup. */
  theirs: Rows;
  /** What it would replace. */
  ours: Rows;
}

/** The tables that books, battles and drafts account for, with all that they own. */
const ROOTS = ['forces', 'campaigns', 'changes', 'battles', 'drafts'];

const hashOf = (value: unknown): string => createHash('sha256').update(JSON.stringify(value)).digest('hex');

export function lotsOf(backup: Db, db: Db): Lot[] {
  const tables = tablesOf(db);
  const loose = tables.filter(({ name, owners }) => owners.length === 0 && !ROOTS.includes(name));
  return [
    ...bookLots(backup, db, tables),
    ...battleLots(backup, db),
    ...draftLots(backup, db, tables),
    ...loose.flatMap((table) => looseLots(backup, db, tables, table)),
  ];
}

/** Forces and campaigns that have a history in common, in either database, cannot be restored apart. */
function familiesIn(databases: readonly Db[]): string[][] {
  const families = new Map<string, string[]>();
  const ties = `SELECT id, id FROM forces UNION SELECT campaign, force FROM belligerents
                UNION SELECT a.subject, b.subject FROM subjects a JOIN subjects b USING (change)`;
  for (const pair of databases.flatMap((db) => db.prepare<[], string[]>(ties).raw().all())) {
    const family = [...new Set(pair.flatMap((id) => families.get(id) ?? [id]))].sort();
    for (const id of family) families.set(id, family);
  }
  return [...new Set(families.values())];
}

function bookRows(db: Db, family: string[]): Rows {
  const keys = (select: string): Key[] =>
    db.prepare<[string], Key>(`${select} IN (SELECT value FROM json_each(?))`).pluck().all(JSON.stringify(family));
  return {
    forces: keys('SELECT id FROM forces WHERE id'),
    campaigns: keys('SELECT id FROM campaigns WHERE id'),
    changes: keys('SELECT DISTINCT change FROM subjects WHERE subject'),
    battles: keys('SELECT battle FROM engagements WHERE battle NOT NULL AND campaign'),
  };
}

type Shelved = Record<'id' | 'name' | 'detail', string>;

function shelfOf(db: Db): Shelved[] {
  return [false, true].flatMap((deleted) =>
    new BookStore(db).shelf(deleted).map(({ id, kind, name, date, battles, forces }) => {
      const size = kind === 'campaign' ? counted(battles, 'battle') : counted(forces[0]?.units ?? 0, 'unit');
      return { id, name, detail: `${deleted ? 'deleted ' : ''}${kind}, ${dayText(date)}, ${size}` };
    }),
  );
}

function historyOf(db: Db, { changes }: Rows): string {
  const standing = 'SELECT count(*) FROM changes WHERE NOT undone AND id IN (SELECT value FROM json_each(?))';
  return counted(db.prepare<[string], number>(standing).pluck().get(JSON.stringify(changes)) ?? 0, 'change');
}

function bookLots(backup: Db, db: Db, tables: readonly Table[]): Lot[] {
  const [theirShelf, ourShelf] = [shelfOf(backup), shelfOf(db)];
  return familiesIn([backup, db]).flatMap((family): Lot[] => {
    const [theirs, ours] = [bookRows(backup, family), bookRows(db, family)];
    if (!theirs.forces?.length) return [];
    const isSame = (): boolean => digestOf(backup, tables, theirs) === digestOf(db, tables, ours);
    const standing = !ours.forces?.length ? 'new' : isSame() ? 'same' : 'different';
    const listed = (shelf: Shelved[], part: (book: Shelved) => string): string =>
      shelf
        .filter(({ id }) => family.includes(id))
        .map(part)
        .join('; ');
    const replaces = `${listed(ourShelf, ({ name, detail }) => `${name} (${detail})`)} and its history of ${historyOf(db, ours)}`;
    const holding: Holding = {
      key: `book/${hashOf(family)}`,
      name: listed(theirShelf, ({ name }) => name),
      detail: `${listed(theirShelf, ({ detail }) => detail)}, ${historyOf(backup, theirs)}`,
      standing,
      replaces: standing === 'different' ? replaces : null,
    };
    return [{ holding, theirs, ours }];
  });
}

interface Played extends SavedBattle {
  /** Its scenario, terms and seed. */
  origin: string;
  actions: (string | null)[];
  /** The action that is waiting for a player's own dice, with his throws so far. */
  held: string;
}

/** A campaign's battles go with their campaign. */
function loneBattlesIn(db: Db): Played[] {
  // A player may take up his own dice, or put them away, at any time.
  const origin = db.prepare(
    `SELECT scenario, json_remove(terms, '$.ownDice'), seed FROM battles b
     WHERE id = ? AND NOT EXISTS (SELECT 1 FROM engagements WHERE battle = b.id)`,
  );
  const actions = db
    .prepare<[number], string | null>('SELECT action FROM steps WHERE battle = ? ORDER BY number')
    .pluck();
  const held = db.prepare<[number], string>('SELECT action FROM unsettled WHERE battle = ?').pluck();
  return new BattleStore(db).list().flatMap((battle) => {
    const row = origin.get(battle.id);
    if (!row) return [];
    return [{ ...battle, origin: hashOf(row), actions: actions.all(battle.id), held: held.get(battle.id) ?? '' }];
  });
}

/** A battle has no id that travels. It is the same battle if it began alike, and one has only been played further. */
const isSameBattle = (a: Played, b: Played): boolean =>
  a.origin === b.origin && a.actions.slice(0, b.actions.length).every((action, step) => action === b.actions[step]);

const progressOf = ({ verdict, turn, turns, actions, held }: Played): string =>
  `${verdict ? 'finished' : `turn ${turn} of ${turns}`}, ${counted(actions.length - 1, 'action')}${held && ', waiting for dice'}`;

function battleLots(backup: Db, db: Db): Lot[] {
  const offered = loneBattlesIn(backup);
  const unpaired = new Set(loneBattlesIn(db));
  const twins = new Map<Played, Played>();
  const isIdentical = (a: Played, b: Played): boolean =>
    a.actions.length === b.actions.length && a.held === b.held && isSameBattle(a, b);
  for (const alike of [isIdentical, isSameBattle]) {
    for (const battle of offered.filter((each) => !twins.has(each))) {
      const twin = [...unpaired].find((ours) => alike(battle, ours));
      if (twin && unpaired.delete(twin)) twins.set(battle, twin);
    }
  }
  return offered.map((battle) => {
    const twin = twins.get(battle);
    const differs = twin && !isIdentical(battle, twin);
    return {
      holding: {
        key: `battle/${battle.id}/${twin?.id ?? ''}`,
        name: battle.title,
        detail: `battle, ${progressOf(battle)}`,
        standing: differs ? 'different' : twin ? 'same' : 'new',
        replaces: differs ? `${twin.title} (${progressOf(twin)})` : null,
      },
      theirs: { battles: [battle.id] },
      ours: { battles: twin ? [twin.id] : [] },
    };
  });
}

const changedOn = ({ savedAt }: ListedDraft): string =>
  `changed ${new Date(savedAt).toLocaleString('en-GB', { dateStyle: 'long', timeStyle: 'short' })}`;

function draftLots(backup: Db, db: Db, tables: readonly Table[]): Lot[] {
  const here = new DraftStore(db).list();
  return new DraftStore(backup).list().map((draft) => {
    const rows = { drafts: [draft.id] };
    const twin = here.find(({ id }) => id === draft.id);
    const differs = twin && digestOf(backup, tables, rows) !== digestOf(db, tables, rows);
    return {
      holding: {
        key: `draft/${draft.id}`,
        name: draft.scenario.title.trim() || 'Untitled',
        detail: `scenario draft, ${changedOn(draft)}`,
        standing: differs ? 'different' : twin ? 'same' : 'new',
        replaces: differs ? `${twin.scenario.title} (${changedOn(twin)})` : null,
      },
      theirs: rows,
      ours: twin ? rows : {},
    };
  });
}

/** The settings, and any table like them. A row is known by its key or, if that is only a number, by what it says. */
function looseLots(backup: Db, db: Db, tables: readonly Table[], table: Table): Lot[] {
  const digestsIn = (source: Db): Map<Key, string> => {
    const keys = source.prepare<[], Key>(`SELECT ${table.key} FROM "${table.name}"`).pluck().all();
    return new Map(keys.map((key) => [key, digestOf(source, tables, { [table.name]: [key] })]));
  };
  const ours = digestsIn(db);
  const known = new Set(ours.values());
  const isNamed = !isNumbered(table) && table.key !== 'rowid';
  const groups = Map.groupBy(digestsIn(backup), ([key, digest]): Holding['standing'] =>
    known.has(digest) ? 'same' : isNamed && ours.has(key) ? 'different' : 'new',
  );
  const words = table.name.replaceAll('_', ' ');
  return [...groups].map(([standing, entries]) => {
    const rows = { [table.name]: entries.map(([key]) => key) };
    return {
      holding: {
        key: `${table.name}/${standing}`,
        name: capitalised(words),
        detail: counted(entries.length, 'entry', 'entries'),
        standing,
        replaces: standing === 'different' ? `your ${words}` : null,
      },
      theirs: rows,
      ours: standing === 'different' ? rows : {},
    };
  });
}
