// What can go wrong with the database, in the player's words.
import { accessSync, constants, existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { BadInput } from '@main/bad-input';
import type { MishapKind } from '@shared/protocol/recovery';

export class StorageFault extends BadInput {
  constructor(
    readonly kind: MishapKind,
    message: string,
    cause?: unknown,
  ) {
    super(message, { cause });
  }
}

export const damaged = (file: string, how: string, cause?: unknown): StorageFault =>
  new StorageFault('damaged', `${file} is damaged: ${how}.`, cause);

/** Of the first of these that exists and may not be written to. */
export function readOnlyFault(...paths: string[]): StorageFault | null {
  for (const path of paths.filter((each) => existsSync(each))) {
    try {
      accessSync(path, constants.W_OK);
    } catch (error) {
      return readOnly(path, error);
    }
  }
  return null;
}

function readOnly(path: string, cause: unknown): StorageFault {
  const cure = 'Allow writing to it, or choose another folder with --data-dir.';
  return new StorageFault('read-only', `${path} is read-only, so nothing can be saved. ${cure}`, cause);
}

/** Null if an error that came of using the database `file` is no fault of the file or its disk. */
export function faultOf(error: unknown, file: string): StorageFault | null {
  if (error instanceof StorageFault) return error;
  if (!(error instanceof Error) || error instanceof BadInput) return null;
  const { code = '', path = file } = error as NodeJS.ErrnoException;
  const folder = dirname(path);
  const full = (state: string): StorageFault =>
    new StorageFault('full', `The disk that holds ${folder} is ${state}. Make some room, and try again.`, error);

  if (code === 'SQLITE_NOTADB') return damaged(file, 'it does not begin as a database does', error);
  if (code.startsWith('SQLITE_CORRUPT')) return damaged(file, 'part of it is missing or garbled', error);
  if (isGarbled(error, code)) return damaged(file, 'a record in it is garbled', error);
  if (/^(SQLITE_FULL|ENOSPC|EDQUOT|EFBIG)$/.test(code)) return full('full');
  // SQLite reports a quota, and a full disk under its index of the log, as it does a bad sector.
  if (/^SQLITE_IOERR_(WRITE|FSYNC|TRUNCATE|SHMSIZE|SHMOPEN)$/.test(code)) return full('full, or failing');
  if (code.startsWith('SQLITE_BUSY')) {
    return new StorageFault('busy', `Another program is using ${file}. Let it finish, and try again.`, error);
  }
  if (/^(SQLITE_READONLY|EACCES|EROFS)/.test(code)) return readOnlyFault(folder, file) ?? readOnly(folder, error);
  return code.startsWith('SQLITE_CANTOPEN') ? readOnlyFault(folder, file) : null;
}

/** SQLite has no checksums, so damage inside a long record shows only when that is parsed or unzipped. */
const isGarbled = (error: Error, code: string): boolean =>
  /^Z_(DATA|BUF)_ERROR$/.test(code) ||
  ((error instanceof SyntaxError || code === 'SQLITE_ERROR') && error.message.includes('JSON'));
