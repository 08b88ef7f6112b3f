// K1, K2, K3.3: squads, from their roll to the table and back.
import { expect, test } from 'vitest';
import { LinkedLibrary } from '@main/campaign/linked-library';
import { checkScenario } from '@main/scenarios/read';
import { fielding } from '@main/systems/squads/campaign/fielding';
import { dayText } from '@shared/campaign/days';
import { titled } from '@shared/campaign/ranks';
import { bySide, SIDES } from '@shared/protocol/side';
import { fought, RESOURCES } from '../support/campaign';
import { pathsOf } from './linked-support';
import { builtIn, fight, generated, marching } from './march-support';

const squads = (terms = {}) => marching({ system: 'squads', a: 'british-regular', b: 'delaware', units: 3, ...terms });
const squadsOf = (scenario, side) => scenario.forces[side].flatMap((command) => command.squads);

test('K1.3: each squad marches in its command of three, with its rating and its men by name', () => {
  const campaign = squads({ units: 4, enemies: 1 });
  const [force] = campaign.open().forces;
  campaign.edit({ type: 'unit', unit: force.units[1].id, ratings: { rating: 'poor' } });
  const { scenario } = campaign.march(generated());
  const own = squadsOf(scenario, 'a');
  expect(checkScenario(scenario).problems).toEqual([]);
  expect(scenario.forces.a.map((command) => command.squads.length)).toEqual([3, 1]);
  expect(own.map(({ troops, rating }) => `${rating} ${troops}`)).toEqual(
    ['excellent', 'poor', 'excellent', 'excellent'].map((rating) => `${rating} british`),
  );
  expect(own.flatMap(({ roll }) => roll).sort()).toEqual(force.men.map(titled).sort());
  expect(new Set(squadsOf(scenario, 'b').map(({ troops, men }) => `${men} ${troops}`))).toEqual(
    new Set(['4 warriors']),
  );
  expect(squadsOf(scenario, 'b').length).toBeGreaterThanOrEqual(4);
});

test('K1.3: a squad marches while it has one man, and stays in camp with none', () => {
  const campaign = squads();
  const [{ men, units }] = campaign.open().forces;
  const menOf = (unit) => men.filter((man) => man.unit === unit.id).map(({ id }) => id);
  campaign.edit({
    type: 'men',
    men: [...menOf(units[0]).slice(0, 4), ...menOf(units[1])],
    changes: { status: 'sick' },
  });
  const { scenario } = campaign.march(builtIn('bushy-run'));
  expect(squadsOf(scenario, 'a').map((squad) => [squad.name, squad.men])).toEqual([
    [units[0].name, 1],
    [units[2].name, 5],
  ]);
});

test('K2.1: the men reported hit are those who fell on the table', () => {
  const campaign = squads();
  const battle = campaign.march(builtIn('bushy-run'));
  const { state } = fight(campaign, battle);
  const { forces, engagements } = campaign.open();
  const entries = SIDES.flatMap((side) => squadsOf(battle.scenario, side));
  const fell = state.squads.flatMap(({ id, fallen }) =>
    fallen.map((n) => entries.find((each) => each.id === id).roll[n]),
  );
  const hit = engagements.at(-1).reports.flatMap((report) => report.hit);
  const named = forces.flatMap(({ men }) => men.filter(({ id }) => hit.includes(id)).map(titled));
  expect(fell.length).toBeGreaterThan(0);
  expect(named.sort()).toEqual(fell.sort());
});

test('K2.1, K2.2: an unsettled casualty figure is a fit man, and a squad with no ML has fled', () => {
  const statuses = ['on-table', 'broken', 'fled', 'surrendered', 'lost-on-the-road', 'left'];
  const state = {
    squads: statuses.map((id, n) => ({ id, status: id, casualtyFigures: 1, fallen: n === 1 ? [1] : [] })),
  };
  const march = { units: statuses.map((place) => ({ place, holders: { men: [`${place} 0`, `${place} 1`] } })) };
  expect(fielding.tollOf(state, march)).toEqual({
    hit: ['broken 1'],
    stragglers: ['lost-on-the-road 0', 'lost-on-the-road 1'],
    prisoners: [],
    fled: ['broken', 'fled'],
    surrendered: ['surrendered'],
    left: ['left'],
  });
});

const linked = new LinkedLibrary(RESOURCES).get('the-border-wars');
const paths = pathsOf(linked);

test('K3.3: the Border Wars are three battles, reach every verdict, and go to whoever wins two', () => {
  expect(new Set(paths.map(({ end }) => end))).toEqual(new Set(Object.keys(linked.verdicts)));
  for (const { battles, end } of paths) {
    expect(battles.map(({ stage }) => stage.scenario)).toEqual(['bushy-run', 'oriskany', 'blue-licks']);
    const winner = SIDES.find((side) => battles.filter((battle) => battle.winner === side).length >= 2);
    if (winner) expect(linked.verdicts[end].winner).toBe(winner);
  }
});

test.each(SIDES)('K3.3: side %s takes its roll through the Border Wars', (side) => {
  const sides = bySide((id) => ({ force: linked.sides[id], player: id === side ? 'human' : 'doctrine' }));
  const { open, onBook, march } = marching({ system: 'squads', linked: linked.id, sides });
  const { battles, end } = paths.find((path) => path.battles.every(({ winner }) => winner === side));
  for (const { stage } of battles) {
    onBook('calendar.move', { to: stage.date });
    const { scenario } = march({ kind: 'stage' });
    expect(scenario).toMatchObject({ title: stage.title, date: dayText(stage.date) });
    expect(checkScenario(scenario).problems).toEqual([]);

    // The battle is called off and entered by hand, which is quicker than fighting it.
    onBook('engagement.call-off');
    const parts = open().forces.map((force, index) => ({
      force: force.id,
      result: side === SIDES[index] ? 'won' : 'lost',
      units: force.units.map((unit) => fought(unit, { casualties: 1 })),
      hit: [],
      fates: {},
    }));
    const { engagements } = onBook('engagement.enter', { entry: { date: stage.date, title: stage.title, parts } });
    onBook('return.accept', { engagement: engagements.at(-1).id });
  }
  expect(open().campaign.linked).toMatchObject({ at: end, ended: true });
});
