import { app, BrowserWindow, dialog, Menu, shell, type MenuItemConstructorOptions } from 'electron';
import { CREDITS } from '@shared/credits';
import type { MenuCommand } from '@shared/protocol/bridge';

const SEPARATOR: MenuItemConstructorOptions = { type: 'separator' };

function showAbout(): void {
  const window = BrowserWindow.getFocusedWindow();
  const about = {
    title: 'About Muster & Volley',
    message: `Muster & Volley ${app.getVersion()}`,
    detail: ['A miniatures-battle simulator, under the MIT licence.', CREDITS.join('\n')].join('\n\n'),
    buttons: ['Close'],
  };
  void (window ? dialog.showMessageBox(window, about) : dialog.showMessageBox(about));
}

async function showDataFolder(folder: string): Promise<void> {
  const fault = await shell.openPath(folder);
  if (fault) dialog.showErrorBox('The data folder could not be shown', `It is ${folder}\n\n${fault}`);
}

/** The page carries out each command, or says why it cannot. */
export function setMenuBar(send: (command: MenuCommand) => void, dataDir: string): void {
  // The page handles the keys, so they are only shown here. macOS registers them regardless.
  const item = (command: MenuCommand, label: string, accelerator?: string): MenuItemConstructorOptions => ({
    id: command,
    label,
    accelerator,
    registerAccelerator: false,
    click: (_item, _window, event) => {
      if (!event.triggeredByAccelerator) send(command);
    },
  });
  const isMac = process.platform === 'darwin';

  const menu = Menu.buildFromTemplate([
    ...(isMac ? [{ role: 'appMenu' } as const] : []),
    {
      label: '&Game',
      submenu: [
        item('home', 'Home'),
        item('continue', 'Continue'),
        SEPARATOR,
        item('quick-battle', 'Quick Battle'),
        item('campaigns', 'Campaigns'),
        item('editor', 'Editor'),
        item('lab', 'Balance Lab'),
        item('umpire', 'Umpire'),
        SEPARATOR,
        item('concede', 'Concede…'),
        SEPARATOR,
        item('settings', 'Settings…', 'CmdOrCtrl+,'),
        item('mute', 'Sound On or Off'),
        SEPARATOR,
        { role: isMac ? 'close' : 'quit' },
      ],
    },
    {
      label: '&Edit',
      submenu: [
        item('undo', 'Undo', 'CmdOrCtrl+Z'),
        item('redo', 'Redo', 'CmdOrCtrl+Shift+Z'),
        SEPARATOR,
        { role: 'cut' },
        { role: 'copy' },
        { role: 'paste' },
        { role: 'selectAll' },
      ],
    },
    {
      label: '&View',
      submenu: [
        item('zoom-in', 'Zoom In', 'Plus'),
        item('zoom-out', 'Zoom Out', '-'),
        item('fit', 'Fit the Table', '0'),
        SEPARATOR,
        item('text-larger', 'Larger Text', 'CmdOrCtrl+Plus'),
        item('text-smaller', 'Smaller Text', 'CmdOrCtrl+-'),
        SEPARATOR,
        { role: 'togglefullscreen' },
      ],
    },
    {
      label: '&Help',
      role: 'help',
      submenu: [
        item('keys', 'Keys', '?'),
        item('rulebook', 'Rulebook', 'F1'),
        SEPARATOR,
        { id: 'data-folder', label: 'Show the Data Folder', click: () => void showDataFolder(dataDir) },
        // A lone ampersand would mark the item's key.
        { id: 'about', label: 'About Muster && Volley', click: showAbout },
      ],
    },
  ]);
  Menu.setApplicationMenu(menu);
}
