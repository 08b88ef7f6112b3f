import { createHash } from 'node:crypto';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { Command } from 'commander';
import { afterAll, afterEach, beforeAll, expect, test, vi } from 'vitest';
import { addSimulate } from '@main/cli/simulate';
import { openServices } from '@main/desktop/services';
import { Run } from '@main/lab/run';
import { simulate } from '@main/simulation/simulate';
import { systemOf } from '@main/systems/registry';
import { bundleWorker } from '../opponent/bundle';

const folder = mkdtempSync(join(tmpdir(), 'muster-lab-'));
const resourcesDir = resolve('resources');
const scenario = systemOf('squads').generate(3, 3);
const players = { a: 'doctrine', b: 'novice:bold' };
const trial = { source: { kind: 'object', scenario }, switches: {}, players, games: 4, seed: 7 };
const SOON = { timeout: 30_000 };
let workerFile;
let services;

/** Finishes one game, and comes to grief in the second. */
const FAULTY = `
export const ready = () => true;
export function workShift({ fixture, pulse, port }) {
  port.postMessage({ game: 1, kept: { result: { turns: 3 } } });
  pulse[0] = 2;
  if (fixture.seed === 'dies') process.exit(3);
  for (;;);
}`;

beforeAll(async () => {
  writeFileSync(join(folder, 'faulty.mjs'), FAULTY);
  workerFile = await bundleWorker(folder);
  services = openServices({ dataDir: folder, resourcesDir, workerFile, push() {}, logError() {} });
});
afterEach(() => vi.restoreAllMocks());
afterAll(async () => {
  await services.close();
  rmSync(folder, { recursive: true });
});

async function ask(type, fields = {}) {
  const reply = await services.handle({ type, ...fields });
  if (!reply.ok) throw new Error(reply.error);
  return reply.value;
}

const workers = () => process.report.getReport().workers.length;

test('the lab plays the games of muster simulate, and watching one saves nothing', async () => {
  const run = await ask('lab.start', { trial });
  await expect.poll(async () => (await ask('lab.news', { run, from: 4 })).status, SOON).toBe('finished');
  const games = (await ask('lab.news', { run, from: 0 })).games.toSorted((a, b) => a.game - b.game);
  const digests = games.map(({ digest }) => digest).join();
  const summary = await simulate({ scenario, players, seed: 7, games: 4 });
  expect(createHash('sha256').update(digests).digest('hex')).toBe(summary.digest);

  const { lines } = await ask('lab.watch', { run, game: 3 });
  expect((await ask('lab.view', { run, game: 3, step: lines.length - 1 })).verdict).toEqual(games[2].verdict);
  expect(await ask('battles.list')).toEqual([]);
  await expect(ask('lab.watch', { run, game: 5 })).rejects.toThrow('Game 5 has not been played');
});

test('cancelling keeps the finished games, and leaves no worker; nor does closing', async () => {
  const run = await ask('lab.start', { trial: { ...trial, games: 5000 } });
  await expect.poll(async () => (await ask('lab.news', { run, from: 0 })).games.length, SOON).toBeGreaterThan(0);
  expect(workers()).toBeGreaterThan(0);
  await ask('lab.cancel', { run });
  expect(workers()).toBe(0);
  const { status, games } = await ask('lab.news', { run, from: 0 });
  expect(status).toBe('cancelled');
  expect((await ask('lab.watch', { run, game: games[0].game })).log.at(-1).event.type).toBe('verdict');

  const [next] = await Promise.all([ask('lab.start', { trial: { ...trial, games: 5000 } }), ask('lab.close')]);
  await expect(ask('lab.news', { run: next, from: 0 })).rejects.toThrow('is over');
  expect(workers()).toBe(0);
});

test('a scenario object is checked as a file is', async () => {
  const source = { kind: 'object', scenario: { ...scenario, turns: 0 } };
  await expect(ask('lab.start', { trial: { ...trial, source } })).rejects.toThrow(/^The scenario: turns: /);
});

test.each([
  ['dies', 'faulty.mjs', /^A worker died in game 2: .*code: 3/, 1],
  ['hangs', 'faulty.mjs', /^Game 2 hung: no one moved for 0.5 seconds/, 1],
  ['is missing', 'missing.mjs', /^A worker could not start: .*missing\.mjs/, 0],
])('a worker that %s is reported, and the finished games are kept', async (seed, file, fault, kept) => {
  const run = new Run({ scenario, players, seed }, 3, { file: join(folder, file), jobs: 1, watchdogMs: 500 }, () => {});
  await expect.poll(() => run.news(0).status, SOON).toBe('failed');
  expect(run.news(0)).toMatchObject({ fault: expect.stringMatching(fault), games: { length: kept } });
});

async function muster(flags, onProgress = () => {}) {
  const written = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) {
    vi.spyOn(process[name], 'write').mockImplementation((text) => {
      written[name] += text;
      if (text.startsWith('Played')) onProgress();
      return true;
    });
  }
  const program = new Command().exitOverride();
  addSimulate(program, { resourcesDir, workerFile });
  await program.parseAsync(['simulate', 'first-fight', ...flags], { from: 'user' });
  return written;
}

test.each([
  ['search:0', 'In search:N, N must be a number above 0 and at most 100.'],
  ['search:101', 'In search:N, N must be a number above 0 and at most 100.'],
  ['search:bold:2', 'A temperament (bold, measured, cautious) comes last, as in search:bold or search:2:bold.'],
  ['general', 'The General is called "search" here.'],
  ['wizard', 'Allowed choices are search, doctrine, novice, random, passive or search:N.'],
])('muster simulate refuses %s, and leads with the cause', async (player, cause) => {
  await expect(muster(['--a', player])).rejects.toThrow(`is invalid. ${cause}`);
});

test.each(['1', '2'])('Ctrl+C stops muster simulate --jobs %s, with the finished games', async (jobs) => {
  const others = process.listeners('SIGINT');
  const ours = () => process.listeners('SIGINT').filter((listener) => !others.includes(listener));
  const flags = ['--a', 'search:0.01:bold', '--games', '19', '--jobs', jobs, '--json'];
  const { stdout, stderr } = await muster(flags, () => ours().forEach((listener) => listener()));
  const { exitCode } = process;
  process.exitCode = undefined;
  for (const listener of ours()) process.off('SIGINT', listener);

  const { games, wins, interrupted } = JSON.parse(stdout);
  expect({ exitCode, interrupted, workers: workers() }).toEqual({ exitCode: 130, interrupted: true, workers: 0 });
  expect(games).toBeGreaterThan(0);
  expect(wins.a + wins.b + wins.draw).toBe(games);
  expect(stderr).toContain(`Interrupted: ${games} of 19 games finished.`);
});
