import { produce } from 'immer';
import { expect, test } from 'vitest';
import { lendingHandlers } from '@main/campaign/lending';
import { builtInScenario, builtInScenarios } from '@main/scenarios/library';
import { checkScenario } from '@main/scenarios/read';
import { SYSTEMS, systemOf } from '@main/systems/registry';
import { setValue, valueAt } from '@renderer/editor/field-paths';
import { armiesOf, templatesOf } from '@renderer/editor/forces/armies';
import { detach, follow, rejoin, transfer } from '@renderer/editor/forces/changing';
import { placingOf, reinforce } from '@renderer/editor/forces/enlisting';
import { Namer } from '@renderer/editor/forces/names';
import { comesByCard, orderOf, strengthOf, unitCount } from '@renderer/editor/forces/order';
import { piecesOf } from '@renderer/editor/forces/pieces';
import { keepStock, stockOf } from '@renderer/editor/forces/stock';
import { homeEdgeWarnings } from '@renderer/editor/sides/home-edges';
import { facingOf, facingText } from '@renderer/report/bearings';
import { arsenalOf } from '@renderer/systems/arsenals';
import { RESOURCES } from '../scenarios/support';
import { officeOf } from '../support/campaign';
import { editorOf } from './support';

const IDS = SYSTEMS.map(({ rules }) => rules.id);

const changed = (draft, change) => produce(draft, (copy) => void change(copy));
const unitsIn = (draft) => orderOf(draft).flatMap(({ units }) => units);
const pieceOf = (draft, field) => piecesOf(draft).find((piece) => piece.field === field);
const problemsOf = (draft) => checkScenario(draft).problems;
const builtIn = (id) => builtInScenario(RESOURCES, id);

const set = (draft, field, value) =>
  changed(draft, (copy) => {
    setValue(copy, field, value);
    follow(copy, field, draft);
  });

function put(draft, side, recruits, { at, ...more } = {}) {
  const { width, height } = draft.table;
  const placing = placingOf(draft, { id: '', name: '', side, recruits, ...more }, stockOf(draft));
  return changed(draft, (copy) => placing.place(copy, [at ?? [width / 2, height * (side === 'a' ? 0.7 : 0.3)]]));
}

async function blankOf(system) {
  const { begin } = editorOf();
  const { ask } = officeOf({ handlers: lendingHandlers });
  keepStock(system, await ask('forces.names', { system }));
  const { scenario: blank } = await begin({ kind: 'blank', system });
  const raise = (army, { kind, units }) => ask('forces.raise', { system, army, kind, units });
  return { ask, blank, raise, establishment: systemOf(system).campaigning.establishment };
}

const changeList = (draft, list) =>
  changed(draft, (copy) => arsenalOf(draft).lists.change(copy, list, new Namer(draft, stockOf(draft))));

test.each(IDS)('every %s template makes a playable battle, facing the enemy', async (system) => {
  const { blank, raise, establishment } = await blankOf(system);
  const tables = arsenalOf(blank).lists?.choices.map(({ id }) => changeList(blank, id)) ?? [blank];
  const kinds = new Set();
  for (const table of tables) {
    for (const army of armiesOf(table, establishment)) {
      for (const template of templatesOf(table, establishment, army)) {
        const recruits = await raise(army.id, template);
        // Troops that are put down in a corner are kept on the table.
        const draft = put(put(table, 'a', recruits), 'b', recruits, { at: [0, 0] });
        expect(problemsOf(draft), `${army.id} ${template.name}`).toEqual([]);
        expect(unitsIn(draft).map(({ stand }) => stand.pose.facing)).toEqual(
          [270, 90].flatMap((facing) => Array(template.units).fill(facing)),
        );
        expect(new Set(orderOf(draft).map(({ name }) => name)).size).toBe(2);
        kinds.add(template.kind);
      }
    }
  }
  expect(kinds).toEqual(new Set(establishment.units.map(({ id }) => id)));
});

