import { expect, test } from 'vitest';
import { upTo } from '@shared/lists';
import { frontageOf } from '@shared/systems/colors/shapes';
import {
  across,
  backward,
  company,
  duel,
  flank,
  form,
  forward,
  house,
  leader,
  lone,
  opens,
  parade,
  SKIRMISHERS,
  tell,
} from '../../support/colors';
import { near } from './near';

/** A regiment of so many, the last three of them standing `behind` the rest. */
const withRear = (count, behind = 25, more = {}) =>
  parade([
    ...upTo(count - 3).map((n) => company(`r${n + 1}`)),
    ...['x', 'y', 'z'].map((id, n) =>
      company(id, { at: [40 - behind, 38 + 10 * n], independent: true, ...(n === 0 && more) }),
    ),
  ]);

test('C8.1 a fifth of the companies, rounded down, may be reserves', () => {
  expect(withRear(10).refuses({ reserves: ['x', 'y'] })).toBeNull();
  expect(withRear(10).refuses({ reserves: ['x', 'y', 'z'] })).toBe('reserve-limit');
  expect(withRear(9).refuses({ reserves: ['x', 'y'] })).toBe('reserve-limit');
  expect(withRear(4).refuses({ reserves: ['x'] })).toBe('reserve-limit');
});

test('C8.1 a reserve stands 20" to 100" behind the line, and keeps its distance by itself', () => {
  expect([19.9, 20].map((behind) => withRear(5, behind).refuses({ reserves: ['x'] }))).toEqual([
    'reserve-station',
    null,
  ]);
  const battle = withRear(5, 20, { duty: 'reserve' }).turn(tell('r', backward({ inches: 5 })));
  expect(battle.at('x')).toEqual(near(15, 38));
});

test('C8.1 a reserve moves without orders, and may be released in any impulse to act at once', () => {
  const battle = withRear(5, 25, { duty: 'reserve' }).impulse();
  const goes = (id, at) => ({ moves: { [id]: { at, facing: 0 } } });
  expect([battle.refuses(goes('x', [25, 30])), battle.refuses(goes('y', [15, 30]))]).toEqual([
    'reserve-station',
    'needs-orders',
  ]);
  expect(battle.impulse(goes('x', [15, 20])).unit('x')).toMatchObject({ at: near(15, 30), reserve: true });
  expect(battle.impulse(tell('x', null, null, forward())).unit('x')).toMatchObject({
    at: near(23, 30),
    reserve: false,
  });
});

const WALL = across('wall', 50);
const STAFF = ['colonel', 'lieutenant-colonel', 'major', 'adjutant'].map((rank) => leader(rank));
const posted = (terrain, at, blue = {}) => {
  const battle = duel({ terrain, blue: { staff: STAFF, ...blue } });
  return battle.turn(battle.edit({ type: 'post', to: 'blue', at }).sheet);
};

test('C8.2 a post is a building, crossing, work or boundary, within which a garrison moves freely', () => {
  expect(duel().refuses({ posts: { blue: [50, 48] } })).toBe('no-post');
  const battle = posted([WALL], [50, 48]);
  expect(battle.unit('blue')).toMatchObject({ post: [50, 48], at: near(49.7, 48) });
  const goes = (at) => ({ moves: { blue: { at, facing: 0 } } });
  expect(
    [
      [49.7, 62],
      [40, 48],
    ].map((at) => battle.refuses(goes(at))),
  ).toEqual(['leaves-post', 'leaves-post']);
  expect(battle.turn(goes([49.7, 58])).at('blue')).toEqual(near(49.7, 58));
});

test('C8.2 a garrison leaves only when the commander or the adjutant touches it with new orders', () => {
  const visited = (n) => posted([WALL], [50, 48]).impulse({ staff: { [`blues:${n}`]: { company: 'blue' } } });
  const leave = tell('blue', null, backward());
  expect(posted([WALL], [50, 48]).refuses(leave)).toBe('garrison');
  expect(upTo(4).map((n) => visited(n).refuses(leave))).toEqual([null, 'garrison', 'garrison', null]);
  expect(visited(3).impulse(leave).unit('blue')).toMatchObject({ post: null, at: near(49.7 - 16 / 3, 48) });
});

test('C8.2 in a split regiment the lieutenant colonel has the right wing, and the major the left', () => {
  const companies = [company('r1', { at: [49.7, 48], duty: 'garrison' }), company('r2')];
  const refuses = (n) =>
    parade(companies, { staff: STAFF, split: true }, { terrain: [WALL] })
      .impulse({ staff: { [`r:${n}`]: { company: 'r1' } } })
      .refuses(tell('r1', null, flank('left')));
  expect([refuses(1), refuses(2)]).toEqual([null, 'garrison']);
});

test('C8.3 a building holds one company of any size, in close order, wherever the march to it ends', () => {
  for (const x of upTo(17).map((n) => 46 + n / 2))
    expect(posted([house([x, 48])], [x, 48], { men: 100 }).unit('blue').indoors?.id, `at ${x}`).toBe('house');
  expect(posted([house([60, 48])], [60, 48], SKIRMISHERS).unit('blue').formation).toBe('line');
  const held = duel({ terrain: [house([40, 48])], a: [lone('other', [30, 48])] });
  expect(held.refuses({ posts: { other: [40, 48] } })).toBe('building-held');
});

test('C8.3 it costs 1" to enter or leave', () => {
  const enters = (x) =>
    duel({ terrain: [house([x + 2, 48])] })
      .impulse([tell('blue', forward()), { posts: { blue: [x + 2, 48] } }])
      .unit('blue').indoors !== null;
  expect([enters(47), enters(47.5)]).toEqual([true, false]);
  const out = duel({ terrain: [house([40, 48])] }).impulse(tell('blue', forward()));
  expect(out.unit('blue')).toMatchObject({ indoors: null, post: null, at: near(42.75 + 7, 48) });
});

test('C8.3 those inside have no flanks, and fire in any direction', () => {
  const battle = duel({ range: 20, terrain: [house([40, 48])], blue: { facing: 180 } }).impulse(
    opens('blue'),
    opens('red'),
  );
  expect(battle.volleys()).toMatchObject([
    { firer: 'blue', men: 32 },
    { firer: 'red', flank: false },
  ]);
});

test('C8.4 extended line opens a 1" gap between stands', () => {
  expect(
    frontageOf(
      duel()
        .impulse(tell('blue', form('extended')))
        .unit('blue'),
    ),
  ).toBe(6 + 7);
});
