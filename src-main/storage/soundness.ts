// A search of a whole database for damage.
import { gunzipSync } from 'node:zlib';
import { reading, versionOf, type Db } from './database';
import { damaged, faultOf } from './faults';

const JSON_COLUMNS = {
  battles: ['scenario', 'terms'],
  snapshots: ['state', 'minds'],
  steps: ['action', 'reports', 'patch'],
  engagements: ['papers'],
  drafts: ['scenario'],
  unsettled: ['action'],
};
const ZIPPED_COLUMNS = { steps: 'checkpoint', changes: 'records' };

function checkRecords(db: Db): void {
  // An earlier version has fewer.
  const tables = db.prepare<[], string>('SELECT name FROM sqlite_schema').pluck().all();
  const present = <T>(columns: Record<string, T>): [string, T][] =>
    Object.entries(columns).filter(([table]) => tables.includes(table));
  for (const [table, columns] of present(JSON_COLUMNS)) {
    const garbled = columns.map((column) => `NOT json_valid(${column})`).join(' OR ');
    if (db.prepare(`SELECT 1 FROM ${table} WHERE ${garbled}`).get()) {
      throw damaged(db.name, 'a record in it is garbled');
    }
  }
  for (const [table, column] of present(ZIPPED_COLUMNS)) {
    const zipped = db.prepare<[], Buffer>(`SELECT ${column} FROM ${table} WHERE ${column} IS NOT NULL`).pluck();
    for (const record of zipped.iterate()) gunzipSync(record);
  }
}

/** Throws a `StorageFault` unless it is sound. It changes nothing, and takes time in step with the file's size. */
export function checkSound(file: string): void {
  try {
    reading(file, (db) => {
      if (versionOf(db) < 1) throw damaged(file, 'it holds none of the game’s tables');
      if (db.pragma('integrity_check(1)', { simple: true }) !== 'ok') {
        throw damaged(file, 'part of it is missing or garbled');
      }
      if (db.prepare('PRAGMA foreign_key_check').get()) throw damaged(file, 'its records do not agree');
      checkRecords(db);
    });
  } catch (error) {
    throw faultOf(error, file) ?? error;
  }
}
