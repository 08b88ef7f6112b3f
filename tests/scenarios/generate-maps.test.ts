import { expect, test } from 'vitest';
import { quickBattle } from '@main/quick-battle/battle';
import { formatJson } from '@main/scenarios/json';
import { readScenario } from '@main/scenarios/read';
import { QUICK_RULES } from '@main/systems/registry';
import { courseOf, outlineOf } from '@shared/geometry/feature-shapes';
import { areasAt, barrierUnder, groundOf, has, isOnTable, obstaclesOn } from '@shared/geometry/ground';
import { covers } from '@shared/geometry/indexed-path';
import { bearing, between, distance, turnBetween } from '@shared/geometry/point';
import { gapBetween, rectangle } from '@shared/geometry/polygon';
import { neighbours, upTo } from '@shared/lists';
import { QUICK_POSTURES } from '@shared/protocol/quick-battle';

const choicesFor = ({ sizes }, seed) => ({
  seed,
  units: [sizes.usual, sizes.small, sizes.usual, sizes.large, 1][seed % 5],
  posture: QUICK_POSTURES[seed % 4],
});
const made = QUICK_RULES.flatMap((rules) =>
  [...upTo(40).map((seed) => choicesFor(rules, seed)), { seed: 1, units: 60 }].map((choices) => ({
    rules,
    choices,
    battle: quickBattle(rules, choices),
  })),
);
const battles = made.map(({ battle }) => battle);
const ofKind = ({ terrain }, ...kinds) => terrain.filter(({ kind }) => kinds.includes(kind));

test('every battle passes its check, and reads back as it was written', () => {
  for (const battle of battles) {
    expect(readScenario(Buffer.from(formatJson(battle))), battle.id).toEqual({ scenario: battle, problems: [] });
  }
});

test('the same choices make the same file', () => {
  for (const { rules, choices, battle } of made.filter((_, i) => i % 9 === 0)) {
    expect(formatJson(quickBattle(rules, choices))).toBe(formatJson(battle));
  }
});

test('a road ends off the table, on another road or at a building', () => {
  for (const { id, table } of battles) {
    const roads = ofKind(table, 'road');
    expect(roads.length, id).toBeGreaterThan(0);
    for (const road of roads) {
      const leadsSomewhere = (end) =>
        !isOnTable(table, [end]) ||
        roads.some((other) => other !== road && gapBetween(outlineOf(other), [end]).inches === 0) ||
        ofKind(table, 'building').some((building) => gapBetween(outlineOf(building), [end]).inches < 3);
      expect(
        [road.path[0], road.path.at(-1)].filter((end) => !leadsSomewhere(end)),
        id,
      ).toEqual([]);
    }
  }
});

test('no road runs through a building or a hedge', () => {
  for (const { id, table } of battles) {
    const lines = ofKind(table, 'fence', 'hedge', 'wall', 'works').flatMap(({ path }) => neighbours(path));
    const things = [...lines, ...ofKind(table, 'building').map(outlineOf)];
    for (const stretch of ofKind(table, 'road').flatMap((road) => neighbours(courseOf(road)))) {
      expect(
        things.filter((thing) => gapBetween(thing, stretch).inches === 0),
        id,
      ).toEqual([]);
    }
  }
});

test('water runs off the table at both ends, has a crossing, and wets no road', () => {
  const watered = battles.filter(({ table }) => ofKind(table, 'stream', 'river').length > 0);
  expect(watered.length).toBeGreaterThan(20);
  for (const { id, table } of watered) {
    const [{ path }] = ofKind(table, 'stream', 'river');
    expect(
      [path[0], path.at(-1)].filter((end) => isOnTable(table, [end])),
      id,
    ).toEqual([]);
    expect(ofKind(table, 'bridge', 'ford').length, id).toBeGreaterThan(0);
    const wading = ofKind(table, 'road')
      .flatMap((road) => neighbours(courseOf(road)).flatMap(([a, b]) => upTo(4).map((i) => between(a, b, i / 4))))
      .filter((point) => isOnTable(table, [point]))
      .map((point) => areasAt(groundOf(table).areas, point))
      .filter((under) => (has(under, 'stream') || has(under, 'river')) && !has(under, 'bridge') && !has(under, 'ford'));
    expect(wading.length, id).toBe(0);
  }
});

