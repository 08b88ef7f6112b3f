import { rmSync } from 'node:fs';
import { enableCompileCache, flushCompileCache } from 'node:module';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { app, clipboard, dialog, ipcMain, Menu, session, type BrowserWindow } from 'electron';
import type { Paper } from '@main/papers/layout';
import { resolveDataDir } from '@main/storage/data-dir';
import type { StorageFault } from '@main/storage/faults';
import backupWorkerFile from '@main/storage/rotation-worker?modulePath';
import { PUSH_CHANNEL, REQUEST_CHANNEL } from '@shared/protocol/bridge';
import { fileDialogs } from './file-dialogs';
import { logError, startLog } from './log';
import { setMenuBar } from './menu';
import { PAGE_URL, registerPageScheme, servePage } from './page';
import { chooseProfile } from './profile';
import { keepPageAlive } from './revival';
import { confinePages, confineSession, isFromMainFrame } from './security';
import { openWindow } from './window';

// Only an entry file knows where the build is: any other may be moved into a chunk.
const OUT_DIR = join(import.meta.dirname, '..');
const RESOURCES_DIR = join(OUT_DIR, '..', 'resources');

let window: BrowserWindow | null = null;

async function start(): Promise<void> {
  const dataDir = resolveDataDir(dataDirOption());
  startLog(dataDir);
  const { folder: userData, barred } = chooseProfile(dataDir);
  if (barred) process.once('exit', () => rmSync(userData, { recursive: true, force: true }));
  // The lock belongs to this folder, so games with different data folders can run side by side.
  app.setPath('userData', userData);
  if (!app.requestSingleInstanceLock()) {
    process.stderr.write('Muster & Volley is already open, and has been brought to the front.\n');
    app.quit();
    return;
  }
  app.on('second-instance', bringToFront);
  app.on('window-all-closed', () => app.quit());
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
  setMenuBar((command) => push({ type: 'menu', command }), dataDir);
  window = openWindow({
    url: PAGE_URL,
    preloadFile: join(OUT_DIR, 'preload', 'index.cjs'),
    sizeFile: join(dataDir, 'window.json'),
    iconFile: join(RESOURCES_DIR, 'icon.png'),
    logError,
  });
  // Last, so that it loads while the page's process starts.
  await startServices(dataDir, barred);
}

function dataDirOption(): string | undefined {
  // Not strict, because Chromium's switches come in the same list.
  const { values } = parseArgs({ args: process.argv, options: { 'data-dir': { type: 'string' } }, strict: false });
  const option = values['data-dir'];
  if (typeof option === 'boolean') throw new Error('--data-dir needs a folder.');
  return option;
}

async function startServices(dataDir: string, barred: StorageFault | null): Promise<void> {
  const surroundings = {
    dataDir,
    resourcesDir: RESOURCES_DIR,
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
  const premises = {
    program: import.meta.filename,
    backupWorkerFile,
    barred,
    alarm: push,
    reload: () => gameWindow().webContents.reload(),
    quit: () => app.quit(),
    relaunch() {
      app.relaunch();
      app.quit();
    },
  };
  const opening = import('./warden').then(({ Warden }) => new Warden(surroundings, premises));
  keepPageAlive(gameWindow(), () => void opening.then((warden) => warden.pageLost()).catch(logError));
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
  window.show();
  app.focus({ steal: true });
}

// Not awaited: Electron becomes ready only once this module has finished loading.
start().catch((error: unknown) => {
  logError(error);
  dialog.showErrorBox('Muster & Volley cannot start', error instanceof Error ? error.message : String(error));
  app.exit(1);
});
