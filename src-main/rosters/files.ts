// Rolls in files that the command line names.
import { readFileSync, statSync } from 'node:fs';
import { extname } from 'node:path';
import { BadInput } from '@main/bad-input';
import { nth } from '@shared/lists';
import { MOST_ROLL_BYTES, tooBigText, type DateOrder } from '@shared/protocol/roster-requests';
import { DoubtfulDate, firstSheetWithRoll, readRoll, type Roll } from './read';
import { readSpreadsheet } from './sheets';

const CAUSES: Record<string, string | undefined> = {
  ENOENT: 'there is no such file or folder',
  EISDIR: 'this is a folder, not a file',
  EACCES: 'permission is denied',
  EBUSY: 'another program has it open',
};

function withFile<T>(file: string, deed: () => T): T {
  try {
    return deed();
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw code ? new BadInput(`${file}: it cannot be read: ${CAUSES[code] ?? code}`) : error;
  }
}

export interface FileReading {
  sheet?: string;
  dates?: DateOrder;
}

export async function readRollFile(file: string, { sheet: wanted, dates }: FileReading): Promise<Roll> {
  const bytes = withFile(file, () => {
    const entry = statSync(file);
    if (entry.isCharacterDevice() || entry.isBlockDevice()) throw new BadInput(`${file}: this is not an ordinary file`);
    if (entry.size > MOST_ROLL_BYTES) throw new BadInput(tooBigText(file));
    return readFileSync(file);
  });
  const spreadsheet = await readSpreadsheet(file, bytes);
  const names = spreadsheet.sheets.flatMap(({ name }) => name ?? []);
  const sheet = wanted === undefined ? firstSheetWithRoll(spreadsheet) : names.indexOf(wanted);
  if (wanted !== undefined && sheet < 0)
    throw new BadInput(`${file}: it has no sheet called “${wanted}”. Its sheets: ${names.join(', ') || 'none'}`);
  try {
    const roll = readRoll(spreadsheet, sheet, { dates });
    if (names.length > 1 && wanted === undefined)
      roll.warnings.unshift(
        `read the sheet “${nth(names, sheet)}”, the first with a roll; --sheet chooses another of the ${names.length}`,
      );
    return roll;
  } catch (error) {
    throw error instanceof DoubtfulDate
      ? new BadInput(`${error.message}. Add --dates day-first or --dates month-first.`)
      : error;
  }
}

export function formatOf(file: string): 'csv' | 'xlsx' {
  const format = extname(file).slice(1).toLowerCase();
  if (format !== 'csv' && format !== 'xlsx') throw new BadInput(`${file}: the name must end in .csv or .xlsx`);
  return format;
}
