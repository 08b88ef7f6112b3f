import { join } from 'node:path';
import { ensureBuilt } from './build.js';
import { openGame, runWindowTests } from './desktop.js';
import { gatheringFigures } from './figures.js';
import { ensureInstalled } from './install.js';
import { OUT, ROOT } from './places.js';
import { run, thisNodeFirst } from './run.js';
import { toolScript } from './tool.js';

/** One for each npm script. It takes the extra arguments and the caller's folder, and gives an exit code. */
export const TASKS = {
  start: openGame,
  muster,
  build,
  prepare: () => (isOwnInstall(process.env, ROOT) ? 0 : build()),
  package: async (args) => (await import('../package/package.js')).makePackages(args),
  test: async () => (await build()) || (await tool('vitest', ['run'])) || runWindowTests([]),
  'test:unit': (args) => tool('vitest', ['run', ...args]),
  'test:e2e': runWindowTests,
  'test:package': (args) => runWindowTests(['--config', 'tests/package', ...args]),
  soak,
  bench: (args) => gatheringFigures(() => bench(args)),
  lint,
  typecheck: (args) => tool('typescript', args, 'tsc'),
  boundaries: (args) => tool('dependency-cruiser', ['src-main', 'src-renderer', 'src-shared', ...args], 'depcruise'),
  unused: (args) => tool('knip', args),
  format: (args) => tool('prettier', ['--write', '--log-level', 'warn', ...(args.length > 0 ? args : ['.'])]),
};

/** The arguments for the game if these ask for `muster play`, and otherwise null. */
export function playArguments(args) {
  const command = args.findIndex((arg, index) => !arg.startsWith('-') && args[index - 1] !== '--data-dir');
  const wantsHelp = args.includes('--help') || args.includes('-h');
  return args[command] === 'play' && !wantsHelp ? args.toSpliced(command, 1) : null;
}

/**
 * npm runs `prepare` to pack the project and to install it from git, and both need a build. It also runs it after
 * `npm install` or `npm ci` in a clone, which need none: every script builds for itself.
 */
export function isOwnInstall({ npm_command: command, npm_config_local_prefix: project }, root) {
  return ['install', 'ci'].includes(command) && project === root;
}

async function muster(args, callerDir) {
  const play = playArguments(args);
  if (play) return openGame(play, callerDir);
  await ensureBuilt();
  return run(process.execPath, [join(OUT, 'main', 'cli.js'), ...args], { cwd: callerDir });
}

async function build() {
  await ensureBuilt();
  return 0;
}

/** `--engine` and `--window` each run their half alone. Other arguments go to the runner of the first half that runs. */
async function bench(args) {
  const parts = ['--strength', '--engine', '--window'];
  const [strength, engine, window] = parts.map((flag) => args.includes(flag));
  const rest = args.filter((arg) => !parts.includes(arg));
  const inWindow = (more) => runWindowTests(['--config', 'tests/bench', ...more]);
  if (strength) return tool('vitest', ['run', '--mode', 'strength', ...rest]);
  if (window && !engine) return inWindow(rest);
  await ensureBuilt();
  const failed = await tool('vitest', ['run', '--mode', 'timing', ...rest]);
  return (engine && !window ? 0 : await inWindow([])) || failed;
}

/** `--window` runs the window's half alone. Any other arguments go to Vitest, and leave that half out. */
async function soak(args) {
  const inWindow = (more) => runWindowTests(['--config', 'tests/soak', ...more]);
  if (args.includes('--window')) return inWindow(args.filter((arg) => arg !== '--window'));
  const failed = await tool('vitest', ['run', '--mode', 'soak', ...args]);
  return (args.length > 0 ? 0 : await inWindow([])) || failed;
}

async function lint(args) {
  const paths = args.length > 0 ? args : ['.'];
  const eslint = await tool('eslint', ['--max-warnings', '0', ...paths]);
  const prettier = await tool('prettier', ['--check', ...paths]);
  return eslint || prettier;
}

async function tool(packageName, args, command) {
  await ensureInstalled();
  return run(process.execPath, [toolScript(packageName, command), ...args], { env: thisNodeFirst() });
}