test.each(IDS)('a %s muster roll is placed with its own names, men and ratings', async (system) => {
  const { ask, blank, establishment } = await blankOf(system);
  const book = await ask('force.raise', { system, force: { template: establishment.templates[0].id, units: 5 } });
  const [force] = (await ask('book.open', { book })).forces;
  const [left, ...taken] = force.units;
  const recruits = await ask('forces.copy-roll', { force: force.id, units: taken.map(({ id }) => id) });
  const draft = put(put(blank, 'a', recruits, { own: true }), 'b', recruits, { own: true });
  expect(problemsOf(draft)).toEqual([]);
  const placed = orderOf(draft).flatMap(({ side, entry, units }) =>
    side === 'a' ? units.map((unit) => ({ ...entry, ...unit.entry })) : [],
  );
  expect(placed.map(({ name }) => name)).toEqual(taken.map(({ name }) => name));
  expect(placed.map(({ name }) => name)).not.toContain(left.name);
  taken.forEach(({ id, ratings }, n) => {
    expect(placed[n].ability ?? placed[n].rating ?? placed[n].grade).toBe(
      ratings.ability ?? ratings.rating ?? ratings.grade,
    );
    const men = establishment.countsMen ? force.men.filter(({ unit }) => unit === id) : [];
    for (const { name } of men) expect(JSON.stringify(placed[n])).toContain(name);
  });
  expect(() => ask('forces.copy-roll', { force: force.id, units: ['u-gone'] })).toThrow(/no longer on the roll/);
});

test('every unit of every built-in and generated battle has a stand and a piece, unless it comes by card', () => {
  for (const draft of [...builtInScenarios(RESOURCES), ...SYSTEMS.map((system) => system.generate(4, 4))]) {
    const places = ['a', 'b'].flatMap((side) => systemOf(draft.system).campaigning.fielding.placesOf(draft, side));
    expect(unitsIn(draft).map(({ stand }) => stand.id)).toEqual(places.map(({ id }) => id));
    const fields = piecesOf(draft).map(({ field }) => field);
    for (const command of orderOf(draft)) {
      for (const { field, entry, shown, stand } of command.units) {
        expect([fields.includes(field), shown]).toEqual(Array(2).fill(!comesByCard(command.entry)));
        const [whole, own] = [
          arsenalOf(draft).commandForm(command.entry),
          arsenalOf(draft).unitForm(entry, command.entry, stand),
        ];
        const lines = [...whole.map((line) => [command.entry, line]), ...own.map((line) => [entry, line])];
        for (const [owner, { key, choices }] of lines.filter(([, line]) => line.choices))
          expect(
            choices.map(({ value }) => value),
            `${draft.id} ${field} ${key}`,
          ).toContain(owner[key]);
      }
    }
  }
});

test.each(['sycamore-ford', 'poitiers', 'little-round-top', 'oriskany'])(
  '%s is the same when moved and moved back',
  (id) => {
    const first = builtIn(id);
    const moved = (draft, by) => changed(draft, (copy) => pieceOf(draft, 'forces.a[0]').move(copy, by));
    const there = moved(first, [1, 0.5]);
    orderOf(there)[0].units.forEach(({ stand }, n) => {
      expect(stand.pose.at[1]).toBeCloseTo(orderOf(first)[0].units[n].stand.pose.at[1] + 0.5, 2);
    });
    expect(moved(there, [-1, -0.5])).toEqual(first);
  },
);

