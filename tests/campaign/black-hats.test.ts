// K3.3: Colors' linked campaign.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { LinkedLibrary } from '@main/campaign/linked-library';
import { checkScenario } from '@main/scenarios/read';
import { dayText } from '@shared/campaign/days';
import { sum } from '@shared/lists';
import { bySide, SIDES } from '@shared/protocol/side';
import { unreachable } from '../scenarios/support';
import { fought, RESOURCES } from '../support/campaign';
import { pathsOf } from './linked-support';
import { marching } from './march-support';

const library = new LinkedLibrary(RESOURCES);
const linked = library.get('the-black-hats');
const stages = Object.entries(linked.stages);
const paths = pathsOf(linked);

test('its folder holds the scenarios of its stages, and no others', () => {
  const files = ['campaign', ...stages.map(([, { scenario }]) => scenario)].map((name) => `${name}.json`);
  expect(new Set(readdirSync(join(RESOURCES, 'campaigns', linked.id)))).toEqual(new Set(files));
});

test.each(stages)('%s has one regiment a side, and briefings that suit any regiment', (_, stage) => {
  const scenario = library.scenarioOf(linked, stage);
  expect(scenario).toMatchObject({ id: stage.scenario, title: stage.title, date: dayText(stage.date) });
  expect(unreachable(scenario)).toEqual([]);
  for (const side of SIDES) {
    const { briefing } = scenario.sides[side];
    expect(scenario.forces[side].map(({ name }) => name)).toEqual([linked.sides[side].name]);
    expect(briefing).not.toMatch(/Wisconsin|Mississippi/);
    expect(briefing).toContain(`when turn ${scenario.turns} ends`);
    for (const { name } of scenario.objectives) expect(briefing.toLowerCase()).toContain(name.toLowerCase());
  }
});

test('its paths branch at every battle, reach every stage and verdict, and end nowhere else', () => {
  for (const [id, { next }] of stages) expect(next.a, id).not.toBe(next.b);
  const reached = paths.flatMap(({ battles }) => battles.map(({ id }) => id));
  expect(new Set(reached)).toEqual(new Set(Object.keys(linked.stages)));
  expect(new Set(paths.map(({ end }) => end))).toEqual(new Set(Object.keys(linked.verdicts)));
});

test('each path has three battles or more, in order of date, and is won only by the winner of the last', () => {
  for (const { battles, end } of paths) {
    const dates = battles.map(({ stage }) => stage.date);
    expect(dates.length).toBeGreaterThanOrEqual(3);
    expect(dates).toEqual([...new Set(dates)].sort());
    expect([battles.at(-1).winner, null]).toContain(linked.verdicts[end].winner);
  }
});

test.each(SIDES)('K1.3: side %s takes its own regiment through all five battles, thinned as it goes', (side) => {
  const sides = bySide((id) => ({ force: linked.sides[id], player: id === side ? 'human' : 'doctrine' }));
  const { open, onBook, march } = marching({ system: 'colors', linked: linked.id, sides });
  const { battles, end } = paths.find(({ battles }) => battles.length === 5 && battles.at(-1).winner === side);
  const strengths = [];
  for (const { id, stage, winner } of battles) {
    expect(open().campaign.linked).toMatchObject({ at: id, ended: false });
    onBook('calendar.move', { to: stage.date });
    const { men } = open().forces[SIDES.indexOf(side)];
    const present = new Set(men.filter(({ status }) => status === 'present').map(({ name }) => name));
    const { scenario } = march({ kind: 'stage' });
    const { companies } = scenario.forces[side][0];
    expect(checkScenario(scenario).problems).toEqual([]);
    expect(companies.flatMap(({ names }) => names).filter((name) => !present.has(name))).toEqual([]);
    strengths.push(sum(companies.map(({ men }) => men)) / companies.length);

    // The battle is called off and entered by hand, which is quicker than fighting it.
    onBook('engagement.call-off');
    const parts = open().forces.map((force, index) => ({
      force: force.id,
      result: winner === 'draw' ? 'drawn' : winner === SIDES[index] ? 'won' : 'lost',
      units: force.units.filter(({ disbanded }) => !disbanded).map((unit) => fought(unit, { casualties: 6 })),
      hit: [],
      fates: {},
    }));
    const { engagements } = onBook('engagement.enter', { entry: { date: stage.date, title: stage.title, parts } });
    onBook('return.accept', { engagement: engagements.at(-1).id });
  }
  expect(open().campaign.linked).toMatchObject({ at: end, ended: true });
  expect(strengths[0]).toBe(36);
  for (const strength of strengths.slice(1)) expect(strength).toBeLessThan(36);
});
