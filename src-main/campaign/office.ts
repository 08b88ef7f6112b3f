// The orderly room: every change to a force or campaign is made here, wholly or not at all.
import { randomBytes, randomInt } from 'node:crypto';
import { BadInput } from '@main/bad-input';
import { copy } from '@main/engine/copy';
import { BattleStore } from '@main/storage/battles';
import { BookStore } from '@main/storage/books';
import { ChangeLog, type Change, type ChangeKind } from '@main/storage/changes';
import { atomically, type Db } from '@main/storage/database';
import { recordsOf, revisionsBetween } from '@main/storage/records';
import { systemOf } from '@main/systems/registry';
import { engagementInHand, type Book } from '@shared/campaign/campaign';
import type { Linked } from '@shared/campaign/linked';
import type { ForceReturn } from '@shared/campaign/returns';
import { isPresent, type Force } from '@shared/campaign/roll';
import { nth } from '@shared/lists';
import type { OpenBook } from '@shared/protocol/campaign-requests';
import { LARGEST_SEED } from '@shared/protocol/requests';
import { entryOf } from '@shared/scenario/ids';
import { carryOutReturn } from './after-battle';
import { LinkedLibrary } from './linked-library';
import { fileReports } from './march-report';
import { Sitting } from './sitting';

/** Where ids and the seeds of names and ratings come from. Tests give their own. */
export interface Chance {
  newId: (prefix: string) => string;
  newSeed: () => number;
}

/** An id begins with a letter, so that no spreadsheet takes it for a number. */
const REAL_CHANCE: Chance = {
  newId: (prefix) => `${prefix}-${randomBytes(6).toString('hex')}`,
  newSeed: () => randomInt(LARGEST_SEED),
};

const idOf = ({ campaign, forces }: Book): string => (campaign ?? nth(forces, 0)).id;

const subjectsOf = ({ campaign, forces }: Book): string[] =>
  [...(campaign ? [campaign] : []), ...forces].map(({ id }) => id);

const presentIn = ({ establishment }: Sitting, { men, units }: Force): number =>
  establishment.countsMen ? men.filter(isPresent).length : units.filter(({ disbanded }) => !disbanded).length;

export class Office {
  readonly books: BookStore;
  readonly changes: ChangeLog;
  readonly battles: BattleStore;
  readonly library: LinkedLibrary;

  constructor(
    private readonly db: Db,
    readonly resourcesDir: string,
    readonly chance: Chance = REAL_CHANCE,
  ) {
    this.books = new BookStore(db);
    this.changes = new ChangeLog(db);
    this.battles = new BattleStore(db);
    this.library = new LinkedLibrary(resourcesDir);
  }

  linkedOf({ campaign }: Book): Linked | null {
    return campaign?.linked ? this.library.get(campaign.linked.id) : null;
  }

  /** On a copy of the book, so that nothing that is done in it is kept. */
  rehearse(book: Book, system = nth(book.forces, 0).system, seed: string | number = this.chance.newSeed()): Sitting {
    return new Sitting(copy(book), systemOf(system).campaigning, seed, this.chance.newId);
  }

  /** Makes one change to a book. `deed` returns what Undo calls it. If it throws, nothing has changed. */
  change(id: string, kind: ChangeKind, deed: (sitting: Sitting) => string): void {
    this.atomically(() => {
      const book = this.books.load(id);
      // A return must come out the same as it was shown, and the same again after it is withdrawn.
      // A march must find the enemy that it was shown.
      const seed = kind === 'return' || kind === 'march' ? engagementSeed(book) : undefined;
      this.keep(book, kind, this.rehearse(book, undefined, seed), deed);
    });
  }

  /** Makes a new force or campaign, from forces that are in no campaign or from nothing. Returns its id. */
  found(system: string, forces: readonly string[], deed: (sitting: Sitting) => string, seed?: number): string {
    return this.atomically(() => {
      if (new Set(forces).size < forces.length) throw new BadInput('A force cannot fight itself.');
      const books = forces.map((id) => this.books.load(id));
      const taken = books.find(({ campaign }) => campaign)?.campaign;
      if (taken) throw new BadInput(`That force is already in ${taken.name}.`);
      const book = { campaign: null, forces: books.flatMap((each) => each.forces), engagements: [] };
      const sitting = this.rehearse(book, system, seed);
      this.keep(book, 'founding', sitting, deed);
      return idOf(sitting.book);
    });
  }

  /** Changes the papers of the engagement in hand, which are no part of any roll until the return is accepted. */
  draft(id: string, deed: (sitting: Sitting) => void): void {
    this.atomically(() => {
      const book = this.books.load(id);
      const sitting = this.rehearse(book);
      deed(sitting);
      this.changes.writeUnlogged(revisionsBetween(recordsOf(book), recordsOf(sitting.book)));
    });
  }

  undo(id: string): void {
    this.atomically(() => {
      const { undo } = this.reachOf(this.books.load(id));
      if (undo) this.changes.setUndone(undo, true);
    });
  }

