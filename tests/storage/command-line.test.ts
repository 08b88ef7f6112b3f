// The real `muster`, in a process of its own, meeting each mishap.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { openDatabase } from '@main/storage/database';
import { rotateBackups } from '@main/storage/rotation';
import { ensureBuilt } from '../../scripts/launcher/build.js';
import { inTheOpen, matchOf } from '../match/support';
import { campaignOf } from '../support/campaign';
import { battlesIn, savedGames } from './saved-games';
import { filesIn, setWritable, spoil, UNPRIVILEGED } from './support';

const onUnix = test.skipIf(process.platform === 'win32');

beforeAll(() => ensureBuilt(), 300_000);

async function muster(folder, args, through = []) {
  const [program, ...rest] = [...through, process.execPath, resolve('out/main/cli.js'), '--data-dir', folder, ...args];
  const child = spawn(program, rest, { cwd: folder, stdio: ['ignore', 'pipe', 'pipe'] });
  const [out, err, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  return { out, err, code };
}

const refusal = (pattern) => ({ out: '', err: expect.stringMatching(pattern), code: 2 });

function withRoll() {
  const games = savedGames();
  const campaign = campaignOf({ file: games.file, units: 6 });
  onTestFinished(() => campaign.db.close());
  return { ...games, campaign, force: campaign.open().forces[0] };
}

test('damage is named with the way out, which works', async () => {
  const { folder, file } = savedGames();
  rotateBackups(file);
  spoil(file, 'steps');
  expect(await muster(folder, ['backup', 'all.musterbackup'])).toEqual(refusal(/sqlite is damaged.*muster recover/));
  const before = filesIn(folder)['muster.sqlite'];
  const { setAside } = JSON.parse((await muster(folder, ['recover', '--json'])).out);
  expect(filesIn(setAside)['muster.sqlite']).toBe(before);
  expect(battlesIn(file)).toBe(1);
  expect((await muster(folder, ['recover', '--afresh'])).out).toContain('No damage');
  expect(battlesIn(file)).toBe(1);
});

onUnix('a read-only folder is named, and left as it is', async () => {
  const { folder } = savedGames();
  writeFileSync(join(folder, 'roll.csv'), 'Name\nAmos Thorne');
  const before = filesIn(folder);
  setWritable(folder, false);
  const args = ['roster', 'import', 'roll.csv', '--system', 'frontier', '--force', 'Mine'];
  const result = await muster(folder, args, UNPRIVILEGED).finally(() => setWritable(folder, true));
  expect(result).toEqual(refusal(/is read-only.*--data-dir/));
  expect(filesIn(folder)).toEqual(before);
});

onUnix('an export that runs out of room leaves the old file whole', async () => {
  const { folder, force } = withRoll();
  writeFileSync(join(folder, 'roll.csv'), 'Last week’s roll');
  const before = readdirSync(folder);
  const args = ['roster', 'export', '--force', force.id, '--out', 'roll.csv'];
  expect(await muster(folder, args, ['sh', '-c', 'ulimit -f 2; exec "$@"', 'sh'])).toEqual(
    refusal(/cannot be written/),
  );
  expect(readFileSync(join(folder, 'roll.csv'), 'utf8')).toBe('Last week’s roll');
  expect(readdirSync(folder)).toEqual(before);
});

test('an import waits for the game’s write, and neither change to the roll is lost', async () => {
  const { folder, campaign, force } = withRoll();
  const [first, second] = force.men;
  const remark = (man, remarks) => campaign.edit({ type: 'men', men: [man.id], changes: { remarks } });
  writeFileSync(join(folder, 'roll.csv'), 'Name,Rank\nZebulon Newcomer,Pvt');
  campaign.db.exec('BEGIN IMMEDIATE');
  remark(first, 'Before');
  const importing = muster(folder, ['roster', 'import', 'roll.csv', '--force', force.id, '--update']);
  await sleep(1200);
  campaign.db.exec('COMMIT');
  expect((await importing).code).toBe(0);
  const { men } = remark(second, 'After').forces[0];
  expect(men.slice(0, 2).map(({ remarks }) => remarks)).toEqual(['Before', 'After']);
  expect(men.map(({ name }) => name)).toContain('Zebulon Newcomer');
});

test('a battle that another program has replaced says so, and saves nothing', async () => {
  const table = matchOf(inTheOpen(), { b: 'passive' });
  await table.until('a');
  const other = openDatabase(table.db.name);
  other.exec('DELETE FROM battles');
  other.close();
  expect(() => table.act({ type: 'end' })).toThrow('no longer in the list');
});
