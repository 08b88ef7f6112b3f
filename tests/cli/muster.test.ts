import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { scratch } from '../launcher/scratch';

const ROOT = join(import.meta.dirname, '..', '..');

const start = (line, cwd) =>
  spawn(process.execPath, [join(ROOT, 'scripts', 'muster.js'), ...line.split(' ')], {
    cwd,
    stdio: ['ignore', 'pipe', 'pipe'],
  });

async function muster(line, cwd = scratch()) {
  const child = start(line, cwd);
  const [out, err, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  return { out, err, code };
}

function firstFight(change) {
  const scenario = JSON.parse(readFileSync(join(ROOT, 'resources', 'scenarios', 'first-fight.json'), 'utf8'));
  change(scenario);
  return scratch({ 'mine.json': JSON.stringify(scenario) });
}

test('--help names every command', async () => {
  const { out, code } = await muster('--help');
  for (const name of ['play', 'scenarios', 'generate', 'check', 'simulate', 'umpire'])
    expect(out).toContain(`  ${name} `);
  expect(code).toBe(0);
});

test('scenarios lists the built-in ones, with --data-dir on either side of it', async () => {
  const { out } = await muster('--data-dir here scenarios --json');
  expect(JSON.parse(out)[0]).toEqual({
    id: 'the-traders-post',
    system: 'frontier',
    title: expect.any(String),
    guided: true,
  });
  expect((await muster('scenarios --data-dir here')).out).toMatch(/^sycamore-ford +frontier +The Ford at Sycamore/m);
});

test('a generated file is the same each time, passes check and can be simulated', async () => {
  const generate = () => muster('generate --system frontier --seed 5 --units 2');
  const { out } = await generate();
  expect((await generate()).out).toBe(out);
  const folder = scratch({ 'made.json': out });
  expect(await muster('check made.json --json', folder)).toMatchObject({ out: '{"ok":true,"problems":[]}\n', code: 0 });
  const played = await muster('simulate made.json --a random --b passive --games 1 --json', folder);
  expect(JSON.parse(played.out)).toMatchObject({ games: 1, stalled: 0 });
});

test('check names the file, the field and the cause, and exits with 2', async () => {
  const folder = firstFight((scenario) => (scenario.forces.a[0].units[1].ability = 13));
  const { out, err, code } = await muster('check mine.json --json', folder);
  expect(JSON.parse(out)).toEqual({
    ok: false,
    problems: [{ field: 'forces.a[0].units[1].ability', message: 'must be at most 12' }],
  });
  expect(err).toContain('mine.json: forces.a[0].units[1].ability: must be at most 12\n');
  expect(code).toBe(2);
});

test('check passes a file that has only warnings, and gives them', async () => {
  const folder = firstFight((scenario) => Object.assign(scenario.sides.b, { name: 'Miami', briefing: '' }));
  const warning = { field: 'sides.b.briefing', message: 'There is no briefing for Miami.' };
  const [plain, json] = await Promise.all([
    muster('check mine.json', folder),
    muster('check mine.json --json', folder),
  ]);
  expect(plain).toMatchObject({ code: 0, err: `mine.json: warning: ${warning.field}: ${warning.message}\n` });
  expect(JSON.parse(json.out)).toEqual({ ok: true, problems: [], warnings: [warning] });
});

test('schema prints the published file', async () => {
  expect((await muster('schema')).out).toBe(readFileSync(join(ROOT, 'resources', 'scenario.schema.json'), 'utf8'));
});

test('generate takes a posture, an army and swaps, and their code makes the same file', async () => {
  const flags =
    'generate --system will-to-fight --seed 9 --units 6 --posture defend --list horse-and-musket --army french';
  const swaps = `${flags} --swap a1=hussars:inexperienced:poor --drop a2 --add a=voltigeurs:inexperienced:poor`;
  const { out } = await muster(swaps);
  const { sides, forces } = JSON.parse(out);
  expect(sides.a).toMatchObject({ name: 'French', posture: 'defend' });
  expect(forces.a[0]).toMatchObject({ type: 'cavalry', weapon: 'pistol', grade: 'inexperienced', leader: 'poor' });
  expect(forces.a.at(-1)).toMatchObject({ type: 'skirmishers', weapon: 'musket' });
  const [, code] = /^Battle code (W22D6-9-\w+)$/m.exec((await muster(`${swaps} --forces`)).out);
  expect((await muster(`generate --code ${code}`)).out).toBe(out);
});

test.each([
  ['check nowhere.json', 'nowhere.json: there is no such file'],
  ['check maps', 'maps: this is a folder, not a file'],
  ['check maps/huge.json', 'maps/huge.json: too big for a scenario'],
  ['check', "missing required argument 'file'"],
  ['simulate frist-fight', 'no such file or built-in scenario (the-traders-post, first-fight, '],
  ['generate --system chess --seed 1', 'Allowed choices are frontier'],
  ['generate --system frontier --seed 1.5', 'must be a whole number'],
  ['generate --system frontier --seed 1 --units 61', 'from 1 to 60'],
  ['generate --seed 1', "required option '--system <id>' not specified"],
  ['generate --code nonsense', 'not a battle code'],
  ['generate --code F11A4-1 --units 2', 'cannot be used with'],
  ['generate --system will-to-fight --seed 1 --list romans', 'There is: medieval, '],
  ['generate --code W21A10-1 --swap a1=dragons', '--swap a1=dragons: There is no troop called "dragons"'],
  ['generate --code W21A10-1 --drop a40', '--drop a40: Side a has units a1 to'],
  ['generate --code W21A10-1 --add a=foot --add a=foot', 'over its budget of'],
  ['senarios', 'Did you mean scenarios?'],
])('muster %s exits with 2 and says why', async (line, cause) => {
  const folder = scratch({ 'maps/huge.json': '' });
  truncateSync(join(folder, 'maps', 'huge.json'), 21 * 2 ** 20);
  const { out, err, code } = await muster(line, folder);
  expect(err).toContain(cause);
  expect(err).not.toMatch(/^\s+at /m);
  expect([out, code]).toEqual(['', 2]);
});

test('control characters in a file reach the terminal as text', async () => {
  const titled = firstFight((scenario) => (scenario.title = 'Red\x1b[31m\x9b\x07'));
  expect((await muster('check mine.json', titled)).out).toContain('Red\\u001b[31m\\u009b\\u0007');
  const misplaced = firstFight((scenario) =>
    Object.assign(scenario.forces.a[0].units[0], { name: '\x1b[2J', at: [0, 0] }),
  );
  expect((await muster('check mine.json', misplaced)).err).toContain('\\u001b[2J stands partly off the table');
});

test('a closed pipe ends the command quietly', async () => {
  const child = start('generate --system frontier --seed 1', scratch());
  child.stdout.destroy();
  const [err, [code]] = await Promise.all([text(child.stderr), once(child, 'close')]);
  expect(err).not.toContain('EPIPE');
  expect(code).toBe(0);
});
