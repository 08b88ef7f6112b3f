// What a killed game has left, held against all that it had acknowledged.
import assert from 'node:assert/strict';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Office } from '@main/campaign/office';
import { viewOf } from '@main/engine/battle';
import { gameOf } from '@main/match/ledger';
import { backupsOf } from '@main/storage/backup-shelf';
import { openDatabase } from '@main/storage/database';
import { checkSound } from '@main/storage/soundness';
import { bookDigest, digestOf, PASTIMES } from './tireless-player';

const LATEST_KILL_MS = 1500;

export class Inquest {
  /** The last that was acknowledged of each. */
  battles = new Map();
  books = new Map();
  lastBooks = {};
  tally = { kills: 0, acknowledged: 0, savedButNotYetAcknowledged: 0 };

  constructor(dataDir) {
    this.dataDir = dataDir;
  }

  /** The kill comes `delay` after the life's third acknowledgement, by which time play has moved on from the last. */
  life(number, kill) {
    const pastime = PASTIMES[number % PASTIMES.length];
    const delay = parseInt(digestOf(['kill', number]).slice(0, 8), 16) % LATEST_KILL_MS;
    const seen = new Set([...this.battles.values(), ...this.books.values()]);
    let fresh = 0;
    const tell = ({ battle, book, digest }) => {
      if (book) this.lastBooks[pastime.campaign] = book;
      (book ? this.books : this.battles).set(book ?? battle, digest);
      if (seen.has(digest)) return;
      seen.add(digest);
      this.tally.acknowledged++;
      if (++fresh === 3) setTimeout(kill, delay);
    };
    return { pastime: { ...pastime, lastBook: this.lastBooks[pastime.campaign] }, seed: number * 1000, tell };
  }

  /** On a copy, so that the next life meets the files just as the kill left them. */
  hold() {
    const copy = mkdtempSync(join(tmpdir(), 'muster-inquest-'));
    const file = join(copy, 'muster.sqlite');
    cpSync(this.dataDir, copy, { recursive: true, filter: (path) => path !== join(this.dataDir, 'electron') });
    const db = openDatabase(file);
    try {
      assert.equal(db.pragma('integrity_check', { simple: true }), 'ok');
      assert.deepEqual(db.pragma('foreign_key_check'), []);
      for (const backup of backupsOf(file)) checkSound(backup.file);
      const office = new Office(db, 'resources');
      const battles = db.prepare('SELECT id FROM battles').pluck().all();
      for (const id of new Set([...battles, ...this.battles.keys()])) this.examineBattle(office.battles, id);
      for (const id of this.books.keys()) this.examineBook(office, id);
      const steps = db.prepare('SELECT count(*) FROM steps').pluck().get();
      const returns = db.prepare("SELECT count(*) FROM engagements WHERE status = 'accepted'").pluck().get();
      const backups = backupsOf(file).length;
      Object.assign(this.tally, { kills: this.tally.kills + 1, battles: battles.length, steps, returns, backups });
    } finally {
      db.close();
      rmSync(copy, { recursive: true });
    }
  }

  examineBattle(store, id) {
    const battle = store.load(id);
    const last = battle.steps.length - 1;
    assert.deepEqual(store.stateAfter(id, last), battle.snapshot.state, `battle ${id} is half saved`);
    if (!this.battles.has(id)) return;
    const shown = (step) => digestOf(viewOf(gameOf(battle), store.stateAfter(id, step), 'a'));
    const step = [...battle.steps.keys()].findLast((each) => shown(each) === this.battles.get(id));
    assert.notEqual(step, undefined, `battle ${id} has lost what the player was shown`);
    if (step < last) this.tally.savedButNotYetAcknowledged++;
    this.battles.set(id, shown(last));
  }

  /** It is as it was last acknowledged, or one whole change further on. */
  examineBook(office, id) {
    const digest = () => bookDigest(office.books.load(id));
    const found = digest();
    const change = office.changes.history([id]).at(-1);
    office.atomically(() => office.changes.setUndone(change, true));
    const before = digest();
    office.atomically(() => office.changes.setUndone(change, false));
    assert.equal(digest(), found, `campaign ${id} is half changed`);
    assert.ok([found, before].includes(this.books.get(id)), `campaign ${id} has lost a change`);
    if (found !== this.books.get(id)) this.tally.savedButNotYetAcknowledged++;
    this.books.set(id, found);
  }
}
