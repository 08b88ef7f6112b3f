import { describe, expect, test } from 'vitest';
import { offerOf, quickBattle } from '@main/quick-battle/battle';
import { readCode } from '@main/quick-battle/code';
import { checkScenario } from '@main/scenarios/read';
import { QUICK_RULES, systemOf } from '@main/systems/registry';
import { upTo } from '@shared/lists';
import { priceOf, QUICK_POSTURES, recruitOf, spentOn } from '@shared/protocol/quick-battle';
import { ARMY_LISTS } from '@shared/systems/will-to-fight/lists';
import { isHeavy, TROOP_TYPES, WEAPONS } from '@shared/systems/will-to-fight/tables';

const unitsOf = (force) => force.flatMap((entry) => entry.units ?? entry.companies ?? entry.squads ?? entry);
const cheapest = (troop) => ({ troop: troop.id, traits: troop.traits.map(({ options }) => options[0].id) });
const dearest = (troop) => ({ troop: troop.id, traits: troop.traits.map(({ options }) => options.at(-1).id) });

describe.each(QUICK_RULES.map((rules) => [rules.system, rules]))('%s', (_, rules) => {
  const armies = rules.lists.flatMap(({ id, armies }) => armies.map((army) => ({ list: id, army: army.id })));

  test('side a has the army and posture asked for, and attacks if none is', () => {
    expect(quickBattle(rules, { seed: 1 }).sides.a.posture).toBe('attack');
    const postures = QUICK_POSTURES.map((posture) => {
      const { sides } = quickBattle(rules, { seed: 1, posture, ...armies[1] });
      expect(sides.a.name).toBe(rules.lists[0].armies[1].name);
      return `${sides.a.posture} ${sides.b.posture}`;
    });
    expect(postures).toEqual(['attack defend', 'defend attack', 'recon defend', 'defend recon']);
  });

  test('a reconnaissance wins by reporting most of the places, and cannot draw', () => {
    for (const units of Object.values(rules.sizes)) {
      const { objectives } = quickBattle(rules, { seed: 2, units, posture: 'screen' });
      const places = objectives.filter(({ kind }) => kind === 'scout');
      expect(places.map(({ side, points }) => `${side} ${points}`)).toEqual(places.map(() => 'b 2'));
      expect(objectives.at(-1)).toMatchObject({ kind: 'hold', heldBy: 'a', points: places.length });
      expect(places.length % 2).toBe(1);
    }
  });

  test('the seed’s forces spend at least nine-tenths of their budgets, and no more than all', () => {
    armies.forEach((army, seed) => {
      const { levies, forces } = offerOf(rules, { seed, ...army, posture: QUICK_POSTURES[seed % 4] });
      for (const side of ['a', 'b']) {
        const share = spentOn(levies[side].troops, forces[side]) / levies[side].budget;
        expect(share).toBeGreaterThanOrEqual(0.9);
        expect(share).toBeLessThanOrEqual(1);
      }
    });
  });

  test('a picked force changes nothing else, and is good on every map', () => {
    const choices = { seed: 3, ...armies[0] };
    const force = offerOf(rules, { ...choices, seed: 4 }).forces.a;
    const [plain, picked] = [quickBattle(rules, choices), quickBattle(rules, { ...choices, forces: { a: force } })];
    expect(picked.table).toEqual(plain.table);
    expect(picked.forces.a).not.toEqual(plain.forces.a);
    for (const seed of upTo(8)) {
      expect(unitsOf(quickBattle(rules, { ...choices, seed, forces: { a: force } }).forces.a)).toHaveLength(
        force.length,
      );
    }
  });

  test('as many cheap units as are allowed find room to stand', () => {
    for (const seed of upTo(12)) {
      const choices = { seed, units: Object.values(rules.sizes)[seed % 3], posture: QUICK_POSTURES[seed % 4] };
      const { levies } = offerOf(rules, choices);
      const horde = ({ troops, budget, mostUnits }) => {
        const [unit] = troops.map(cheapest).sort((one, other) => priceOf(troops, one) - priceOf(troops, other));
        return Array(Math.min(mostUnits, Math.floor(budget / priceOf(troops, unit)))).fill(unit);
      };
      const battle = quickBattle(rules, { ...choices, forces: { a: horde(levies.a), b: horde(levies.b) } });
      expect(checkScenario(battle).problems).toEqual([]);
    }
  });

  test('a force that is too dear, too many, empty or unknown is refused with the reason', () => {
    const { troops, mostUnits } = offerOf(rules, { seed: 5 }).levies.b;
    const fielding = (b) => () => quickBattle(rules, { seed: 5, forces: { b } });
    expect(fielding(Array(mostUnits).fill(dearest(troops[0])))).toThrow(/^Side b .* over its budget of \d+/);
    expect(fielding(Array(mostUnits + 1).fill(cheapest(troops[0])))).toThrow(`There is room for ${mostUnits} units`);
    expect(fielding([])).toThrow('at least one unit');
    expect(fielding([{ troop: 'dragons', traits: ['a', 'b'] }])).toThrow('no troop called "dragons"');
    expect(fielding([{ ...cheapest(troops[0]), traits: ['mighty', 'b'] }])).toThrow('cannot be "mighty"');
  });

  test('a battle code carries every choice, and every unit on offer', () => {
    armies.forEach((army, seed) => {
      const wanted = { seed: seed * 7919, units: seed + 1, posture: QUICK_POSTURES[seed % 4], ...army };
      const { levies } = offerOf(rules, wanted);
      const all = ({ troops }) => [...troops.map(cheapest), ...troops.map(dearest)];
      const forces = [{}, { a: all(levies.a) }, { b: all(levies.b) }, { a: all(levies.a), b: all(levies.b) }][seed % 4];
      const { code, choices } = offerOf(rules, { ...wanted, forces });
      expect(readCode(QUICK_RULES, ` ${code.toLowerCase()} `)).toEqual(choices);
    });
  });

  test('T4.4: some battles have troops that come by card, and some on a set turn', () => {
    const arrivals = upTo(24).flatMap((seed) =>
      Object.values(quickBattle(rules, { seed }).forces).flatMap((force) =>
        force.flatMap(({ arrives }) => Object.keys(arrives ?? {})),
      ),
    );
    expect(new Set(arrivals)).toEqual(new Set(['card', 'turn']));
  });
});

