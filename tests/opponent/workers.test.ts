import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { Command } from 'commander';
import { afterAll, afterEach, beforeAll, expect, test, vi } from 'vitest';
import { addSimulate } from '@main/cli/simulate';
import { decide } from '@main/opponent/players';
import { startThinker } from '@main/opponent/thinker';
import { FIXTURES } from '../conformance/fixtures';
import { bundleWorker } from './bundle';
import { FRONTIER, watchScenario } from './watch';

const folder = mkdtempSync(join(tmpdir(), 'muster-workers-'));
const faultyFile = join(folder, 'faulty.mjs');
let workerFile;

const FAULTY = `
import { threadId } from 'node:worker_threads';
export function think({ system }) {
  if (system === 'throws') throw new Error('out of ideas');
  if (system === 'dies') process.exit(3);
  while (system === 'hangs');
  return { threadId };
}`;

beforeAll(async () => {
  writeFileSync(faultyFile, FAULTY);
  workerFile = await bundleWorker(folder);
});
afterEach(() => vi.restoreAllMocks());
afterAll(() => rmSync(folder, { recursive: true }));

test('the worker gives the answers that the main thread would', async () => {
  const thinker = startThinker(workerFile);
  const { steps } = watchScenario(FIXTURES[0], { a: 'doctrine', b: 'doctrine' });
  for (const { player, setup, view, mind } of steps.slice(0, 12)) {
    const answer = await thinker.think({ system: 'frontier', player, setup, view, mind });
    expect(answer).toEqual(decide(FRONTIER, player, setup, view, mind));
  }
  await thinker.close();
  await expect(thinker.think({})).rejects.toThrow('shut down');
});

test.each([
  ['throws', /failed: out of ideas/],
  ['dies', /failed: .*exited with code: 3/],
  ['hangs', /failed: it gave no answer in 3 seconds/],
])('a worker that %s is reported and replaced', async (system, message) => {
  const thinker = startThinker(faultyFile, 3000);
  const first = await thinker.think({});
  expect(await thinker.think({})).toEqual(first);
  await expect(thinker.think({ system })).rejects.toThrow(message);
  expect((await thinker.think({})).threadId).toBeGreaterThan(first.threadId);
  await thinker.close();
});

test('a worker that cannot be loaded is reported', async () => {
  const thinker = startThinker(join(folder, 'missing.mjs'));
  await expect(thinker.think({})).rejects.toThrow(/The computer player failed: .*missing\.mjs/);
  await thinker.close();
});

async function muster(...flags) {
  const written = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) {
    vi.spyOn(process[name], 'write').mockImplementation((text) => Boolean((written[name] += text)));
  }
  const program = new Command().exitOverride();
  addSimulate(program, { resourcesDir: resolve('resources'), workerFile });
  await program.parseAsync(['simulate', 'first-fight', '--b', 'random', '--games', '5', ...flags], { from: 'user' });
  return written;
}

test('muster simulate gives the same digest whatever --jobs is, and another for another seed', async () => {
  const [one, two, other] = [
    await muster('--json', '--jobs', '1'),
    await muster('--json', '--jobs', '2'),
    await muster('--json', '--seed', '2'),
  ].map(({ stdout }) => JSON.parse(stdout));
  expect(Object.keys(one).join(' ')).toBe(
    'games wins meanTurns meanLosses actions refused stalled bloodless seconds decisionMs digest',
  );
  expect(one.wins.a + one.wins.b + one.wins.draw).toBe(5);
  expect(two).toEqual({ ...one, seconds: two.seconds, decisionMs: two.decisionMs });
  expect(other.digest).not.toBe(one.digest);
});

test('muster simulate prints a table, with its progress apart', async () => {
  const { stdout, stderr } = await muster();
  expect(stdout).toMatch(/^a: .+ {2}doctrine +\d \(\d+\.\d%\)/m);
  expect(stdout).not.toContain('Played');
  expect(stderr).toMatch(/Played \d of 5/);
});
