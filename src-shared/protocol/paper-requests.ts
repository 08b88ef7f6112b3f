// Printing, exporting and backing up. The player chooses each file in a native dialog, so no request names a path.
import { z } from 'zod';
import { idSchema as id } from '../campaign/returns';
import { asking } from './asking';
import { REPORT_PAPERS, type ReportReplies } from './report-requests';

export const PAPER_REQUESTS = [
  asking('roll.export', { force: id, format: z.enum(['csv', 'xlsx']) }),
  asking('roll.print', { force: id }),
  /** The sheet to take to a real table. */
  asking('sheet.print', { force: id }),
  asking('return.print', { book: id, engagement: id }),
  ...REPORT_PAPERS,
  asking('backup.write', {}),
  /** Reads a backup and says what it holds. Nothing is changed. */
  asking('backup.choose', {}),
  /** Restores the backup last chosen. `replace` has the keys of the holdings that are to replace what is here. */
  asking('backup.restore', { replace: z.array(z.string().max(200)).max(100_000) }),
] as const;

/** One thing in a backup, which is restored whole or left out. */
export interface Holding {
  key: string;
  name: string;
  detail: string;
  /** Beside what is here already. */
  standing: 'new' | 'same' | 'different';
  /** What it would replace, if it is different. */
  replaces: string | null;
}

export interface BackupContents {
  file: string;
  /** ISO 8601. */
  madeAt: string;
  holdings: Holding[];
}

export interface Restored {
  added: number;
  replaced: number;
  /** Those that are different here, and were left so. */
  kept: number;
  /** Where everything was backed up before anything was replaced. */
  copy: string | null;
}

/** A file's path. Null always means that the player cancelled the dialog. */
type Saved = string | null;

export interface PaperReplies extends ReportReplies {
  'roll.export': Saved;
  'roll.print': Saved;
  'sheet.print': Saved;
  'return.print': Saved;
  'backup.write': Saved;
  'backup.choose': BackupContents | null;
  'backup.restore': Restored;
}
