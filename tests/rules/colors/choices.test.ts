// What a player is told and asked: the stops in a turn, a halt, and the forecast's warnings.
import { expect, test } from 'vitest';
import { always, charge, doubleQuick, duel, forward, halt, lone, opens, tell, wheel } from '../../support/colors';

const kinds = (battle, viewer = 'a') =>
  battle.view(viewer).prompts.flatMap(({ side, kind }) => (side === 'a' ? [kind] : []));

test('C2.2 coming into range stops only a company that could halt or open fire', () => {
  const firing = opens('blue');
  expect(kinds(duel({ range: 25 }).impulse([always('blue', forward()), firing]))).toEqual(['in-range']);
  expect(kinds(duel({ range: 25 }).impulse([tell('blue', forward()), firing]))).toEqual([]);
  expect(kinds(duel({ range: 25 }).impulse([tell('blue', forward()), opens('blue', { opensAt: 10 })]))).toEqual([
    'in-range',
  ]);
  expect(kinds(duel({ range: 30 }).impulse(tell('blue', charge())))).toEqual([]);
});

test('C2.2 the enemy is not shown a prompt that depends on orders', () => {
  expect(kinds(duel({ range: 25 }).impulse(always('blue', forward())), 'b')).toEqual([]);
});

test('C2.2 in hot-seat the prompts are the same whatever is still to come on the sheet', () => {
  const prompts = (sheet) =>
    duel({ range: 25, computers: [] })
      .impulse([sheet, opens('blue')])
      .play({ type: 'carry-on', through: true, pursue: [] }).state.prompts;
  expect(prompts(tell('blue', forward()))).toHaveLength(2);
  expect(prompts(tell('blue', forward()))).toEqual(prompts(always('blue', forward())));
});

test('C2.2 a reserve is offered as a melee begins, and not again while it lasts', () => {
  const battle = duel({ range: 8, a: [lone('spare', [20, 48])] }).set('spare', { reserve: true });
  expect(kinds(battle.impulse(tell('blue', charge())))).toEqual(['reserve']);
  expect(kinds(battle.impulse())).toEqual([]);
  expect(battle.state.melees).toHaveLength(1);
});

test('C3.3 a halt drops a company’s orders for the rest of the turn', () => {
  const battle = duel()
    .impulse(always('blue', forward()))
    .turn({ halt: ['blue'] });
  expect([battle.state.turn, battle.at('blue')]).toEqual([2, [48, 48]]);
});

test('C3.3 a company may not halt before it has acted, unless the enemy is near, nor with a charge to come', () => {
  const refusal = (range, order) =>
    duel({ range })
      .impulse(tell('blue', halt, halt, order))
      .refuses({ halt: ['blue'] });
  expect(refusal(30, forward())).toBe('must-act');
  expect(refusal(9, forward())).toBeNull();
  expect(refusal(9, charge())).toBe('charge');
});

test('C5.3 the forecast counts the first volley only if the company will not have fired by then', () => {
  const isFirst = (...sheet) =>
    duel({ range: 55 })
      .forecast(...sheet)
      .forecast.volleys[0].multipliers.some(({ label }) => label === 'First volley');
  expect(isFirst(always('blue', forward()), opens('blue'))).toBe(false);
  expect(isFirst(always('blue', forward()), opens('blue', { opensAt: 20 }))).toBe(true);
  const run = doubleQuick({ inches: 9 });
  expect(isFirst(tell('blue', run, run, run, run), opens('blue'))).toBe(true);
});

test('C4.1 the forecast says when an order asks for more than an impulse allows', () => {
  const notes = (cell) => duel().forecast(tell('blue', cell)).forecast.notes;
  for (const cell of [forward({ inches: 9 }), wheel('left', 120), [forward(), wheel('left', 10)]])
    expect(notes(cell)).toEqual([{ text: expect.stringContaining('will stop short'), rule: 'C4.1' }]);
  for (const cell of [forward(), forward({ inches: 8 }), wheel('left', 45)]) expect(notes(cell)).toEqual([]);
});

test('C10.3 the forecast shows a pursuit as the charge that it is', () => {
  const battle = duel({ range: 8 }).impulse().set('blue', { quarry: 'red' });
  expect(battle.forecast({ pursue: ['blue'] }).forecast.legs.blue[0].cell).toEqual([charge()]);
  expect(battle.forecast().forecast.legs.blue[0].cell).toEqual([halt]);
});
