// Stands before the lobby, and answers for the database when it cannot be opened or proves to be damaged.
import { join } from 'node:path';
import { BadInput } from '@main/bad-input';
import type { Shelved } from '@main/storage/backup-shelf';
import { DATABASE_FILE, openDatabase, unopened } from '@main/storage/database';
import { faultOf, readOnlyFault, type StorageFault } from '@main/storage/faults';
import { latestSoundBackup, replaceDatabase } from '@main/storage/recovery';
import { postSentry, type Rounds } from '@main/storage/sentry';
import {
  RECOVERY_REQUESTS,
  type Alarm,
  type Condition,
  type Notice,
  type RecoveryRequest,
} from '@shared/protocol/recovery';
import type { Reply } from '@shared/protocol/requests';
import { bareType, openLobby } from './lobby';
import type { Services, Surroundings } from './services';

export interface Premises {
  /** The file that the game was started from. */
  program: string;
  backupWorkerFile: string;
  /** Why the data folder could not be used at launch. Only a new launch can try it again. */
  barred?: StorageFault | null;
  rounds?: Rounds;
  alarm: (alarm: Alarm) => void;
  reload: () => void;
  relaunch: () => void;
  quit: () => void;
}

export class Warden {
  private readonly file: string;
  private open: { lobby: Services; relieveSentry: () => Promise<void> } | null = null;
  private fault: StorageFault | null = null;
  /** The one that the player has been offered. Undefined until it has been looked for. */
  private backup: Shelved | null | undefined;
  private notice: Notice | null = null;

  constructor(
    private readonly surroundings: Surroundings,
    private readonly premises: Premises,
  ) {
    this.file = join(surroundings.dataDir, DATABASE_FILE);
    this.tryOpening();
  }

  async handle(message: unknown): Promise<Reply> {
    const type = bareType(message);
    const request = RECOVERY_REQUESTS.find((known) => known === type);
    if (!request) return this.open?.lobby.handle(message) ?? { ok: false, error: this.fault?.message ?? 'Not open.' };
    try {
      await this.carryOut(request);
      return { ok: true, value: this.condition(request === 'recovery.get') };
    } catch (error) {
      this.surroundings.logError(error);
      return { ok: false, error: error instanceof Error ? error.message : String(error) };
    }
  }

  /** The next page is told why it has been loaded. */
  async pageLost(): Promise<void> {
    this.notice = { kind: 'crashed' };
    await this.open?.lobby.abandon();
  }

  async close(): Promise<void> {
    const { open } = this;
    this.open = null;
    await open?.relieveSentry();
    await open?.lobby.close();
  }

  private async carryOut(request: RecoveryRequest): Promise<void> {
    const { barred, quit, relaunch, reload } = this.premises;
    if (request === 'recovery.quit') quit();
    else if (request === 'recovery.restore' || request === 'recovery.afresh') await this.recover(request);
    else if (request === 'recovery.retry' && barred) relaunch();
    else if (request === 'recovery.retry' && !this.open && this.tryOpening()) reload();
  }

  private async recover(request: RecoveryRequest): Promise<void> {
    if (this.fault?.kind !== 'damaged') throw new BadInput('Your saved games are not damaged.');
    const backup = request === 'recovery.restore' ? this.offered() : null;
    if (request === 'recovery.restore' && !backup) throw new BadInput('There is no sound backup.');
    await this.close();
    const setAside = replaceDatabase(this.file, backup);
    this.notice = { kind: 'recovered', backup: backup?.madeAt ?? null, setAside };
    this.tryOpening();
    this.premises.reload();
  }

  private tryOpening(): boolean {
    const { surroundings, premises, file } = this;
    const logError = (error: unknown): void => this.hear(error);
    this.backup = undefined;
    this.fault = premises.barred ?? readOnlyFault(surroundings.dataDir, file, `${file}-wal`, `${file}-shm`);
    try {
      if (this.fault) return false;
      const db = openDatabase(file);
      this.open = {
        lobby: openLobby({ ...surroundings, logError }, premises.program, db),
        relieveSentry: postSentry(db, {
          workerFile: premises.backupWorkerFile,
          rounds: premises.rounds,
          onOutsideChange: () => premises.alarm({ type: 'alarm', about: 'outside-change' }),
          onError: logError,
        }),
      };
      return true;
    } catch (error) {
      surroundings.logError(error);
      this.fault = faultOf(error, file) ?? unopened(file, error);
      return false;
    }
  }

  private hear(error: unknown): void {
    this.surroundings.logError(error);
    const fault = faultOf(error, this.file);
    if (this.fault || fault?.kind !== 'damaged') return;
    this.fault = fault;
    this.premises.alarm({ type: 'alarm', about: 'mishap' });
  }

  private offered(): Shelved | null {
    if (this.backup === undefined) this.backup = latestSoundBackup(this.file) ?? null;
    return this.backup;
  }

  private condition(withNotice: boolean): Condition {
    const { fault } = this;
    const notice = withNotice ? this.notice : null;
    if (withNotice) this.notice = null;
    const backup = fault?.kind === 'damaged' ? (this.offered()?.madeAt ?? null) : null;
    return {
      mishap: fault && { kind: fault.kind, message: fault.message, backup, canWait: this.open !== null },
      notice,
    };
  }
}
