import { ensureBuilt } from './build.js';
import { ensureElectron } from './electron.js';
import { IS_CHECKOUT, ROOT } from './places.js';
import { Failure } from './report.js';
import { run, thisNodeFirst } from './run.js';
import { ensureSystemPackages, IS_ROOT } from './system-packages.js';
import { toolScript } from './tool.js';

export function hasDisplay(platform, env) {
  return platform !== 'linux' || Boolean(env.DISPLAY || env.WAYLAND_DISPLAY);
}

/** Chromium will not start as root with its sandbox. Everyone else keeps it. */
export function electronArguments(args, isRoot) {
  return [ROOT, ...(isRoot ? ['--no-sandbox'] : []), ...args];
}

export async function openGame(args, callerDir) {
  if (!hasDisplay(process.platform, process.env)) {
    const help = IS_CHECKOUT ? 'npm run -s muster -- --help' : 'muster --help';
    throw new Failure(`The game needs a display. Without one, use the command line: ${help}`);
  }
  const { executable } = await prepareDesktop({ xvfb: false });
  // Editors built on Electron leave this variable in their terminals, and it turns Electron into plain Node.
  const env = { ELECTRON_RUN_AS_NODE: undefined };
  return run(executable, electronArguments(args, IS_ROOT), { cwd: callerDir, env });
}

export async function runWindowTests(args) {
  const xvfb = !hasDisplay(process.platform, process.env);
  const electron = await prepareDesktop({ xvfb });
  const playwright = [toolScript('@playwright/test', 'playwright'), 'test', ...args];
  const env = { ...thisNodeFirst(), ...electron.env, ...(xvfb && { MUSTER_XVFB: '1' }) };
  return run(process.execPath, playwright, { env });
}

async function prepareDesktop(needs) {
  await ensureBuilt();
  const electron = await ensureElectron();
  await ensureSystemPackages(electron.executable, needs);
  return electron;
}
