import { expect, test } from 'vitest';
import { distance, pathLength } from '@shared/geometry/point';
import { gapBetween } from '@shared/geometry/polygon';
import { sum } from '@shared/lists';
import { footprintOf } from '@shared/systems/frontier/formations';
import { band, box, company, party, platoon, squared } from '../support/frontier';
import { hold, watchEach } from './watch';

/** An enemy that takes no part: it faces the corner that it stands in. */
const bystander = [band('band', [party('idler', [71, 1.5], 0, { ability: 1, warriors: 1 })])];
const column = (id, at) => platoon(id, at, 0, { formation: 'field-column' });
const pathOf = (battle) => battle.events('moved').flatMap(({ track }) => track.poses.map(({ at }) => at));
const inchesOf = (battle, going) =>
  sum(
    battle
      .events('moved')
      .flatMap(({ track }) => track.costs.filter(({ label }) => label === going))
      .map(({ inches }) => inches),
  );
const winners = (battles) => battles.map(({ end }) => end.verdict.winner);
const line = (kind, ...path) => ({ kind, width: kind === 'road' ? 2 : 4, path });

test.each([
  ['a company in line', company('one', [platoon('first', [10, 40]), platoon('second', [10, 45])])],
  ['a war band', band('one', [party('first', [10, 40], 0), party('second', [10, 44], 0)])],
])('G3: %s crosses a river by a distant bridge', (_, command) => {
  const battles = watchEach({
    turns: 14,
    terrain: [line('river', [25, -2], [25, 50]), { kind: 'bridge', from: [22, 18], to: [28, 18], width: 2 }],
    objectives: [hold([38, 42])],
    a: [command],
    b: bystander,
  });
  expect(winners(battles)).toEqual(['a', 'a', 'a', 'a']);
  for (const { end } of battles) {
    expect(end.units.filter(({ side, at }) => side === 'a' && at[0] > 27)).toHaveLength(2);
  }
});

test('G3: it goes round a marsh and a building', () => {
  const barn = { kind: 'building', id: 'barn', style: 'barn', centre: [14, 36], length: 4, width: 10 };
  const terrain = [barn, { kind: 'marsh', outline: squared(22, 28, 32, 44) }];
  const scene = {
    terrain,
    objectives: [hold([42, 36])],
    a: [company('one', [column('first', [6, 36])])],
    b: bystander,
  };
  for (const battle of watchEach(scene, { a: 'doctrine:bold' })) {
    expect(battle.end.verdict.winner).toBe('a');
    expect(inchesOf(battle, 'March in marsh')).toBeLessThan(2);
  }
});

test('G3: far from the enemy, a line forms road column and takes the road through the woods', () => {
  const terrain = [{ kind: 'woods', outline: squared(12, 10, 50, 48) }, line('road', [-1, 40], [30, 45], [73, 42])];
  const scene = {
    terrain,
    objectives: [hold([56, 43])],
    a: [company('one', [platoon('first', [6, 41], 10)])],
    b: bystander,
  };
  for (const battle of watchEach(scene, { a: 'doctrine:bold' })) {
    expect(battle.end.verdict.winner).toBe('a');
    expect(battle.events('moved')[0].unit.formation).toBe('road-column');
    expect(inchesOf(battle, 'March on the road')).toBeGreaterThan(35);
  }
});

test('G3: it marches in column, and forms line before it is within 25″', () => {
  const enemy = [company('two', [platoon('guard', [68, 24], 180, { men: 3, ability: 12 })])];
  const scene = {
    objectives: [hold([66, 24])],
    a: [company('one', [column('first', [5, 22]), column('second', [5, 27])])],
  };
  for (const battle of watchEach({ ...scene, b: enemy })) {
    const guard = footprintOf(battle.opening.units.find(({ id }) => id === 'guard'));
    const fell = battle.events('removed', 'b')[0]?.turn ?? Infinity;
    const moves = battle
      .events('moved')
      .filter(({ turn }) => turn < fell)
      .map(({ unit }) => ({ ...unit, range: gapBetween(footprintOf(unit), guard).inches }));
    expect(moves[0].formation).toBe('field-column');
    expect(new Set(moves.filter(({ range }) => range <= 25).map(({ formation }) => formation))).toEqual(
      new Set(['line']),
    );
  }
});