test('woods and hills have rounded outlines of many points', () => {
  for (const { id, table } of battles) {
    for (const feature of ofKind(table, 'woods', 'hill')) {
      const outline = outlineOf(feature);
      const edges = neighbours([...outline, outline[0]]);
      const turns = neighbours(edges).map(([a, b]) => Math.abs(turnBetween(bearing(...a), bearing(...b))));
      expect(Math.max(...turns), id).toBeLessThan(75);
      expect(feature.outline.length, id).toBeGreaterThanOrEqual(16);
    }
  }
});

/** The objectives that a 4″ base cannot get to from a point. Horse and guns go round woods, and here round hedges too. */
function outOfReach({ table, objectives }, start, mounted) {
  const ground = groundOf(table);
  const woods = mounted ? ground.areas.filter(({ kind }) => kind === 'woods') : [];
  const reached = [start];
  const seen = new Set();
  let left = objectives;
  for (const [x, y] of reached) {
    left = left.filter(({ at }) => distance(at, [x, y]) > 5);
    if (left.length === 0) break;
    for (const next of [
      [x + 1, y],
      [x - 1, y],
      [x, y + 1],
      [x, y - 1],
    ]) {
      const key = `${next.map((inches) => inches.toFixed(1))}`;
      if (seen.has(key) || (mounted && obstaclesOn(ground, [x, y], next).length > 0)) continue;
      seen.add(key);
      const base = rectangle({ at: [next[0] + 2, next[1]], facing: 0 }, 4, 4);
      const barred = barrierUnder(ground, base, next) || woods.some(({ outline }) => covers(outline, base));
      if (isOnTable(table, [next]) && !barred) reached.push(next);
    }
  }
  return left.map(({ id }) => id);
}

const middleOf = ({ at, facing }) => between(...rectangle({ at, facing }, 4, 3).filter((_, i) => i % 2 === 0), 0.5);

test('the attacker’s first and last units can reach every objective, and so can his horse and guns', () => {
  for (const battle of battles) {
    const force = battle.forces[battle.sides.a.posture === 'defend' ? 'b' : 'a'];
    const units = force.flatMap((entry) => entry.units ?? entry.squads ?? entry).filter(({ at }) => at);
    for (const unit of new Set([units[0], units.at(-1)])) {
      expect(outOfReach(battle, middleOf(unit), battle.system === 'will-to-fight'), `${battle.id} ${unit.id}`).toEqual(
        [],
      );
    }
  }
}, 30_000);

test('that search does fail where a river has no crossing', () => {
  const battle = battles.find(({ table, sides }) => sides.a.posture === 'attack' && ofKind(table, 'river').length > 0);
  const table = { ...battle.table, terrain: battle.table.terrain.filter((feature) => !feature.from) };
  expect(outOfReach({ ...battle, table }, middleOf(battle.forces.a[0].units[0]), false)).toHaveLength(
    battle.objectives.length,
  );
});

test.each(QUICK_RULES.map(({ system }) => system))(
  '%s has all seven kinds of ground, fought along and across',
  (system) => {
    const own = battles.filter((battle) => battle.system === system);
    const kinds = [
      'Crossroads at',
      'Crossing of',
      'Fight at|Attack on',
      'Stand on',
      'Road to',
      'Raid on|Wall at',
      'Gap at',
    ];
    expect(kinds.filter((kind) => !own.some(({ title }) => new RegExp(kind).test(title)))).toEqual([]);
    expect(new Set(own.map(({ sides }) => sides.a.homeEdge)).size).toBe(4);
  },
);
