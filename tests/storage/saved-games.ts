// A data folder with something in it to lose.
import { join } from 'node:path';
import { beginBattle } from '@main/match/beginning';
import { BattleStore } from '@main/storage/battles';
import { openDatabase } from '@main/storage/database';
import { inTheOpen, scratchFolder } from '../match/support';

export const HOT_SEAT = { players: { a: 'human', b: 'human' }, openTable: true };

export function using(file, work) {
  const db = openDatabase(file);
  try {
    return work(db);
  } finally {
    db.close();
  }
}

export const addBattleTo = (db) =>
  beginBattle(new BattleStore(db), { ...inTheOpen(), summary: 'A long story. '.repeat(900) }, HOT_SEAT, 1);

export const addBattle = (file) => using(file, addBattleTo);
export const battlesIn = (file) => using(file, (db) => new BattleStore(db).list().length);

export function savedGames() {
  const folder = scratchFolder();
  const file = join(folder, 'muster.sqlite');
  addBattle(file);
  return { folder, file };
}

export const valueOf = ({ ok, value, error }) => {
  if (!ok) throw new Error(error);
  return value;
};