test.each([
  ['hello', 'one looks like'],
  ['X11A4-1', 'stands for no rules'],
  ['F91A4-1', '4 army lists'],
  ['F11Q4-1', 'A, D, R or S'],
  ['F11A0-1', 'from 1 to 60'],
  ['F11A4-9999999999999999', 'too large'],
  ['F11A4-1-ZZ', 'ZZ stands for no unit'],
])('the code %s is refused', (code, cause) => {
  expect(() => readCode(QUICK_RULES, code)).toThrow(cause);
});

describe('W9.1', () => {
  const { quick, generate } = systemOf('will-to-fight');

  test('the usual battle is ten units a side on 72″ by 48″, at most a fifth of them heavy, each with its own name', () => {
    for (const { table, forces } of upTo(16).map((seed) => generate(seed))) {
      expect([table.width, table.height]).toEqual([72, 48]);
      expect(Math.abs((forces.a.length + forces.b.length) / 2 - 10)).toBeLessThanOrEqual(2);
      for (const force of [forces.a, forces.b]) {
        expect(force.filter(({ weapon }) => isHeavy(weapon ?? null)).length * 5).toBeLessThanOrEqual(force.length);
        expect(new Set(force.map(({ name }) => name)).size).toBe(force.length);
      }
    }
  });

  test('a second gun in nine units is refused', () => {
    const choices = { seed: 1, list: 'civil-war' };
    const { troops } = offerOf(quick, choices).levies.a;
    const [foot, gun] = [cheapest(troops[0]), recruitOf(troops.find(({ heavy }) => heavy))];
    const fielding = (count) => () =>
      quickBattle(quick, { ...choices, forces: { a: [gun, gun, ...Array(count).fill(foot)] } });
    expect(fielding(7)).toThrow('Heavy weapons may be a fifth');
    expect(fielding(8)).not.toThrow();
  });

  test('every troop type and weapon is in some list, and each period swaps a card', () => {
    const troops = ARMY_LISTS.flatMap(({ armies }) => armies.flatMap((army) => army.troops));
    expect(new Set(troops.map(({ type }) => type))).toEqual(new Set(TROOP_TYPES));
    expect(new Set(troops.flatMap(({ weapon }) => weapon ?? []))).toEqual(new Set(WEAPONS));
    for (const { id } of ARMY_LISTS) expect(quickBattle(quick, { seed: 1, list: id }).events).not.toEqual({});
  });
});
