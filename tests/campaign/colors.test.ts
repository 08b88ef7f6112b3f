// K1, K2: a Colors regiment, from its roll to the table and back.
import { expect, test } from 'vitest';
import { marchHandlers } from '@main/campaign/march-requests';
import { logOf } from '@main/match/ledger';
import { rosterHandlers } from '@main/rosters/requests';
import { formatJson } from '@main/scenarios/json';
import { tollOf } from '@main/systems/colors/campaign/toll';
import { generate } from '@main/systems/colors/generate';
import { USUAL_SETTINGS } from '@shared/campaign/campaign';
import { relativeTo, step } from '@shared/geometry/point';
import { sum, upTo } from '@shared/lists';
import { figuresOf } from '@shared/systems/colors/units';
import { enter, fought, officeOf } from '../support/campaign';
import { fight, generated, marching } from './march-support';

const regiments = (terms = {}) =>
  marching({ system: 'colors', a: 'union-infantry', b: 'confederate-infantry', units: 10, ...terms });
const ownIn = (list) => list.filter(({ side }) => side === 'a');
const fileOf = (scenario) => ({
  kind: 'file',
  name: 'a.json',
  base64: Buffer.from(formatJson(scenario)).toString('base64'),
  side: 'a',
});

test('K1.3: every man present is one figure, with his skill, and the companies stand in their order', () => {
  const campaign = regiments();
  const [force] = campaign.open().forces;
  campaign.edit({ type: 'unit', unit: force.units[9].id, ratings: { independent: true, weapon: 'sharpshooter' } });
  const { state } = campaign.march(generated()).snapshot;
  const [companies, officers] = [ownIn(state.companies), ownIn(state.officers)];
  expect(ownIn(state.regiments).map(({ name }) => name)).toEqual([force.name]);
  expect(companies.map(({ letter }) => letter).join('')).toBe('AFDICHEKGB');
  expect(companies.map(({ independent }) => independent)).toEqual(upTo(10).map((n) => n === 9));
  expect(companies[9].weapon).toBe('sharpshooter');
  expect(sum(companies.map(figuresOf)) + officers.length).toBe(force.men.length);
  const told = (men) => men.map(({ rank, name, skill }) => `${rank} ${name} ${skill}`).sort();
  expect(told([...officers, ...companies.flatMap(({ leaders }) => leaders)])).toEqual(
    told(force.men.filter(({ rank }) => rank !== 'private')),
  );
});

test('C10.4: a company whose officers are away marches under its first sergeant, and a regiment without its colonel', () => {
  const campaign = regiments({ units: 6 });
  const [force] = campaign.open().forces;
  const away = force.men.filter(
    ({ unit, rank }) => rank === 'colonel' || (unit === force.units[0].id && /captain|lieutenant/.test(rank)),
  );
  campaign.edit({ type: 'men', men: away.map(({ id }) => id), changes: { status: 'captured' } });
  const { state } = campaign.march(generated()).snapshot;
  const [{ leaders, commander, men }] = ownIn(state.companies);
  expect([leaders[commander].rank, men]).toEqual(['first-sergeant', 36]);
  expect(state.officers.find(({ id }) => id === ownIn(state.regiments)[0].commander).rank).toBe('lieutenant-colonel');
});

test('K2.4: a fallen colonel is followed by the lieutenant colonel, and each vacancy is filled in turn', () => {
  const campaign = regiments({ units: 6 });
  const [force] = campaign.open().forces;
  const colonel = force.men.find(({ rank }) => rank === 'colonel').id;
  const { waiting } = enter(campaign, {
    units: [fought(force.units[0])],
    hit: [colonel],
    fates: { [colonel]: { fate: 'killed' } },
  });
  expect(waiting.vacancies.map(({ appointed, rank }) => `${appointed.rank} > ${rank}`).slice(0, 4)).toEqual([
    'lieutenant-colonel > colonel',
    'major > lieutenant-colonel',
    'captain > major',
    'first-lieutenant > captain',
  ]);
});

