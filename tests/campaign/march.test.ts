// K1.3, K1.4, K3.3: taking a force to a battle.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { checkMayDelete } from '@main/campaign/march-requests';
import { Ledger } from '@main/match/ledger';
import { builtInScenarios } from '@main/scenarios/library';
import { checkScenario } from '@main/scenarios/read';
import { sum } from '@shared/lists';
import { RESOURCES } from '../support/campaign';
import { builtIn, generated, marching } from './march-support';

const unitsOf = ({ scenario }, side) =>
  scenario.forces[side].flatMap(
    (entry) =>
      entry.units ??
      entry.squads ??
      entry.companies?.map((company) => ({ ...company, uniform: entry.uniform })) ??
      entry,
  );
const privatesOf = (force, unit) => force.men.filter((man) => man.unit === unit.id && man.rank === 'private');
const lay = (campaign, men, status = 'sick') =>
  campaign.edit({ type: 'men', men: men.map(({ id }) => id), changes: { status } });

const ARMIES = {
  frontier: { a: 'militia', b: 'shawnee', units: 7 },
  'will-to-fight': { a: 'german-1940', b: 'french-napoleonic', units: 12 },
  colors: { a: 'confederate-infantry', b: 'union-infantry', units: 10 },
  squads: { a: 'militia', b: 'shawnee', units: 7 },
};

// No unit may take an individual's place.
const openPlaces = (scenario, side) =>
  unitsOf({ scenario }, side).length -
  sum(scenario.forces[side].map(({ kind, units }) => (kind === 'individuals' ? units.length : 0)));
const forUnits = builtInScenarios(RESOURCES).filter((scenario) => openPlaces(scenario, 'a') > 0);

test.each(forUnits.flatMap((scenario) => ['a', 'b'].map((side) => [scenario.id, side, scenario])))(
  'K1.4: any force fills the places of %s from side %s, and makes a legal scenario',
  (id, side, written) => {
    const armies = ARMIES[written.system];
    const campaign = marching({ system: written.system, ...armies });
    const battle = campaign.march(builtIn(id, side));
    const [force] = campaign.open().forces;
    expect(checkScenario(battle.scenario).problems).toEqual([]);
    expect(battle.terms.players[side]).toBe('human');
    expect(battle.scenario.sides[side]).toMatchObject({ name: force.name.replace('The ', ''), flag: force.flag });
    expect(unitsOf(battle, side)).toHaveLength(Math.min(armies.units, openPlaces(written, side)));
    for (const { name, uniform } of unitsOf(battle, side)) {
      expect(force.units).toContainEqual(expect.objectContaining({ name, uniform }));
    }
  },
);

test('K1.3: a unit under strength fights under strength, without the men who are away', () => {
  const campaign = marching();
  const [force] = campaign.open().forces;
  const away = privatesOf(force, force.units[0]).slice(0, 3);
  lay(campaign, away);
  expect(campaign.offer(generated()).parades[0].units[0]).toMatchObject({
    strength: 7,
    full: 10,
    behind: { length: 3 },
  });
  const { snapshot, scenario } = campaign.march(generated());
  const own = snapshot.state.units.filter(({ side }) => side === 'a');
  expect(own.map(({ fullFigures }) => fullFigures)).toEqual([7, 10]);
  expect(own.map(({ usp }) => usp / 20)).toEqual(force.units.map(({ ratings }) => ratings.ability));
  for (const { name } of away) expect(JSON.stringify(scenario.forces.a)).not.toContain(name);
});

test('K1.4: the player gives out the places, and those he does not fill stay empty', () => {
  const campaign = marching({ units: 4 });
  const [force] = campaign.open().forces;
  const unit = force.units[3];
  const place = campaign.offer(builtIn('sycamore-ford')).parades[0].places[2];
  const battle = campaign.march(builtIn('sycamore-ford'), {
    units: { [force.id]: [unit.id] },
    places: { [unit.id]: place.id },
  });
  expect(unitsOf(battle, 'a')).toMatchObject([{ id: place.id, name: unit.name }]);
});

test('a march that is refused changes nothing', () => {
  const campaign = marching({ units: 4 });
  const [force] = campaign.open().forces;
  const ids = force.units.map(({ id }) => id);
  lay(campaign, privatesOf(force, force.units[0]), 'dead');
  const before = campaign.open();
  const sending = (field, units) => () => campaign.march(field, { units: { [force.id]: units } });
  expect(sending(generated(), ids)).toThrow('has no one in its ranks');
  expect(sending(generated(), [])).toThrow('Choose at least one unit');
  expect(sending(builtIn('first-fight'), ids.slice(1))).toThrow('has 2 places');
  expect(sending(builtIn('rolica'), ids.slice(1))).toThrow('is for other rules');
  expect(sending({ kind: 'stage' }, ids.slice(1))).toThrow('no set battles');
  expect(campaign.offer(generated(), { units: { [force.id]: [] } }).problem).toMatch('Choose at least one unit');
  expect(campaign.open()).toEqual(before);
  expect(campaign.office.battles.list()).toEqual([]);
});

