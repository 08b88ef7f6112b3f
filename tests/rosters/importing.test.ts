import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { writeRoll } from '@main/rosters/export';
import { systemOf } from '@main/systems/registry';
import { importer } from './support';

const write = (force, format = 'csv') => writeRoll(systemOf(force.system).campaigning.establishment, force, format);
const company = (count, unit = '') =>
  `Name,Unit\n${Array.from({ length: count }, (_, n) => `Man ${n},${unit}`).join('\n')}`;

/** With places in their lists for ids. */
function withoutIds({ men, units, commands, date, uniform }) {
  const at = (list, id) => list.findIndex((each) => each.id === id);
  return {
    date,
    uniform,
    commands: commands.map(({ name, kind }) => ({ name, kind })),
    units: units.map((unit) => ({ ...unit, id: '', command: at(commands, unit.command) })),
    men: men.map((man) => ({ ...man, id: '', unit: at(units, man.unit), command: at(commands, man.command) })),
  };
}

const AWKWARD = [
  '=SUM(A1)',
  "O'Brien",
  '<b>',
  'Wąż',
  "'=1",
  '-',
  '@home',
  'Thorne, Amos',
  'Total',
  'NA',
  'Company A',
  '"Red"',
  '_x0041_',
  '007',
  'Name',
];

function raised(room, system = 'frontier', template = 'militia', units = 4) {
  const id = room.ask('force.raise', { system, force: { template, units } });
  return { id, edit: (edit) => room.ask('book.edit', { book: id, force: id, edit }), now: () => room.force(id) };
}

test.each([
  ['csv', 'frontier', 'militia'],
  ['xlsx', 'frontier', 'shawnee'],
  ['csv', 'will-to-fight', null],
  ['xlsx', 'will-to-fight', null],
])('an export as %s from %s imports as the same roll', async (format, system, army) => {
  const room = importer();
  const { establishment } = systemOf(system).campaigning;
  const { edit, now } = raised(room, system, army ?? establishment.templates[3].id, 16);
  const { men, units } = now();
  AWKWARD.forEach((name, n) =>
    edit({ type: 'men', men: [men[n].id], changes: { name, remarks: ` ${name};\n${name}` } }),
  );
  edit({ type: 'men', men: [men[1].id], changes: { status: 'wounded', returns: '1790-10-03' } });
  edit({ type: 'transfer', men: [men[2].id], place: null });
  for (const { id } of units.slice(0, 2))
    edit({ type: 'unit', unit: id, name: 'Company A', experience: 3, honours: ['A; B', '=C'] });
  edit({ type: 'add-unit', kind: units[0].kind, manned: false });
  for (const { id } of establishment.commands) edit({ type: 'add-command', kind: id });
  const force = now();
  force.units[3].disbanded = true;
  force.men[0].extras = [['Rank', '=1']];
  force.men[1].extras = [['first', 'x']];
  force.men[2].extras = [
    ['first', 'y'],
    ['Rank', '1.50'],
  ];
  const twin = await room.store(await write(force, format), { target: { system, name: 'Twin' } });
  expect(withoutIds(twin)).toEqual(withoutIds(force));
  expect(twin.men.filter(({ id }) => force.men.some((man) => man.id === id))).toEqual([]);
  for (const same of [now(), twin]) {
    expect(await room.store(await write(same, format), { target: { force: same.id } })).toEqual(same);
  }
});

test('a Frontier export keeps its scouts, horse and guns', async () => {
  const room = importer();
  const { edit, now } = raised(room, 'frontier', 'us-regular', 1);
  for (const kind of ['scout', 'lone-warrior', 'horse', 'gun']) edit({ type: 'add-unit', kind, manned: true });
  edit({ type: 'unit', unit: now().units[1].id, ratings: { ability: 10, carries: 'pistol' } });
  const csv = await write(now());
  expect(Buffer.from(csv).toString()).toContain(',Ability,');
  expect(withoutIds(await room.store(csv))).toEqual(withoutIds(now()));
});

