// What the page knows of any mishap to the saved games, and what it has to tell the player.
import { create } from 'zustand';
import type { Alarm, Mishap, Notice } from '@shared/protocol/recovery';
import { useApp, type Screen } from '../app-state';
import { isDialogOpen } from '../commands';
import { askAboutRecovery, onAlarm } from '../main-process';

interface Known {
  mishap: Mishap | null;
  /** The player has chosen to carry on with what is still sound. */
  putOff: boolean;
  notice: Notice | { kind: 'outside-change'; shown: boolean } | null;
  /** Rises when the screen must be read again from the database. */
  reading: number;
}

export const useCondition = create<Known>(() => ({ mishap: null, putOff: false, notice: null, reading: 0 }));

/** The screens that show what the command line can change, and hold no work of the player's that is not yet saved. */
const READ_AGAIN: Screen['name'][] = ['shelf', 'roll', 'return'];

export const readAgain = (): void =>
  useCondition.setState(({ reading }) => ({ reading: reading + 1, notice: { kind: 'outside-change', shown: true } }));

async function learn(): Promise<void> {
  const { mishap, notice } = await askAboutRecovery('recovery.get');
  // Order sheets and lesson bookmarks go by a battle's number, which the next battle may now be given again.
  if (notice?.kind === 'recovered') localStorage.clear();
  useCondition.setState({ mishap, ...(notice && { notice }) });
}

function heed({ about }: Alarm): void {
  if (about === 'mishap') void learn();
  else if (READ_AGAIN.includes(useApp.getState().screen.name)) {
    const busy = isDialogOpen() || document.activeElement?.matches('input, textarea');
    if (busy) useCondition.setState({ notice: { kind: 'outside-change', shown: false } });
    else readAgain();
  }
}

/** Resolves when it is known whether the saved games could be opened. */
export function watchCondition(): Promise<void> {
  onAlarm(heed);
  useApp.subscribe((now, before) => now.screen !== before.screen && useCondition.setState({ notice: null }));
  return learn();
}

/** Either way, the error that led here has been dealt with. */
export function putOffRecovery(putOff: boolean): void {
  useApp.setState({ error: null });
  useCondition.setState({ putOff });
}

export const momentText = (iso: string): string =>
  new Date(iso).toLocaleString('en-GB', { dateStyle: 'full', timeStyle: 'short' });