test.each(IDS)('%s twins stand clear, under names of their own', async (system) => {
  const { blank, raise, establishment } = await blankOf(system);
  const [army] = armiesOf(blank, establishment);
  const recruits = await raise(army.id, {
    ...templatesOf(blank, establishment, army)[0],
    units: system === 'will-to-fight' ? 1 : 2,
  });
  let draft = put(put(blank, 'a', recruits), 'b', recruits);
  for (const field of [unitsIn(draft)[0].field, 'forces.a[0]']) {
    const piece = pieceOf(draft, field);
    draft = changed(draft, (copy) => piece.duplicate(copy));
  }
  expect(problemsOf(draft)).toEqual([]);
  expect(unitCount(draft, 'a')).toBeGreaterThan(2);
  const entries = [
    ...new Set(orderOf(draft).flatMap(({ entry, units }) => [entry, ...units.map((unit) => unit.entry)])),
  ];
  const men = entries.flatMap((entry) => (arsenalOf(draft).menOf?.(entry) ?? []).map((field) => valueAt(entry, field)));
  const names = [...men, ...orderOf(draft).map(({ name }) => name)];
  expect(new Set(names).size).toBe(names.length);
  expect(names.filter((name) => / \d+$/.test(name))).toEqual([]);
});

test('a problem lands on its piece, a grip turns it, and an emptied command goes', () => {
  const first = builtIn('bushy-run');
  const field = 'forces.a[0].squads[1]';
  const astray = set(first, `${field}.at`, [0, 0]);
  expect(problemsOf(astray).map((problem) => problem.field)).toEqual([`${pieceOf(astray, field).field}.at`]);
  const [x, y] = valueAt(first, `${field}.at`);
  const turned = changed(first, (copy) =>
    pieceOf(first, field)
      .grips()[0]
      .drag(copy, [x - 3, y + 3.1]),
  );
  expect(valueAt(turned, field)).toMatchObject({ at: [x, y], facing: 135 });
  let draft = first;
  for (const left of [[2], [1], []]) {
    const piece = pieceOf(draft, 'forces.a[0].squads[0]');
    draft = changed(draft, (copy) => piece.remove(copy));
    expect(draft.forces.a.map(({ squads }) => squads.length)).toEqual(left);
  }
});

test('a Frontier roll keeps step with its men, and commands take and exchange units', async () => {
  const { blank, raise } = await blankOf('frontier');
  const platoon = await raise('militia', { kind: 'platoon', units: 1 });
  let draft = put(put(blank, 'a', platoon), 'b', platoon);
  const { roll } = draft.forces.a[0].units[0];
  draft = set(set(draft, 'forces.a[0].units[0].arm', 'gun'), 'forces.b[0].units[0].men', 3);
  expect(draft.forces.a[0].units[0]).toMatchObject({ men: 4, roll: roll.slice(0, 4) });
  draft = set(draft, 'forces.b[0].units[0].men', 6);
  const [command, foe] = orderOf(draft);
  draft = changed(draft, (copy) => reinforce(copy, foe, platoon[0], stockOf(draft)));
  expect(draft.forces.b[0].units[1].name).toBe(foe.units[0].name.replace('1st', '2nd'));
  expect(problemsOf(draft)).toEqual([]);
  const two = changed(draft, (copy) => pieceOf(draft, command.field).duplicate(copy));
  const [from, to] = orderOf(two);
  const one = changed(two, (copy) => expect(transfer(copy, from, from.units[0], to)).toBe('forces.a[0].units[1]'));
  expect(one.forces.a.map(({ units }) => units.map(({ id }) => id))).toEqual([
    [to, from].map(({ units }) => units[0].entry.id),
  ]);
});

test('a Colors company joins a regiment, is detached and returns', async () => {
  const { raise } = await blankOf('colors');
  const [company] = await raise('union-infantry', { kind: 'company', units: 1 });
  const first = builtIn('the-stone-wall');
  const more = changed(first, (copy) => reinforce(copy, orderOf(first)[0], company, stockOf(first)));
  const { units } = orderOf(more)[0];
  expect(new Set(units.map(({ name }) => name)).size).toBe(orderOf(first)[0].units.length + 1);
  const apart = set(
    changed(more, (copy) => detach(copy, units.at(-1))),
    `${units.at(-1).field}.formation`,
    'skirmish',
  );
  expect(problemsOf(apart)).toEqual([]);
  expect(changed(apart, (copy) => rejoin(copy, orderOf(apart)[0], orderOf(apart)[0].units.at(-1)))).toEqual(more);
});

