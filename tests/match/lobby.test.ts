import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openLobby } from '@main/desktop/lobby';
import { scratchFolder } from './support';

function installed() {
  const folder = scratchFolder();
  const [resourcesDir, program] = [join(folder, 'resources'), join(folder, 'index.js')];
  cpSync('resources/scenarios', join(resourcesDir, 'scenarios'), { recursive: true });
  mkdirSync(join(folder, 'electron'));
  writeFileSync(program, 'one release');
  /** One launch, which sends these without waiting between them. */
  async function launch(...requests) {
    const lobby = openLobby({ dataDir: folder, resourcesDir, workerFile: '', push() {}, logError() {} }, program);
    const replies = await Promise.all(requests.map((request) => lobby.handle(request)));
    await lobby.close();
    return replies;
  }
  return { launch, program, resourcesDir, kept: join(folder, 'electron', 'scenario-list.json') };
}

const retitle = (file, from, to) => writeFileSync(file, readFileSync(file, 'utf8').replace(from, to));

test('the list of scenarios is kept until it is damaged, or the program or a scenario changes', async () => {
  const { launch, program, resourcesDir, kept } = installed();
  const title = async () => (await launch({ type: 'scenarios.list' }))[0].value[0].title;
  const real = await title();
  retitle(kept, real, 'As kept');
  expect(await title()).toBe('As kept');
  writeFileSync(program, 'the next release');
  expect(await title()).toBe(real);
  writeFileSync(kept, '{');
  expect(await title()).toBe(real);
  retitle(join(resourcesDir, 'scenarios', 'the-traders-post.json'), real, 'As edited');
  expect(await title()).toBe('As edited');
}, 60_000);

test('requests are checked, and answered in order, while the rules load', async () => {
  const settings = { speed: 'off', textScale: 1 };
  const [before, malformed, , after] = await installed().launch(
    { type: 'settings.get' },
    { type: 'battles.list', more: 1 },
    { type: 'settings.set', settings },
    { type: 'settings.get' },
  );
  expect([before.value.speed, after.value]).toEqual(['normal', settings]);
  expect(malformed.error).toContain('malformed');
}, 60_000);
