import { expect, test } from 'vitest';
import { band, box, company, party, platoon, squared } from '../support/frontier';
import { DEFENDING, unitIn } from './frontier-troops';
import { hold, watch, watchEach } from './watch';

const troop = (at, more = {}) => platoon('troop', at, 0, { arm: 'horse', formation: 'field-column', ...more });
const gun = (at) => platoon('gun', at, 0, { arm: 'gun' });

test('G3, F9.1: horse charges an enemy in the open, with the run that earns its bonus', () => {
  const scene = {
    turns: 3,
    a: [company('one', [troop([14, 24])])],
    b: [band('two', [party('mark', [32, 30], 0, { ability: 6 })])],
  };
  for (const battle of watchEach(scene)) {
    const [{ melee }] = battle.events('melee');
    expect(melee.attacker.modifiers).toContainEqual(expect.objectContaining({ rule: 'F9.1', value: 3 }));
  }
});

test.each([
  ['marsh', { kind: 'marsh', outline: squared(22, 10, 34, 34) }],
  [
    'works',
    {
      kind: 'works',
      path: [
        [28, 10],
        [28, 34],
      ],
    },
  ],
])('G3, F9.1: horse rides round %s', (_, feature) => {
  const scene = {
    turns: 5,
    terrain: [feature],
    objectives: [hold([46, 24])],
    a: [company('one', [troop([14, 24])])],
    b: [band('two', [party('far', [68, 2], 0)])],
  };
  const { events } = watch(scene);
  expect(events('objective-taken')).toHaveLength(1);
  expect(events('moved').filter(({ track }) => track.halt === 'ground')).toEqual([]);
});

test('G3, F9.2: a gun is sited clear of the woods that would blind it, and then stays and fires', () => {
  const scene = {
    turns: 3,
    terrain: [{ kind: 'woods', outline: squared(20, 0, 40, 22) }],
    sides: { ...DEFENDING, a: { posture: 'defend', zones: [box(4, 4, 18, 34)] } },
    objectives: [hold([12, 20], { heldBy: 'a' })],
    a: [company('one', [gun([12, 6])])],
    b: [company('two', [platoon('mark', [62, 28], 180, { ability: 12 })])],
  };
  for (const { opening, end, events, reasons } of watchEach(scene)) {
    expect(reasons[0]).toContain('with a field of fire');
    expect(events('volley').length).toBeGreaterThanOrEqual(2);
    expect(unitIn(end, 'gun').at).toEqual(unitIn(opening, 'gun').at);
  }
});

test('G3: an attacking gun with a mark stays to fire, while its platoon goes on', () => {
  const scene = {
    turns: 4,
    objectives: [hold([50, 30], { heldBy: 'b' })],
    sides: { b: { breaksAt: 1 } },
    a: [company('one', [gun([10, 18]), platoon('foot', [10, 26], 0, { formation: 'field-column' })])],
    b: [company('two', [platoon('mark', [52, 18], 0, { ability: 12 })])],
  };
  const { end, events } = watch(scene);
  expect(unitIn(end, 'gun').at).toEqual([10, 18]);
  expect(events('volley').map(({ unit }) => unit.id)).toContain('gun');
  expect(unitIn(end, 'foot').at[0]).toBeGreaterThan(25);
});
