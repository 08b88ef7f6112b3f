import { Menu, type MenuItemConstructorOptions } from 'electron';
import type { MenuCommand } from '@shared/protocol/bridge';

const SEPARATOR: MenuItemConstructorOptions = { type: 'separator' };

export function setMenuBar(send: (command: MenuCommand) => void): void {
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
      submenu: [item('home', 'Home'), item('concede', 'Concede…'), SEPARATOR, { role: isMac ? 'close' : 'quit' }],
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
    { label: '&Help', role: 'help', submenu: [item('keys', 'Keys', '?'), item('rulebook', 'Rulebook', 'F1')] },
  ]);
  Menu.setApplicationMenu(menu);
}
