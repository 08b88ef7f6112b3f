import { describe, expect, test } from 'vitest';
import {
  across,
  belt,
  blueMan,
  go,
  man,
  march,
  men,
  order,
  redMan,
  ROAD,
  shoot,
  skirmish,
} from '../../support/skirmish';

const MISS = [10];

test('F2.1 each individual has a card of his own', () => {
  const battle = skirmish(men('scouts', [blueMan(), man('mate', [10, 30], 0)]), redMan(55));
  const cards = [battle.view().card, battle.end().view().card, battle.end().view().card];
  expect(cards).toMatchObject(['blue', 'mate', 'red'].map((command) => ({ command, of: 3 })));
});

describe('F8.1 hits and bravery', () => {
  test('his bravery starts at a d10', () => {
    expect(skirmish(blueMan({ bravery: undefined }), redMan(55), { dice: [9] }).man('blue').bravery).toBe(9);
  });

  test.each([
    [2, [10, 9, 8, 7, 6, 5, 4, 3, 2, 1]],
    [3, [7, 6, 5, 4, 3, 3, 3, 2, 2, 1]],
    [4, [4, 3, 2, 2, 2, 2, 2, 2, 1, 0]],
    [5, [1, 1, 1, 1, 1, 1, 1, 1, 0, 0]],
  ])('after %i hits, bravery 10 down to 1 is %j', (hits, track) => {
    const now = (bravery) => skirmish(blueMan(), redMan(55, { bravery })).setMan('red', { hits }).end().left('red') - 6;
    expect([10, 9, 8, 7, 6, 5, 4, 3, 2, 1].map(now)).toEqual(track);
  });

  test('he dies on his sixth hit, and is one figure lost', () => {
    const hit = (hits) => skirmish(blueMan(), redMan(5)).setMan('red', { hits }).play(shoot(), [1, 7]);
    expect([hit(4).unit('red').status, hit(5).unit('red').status]).toEqual(['on-table', 'destroyed']);
    expect(hit(5).end().state.verdict).toMatchObject({ winner: 'a', by: 'break' });
  });
});

describe('F8.2 his IPs', () => {
  test('are a d6 + bravery', () => {
    expect(skirmish(blueMan({ bravery: 4 }), redMan(55), { roll: 3 }).allowance('blue')).toMatchObject({
      left: 7,
      impulse: { die: 'd6' },
    });
  });

  test.each([
    ['the open', [], 1],
    ['a road', [ROAD], 1],
    ['woods', [belt('woods', 0, 30)], 2],
    ['scrub', [belt('scrub', 0, 30)], 2],
    ['crops', [belt('crops', 0, 30, { crop: 'corn' })], 2],
    ['a hill', [belt('hill', 0, 30, { levels: 1 })], 2],
    ['marsh', [belt('marsh', 0, 30)], 4],
  ])('an inch of %s', (_, terrain, ips) => {
    expect(
      skirmish(blueMan(), redMan(55), { terrain })
        .move('blue', [march(13)])
        .left(),
    ).toBeCloseTo(16 - 3 * ips);
  });

  // A toll carries him the last 0.02" over the obstacle.
  test('he turns free, a stream costs a d6 and a fence 2', () => {
    const over = (kind, more) => skirmish(blueMan(), redMan(55), { terrain: [across(kind, 12, more)] });
    expect(
      over('fence')
        .move('blue', [march(9.5, 28.5)])
        .left(),
    ).toBeCloseTo(12);
    expect(
      over('fence')
        .move('blue', [march(14)])
        .left(),
    ).toBeCloseTo(10, 1);
    expect(
      over('stream', { width: 1 })
        .move('blue', [march(14)], [5])
        .left(),
    ).toBeCloseTo(7, 1);
  });

  test.each([
    ['bow', 2],
    ['pistol', 4],
    ['musket', 6],
    ['rifle', 10],
  ])('loading a %s costs %i', (weapon, ips) => {
    const battle = skirmish(blueMan({ weapon }), redMan(5)).play(shoot(), MISS).play(order('load'));
    expect([battle.left(), battle.man('blue').toLoad]).toEqual([15 - ips, 0]);
  });

  test('only IPs put into loading carry over', () => {
    const battle = skirmish(blueMan({ weapon: 'rifle', bravery: 3 }), redMan(20), { roll: 2 }).play(shoot(), MISS);
    expect(battle.check(shoot()).code).toBe('too-few-ips');
    battle.passTo('blue');
    expect([battle.left(), battle.man('blue').toLoad]).toEqual([5, 6]);
    battle.passTo('blue').play(shoot(), MISS);
    expect(battle.left()).toBe(3);
    expect(skirmish(blueMan(), redMan(55)).passTo('blue').left()).toBe(16);
  });

  describe('an officer', () => {
    const led = (gap, officer = true) =>
      skirmish(
        [men('scouts', [blueMan({ officer }), man('mate', [10, 25 + gap], 0)]), man('stranger', [10, 20], 0)],
        redMan(55),
      );
    const hand = (to = 'mate', ips = 5) => ({ type: 'hand-over', unit: 'blue', to, ips });

    test('hands his IPs to his own men within 12", for their next card this turn', () => {
      const battle = led(12).play(hand());
      expect([battle.left(), battle.end().left('mate'), battle.passTo('mate').left('mate')]).toEqual([11, 21, 16]);
    });

    test('and to no one else, nor more than he has; no other man may', () => {
      const refused = [led(12.01).check(hand()), led(3, false).check(hand())];
      refused.push(...[hand('stranger'), hand('blue'), hand('red'), hand('mate', 17)].map(led(3).check));
      expect(refused).not.toContain(null);
    });

    test('cannot hand them to a man who has had his card', () => {
      const battle = skirmish(men('scouts', [man('mate', [10, 28], 0), blueMan({ officer: true })]), redMan(55)).end();
      expect(battle.bars(hand())).toBe('F8.2');
    });
  });

  test('within 1" of an enemy he cannot load, shoot or look, but may step away', () => {
    const battle = skirmish(blueMan(), redMan(0.5));
    expect([battle.check(shoot()), battle.check(order('look'))]).not.toContain(null);
    expect(battle.setMan('blue', { toLoad: 2 }).check(order('load'))).not.toBeNull();
    expect(battle.check(go(march(6, 27)))).toBeNull();
  });

  test.each([0.99, 1.1])('from %d" he may step away on the slant', (range) => {
    const battle = skirmish(blueMan(), redMan(range)).move('blue', [march(7, 28)]);
    expect([battle.unit('blue').at, battle.left()]).toEqual([[7, 28], 11]);
  });
});
