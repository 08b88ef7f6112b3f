// K1, K2: Frontier's individuals, horse and guns, on a roll and in its battles.
import { expect, test } from 'vitest';
import { Ledger } from '@main/match/ledger';
import { tollOf } from '@main/systems/frontier/campaign/toll';
import { titled } from '@shared/campaign/ranks';
import { fought } from '../support/campaign';
import { builtIn, fight, generated, marching } from './march-support';

const STAGE = { kind: 'stage' };
const entriesOf = ({ scenario }, side) => scenario.forces[side].flatMap(({ units }) => units);
const countOf = ({ units }, kind) => units.filter((unit) => unit.kind === kind).length;

function withUnits(kinds, terms = {}) {
  const campaign = marching(terms);
  for (const kind of kinds) campaign.edit({ type: 'add-unit', kind, manned: true });
  return campaign;
}

test('K1.3: a scout, a troop and a gun march with their own men and ratings', () => {
  const campaign = withUnits(['horse', 'gun', 'scout']);
  const [{ units, men }] = campaign.open().forces;
  const [horse, gun, scout] = units.slice(2);
  const menOf = ({ id }) => men.filter(({ unit }) => unit === id).map(titled);
  campaign.edit({ type: 'unit', unit: scout.id, ratings: { ability: 9, carries: 'pistol' } });
  const entries = entriesOf(campaign.march(generated()), 'a');
  expect(entries.slice(2)).toMatchObject([
    { name: horse.name, arm: 'horse', men: 8, ability: horse.ratings.ability },
    { name: gun.name, arm: 'gun', men: 4, leader: menOf(gun)[0] },
    { name: menOf(scout)[0], bravery: 9, weapon: 'pistol', native: false },
  ]);
  expect(entries[3].roll.toSorted()).toEqual(menOf(gun).slice(1).sort());
});

test('K2.1, K2.2: a gunner and crew who fall are hit, and the rest of a lost gun straggle', () => {
  const campaign = withUnits(['gun']);
  const { state } = campaign.march(generated()).snapshot;
  const [march] = campaign.open().engagements[0].marches;
  const { place, holders } = march.units.at(-1);
  expect(tollOf(state, march)).toMatchObject({ hit: [], stragglers: [] });
  Object.assign(
    state.units.find(({ id }) => id === place),
    { officer: false, enlisted: 3, status: 'destroyed' },
  );
  expect(tollOf(state, march)).toMatchObject({
    hit: [...holders.officer, holders.enlisted[3]],
    stragglers: holders.enlisted.slice(0, 3),
  });
});

test('K2.1: after a skirmish, the individuals who are hit are those who were killed on the table', () => {
  const campaign = withUnits(['scout', 'scout', 'scout'], { units: 1 });
  const { state, battle } = fight(campaign, campaign.march(builtIn('roche-de-bout')));
  const { forces, engagements, waiting } = campaign.open();
  const killed = battle.steps.flatMap(({ reports }) =>
    reports.flatMap(({ event }) => (event.type === 'wounded' && event.killed ? event.unit.id : [])),
  );
  const entries = [...entriesOf(battle, 'a'), ...entriesOf(battle, 'b')];
  const hit = engagements[0].reports.flatMap((report) => report.hit);
  const names = forces.flatMap(({ men }) => men.filter(({ id }) => hit.includes(id)).map(titled));
  expect(state.units.map(({ kind }) => kind)).toEqual(Array(6).fill('individual'));
  expect(countOf(forces[1], 'lone-warrior')).toBe(3);
  expect(names.length).toBeGreaterThan(0);
  expect(new Set(names)).toEqual(new Set(entries.filter(({ id }) => killed.includes(id)).map(({ name }) => name)));
  expect(waiting.flatMap(({ men }) => men.filter(({ cause }) => cause === 'hit'))).toHaveLength(hit.length);
}, 60_000);

test('K1.4: no unit takes one man’s place', () => {
  const campaign = marching();
  const [force] = campaign.open().forces;
  const skirmish = builtIn('roche-de-bout');
  expect(campaign.offer(skirmish).problem).toContain('This battle is for individuals');
  expect(() => campaign.march(skirmish, { units: { [force.id]: [force.units[0].id] } })).toThrow('who is one man');
});

test('K3.3: the Northwest Indian War sends each side the guns, scouts and horse that its battles need', () => {
  const campaign = marching({ linked: 'northwest-indian-war', units: 6 });
  const fielded = {};
  // Side a wins all but Fort Recovery, which would end the war.
  while (!campaign.open().campaign.linked.ended) {
    const battle = campaign.march(STAGE);
    const kindsOf = (side) => entriesOf(battle, side).map(({ arm, weapon }) => arm ?? (weapon ? 'man' : 'foot'));
    const tally = (side) => [...Map.groupBy(kindsOf(side), (kind) => kind)].map(([k, all]) => `${all.length} ${k}`);
    fielded[battle.scenario.id] = [tally('a').join(', '), tally('b').join(', ')];
    new Ledger(campaign.office.battles, battle).concede(battle.scenario.id === 'fort-recovery' ? 'a' : 'b');
    campaign.onBook('return.accept', { engagement: campaign.open().engagements.at(-1).id });
  }
  expect(fielded).toMatchObject({
    'the-wabash': ['5 foot, 2 gun', '6 foot, 4 man'],
    'the-convoy': ['5 foot', '6 foot'],
    'roche-de-bout': ['6 man', '4 man'],
    'fallen-timbers': ['5 foot, 1 horse, 1 man', '6 foot, 4 man'],
  });
  expect(countOf(campaign.open().forces[0], 'scout')).toBe(6);
});

test('K3.3: a war that came to the Wabash without guns fights there with its platoons', () => {
  const campaign = marching({ linked: 'northwest-indian-war', units: 6 });
  const { forces, campaign: begun } = campaign.open();
  const parts = [{ force: forces[0].id, result: 'won', units: [fought(forces[0].units[0])], hit: [], fates: {} }];
  const { engagements } = campaign.onBook('engagement.enter', { entry: { date: begun.date, title: 'Eel', parts } });
  campaign.onBook('return.accept', { engagement: engagements[0].id });
  campaign.office.change(campaign.id, 'edit', ({ book }) => {
    book.forces.forEach((force, n) => Object.assign(force, { ...forces[n], date: force.date }));
    return 'Put the rolls back as they were';
  });
  const battle = campaign.march(STAGE);
  expect(battle.scenario.id).toBe('the-wabash');
  expect(entriesOf(battle, 'a').map(({ arm }) => arm)).toEqual(Array(6).fill(undefined));
});