test('G3: a company keeps both platoons in command on the march', () => {
  const a = [
    company('one', [platoon('first', [5, 30], 0, { ability: 10 }), platoon('second', [5, 36], 0, { ability: 4 })]),
  ];
  for (const { steps } of watchEach({ turns: 15, objectives: [hold([60, 42])], a, b: bystander })) {
    const cards = steps.filter(({ side, kind }) => side === 'a' && kind === 'orders');
    const dice = cards.flatMap(({ view }) => Object.values(view.card.allowances).map(({ impulse }) => impulse.why));
    expect(new Set(dice)).toEqual(new Set(['in-command']));
  }
});

test.each(['bold', 'measured', 'cautious'])('G3: a %s guard does not shuffle near a threat', (temperament) => {
  const scene = {
    terrain: [
      { kind: 'scrub', outline: box(14, 16, 22, 24) },
      {
        kind: 'fence',
        path: [
          [24, 26],
          [24, 34],
        ],
      },
    ],
    sides: { a: { posture: 'defend' }, b: { posture: 'attack' } },
    objectives: [hold([18, 26], { heldBy: 'a' })],
    a: [company('one', [platoon('first', [18, 27]), platoon('second', [18, 33])])],
    b: [band('band', [party('watcher', [58, 28], 180, { ability: 12, warriors: 2 })])],
  };
  for (const battle of watchEach(scene, { a: `doctrine:${temperament}` })) {
    for (const id of ['first', 'second']) {
      const moves = battle.events('moved').filter(({ unit }) => unit.id === id);
      const path = [battle.opening.units.find((unit) => unit.id === id).at, ...moves.map(({ unit }) => unit.at)];
      expect(pathLength(path)).toBeLessThanOrEqual(distance(path[0], path.at(-1)) * 1.3 + 1);
      expect(moves.length).toBeLessThanOrEqual(4);
    }
  }
});

test('G3: a defender that is behind on points marches at once, and one that is ahead stays', () => {
  const scene = (heldBy) => ({
    sides: { a: { posture: 'defend' }, b: { posture: 'attack' } },
    objectives: [hold([30, 40], { heldBy, points: 2 }), hold([8, 40], { id: 'home', heldBy: 'a' })],
    a: [company('one', [platoon('first', [8, 40])])],
    b: bystander,
  });
  for (const battle of watchEach(scene('b'))) {
    expect(battle.events('moved')[0].turn).toBe(1);
    expect(battle.end.verdict.winner).toBe('a');
  }
  for (const battle of watchEach({ ...scene('a'), objectives: scene('a').objectives.slice(1) })) {
    expect(pathOf(battle).every((at) => distance(at, [8, 40]) < 4)).toBe(true);
  }
});

test('T4.2: it leaves by its exit', () => {
  const objectives = [{ kind: 'exit', id: 'road', name: 'Road', points: 2, side: 'a', edge: 'south', span: [40, 48] }];
  const a = [company('one', [column('first', [10, 20]), column('second', [10, 25])])];
  for (const { end } of watchEach({ objectives, a, b: bystander })) expect(end.verdict.score.a).toBe(4);
});

test('T4.2: it scouts a place and comes home', () => {
  const objectives = [{ kind: 'scout', id: 'camp', name: 'Camp', points: 3, side: 'a', at: [45, 40] }];
  const a = [band('one', [party('first', [6, 30], 0)])];
  for (const { end } of watchEach({ objectives, a, b: bystander })) expect(end.verdict.score.a).toBe(3);
});

test('G3: two commands take two objectives', () => {
  const objectives = [hold([30, 14]), hold([30, 42], { id: 'other' })];
  const a = [company('one', [column('first', [6, 24])]), company('two', [column('second', [6, 30])])];
  for (const { end } of watchEach({ objectives, a, b: bystander })) expect(end.verdict.score.a).toBe(2);
});
