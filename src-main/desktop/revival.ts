// Brings the page back when it has crashed or hung. The boxes are native, because the page cannot draw them.
import { app, dialog, type BrowserWindow } from 'electron';
import { logError } from './log';

/** At the third crash in a minute, the player is asked. */
const LOOP = { crashes: 3, milliseconds: 60_000 };

const SAVED = 'Your battles and campaigns are saved as they stood after your last action.';

export function keepPageAlive(window: BrowserWindow, onLost: () => void): void {
  const { webContents } = window;
  let crashes: number[] = [];
  let waiting: AbortController | null = null;

  /** True for the second of the two buttons. */
  async function asks(message: string, buttons: string[], signal?: AbortSignal): Promise<boolean> {
    const box = { type: 'warning' as const, title: 'Muster & Volley', message, detail: SAVED, buttons, signal };
    return (await dialog.showMessageBox(window, { ...box, defaultId: 0, cancelId: 0, noLink: true })).response === 1;
  }

  async function revive(reason: string): Promise<void> {
    logError(`The page stopped: ${reason}`);
    waiting?.abort();
    onLost();
    const now = performance.now();
    crashes = [...crashes.filter((then) => now - then < LOOP.milliseconds), now];
    if (crashes.length >= LOOP.crashes) {
      crashes = [];
      if (await asks('The game’s window keeps crashing.', ['Try again', 'Quit'])) {
        app.quit();
        return;
      }
    }
    // Chromium is still clearing up after the old page, and would itself crash if asked for a new one now.
    await new Promise((resolve) => setTimeout(resolve));
    if (!window.isDestroyed()) webContents.reload();
  }

  async function offerRestart(): Promise<void> {
    if (waiting) return;
    waiting = new AbortController();
    const restart = await asks('The game’s window is not responding.', ['Wait', 'Restart the window'], waiting.signal);
    waiting = null;
    if (restart && !window.isDestroyed()) webContents.forcefullyCrashRenderer();
  }

  webContents.on('render-process-gone', (_event, { reason }) => void revive(reason).catch(logError));
  webContents.on('unresponsive', () => void offerRestart().catch(logError));
  webContents.on('responsive', () => waiting?.abort());
}