test('a bare list of 91 names is one company, which keeps its captain and all of whom march', async () => {
  const { ask, office } = officeOf({ handlers: (given) => ({ ...rosterHandlers(given), ...marchHandlers(given) }) });
  const csv = ['Name', ...upTo(91).map((n) => `Amos Number${n}`)].join('\n');
  const { file } = await ask('roster.open', { name: 'roll.csv', base64: Buffer.from(csv).toString('base64') });
  const plan = {
    target: { system: 'colors', name: 'Mine' },
    cures: { deal: true, appointLeaders: true },
    reading: {},
    seed: 1,
  };
  const force = await ask('roster.import', { file, plan });
  const sides = {
    a: { force, player: 'human' },
    b: { force: { template: 'confederate-infantry', units: 1 }, player: 'doctrine' },
  };
  const book = ask('campaign.begin', {
    system: 'colors',
    name: 'Ours',
    linked: null,
    sides,
    settings: USUAL_SETTINGS,
    seed: 1,
  });
  const { state } = office.battles.load(ask('march.begin', { book, orders: { field: generated() } })).snapshot;
  const companies = ownIn(state.companies);
  expect(companies.map(figuresOf)).toEqual([91]);
  expect(companies[0].leaders[companies[0].commander].rank).toBe('captain');
  expect(sum(state.companies.filter(({ side }) => side === 'b').map(figuresOf))).toBeGreaterThan(40);
});

test('K1.4: a regiment too long for its ground stands as two battalions, and green troops do not skirmish', () => {
  const campaign = regiments();
  const [force] = campaign.open().forces;
  const written = upTo(9)
    .map((seed) => generate(seed))
    .find(({ forces }) => forces.a.length === 1 && forces.a[0].companies.length === 10);
  const [regiment] = written.forces.a;
  Object.assign(regiment, { grade: 'veteran', at: step(regiment.at, regiment.facing, -8) });
  Object.assign(regiment.companies[9], { at: step(regiment.at, regiment.facing, 6), formation: 'skirmish' });
  const standing = () => {
    const [own] = campaign.march(fileOf(written)).scenario.forces.a;
    campaign.onBook('engagement.call-off');
    return own;
  };
  expect(standing().companies[9].formation).toBe('skirmish');
  for (const { id } of force.units) {
    campaign.edit({ type: 'unit', unit: id, ratings: { grade: 'green' } });
    campaign.edit({ type: 'add-men', place: id, count: 64 });
  }
  const { split, companies } = standing();
  expect(companies.map(({ men, formation }) => [men, formation])).toEqual(upTo(10).map(() => [100, undefined]));
  expect(split).toBe(true);
});

test('K1.4: in a generated battle, two regiments of unlike size stand side by side', () => {
  const campaign = regiments({ units: 13 });
  const [first, second] = campaign.march(generated('defend', 2)).scenario.forces.a;
  expect([first.companies.length, second.companies.length]).toEqual([10, 3]);
  const [ahead, right] = relativeTo(first, second.at);
  expect([Math.abs(Math.round(ahead)), Math.round(Math.abs(right))]).toEqual([0, 49]);
});

test('K2.2: a rout, a surrender, stragglers and a captured officer are each reported', () => {
  const campaign = regiments({ units: 3 });
  const { state } = campaign.march(generated()).snapshot;
  const [march] = campaign.open().engagements[0].marches;
  const [first, second, third] = march.units.map(({ place }) => state.companies.find(({ id }) => id === place));
  Object.assign(first, { status: 'routed', hit: [4] });
  second.status = 'surrendered';
  third.straggled = [0, 7];
  third.leaders[3].status = 'hit';
  ownIn(state.officers)[2].status = 'captured';
  const [one, , three] = march.units.map(({ holders }) => holders);
  expect(tollOf(state, march)).toEqual({
    hit: [one.enlisted[4], ...three['first-sergeant']],
    stragglers: [three.enlisted[0], three.enlisted[7]],
    prisoners: march.commands[0].holders.major,
    fled: [first.id],
    surrendered: [second.id],
    left: [],
  });
});

test('K1.3: after a whole battle, the men who are hit are those whom the log names', () => {
  const campaign = regiments({ units: 3 });
  const { battle } = fight(campaign, campaign.march(generated()));
  const { forces, engagements } = campaign.open();
  const losses = logOf(battle.steps, 'open').flatMap(({ event }) => event.volleys ?? event.blows ?? []);
  const said = losses.flatMap(({ casualties }) => casualties).map(({ name }) => name);
  const hit = engagements[0].reports.flatMap((report) => report.hit);
  expect(hit.length).toBeGreaterThan(10);
  expect(said.sort()).toEqual(
    forces.flatMap(({ men }) => men.filter(({ id }) => hit.includes(id)).map(({ name }) => name)).sort(),
  );
  expect(campaign.onBook('return.accept', { engagement: engagements[0].id }).engagements[0].status).toBe('accepted');
}, 60_000);
