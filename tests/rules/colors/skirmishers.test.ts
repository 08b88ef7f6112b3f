import { expect, test } from 'vitest';
import { frontageOf } from '@shared/systems/colors/shapes';
import {
  backward,
  charge,
  doubleQuick,
  duel,
  flank,
  form,
  forward,
  halt,
  HORSE,
  lone,
  opens,
  SKIRMISHERS,
  tell,
} from '../../support/colors';
import { near } from './near';

/** "blue" skirmishes `ahead` of a formed "main". */
const screen = (ahead = 25, parts = {}) =>
  duel({ blue: { men: 36, ...SKIRMISHERS }, a: [lone('main', [40 - ahead, 48])], ...parts });

test('C7.1 green troops and militia cannot skirmish', () => {
  const refuses = (grade) => duel({ blue: { grade } }).refuses(tell('blue', form('skirmish')));
  expect(['civilian-militia', 'trained-militia', 'green', 'veteran'].map(refuses)).toEqual([
    'too-raw',
    'too-raw',
    'too-raw',
    null,
  ]);
});

test('C7.1 stands are 3" to 10" apart, and the whole line is a target', () => {
  const spread = (interval) => tell('blue', form('skirmish', { interval }));
  expect([2.9, 10.1].map((interval) => duel().refuses(spread(interval)))).toEqual(['interval', 'interval']);
  const battle = duel({ range: 25, red: { men: 4 } }).impulse(spread(10), opens('red'));
  expect(frontageOf(battle.unit('blue'))).toBe(76);
  expect(battle.volleys()).toMatchObject([{ target: 'blue', range: 25 }]);
});

test('C7.1 a third of the stands may be a reserve 10" to 30" behind, which moves and joins without orders', () => {
  const battle = screen(35);
  expect(battle.refuses(tell('blue', form('skirmish', { support: 4 })))).toBe('support');
  battle.impulse([tell('blue', form('skirmish', { support: 3 }))]);
  expect(battle.unit('blue').support).toEqual({ stands: 3, behind: 10 });
  expect([9, 31].map((behind) => battle.refuses({ supports: { blue: behind } }))).toEqual(['support', 'support']);
  expect(battle.impulse([{ supports: { blue: 30 } }, opens('blue')]).unit('blue').support.behind).toBe(30);
  expect(battle.volleys()[0].men).toBe(24);
  expect(battle.impulse({ supports: { blue: 'join' } }).volleys()[0].men).toBe(36);
});

test('C7.1 the skirmish reserve joins the line when it has no room ahead of the main body', () => {
  const battle = screen(15).impulse([{ supports: { blue: 30 } }, tell('main', halt, forward())]);
  expect(battle.unit('blue').support.behind).toBeLessThan(15);
  expect(battle.impulse().unit('blue').support).toBeNull();
});

test('C7.1 a company that skirmishes again has no reserve unless it is told to', () => {
  const battle = duel().turn(tell('blue', form('skirmish', { support: 2 }), form('line')));
  expect(battle.turn(tell('blue', form('skirmish'))).unit('blue').support).toBeNull();
});

test('C7.2 they never charge, and stop 15" from a formed enemy', () => {
  expect(screen().refuses(tell('blue', charge()))).toBe('skirmishers');
  expect(screen(25, { range: 20 }).impulse(tell('blue', forward())).at('blue')).toEqual(near(45, 48));
});

test('C7.2 they fall back when a formed enemy comes within 15", whatever their orders', () => {
  for (const order of [halt, forward(), flank('left', 1), form('skirmish', { interval: 4 })]) {
    const battle = screen(25, { range: 18 }).impulse(tell('blue', order), tell('red', forward()));
    expect(battle.unit('blue')).toMatchObject({ at: near(35, 48), facing: 0 });
  }
});

test('C7.2 they may take new orders when a formed enemy has moved', () => {
  const reacts = (order) =>
    screen()
      .impulse([], tell('red', order))
      .refuses(tell('blue', null, backward()));
  expect([reacts(halt), reacts(forward())]).toEqual(['sealed', null]);
});

test('C7.3 they fire at the nearest target, measured from their centre', () => {
  const battle = screen(25, { range: 25, b: [lone('corner', [60, 70], 180)] }).impulse(
    opens('blue', { target: 'corner' }),
  );
  expect(battle.volleys()).toMatchObject([{ target: 'red', range: 25 }]);
});

test('C7.4 they and their friends pass through each other', () => {
  expect(screen(8).impulse(tell('main', forward())).at('main')).toEqual([40, 48]);
  expect(screen(8).impulse(tell('blue', backward())).at('blue')).toEqual([28, 48]);
});

test('C7.4 they stop enemy skirmishers, and other enemies pass through at half rate', () => {
  expect(screen(25, { range: 8, red: SKIRMISHERS }).impulse([], tell('red', forward())).at('red')).toEqual(
    near(41, 48),
  );
  const battle = screen(35, { range: 3 }).impulse([], tell('red', forward()));
  expect(battle.at('red')).toEqual([39, 48]);
  expect(battle.at('blue')[0]).toBeLessThan(30);
});

test('C7.4 skirmishers who have been overrun can still get away by their orders', () => {
  const battle = duel({ range: 3, blue: { ...HORSE, ...SKIRMISHERS } });
  battle.impulse(tell('blue', doubleQuick()), tell('red', forward({ inches: 7 })));
  expect(battle.apart('blue', 'red')).toBeGreaterThan(10);
});

test('C7.5 they re-form only behind the main line, and are a reserve from the next turn', () => {
  const battle = screen(8);
  expect(battle.refuses(tell('blue', form('line')))).toBe('reform');
  battle.impulse(tell('blue', backward(), form('line'))).impulse();
  expect(battle.unit('blue')).toMatchObject({ formation: 'line', support: null, reserve: 'next-turn' });
  expect(battle.turn().unit('blue').reserve).toBe(true);
});

test('C7.5 with no formed friend left, anywhere over 15" from the enemy will do', () => {
  const refuses = (range) => duel({ range, blue: SKIRMISHERS }).refuses(tell('blue', form('line')));
  expect([refuses(14), refuses(16)]).toEqual(['reform', null]);
});
