// Answers the page's requests to print, export, back up and restore.
import type { z } from 'zod';
import { BadInput } from '@main/bad-input';
import type { Office } from '@main/campaign/office';
import { found } from '@main/campaign/sitting';
import { writeRoll } from '@main/rosters/export';
import { holdingsOf, restoreBackup } from '@main/storage/backup';
import { BACKUP_EXTENSION, packBackup, readBackupFile, withBackup } from '@main/storage/backup-file';
import type { Db } from '@main/storage/database';
import type { Establishment } from '@shared/campaign/establishment';
import type { Force } from '@shared/campaign/roll';
import type { PAPER_REQUESTS } from '@shared/protocol/paper-requests';
import type { Handlers } from '@shared/protocol/requests';
import { fileNameOf, writeWhole } from './files';
import type { Paper } from './layout';
import { reportPaper } from './report';
import { returnPaper } from './return';
import { rollPaper } from './roll';
import { tableMapPaper } from './table-map';
import { tableSheet } from './table-sheet';

export interface FileKind {
  name: string;
  extension: string;
}

/** What only the desktop can do. A dialog gives null if it is cancelled. */
export interface Stationer {
  /** It asks before it gives the name of a file that exists. */
  chooseNew(kind: FileKind, suggested: string): Promise<string | null>;
  chooseExisting(kind: FileKind): Promise<string | null>;
  pdfOf(paper: Paper): Promise<Uint8Array>;
  /** The same as one page of HTML. */
  pageOf(paper: Paper): Promise<string>;
}

const PDF: FileKind = { name: 'PDF', extension: 'pdf' };
const WEB_PAGE: FileKind = { name: 'Web page', extension: 'html' };
const SPREADSHEETS = { csv: 'CSV', xlsx: 'Excel workbook' };
const BACKUP: FileKind = { name: 'Muster & Volley backup', extension: BACKUP_EXTENSION };

interface Surroundings {
  db: Db;
  office: Office;
  stationer: Stationer | undefined;
  /** Closes the battle in play, which a restore may replace. */
  leave: () => void;
}

export function paperHandlers({
  db,
  office,
  stationer,
  leave,
}: Surroundings): Handlers<z.infer<(typeof PAPER_REQUESTS)[number]>['type']> {
  /** Its bytes are kept, so that what is restored is what was shown. */
  let chosen: { file: string; bytes: Buffer } | null = null;

  function desktop(): Stationer {
    if (!stationer) throw new BadInput('Files can be chosen only in the desktop game.');
    return stationer;
  }

  async function save(
    kind: FileKind,
    title: string,
    make: () => Uint8Array | Promise<Uint8Array>,
  ): Promise<string | null> {
    const file = await desktop().chooseNew(kind, fileNameOf(title, kind.extension));
    if (file !== null) writeWhole(file, await make());
    return file;
  }

  const print = (paper: Paper): Promise<string | null> => save(PDF, paper.title, () => desktop().pdfOf(paper));

  function rollOf(id: string): [Establishment, Force, campaign: string | undefined] {
    const { establishment, forces, campaign } = office.open(id);
    return [establishment, found(forces, id, 'force'), campaign?.name];
  }

  return {
    'roll.export': ({ force: id, format }) => {
      const [establishment, force] = rollOf(id);
      const kind = { name: SPREADSHEETS[format], extension: format };
      return save(kind, force.name, () => writeRoll(establishment, force, format));
    },
    'roll.print': ({ force }) => print(rollPaper(...rollOf(force))),
    'sheet.print': ({ force }) => print(tableSheet(...rollOf(force))),
    'return.print': ({ book: id, engagement: wanted }) => {
      const book = office.open(id);
      const engagement = found(book.engagements, wanted, 'battle');
      const returns = engagement.status === 'accepted' ? engagement.returns : book.waiting;
      if (!returns) throw new BadInput(`${engagement.title} is still being fought, so it has no return.`);
      return print(returnPaper(book, engagement, returns));
    },
    'report.save': ({ format, report }) => {
      const paper = reportPaper(report);
      if (format === 'pdf') return print(paper);
      return save(WEB_PAGE, paper.title, async () => Buffer.from(await desktop().pageOf(paper)));
    },
    'map.print': ({ map }) => print(tableMapPaper(map)),
    'backup.write': () =>
      save(BACKUP, `Muster and Volley ${new Date().toLocaleDateString('sv')}`, () => packBackup(db)),
    'backup.choose': async () => {
      chosen = null;
      const file = await desktop().chooseExisting(BACKUP);
      if (file === null) return null;
      const bytes = readBackupFile(file);
      const contents = withBackup(file, bytes, (backup) => ({
        file,
        madeAt: backup.madeAt,
        holdings: holdingsOf(backup.db, db),
      }));
      chosen = { file, bytes };
      return contents;
    },
    'backup.restore': ({ replace }) => {
      if (!chosen) throw new BadInput('Choose a backup first.');
      const { file, bytes } = chosen;
      chosen = null;
      leave();
      return withBackup(file, bytes, (backup) => restoreBackup(backup.db, db, replace));
    },
  };
}
