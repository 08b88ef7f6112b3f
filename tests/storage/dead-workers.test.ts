import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { openServices } from '@main/desktop/services';
import { beginBattle } from '@main/match/beginning';
import { BattleStore } from '@main/storage/battles';
import { openDatabase } from '@main/storage/database';
import { inTheOpen } from '../match/support';
import { bundleWorker } from '../opponent/bundle';
import { RESOURCES } from '../support/campaign';
import { HOT_SEAT, savedGames, using, valueOf } from './saved-games';
import { fillUp } from './support';

/** The real worker, whose thread ends in mid-task for as long as a file called `plague` is beside it. */
const MORTAL = `
import { existsSync } from 'node:fs';
import * as real from './worker.mjs';
const mortal = (work) => (task) => existsSync(new URL('plague', import.meta.url)) ? process.exit(9) : work(task);
export const ready = real.ready, think = mortal(real.think), workShift = mortal(real.workShift);`;

const PATIENTLY = { timeout: 60_000 };

test('the opponent, a hint and the lab each say that their worker has died, and work when asked again', async () => {
  const { folder, file } = savedGames();
  const [workerFile, plague] = [join(folder, 'mortal.mjs'), join(folder, 'plague')];
  await bundleWorker(folder);
  writeFileSync(workerFile, MORTAL);
  const computers = { players: { a: 'doctrine', b: 'passive' }, openTable: false };
  const [played, watched] = using(file, (db) =>
    [HOT_SEAT, computers].map((terms) => beginBattle(new BattleStore(db), inTheOpen(), terms, 1)),
  );
  const db = openDatabase(file);
  let last;
  const push = (message) => (last = message);
  const services = openServices({ dataDir: folder, resourcesDir: RESOURCES, workerFile, push, logError() {} }, db);
  onTestFinished(() => services.close());
  const ask = async (type, fields) => valueOf(await services.handle({ type, ...fields }));
  async function labRun() {
    const source = { kind: 'built-in', id: 'first-fight' };
    const trial = { source, switches: {}, players: { a: 'passive', b: 'passive' }, games: 1, seed: 1 };
    const run = await ask('lab.start', { trial });
    const news = () => ask('lab.news', { run, from: 0 });
    await expect.poll(async () => (await news()).status, PATIENTLY).not.toBe('running');
    return news();
  }

  writeFileSync(plague, '');
  expect(await labRun()).toMatchObject({ status: 'failed', fault: expect.stringContaining('A worker') });
  await ask('battle.open', { battle: played });
  await expect(ask('battle.hint', { battle: played })).rejects.toThrow('The computer player failed');
  await ask('battle.open', { battle: watched });
  await expect.poll(() => last, PATIENTLY).toMatchObject({ type: 'fault', message: expect.stringContaining('failed') });

  rmSync(plague);
  // A full disk stops the computer in the same way.
  const makeRoom = fillUp(db);
  await ask('battle.resume', { battle: watched, standFast: false });
  await expect.poll(() => last.message, PATIENTLY).toContain('Make some room');
  makeRoom();
  await ask('battle.resume', { battle: watched, standFast: false });
  await expect.poll(() => last.view?.verdict, PATIENTLY).toBeTruthy();
  await ask('battle.open', { battle: played });
  expect((await ask('battle.hint', { battle: played })).action).toHaveProperty('type');
  expect((await labRun()).status).toBe('finished');
});
