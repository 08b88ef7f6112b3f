import { expect, test } from 'vitest';
import { builtInScenarios, findScenario } from '@main/scenarios/library';
import { playGame } from '@main/simulation/game';
import { systemOf } from '@main/systems/registry';
import { sum } from '@shared/lists';
import { SIDES } from '@shared/protocol/side';
import { featureSchema } from '@shared/scenario/terrain';
import { ARMS } from '@shared/systems/colors/tables';
import { ARMY_LISTS } from '@shared/systems/will-to-fight/lists';
import { willToFightScenarioSchema } from '@shared/systems/will-to-fight/scenario';
import { isHeavy, MOST_HEAVY } from '@shared/systems/will-to-fight/tables';
import { battleOf } from '../support/frontier';
import { RESOURCES, unreachable } from './support';

const scenarios = builtInScenarios(RESOURCES);

test('they come in teaching order, each in a file named by its id', () => {
  const ids = scenarios.map(({ id }) => id);
  expect(ids).toEqual([
    ...[
      'the-traders-post',
      'first-fight',
      'sycamore-ford',
      'the-blockhouse',
      'roche-de-bout',
      'the-wabash',
      'fallen-timbers',
    ],
    ...['the-olive-grove', 'rolica', 'poitiers', 'bull-run', 'arras'],
    ...['harpers-lane', 'the-stone-wall', 'little-round-top', 'railroad-cut', 'brawners-farm', 'herbst-woods'],
    ...['the-salt-lick', 'bushy-run', 'oriskany', 'blue-licks'],
  ]);
  expect(ids.map((id) => findScenario(RESOURCES, id))).toEqual(scenarios);
});

test('between them they use every terrain kind in T2', () => {
  const kinds = featureSchema.options.flatMap(({ shape }) => shape.kind.options ?? shape.kind.value);
  const used = scenarios.flatMap(({ table }) => table.terrain.map(({ kind }) => kind));
  expect(new Set(used)).toEqual(new Set(kinds));
});

test.each(scenarios)('$id: every objective can be reached', (scenario) => {
  expect(unreachable(scenario)).toEqual([]);
});

test.each(scenarios)('$id: both briefings give the last turn, and name every place to hold', (scenario) => {
  for (const { briefing } of Object.values(scenario.sides)) {
    expect(briefing).toContain(`when turn ${scenario.turns} ends`);
    for (const { name } of scenario.objectives) expect(briefing.toLowerCase()).toContain(name.toLowerCase());
  }
});

test.each(scenarios)('$id: when both sides stand still, the defender wins', (scenario) => {
  const game = playGame(systemOf(scenario.system), { scenario, players: { a: 'passive', b: 'passive' }, seed: 1 });
  expect(game).toMatchObject({ winner: scenario.sides.a.posture === 'defend' ? 'a' : 'b', stall: null });
});

test('the first fight opens with no deployment, and nothing hidden', () => {
  const { state, pending } = battleOf(findScenario(RESOURCES, 'first-fight'), [5]);
  expect([state.turn, pending.side, state.hidden]).toEqual([1, 'a', []]);
});

test('the ambushers at the ford are hidden where they stand, so a player may keep their places', () => {
  const ford = findScenario(RESOURCES, 'sycamore-ford');
  const battle = battleOf(ford);
  expect(battle.pending.side).toBe('b');
  battle.play({ type: 'end' }, [5]);
  expect(battle.view('a').units.map(({ side }) => side)).not.toContain('b');
});

const willToFight = scenarios
  .filter(({ system }) => system === 'will-to-fight')
  .map((scenario) => willToFightScenarioSchema.parse(scenario));

test('Will to Fight has an attack, a defence, a flank march and a recon, one for each army list', () => {
  const roles = willToFight
    .filter(({ guided }) => !guided)
    .map(({ sides, forces }) => [
      ARMY_LISTS.find(({ armies }) => armies.some(({ flag }) => flag === sides.b.flag))?.id,
      sides.a.posture,
      forces.a.some(({ arrives }) => arrives && 'card' in arrives && arrives.card === 'flank'),
    ]);
  expect(roles).toEqual([
    ['horse-and-musket', 'attack', false],
    ['medieval', 'defend', false],
    ['civil-war', 'attack', true],
    ['1940', 'recon', false],
  ]);
});

test.each(willToFight)(
  '$id: W9.1, each force is from one army list, and at most a fifth heavy',
  ({ sides, forces }) => {
    for (const side of SIDES) {
      const force = forces[side];
      const army = ARMY_LISTS.flatMap(({ armies }) => armies).find(({ uniform }) =>
        force.every((unit) => unit.uniform === uniform),
      );
      expect(army?.flag).toBe(sides[side].flag);
      const unlisted = force.filter(
        (unit) => !army?.troops.some((t) => t.type === unit.type && t.weapon === unit.weapon),
      );
      expect(unlisted).toEqual([]);
      expect(force.filter(({ weapon = null }) => isHeavy(weapon)).length / force.length).toBeLessThanOrEqual(
        MOST_HEAVY,
      );
    }
  },
);

const colors = scenarios.filter(({ system }) => system === 'colors');
const regimentsIn = ({ forces }) => SIDES.flatMap((side) => forces[side]);

test('the Stone Wall is small, and opens with no deployment', () => {
  const { sides, forces } = findScenario(RESOURCES, 'the-stone-wall');
  expect([sides.a.zones, sides.b.zones]).toEqual([[], []]);
  expect(SIDES.map((side) => forces[side].flatMap(({ companies }) => companies).length)).toEqual([4, 3]);
});

test('Colors has foot, horse and guns, and a battle of about 1,300 figures', () => {
  const arms = colors.flatMap(regimentsIn).flatMap(({ companies }) => companies.map(({ arm }) => arm));
  expect(new Set(arms)).toEqual(new Set(ARMS));
  const figures = regimentsIn(findScenario(RESOURCES, 'herbst-woods')).map(
    ({ staff, companies }) => staff.length + sum(companies.map(({ men, leaders }) => men + leaders.length)),
  );
  expect(Math.round(sum(figures) / 100)).toBe(13);
});

test.each(colors)('$id: both briefings say what it is after', ({ sides }) => {
  for (const side of SIDES) expect(sides[side].briefing).toMatch(/^After /);
});
