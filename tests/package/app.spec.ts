// What `npm run package` makes on Linux.
import { existsSync, readdirSync, readFileSync, readlinkSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { backupsOf } from '@main/storage/backup-shelf';
import { expect } from '../e2e/app';
import { answerSaveDialog } from '../e2e/file-dialogs';
import { button, log, nextTurn, openScenario, playDecision, prompt, setUp } from '../e2e/player';
import { pagesOf } from '../papers/pdf-text';
import { band, company, party, platoon, scenarioFile } from '../support/frontier';
import { runIn, test } from './shell';

const NAME = 'muster-and-volley';

const BRUSH = scenarioFile({
  title: 'A brush with raiders',
  turns: 4,
  table: { width: 30, height: 20 },
  a: [company('picket', [platoon('first', [8, 10], 0)])],
  b: [band('raiders', [party('hawk', [22, 10], 180, { name: 'Hawk’s party' })])],
});

function made(clone: string, ending: string): string {
  const dist = join(clone, 'dist');
  return join(
    dist,
    readdirSync(dist).find((name) => name.endsWith(ending)),
  );
}

function unpack(clone: string, folder: string): string {
  runIn(folder, 'tar', '-xzf', made(clone, '.tar.gz'));
  return join(folder, NAME);
}

/** An asar begins with its table of contents, as JSON. */
function filesInAsar(file: string): string[] {
  const bytes = readFileSync(file);
  const pathsIn = ({ files }, folder = '') =>
    Object.keys(files).flatMap((name) =>
      files[name].files ? pathsIn(files[name], `${folder}${name}/`) : folder + name,
    );
  return pathsIn(JSON.parse(bytes.toString('utf8', 16, 16 + bytes.readUInt32LE(12))));
}

const binariesIn = (app: string) =>
  readdirSync(app, { recursive: true, encoding: 'utf8' })
    .map((path) => join(app, path))
    .filter((file) => statSync(file).isFile() && readFileSync(file).toString('latin1', 0, 4) === '\x7fELF');

const dynamicEntries = (binary: string, kind: string) =>
  [...runIn('/', 'readelf', '-d', binary).matchAll(new RegExp(`\\((?:${kind})\\).*\\[(.*)]`, 'g'))].map(([, of]) => of);

test('the archive plays a battle against the computer, with no Node and no checkout', async ({
  clone,
  folder,
  launch,
}) => {
  const app = unpack(clone, folder);
  const { DISPLAY, XAUTHORITY } = process.env;
  const env = { HOME: folder, PATH: join(folder, 'nothing'), DISPLAY, ...(XAUTHORITY && { XAUTHORITY }) };
  const packaged = { executablePath: join(app, NAME), cwd: folder, env };
  const first = await launch({ packaged, size: { width: 1280, height: 720 } });
  const { dataDir } = first;
  expect(await first.app.evaluate(({ app }) => [app.isPackaged, app.getAppPath(), app.getVersion()])).toEqual([
    true,
    join(app, 'resources', 'app.asar'),
    JSON.parse(readFileSync(join(clone, 'package.json'), 'utf8')).version,
  ]);
  await expect(first.page.getByRole('button', { name: 'First Fight' }).last()).toBeVisible();

  await test.step('the balance lab plays on its pool of workers', async () => {
    const { page } = first;
    await openScenario(page, BRUSH);
    await button(page, 'Test balance').click();
    await page.getByRole('textbox', { name: 'Games' }).fill('4');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('button', { name: /^Watch game/ })).toHaveCount(4);
    await first.quit();
  });

  await test.step('a battle is begun, and the game is closed', async () => {
    const { page, quit } = await launch({ packaged, dataDir });
    await openScenario(page, BRUSH);
    await setUp(page, {});
    await quit();
  });

  const game = await launch({ packaged, dataDir });
  const { page } = game;
  await test.step('it continues from the database to its verdict', async () => {
    await page.getByRole('navigation', { name: 'Main' }).getByRole('button', { name: 'Continue' }).click();
    const tally = { volleys: 0, moves: 0 };
    for (let turn = await nextTurn(page); turn !== 'verdict';) turn = await playDecision(page, [22, 10], tally);
    expect(tally.volleys).toBeGreaterThan(0);
    await expect(log(page)).toContainText(/Hawk’s party (fires|moves|charges)/);
    await expect(prompt(page)).toContainText(/Victory: |A drawn battle/);
  });

  await test.step('its report is printed', async () => {
    const file = join(folder, 'report.pdf');
    await button(page, 'See the result').click();
    await answerSaveDialog(game, file);
    await button(page, 'Report as PDF').click();
    await expect(page.getByRole('dialog', { name: 'Saved' })).toContainText(file);
    expect(pagesOf(readFileSync(file)).join('')).toContain('A brush with raiders');
  });

  await test.step('its worker makes an automatic backup', async () => {
    await expect.poll(() => backupsOf(join(dataDir, 'muster.sqlite'))).toHaveLength(1);
  });

  // A computer player that fails is logged, and the battle goes on without it.
  const faults = join(dataDir, 'muster.log');
  expect(existsSync(faults) ? readFileSync(faults, 'utf8') : '').toBe('');
});

