// The baseline of the window benchmarks: Electron, one window, and one of the pages beside this file.
import { join } from 'node:path';
import { app, BrowserWindow } from 'electron';

const option = (name) => app.commandLine.getSwitchValue(name);
const [width, height] = option('size').split('x').map(Number);

app.setPath('userData', option('data-dir'));
void app.whenReady().then(() => {
  const window = new BrowserWindow({ width, height, useContentSize: true });
  return window.loadFile(join(import.meta.dirname, option('page')));
});