test('no cell of an export can run as a formula', async () => {
  const force = await importer().store('Name,=Age\n=SUM(A1),@x');
  const csv = Buffer.from(await write(force)).toString();
  expect(csv).toMatch(/^\ufeffName,.*,'=Age\r\n'=SUM\(A1\),.*,'@x\r\n$/);
  const parts = unzipSync(await write(force, 'xlsx'));
  expect(strFromU8(parts['xl/sharedStrings.xml'])).toContain('<t>=SUM(A1)</t>');
  expect(strFromU8(parts['xl/worksheets/sheet1.xml'])).not.toContain('<f>');
});

test('an edited export updates its force, and Undo takes that back', async () => {
  const room = importer();
  const { id, now } = raised(room);
  const before = now();
  const [first, second, third] = before.units;
  const [renamed, moved, dropped, unmarked] = before.men.filter(({ unit }) => unit === first.id).slice(2);
  const rows = Buffer.from(await write(before))
    .toString()
    .trim()
    .split('\r\n')
    .filter((row) => !row.endsWith(dropped.id))
    .map((row) => {
      if (row.endsWith(renamed.id)) return row.replace(renamed.name, 'New Name');
      if (row.endsWith(moved.id)) return row.replace(first.name, second.name);
      if (row.endsWith(unmarked.id)) return row.replace(unmarked.id, '').replace('Present', 'KIA');
      return row.replace(third.name, 'The Old Guard');
    });
  const edited = [...rows, `Jesse Abbott,Pvt,${second.name}`].join('\n');
  const { outcome } = await room.preview(edited, { target: { force: id } });
  expect([outcome.counts, outcome.absent, now()]).toMatchObject([{ added: 1, changed: 3 }, [dropped.name], before]);

  const after = await room.store(edited, { target: { force: id } });
  const changes = {
    [renamed.id]: { name: 'New Name' },
    [moved.id]: { unit: second.id },
    [unmarked.id]: { status: 'dead' },
  };
  expect(after.men.slice(0, -1)).toEqual(before.men.map((man) => ({ ...man, ...changes[man.id] })));
  expect(after.men.at(-1)).toMatchObject({ name: 'Jesse Abbott', unit: second.id });
  expect(after.units).toEqual(before.units.with(2, { ...third, name: 'The Old Guard' }));
  expect(room.ask('book.journal', { force: id, man: renamed.id }).map(({ text }) => text)).toEqual([
    'Mustered in as private.',
    `Name changed from ${renamed.name}.`,
  ]);
  room.ask('book.undo', { book: id });
  expect(now()).toEqual(before);
  const pruned = await room.store(edited, { target: { force: id }, cures: { removeAbsent: true } });
  expect(pruned.men.map((man) => man.id)).not.toContain(dropped.id);
});

test('with no ids, men are matched by name and unit, and only the columns given change', async () => {
  const room = importer();
  const { id } = await room.store('Name,Rank,Unit,Skill,Age\nJohn Smith,Sgt,A,1,20\nJohn Smith,Cpl,B,2,30');
  const { men, units } = await room.store('Name,Company,Status\nJOHN SMITH,Co. B,POW', { target: { force: id } });
  expect(units).toHaveLength(2);
  expect(men).toMatchObject([
    { status: 'present' },
    { name: 'John Smith', rank: 'corporal', skill: 2, status: 'captured', extras: [['Age', '30']] },
  ]);
});

test('an unknown rank or status in an update leaves the man as he was', async () => {
  const room = importer();
  const { id } = await room.store('Name,Rank,Status\nAmos,Sgt,Killed');
  const { men } = await room.store('Name,Rank,Status\nAmos,Sgtt,Kiled', { target: { force: id } });
  expect(men).toMatchObject([{ rank: 'sergeant', status: 'dead', remarks: 'Rank: Sgtt; Status: Kiled' }]);
});

test.each(['frontier', 'will-to-fight'])('a plain roll is stored in %s as it was read', async (system) => {
  const { men, units } = await importer().store('Name,Rank,Unit,Skill,Status\nA B,Capt,A,,KIA\nC D,,A,2,\nE F,Sgt,,,', {
    target: { system, name: 'X' },
  });
  expect(units.map(({ name }) => name)).toEqual(['A']);
  expect(men.map(({ rank, skill, status, unit }) => [rank, skill, status, unit])).toEqual([
    ['captain', null, 'dead', units[0].id],
    ['private', 2, 'present', units[0].id],
    ['sergeant', null, 'present', null],
  ]);
});

test('companies, platoons and their ratings are read, and what the rules cannot use is kept', async () => {
  const { units, commands, men } = await importer().store(
    'Name,Company,Platoon,Grade,Weapon\nA,A,1,9,Rifle\nB,B,1,4,\nC,B,,,',
  );
  expect(units.map(({ command, ratings }) => [command, ratings.ability])).toEqual([
    [commands[0].id, 9],
    [commands[1].id, 4],
  ]);
  expect([men[0].extras, men[2].command]).toEqual([[['Weapon', 'Rifle']], commands[1].id]);
});

test.each([
  ['frontier', '', { loose: 91 }, 8],
  ['frontier', 'D', { oversized: 1 }, 8],
  ['will-to-fight', '', { loose: 91 }, 10],
])('91 privates in %s, of unit "%s", are made ready to march', async (system, unit, wants, units) => {
  const room = importer();
  const target = { system, name: 'X' };
  expect((await room.preview(company(91, unit), { target })).outcome).toMatchObject({ wants, counts: { ready: 0 } });
  const plan = {
    target,
    cures: { deal: true, split: true, appointLeaders: true, ratings: { ability: 8, grade: 'veteran' } },
  };
  const { outcome } = await room.preview(company(91, unit), plan);
  expect(outcome.counts).toMatchObject({ men: 91, units, ready: units });
  const force = await room.store(company(91, unit), plan);
  expect(force.men.map(({ rank, skill }) => [rank, skill])).toEqual(
    outcome.men.map(({ rank, skill }) => [rank, skill]),
  );
  expect(Math.min(...outcome.units.map(({ present }) => present))).toBe(system === 'frontier' ? 10 : 9);
  expect(force.units.every(({ ratings }) => ratings.ability === 8 || ratings.grade === 'veteran')).toBe(true);
});

test('columns can be reassigned, everyone started present and blank skills rolled', async () => {
  const plan = {
    reading: { headless: true, roles: { 0: 'name', 3: 'ignore' } },
    cures: { allPresent: true, rollSkills: true },
  };
  const { men } = await importer().store('Amos\tCapt.\tKilled\tx\nJesse\tPvt\tWIA\ty', plan);
  expect(men).toMatchObject([
    { name: 'Amos', rank: 'captain', status: 'present', skill: expect.any(Number), extras: [] },
    { skill: null },
  ]);
});

test('an import that fails at its last man stores nothing', async () => {
  const { db, store } = importer();
  db.exec(
    "CREATE TRIGGER full BEFORE INSERT ON men WHEN NEW.name = 'Man 19' BEGIN SELECT RAISE(FAIL, 'disk full'); END",
  );
  await expect(store(company(20, 'A'))).rejects.toThrow('disk full');
  expect(['forces', 'units', 'men'].map((table) => db.prepare(`SELECT count(*) FROM ${table}`).pluck().get())).toEqual([
    0, 0, 0,
  ]);
});