test('the app holds what it needs, with its notices, and nothing else', ({ clone }) => {
  const app = join(clone, 'dist', NAME);
  const files = filesInAsar(join(app, 'resources', 'app.asar'));
  const { dependencies } = JSON.parse(readFileSync(join(clone, 'package.json'), 'utf8'));
  for (const name of Object.keys(dependencies)) expect(files).toContain(`node_modules/${name}/package.json`);
  expect(files.filter((path) => !/^(out\/|resources\/|node_modules\/|package\.json$)/.test(path))).toEqual([]);
  expect(files.filter((path) => /node_modules\/(@?electron|undici)\/|\.(tsx?|map|c|cpp|h)$/.test(path))).toEqual([]);
  expect(files.filter((path) => path.endsWith('.node'))).toEqual([
    `node_modules/better-sqlite3/prebuilds/linux-${process.arch}.node`,
  ]);
  expect(readdirSync(join(app, 'resources'))).toEqual(['LICENSE.txt', 'NOTICES.txt', 'app.asar', 'app.asar.unpacked']);

  expect(readFileSync(join(app, 'LICENSE.electron.txt'), 'utf8')).toContain('Electron contributors');
  expect(readFileSync(join(app, 'LICENSES.chromium.html'), 'utf8')).toContain('Chromium');
  const notices = readFileSync(join(app, 'resources', 'NOTICES.txt'), 'utf8');
  const bundled = ['@fontsource/libre-caslon-text', '@fontsource/source-sans-3', 'react', 'konva', 'zod'];
  for (const name of [...bundled, ...Object.keys(dependencies)]) expect(notices).toContain(`\n${name} `);
  expect(notices).toContain('SIL OPEN FONT LICENSE');
});

test('its programs look for libraries only beside themselves and in the system, and find them', ({ clone }) => {
  const binaries = binariesIn(join(clone, 'dist', NAME));
  expect(binaries.length).toBeGreaterThan(3);
  for (const binary of binaries) {
    const folders = dynamicEntries(binary, 'RPATH|RUNPATH').flatMap((path) => path.split(':'));
    for (const folder of folders) expect(folder, binary).toMatch(/^\$ORIGIN\/*$/);
    expect(runIn('/', 'ldd', binary), binary).not.toContain('not found');
  }
});

test('the .deb installs and is removed cleanly, and depends on every library that it links to', ({ clone, folder }) => {
  const deb = made(clone, '.deb');
  expect(runIn(folder, 'dpkg-deb', '--contents', deb)).toMatch(/^-rwsr-xr-x root\/root .*\/chrome-sandbox$/m);
  expect(runIn(folder, 'apt-get', 'install', '--simulate', deb)).toContain(`Inst ${NAME} `);

  // Into an empty root, which leaves the machine as it is.
  runIn(folder, 'mkdir', '-p', 'var/lib/dpkg');
  const forced = ['--force-depends', '--force-not-root', '--force-bad-path'];
  const dpkg = (...args: string[]) => runIn(folder, 'dpkg', `--root=${folder}`, '--log=/dev/null', ...forced, ...args);
  dpkg('--install', deb);
  const entry = readFileSync(join(folder, `usr/share/applications/${NAME}.desktop`), 'utf8');
  const [program, icon] = ['Exec', 'Icon'].map((key) => new RegExp(`^${key}=(.*)$`, 'm').exec(entry)[1]);
  expect(statSync(join(folder, program)).mode & 0o777).toBe(0o755);
  expect(readlinkSync(join(folder, 'usr/bin', NAME))).toBe(program);
  expect(existsSync(join(folder, `usr/share/icons/hicolor/512x512/apps/${icon}.png`))).toBe(true);

  const app = join(folder, 'opt', NAME);
  const named = runIn(folder, 'dpkg-deb', '--field', deb, 'Depends').match(/\blib[\w.+-]+/g);
  const weaker = ['recommends', 'suggests', 'conflicts', 'breaks', 'replaces', 'enhances'].map(
    (kind) => `--no-${kind}`,
  );
  const brought = runIn(folder, 'apt-cache', 'depends', '--recurse', ...weaker, ...named).split('\n');
  const linked = new Set(binariesIn(app).flatMap((binary) => dynamicEntries(binary, 'NEEDED')));
  for (const library of [...linked].filter((name) => !existsSync(join(app, name)))) {
    const owners = runIn(folder, 'dpkg-query', '--search', `*/${library}`).match(/^[^:\n]+/gm);
    expect(
      owners.filter((owner) => brought.includes(owner)),
      library,
    ).not.toEqual([]);
  }

  dpkg('--purge', NAME);
  expect(readdirSync(folder)).toEqual(['var']);
});