test('troops that no longer come by card are given a place, and a badge', () => {
  const first = builtIn('bull-run');
  const { field } = orderOf(first).find(({ entry }) => comesByCard(entry));
  const draft = set(set(first, `${field}.at`, undefined), `${field}.arrives`, { turn: 3 });
  expect(problemsOf(draft)).toEqual([]);
  expect(unitsIn(draft).find((unit) => unit.field === field)).toMatchObject({
    shown: true,
    stand: { label: { badge: { text: 'Turn 3' } } },
  });
});

test('another army list re-equips both sides where they stand', async () => {
  await blankOf('will-to-fight');
  const first = builtIn('rolica');
  const draft = changeList(first, '1940');
  expect(arsenalOf(draft).lists.of(draft)).toBe('1940');
  expect([draft.sides.a.flag, draft.sides.b.flag]).toEqual(['union-jack', 'balkenkreuz']);
  expect(new Set(draft.forces.b.map(({ uniform }) => uniform))).toEqual(new Set(['german-1940']));
  const kept = (each) => unitsIn(each).map(({ entry: { id, at, grade, leader } }) => [id, at, grade, leader]);
  expect(kept(draft)).toEqual(kept(first));
  expect(problemsOf(draft).filter(({ field }) => !field.endsWith('.at'))).toEqual([]);
});

test('troops face the enemy, and a side with another edge at its back is warned and mended', async () => {
  const { blank, raise } = await blankOf('frontier');
  const company = await raise('militia', { kind: 'platoon', units: 2 });
  const facings = (draft) => unitsIn(draft).map(({ stand }) => stand.pose.facing);
  let draft = put(put(blank, 'a', company, { at: [11, 24] }), 'b', company, { at: [46, 22] });
  expect(facings(draft)).toEqual([270, 270, 180, 180]);
  expect(homeEdgeWarnings(draft).map(({ field }) => field)).toEqual(['sides.a.homeEdge', 'sides.b.homeEdge']);
  for (const { mend } of homeEdgeWarnings(draft)) draft = changed(draft, (copy) => mend.change(draft, copy));
  expect(draft.sides).toMatchObject({ a: { homeEdge: 'west' }, b: { homeEdge: 'east' } });
  expect(facings(draft)).toEqual([0, 0, 180, 180]);
  expect([...homeEdgeWarnings(draft), ...problemsOf(draft)]).toEqual([]);
  expect(builtInScenarios(RESOURCES).flatMap(homeEdgeWarnings)).toEqual([]);
});

test.each(['sycamore-ford', 'little-round-top'])(
  '%s has as many figures in the editor as in its battle',
  async (id) => {
    const draft = builtIn(id);
    const { view } = await editorOf().ask('scenario.brief', { source: { kind: 'built-in', id }, side: 'a' });
    const commands = orderOf(draft).filter(({ side }) => side === 'a');
    expect(commands.flatMap(({ staff }) => staff)).not.toEqual([]);
    expect(strengthOf(draft, commands)).toBe(`${view.losses.a.of} figures`);
  },
);

test('a facing is told as a point of the compass, and in degrees from north', () => {
  expect([90, 315, 100, 269.9].map(facingText)).toEqual(['south', 'north-east', 'about south (190°)', 'north']);
  expect([0, 90, 360].map(facingOf)).toEqual([270, 0, 270]);
});

test('a side takes no more than 250 units', async () => {
  const { blank, raise } = await blankOf('will-to-fight');
  const recruits = await raise('union', { kind: 'union-infantry', units: 1 });
  const full = put(blank, 'a', Array(250).fill(recruits[0]));
  expect(new Set(full.forces.a.map(({ id }) => id)).size).toBe(250);
  expect(put(full, 'a', recruits)).toBe(full);
  expect(changed(full, (copy) => pieceOf(full, 'forces.a[0]').duplicate(copy))).toBe(full);
});
