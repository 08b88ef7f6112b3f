import { mkdirSync } from 'node:fs';
import { enableCompileCache, flushCompileCache } from 'node:module';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { app, clipboard, dialog, ipcMain, Menu, session, type BrowserWindow } from 'electron';
import type { Paper } from '@main/papers/layout';
import { resolveDataDir } from '@main/storage/data-dir';
import { PUSH_CHANNEL, REQUEST_CHANNEL } from '@shared/protocol/bridge';
import { fileDialogs } from './file-dialogs';
import { logError, startLog } from './log';
import { setMenuBar } from './menu';
import { PAGE_URL, registerPageScheme, servePage } from './page';
import { confinePages, confineSession, isFromMainFrame } from './security';
import { openWindow } from './window';

// Only an entry file knows where the build is: any other may be moved into a chunk.
const OUT_DIR = join(import.meta.dirname, '..');

let window: BrowserWindow | null = null;

async function start(): Promise<void> {
  const dataDir = resolveDataDir(dataDirOption());
  startLog(dataDir);
  const userData = join(dataDir, 'electron');
  mkdirSync(userData, { recursive: true });
  // The lock belongs to this folder, so games with different data folders can run side by side.
  app.setPath('userData', userData);
  if (!app.requestSingleInstanceLock()) {
    app.quit();
    return;
  }
  app.on('second-instance', bringToFront);
  app.on('window-all-closed', () => app.quit());
  app.on('render-process-gone', (_event, _contents, { reason }) => logError(`The page stopped: ${reason}`));
  enableCompileCache(join(userData, 'compiled'));
  // V8 would let the page's nursery grow to 100 MB over a few battles, and hold nothing but garbage.
  // The page also calls `gc` when a table is put away.
  app.commandLine.appendSwitch('js-flags', '--max-semi-space-size=8 --expose-gc');
  // Or Electron would build a menu bar of its own first.
  Menu.setApplicationMenu(null);
  registerPageScheme();
  confinePages();

  await app.whenReady();
  confineSession(session.defaultSession);
  servePage(join(OUT_DIR, 'renderer'));
  setMenuBar((command) => push({ type: 'menu', command }));
  window = openWindow({
    url: PAGE_URL,
    preloadFile: join(OUT_DIR, 'preload', 'index.cjs'),
    sizeFile: join(dataDir, 'window.json'),
    logError,
  });
  // Last, so that it loads while the page's process starts.
  await startServices(dataDir);
}

function dataDirOption(): string | undefined {
  // Not strict, because Chromium's switches come in the same list.
  const { values } = parseArgs({ args: process.argv, options: { 'data-dir': { type: 'string' } }, strict: false });
  const option = values['data-dir'];
  if (typeof option === 'boolean') throw new Error('--data-dir needs a folder.');
  return option;
}

async function startServices(dataDir: string): Promise<void> {
  const surroundings = {
    dataDir,
    resourcesDir: join(OUT_DIR, '..', 'resources'),
    workerFile: join(OUT_DIR, 'main', 'worker.js'),
    push,
    logError,
    // An older Electron returns no promise.
    copy: (text: string) => void Promise.resolve(clipboard.writeText(text)).catch(logError),
    stationer: {
      ...fileDialogs(gameWindow),
      // The fonts are not loaded until something is printed.
      pdfOf: async (paper: Paper) => (await import('./printer')).pdfOf(paper),
      pageOf: async (paper: Paper) => (await import('@main/papers/page')).pageOf(paper),
    },
  };
  const opening = import('./lobby').then(({ openLobby }) => openLobby(surroundings, import.meta.filename));
  ipcMain.handle(REQUEST_CHANNEL, async (event, message: unknown) => {
    if (!window || !isFromMainFrame(event, window)) throw new Error('Only the game window may send requests.');
    return (await opening).handle(message);
  });
  const services = await opening;
  app.once('will-quit', (event) => {
    event.preventDefault();
    void services
      .close()
      .catch(logError)
      .finally(() => {
        flushCompileCache();
        app.exit();
      });
  });
}

function gameWindow(): BrowserWindow {
  if (!window) throw new Error('The game has no window.');
  return window;
}

function push(message: unknown): void {
  if (window && !window.isDestroyed()) window.webContents.send(PUSH_CHANNEL, message);
}

function bringToFront(): void {
  if (!window || window.isDestroyed()) return;
  if (window.isMinimized()) window.restore();
  window.focus();
}

// Not awaited: Electron becomes ready only once this module has finished loading.
start().catch((error: unknown) => {
  logError(error);
  dialog.showErrorBox('Muster & Volley cannot start', error instanceof Error ? error.message : String(error));
  app.exit(1);
});
