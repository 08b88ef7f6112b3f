import { pendingOf, startBattle, submit } from '@main/engine/battle';
import { expect, test } from 'vitest';
import { upTo } from '@shared/lists';
import { battleOf, charge, forward, oblique, opens, regiment, seal, tell, wheel } from '../../support/colors';
import { near } from './near';

// Side b is side a turned half round about the middle of the table.
const image = ([x, y]) => [144 - x, 96 - y];

const mirrored = (count, at, facing, more = {}) =>
  battleOf({
    turns: 1,
    sides: { a: { breaksAt: 0.5 }, b: { breaksAt: 0.5 } },
    objectives: [{ kind: 'losses', id: 'losses', name: 'Losses', points: 1, figures: 1 }],
    a: [regiment('a', count, at, facing, more)],
    b: [regiment('b', count, image(at), facing + 180, more)],
  });

const sheetOf = (side, count, orders) => [
  tell(side, ...orders.map((order) => (order === 'charge' ? charge(`${side === 'a' ? 'b' : 'a'}2`) : order))),
  ...upTo(count).map((n) => opens(`${side}${n + 1}`)),
];

test.each([
  ['meeting', [62, 48], 0, [forward(), forward()], {}, 'fire'],
  ['meeting askew', [62, 45], 10, [oblique('right'), wheel('left', 15), forward(), forward()], {}, 'fire'],
  ['charging and closing', [60, 48], 0, ['charge'], {}, 'melee'],
  ['charging askew', [58, 46], 5, [forward(), 'charge'], {}, 'melee'],
  ['retiring together', [60, 47], 0, ['charge'], { morale: 1 }, 'gave-way'],
  ['retreating together', [66, 46], 0, [forward({ inches: 3 })], { morale: 1, result: 55, hit: 1 }, 'gave-way'],
])('C2.3 mirrored sides stay mirrored through %s', (_, at, facing, orders, dice, event) => {
  const battle = mirrored(3, at, facing);
  let happened = false;
  for (let first = true; battle.pending; first = false) {
    battle.impulse(...['a', 'b'].map((side) => (first ? sheetOf(side, 3, orders) : [])), dice);
    happened ||= battle.events(event).length > 0;
    for (const n of [1, 2, 3]) {
      const { at: place, facing: faced, men, status, disorder } = battle.unit(`a${n}`);
      expect(battle.unit(`b${n}`)).toMatchObject({ at: near(...image(place)), men, status, disorder });
      expect((battle.unit(`b${n}`).facing - faced + 360) % 360).toBeCloseTo(180, 0);
    }
  }
  expect(happened).toBe(true);
});

test('C2.3 of 400 mirrored games, neither side wins more than 58%', () => {
  const plays = [
    ['charge'],
    [forward(), forward()],
    [forward({ inches: 4 }), 'charge'],
    [oblique('left', { inches: 3 })],
  ];
  const opening = mirrored(2, [64, 47], 0, { grade: 'green' });
  const wins = { a: 0, b: 0 };
  for (const seed of upTo(400)) {
    let { state } = startBattle(opening.game, seed);
    while (!state.verdict) {
      const [{ id, side, kind }] = pendingOf(opening.game, state);
      const pursue = state.companies.filter((each) => each.side === side && each.quarry).map((each) => each.id);
      const written =
        kind === 'orders'
          ? opening.sheet(sheetOf(side, 2, plays[seed % 4]), side)
          : { ...opening.sheet([], side), fire: {}, pursue };
      ({ state } = submit(opening.game, state, { side, decision: id, action: seal(written, true) }));
    }
    if (state.verdict.winner) wins[state.verdict.winner]++;
  }
  expect(wins.a + wins.b).toBeGreaterThan(360);
  expect(Math.max(wins.a, wins.b) / (wins.a + wins.b)).toBeLessThanOrEqual(0.58);
});