  redo(id: string): void {
    this.atomically(() => {
      const { redo } = this.reachOf(this.books.load(id));
      if (redo) this.changes.setUndone(redo, false);
    });
  }

  /** Forgets the engagement in hand. If nothing has been changed since it was opened, the calendar goes back too. */
  callOff(id: string): void {
    this.atomically(() => {
      const book = this.books.load(id);
      const engagement = engagementInHand(book);
      if (!engagement) throw new BadInput('There is no battle to call off.');
      const last = this.changes.history(subjectsOf(book)).findLast(({ undone }) => !undone);
      if (last && last.kind !== 'founding' && this.changes.created(last, engagement.id)) {
        this.changes.setUndone(last, true);
        this.changes.forgetUndone(subjectsOf(book));
        return;
      }
      this.change(id, 'march', (sitting) => {
        sitting.book.engagements.pop();
        return `Call off ${engagement.title}`;
      });
    });
  }

  /** K2.5: undoes the last return and everything since, and leaves it waiting with the same dice. */
  withdraw(id: string, engagement: string): void {
    this.atomically(() => {
      const book = this.books.load(id);
      const { withdrawal } = this.reachOf(book);
      if (withdrawal?.engagement !== engagement)
        throw new BadInput('Only the last return can be withdrawn. An earlier one can be amended.');
      for (const change of withdrawal.changes.toReversed()) this.changes.setUndone(change, true);
      this.changes.forgetUndone(subjectsOf(book));
    });
  }

  open(id: string): OpenBook {
    const stored = this.books.load(id);
    const book = fileReports(this, stored) ? this.books.load(id) : stored;
    const linked = this.linkedOf(book);
    const { undo, redo, withdrawal } = this.reachOf(book);
    const at = book.campaign?.linked?.at ?? '';
    const stage = linked && entryOf(linked.stages, at);
    const fought = book.engagements.flatMap(({ id: key, battle }) =>
      battle === null ? [] : [[key, this.battles.tableOf(battle)] as const],
    );
    return {
      ...book,
      id: idOf(book),
      establishment: systemOf(nth(book.forces, 0).system).campaigning.establishment,
      linked,
      strengths: Object.fromEntries(book.forces.map((force) => [force.id, this.changes.strengths(force.id)])),
      tables: {
        ...Object.fromEntries(fought),
        ...(linked && stage && { [at]: this.library.scenarioOf(linked, stage).table }),
      },
      waiting: this.waitingIn(book),
      undo: undo?.label ?? null,
      redo: redo?.label ?? null,
      withdrawal: withdrawal && {
        engagement: withdrawal.engagement,
        undoes: withdrawal.changes.slice(1).map(({ label }) => label),
      },
    };
  }

  /** K2.5: the return that is waiting, as accepting it would carry it out. */
  waitingIn(book: Book): ForceReturn[] | null {
    const engagement = engagementInHand(book);
    if (engagement?.status !== 'reported') return null;
    const sitting = this.rehearse(book, undefined, engagementSeed(book));
    return engagement.reports.map((report) => carryOutReturn(sitting, engagement, report));
  }

  atomically<T>(deed: () => T): T {
    return atomically(this.db, deed);
  }

  private keep(before: Book, kind: ChangeKind, sitting: Sitting, deed: (sitting: Sitting) => string): void {
    const label = deed(sitting);
    const { book, entries, engagement } = sitting;
    const revisions = revisionsBetween(recordsOf(before), recordsOf(book));
    if (revisions.length === 0) return;
    const strengths = book.forces.flatMap((force) => {
      const was = before.forces.find(({ id }) => id === force.id);
      const present = presentIn(sitting, force);
      const same = was?.date === force.date && presentIn(sitting, was) === present && engagement === null;
      return same ? [] : [{ force: force.id, date: force.date, present, engagement }];
    });
    this.changes.record({ kind, label, subjects: subjectsOf(book), revisions, entries, strengths });
  }

  private reachOf(book: Book): {
    undo?: Change;
    redo?: Change;
    withdrawal: { engagement: string; changes: Change[] } | null;
  } {
    const history = this.changes.history(subjectsOf(book));
    const standing = history.filter(({ undone }) => !undone);
    const [last, next] = [standing.at(-1), history.find(({ undone }) => undone)];
    const from = standing.findLastIndex(({ kind }) => kind === 'return' || kind === 'founding');
    const accepted = book.engagements.findLast(({ status }) => status === 'accepted');
    return {
      ...(last?.kind === 'edit' && { undo: last }),
      ...(next?.kind === 'edit' && { redo: next }),
      withdrawal:
        accepted && standing[from]?.kind === 'return'
          ? { engagement: accepted.id, changes: standing.slice(from) }
          : null,
    };
  }
}

export const engagementSeed = ({ campaign, engagements }: Book): string =>
  `${campaign?.seed ?? 0}/${engagements.length}`;
