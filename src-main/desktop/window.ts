import { BrowserWindow, dialog, screen, type Rectangle, type Size } from 'electron';
import { readWindowSize, writeWindowSize } from './window-size';

const MINIMUM: Size = { width: 1280, height: 720 };
const DEFAULT_CONTENT: Size = { width: 1600, height: 1000 };

interface WindowOptions {
  url: string;
  preloadFile: string;
  sizeFile: string;
  iconFile: string;
  logError: (error: unknown) => void;
}

/** Opens the game's one window, at the size it had last time. */
export function openWindow({ url, preloadFile, sizeFile, iconFile, logError }: WindowOptions): BrowserWindow {
  const saved = readWindowSize(sizeFile);
  const window = new BrowserWindow({
    ...centred(saved ?? DEFAULT_CONTENT),
    show: false,
    title: 'Muster & Volley',
    icon: iconFile,
    backgroundColor: '#271c14',
    minWidth: MINIMUM.width,
    minHeight: MINIMUM.height,
    webPreferences: {
      preload: preloadFile,
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  });
  // First, so that the page's process starts while the window is being shown.
  // This also rejects when the player closes the window early, which is no reason for an error box.
  window.loadURL(url).catch(logError);
  window.show();
  // On Linux the menu bar has no height until the window is shown.
  if (!saved) window.setBounds(centred(withFrame(window, DEFAULT_CONTENT)));
  if (saved?.maximized) window.maximize();

  window.webContents.on('will-prevent-unload', (event) => {
    // Preventing this event overrules the page, and lets the window close.
    if (closesUnsaved(window)) event.preventDefault();
  });
  window.on('close', () => {
    const { width, height } = window.getNormalBounds();
    try {
      writeWindowSize(sizeFile, { width, height, maximized: window.isMaximized() });
    } catch (error) {
      logError(error);
    }
  });
  return window;
}

const closesUnsaved = (window: BrowserWindow): boolean =>
  dialog.showMessageBoxSync(window, {
    type: 'warning',
    title: 'Muster & Volley',
    message: 'The latest changes to this scenario could not be saved.',
    detail: 'Stay, and try again when the cause is mended.',
    buttons: ['Stay', 'Lose the changes'],
    defaultId: 0,
    cancelId: 0,
    noLink: true,
  }) === 1;

function withFrame(window: BrowserWindow, content: Size): Size {
  const outer = window.getBounds();
  const inner = window.getContentBounds();
  return { width: content.width + outer.width - inner.width, height: content.height + outer.height - inner.height };
}

function centred(wanted: Size): Rectangle {
  const area = screen.getPrimaryDisplay().workArea;
  const width = Math.max(MINIMUM.width, Math.min(wanted.width, area.width));
  const height = Math.max(MINIMUM.height, Math.min(wanted.height, area.height));
  return {
    x: area.x + Math.max(0, Math.floor((area.width - width) / 2)),
    y: area.y + Math.max(0, Math.floor((area.height - height) / 2)),
    width,
    height,
  };
}