test('K3.3: a scenario file is fought, and two players share the screen', () => {
  const base64 = readFileSync(`${RESOURCES}/scenarios/first-fight.json`).toString('base64');
  const campaign = marching({ enemy: 'human' });
  const field = { kind: 'file', name: 'mine.json', base64, side: 'b' };
  expect(campaign.offer(field)).toMatchObject({ view: null, parades: [{ side: 'a' }, { side: 'b' }] });
  const { terms, scenario } = campaign.march(field);
  expect(terms.players).toEqual({ a: 'human', b: 'human' });
  expect(scenario.forces.a[0].kind).toBe('war-band');
});

test.each([
  ['frontier', 'us-regular', 'miami'],
  ['frontier', 'shawnee', 'delaware'],
  ['will-to-fight', 'union', 'confederate'],
])('K1.4: a generated enemy in %s is sized to the %s who march, from a roll that it keeps', (system, a, b) => {
  const enemyOf = (count, posture) => {
    const campaign = marching({ system, a, b, units: 8, enemies: 1 });
    const [force] = campaign.open().forces;
    const more = { units: { [force.id]: force.units.slice(0, count).map(({ id }) => id) } };
    const { view } = campaign.offer(generated(posture), more);
    expect(campaign.open().forces[1].units).toHaveLength(1);
    const battle = campaign.march(generated(posture), more);
    const [, { units }] = campaign.open().forces;
    expect(
      unitsOf(battle, 'b')
        .map(({ name }) => name)
        .sort(),
    ).toEqual(units.map(({ name }) => name).sort());
    expect(new Ledger(campaign.office.battles, battle).game.system.casualties(battle.snapshot.state).b.of).toBe(
      view.losses.b.of,
    );
    return units.length;
  };
  const [few, many, attackers] = [enemyOf(3, 'attack'), enemyOf(8, 'attack'), enemyOf(8, 'defend')];
  expect(few).toBeLessThan(many);
  expect(many).toBeLessThan(attackers);
});

test('K1.4: a weakened force meets a smaller enemy', () => {
  const facing = (sick) => {
    const campaign = marching({ units: 6 });
    const [force] = campaign.open().forces;
    if (sick > 0)
      lay(
        campaign,
        force.units.flatMap((unit) => privatesOf(force, unit).slice(0, sick)),
      );
    return sum(unitsOf(campaign.march(generated('defend')), 'b').map(({ warriors }) => warriors));
  };
  expect(facing(4)).toBeLessThan(0.7 * facing(0));
});

test('K3.3: a linked campaign fights its next stage, on its day', () => {
  const [linked] = marching().office.library.all();
  const campaign = marching({ linked: linked.id, units: 4 });
  expect(() => campaign.march(generated())).toThrow('fights its own battles');
  new Ledger(campaign.office.battles, campaign.march({ kind: 'stage' })).concede('b');
  campaign.onBook('return.accept', { engagement: campaign.open().engagements[0].id });
  const next = linked.stages[linked.first].next.a;
  const { date } = linked.stages[next];
  expect(campaign.offer({ kind: 'stage' }).date).toBe(date);
  expect(campaign.open().campaign.date < date).toBe(true);
  campaign.march({ kind: 'stage' });
  expect(campaign.open()).toMatchObject({
    campaign: { date },
    engagements: [{}, { date, stage: next, status: 'fighting' }],
  });
});

test('K2.5: a battle is reported once, and is kept until its return is accepted', () => {
  const campaign = marching();
  const { office, onBook, open } = campaign;
  const battle = campaign.march(builtIn('first-fight'));
  expect(open().engagements).toMatchObject([{ status: 'fighting', battle: battle.id }]);
  expect(() => campaign.march(generated())).toThrow('before you fight another battle');
  new Ledger(office.battles, battle).concede('a');
  const [{ id, status, reports }] = open().engagements;
  expect([status, ...reports.map(({ result }) => result)]).toEqual(['reported', 'lost', 'won']);
  expect(campaign.ask('march.engagement', { battle: battle.id })).toMatchObject({ id, campaign: campaign.id });
  expect(() => checkMayDelete(office, battle.id)).toThrow('Accept its return');
  onBook('return.accept', { engagement: id });
  expect(open().engagements).toMatchObject([{ status: 'accepted', reports }]);
  expect(() => checkMayDelete(office, battle.id)).not.toThrow();
});
