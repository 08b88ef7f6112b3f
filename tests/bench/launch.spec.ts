// Launch to the home screen, against a bare Electron window of the same size.
// Each is started as a plain process, with no debugger, and timed from the spawn until the frame after the one that
// drew it: for the game, every scenario's card, in the game's fonts. (A card's map is a sketch then, and is painted
// afterwards.) They take turns, and the figure is the ratio of their medians. The first launch of each, which makes its
// data folder, is given apart.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { expect, test } from '../e2e/app';
import { median, report } from './figures';

const ROOT = resolve(import.meta.dirname, '../..');
const BARE = join(import.meta.dirname, 'bare');
const ELECTRON = createRequire(import.meta.url)('electron');
const ROUNDS = 7;

async function timeLaunch(args: string[], until: string, count: number) {
  const switches = [`--until=${until}`, '--disable-gpu', ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])];
  const began = performance.now();
  const child = spawn(ELECTRON, ['-r', join(BARE, 'stopwatch.cjs'), ...args, ...switches], {
    stdio: ['ignore', 'pipe', 'ignore'],
    timeout: 60_000,
  });
  let [said, took] = ['', 0];
  child.stdout.on('data', (text) => {
    said += text;
    if (said.includes('shown')) took ||= performance.now() - began;
  });
  await once(child, 'close');
  expect(said).toMatch(new RegExp(`^shown ${count}\\s`, 'm'));
  return took;
}

// eslint-disable-next-line no-empty-pattern -- Playwright reads a test's needs from this pattern.
test('launch', async ({}, testInfo) => {
  const scenarios = readdirSync(join(ROOT, 'resources', 'scenarios')).length;
  const folder = (name: string) => `--data-dir=${testInfo.outputPath(name)}`;
  const [bare, game] = [[], []];
  for (let round = 0; round <= ROUNDS; round++) {
    bare.push(
      await timeLaunch([join(BARE, 'main.js'), '--page=blank.html', '--size=1600x1000', folder('bare')], 'h1', 1),
    );
    game.push(await timeLaunch([ROOT, folder('game')], '.home .scenario', scenarios));
  }
  const [ours, theirs] = [game, bare].map((times) => median(times.slice(1)));
  report({
    measure: 'Launch to the home screen',
    value: `${(ours / theirs).toFixed(2)} times (${ours.toFixed(0)} ms; the very first, ${game[0].toFixed(0)} ms)`,
    baseline: `${theirs.toFixed(0)} ms, bare window`,
    target: 'at most 1.5 times',
    holds: ours / theirs <= 1.5,
  });
});
