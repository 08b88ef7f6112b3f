// The log's words for events that whole battles seldom bring.
import { expect, test } from 'vitest';
import { describe } from '@renderer/systems/colors/log-lines';
import { parade } from '../support/colors';

const battle = parade(3, { name: '114th Indiana' });
const lineOf = (event) => describe(event, battle.game.scenario, battle.view('a'));
const kept = { company: 'r1', d10: 2, side: null, hand: null };

test('C9.1 rolls for direction are a quiet remark until a company strays', () => {
  expect(lineOf({ type: 'woods', side: 'a', rolls: [kept] })).toMatchObject({
    text: expect.stringMatching(/roll for direction, and all keep it\.$/),
    quiet: true,
  });
  const line = lineOf({ type: 'woods', side: 'a', rolls: [kept, { company: 'r2', d10: 9, side: 3, hand: 'left' }] });
  expect(line).toMatchObject({
    text: expect.stringMatching(/Astray: 114th Indiana \(F\)/),
    quiet: false,
    rule: 'C9.1',
  });
  expect(line.parts.map(({ text }) => text)).toEqual(['keeps its direction.', 'strays to the left.']);
});

test('C1.6 the log names the regiment whose colors are taken', () => {
  expect(lineOf({ type: 'colors-taken', regiment: 'r' })).toEqual({
    subject: expect.stringMatching(/^The colors of (the )?114th Indiana$/),
    text: 'are taken.',
    rule: 'C1.6',
  });
});

test('C2.2 a revealed sheet names its turn, joins like orders and drops slivers', () => {
  const forward = (inches) => ({ type: 'forward', inches, veer: 22.2 });
  const wheel = (degrees) => ({ type: 'wheel', hand: 'left', degrees });
  const row = [[forward(8)], [forward(8), { type: 'backward', inches: 0.2 }], [wheel(35.2)], [wheel(54.9)]];
  const sheet = { rows: { r: row }, fire: {}, staff: {}, split: [], reserves: [], posts: {}, moves: {}, supports: {} };
  expect(
    describe({ type: 'sheet', side: 'a', sheet } as never, battle.game.scenario, battle.view('a'), 2),
  ).toMatchObject({
    subject: expect.stringMatching(/orders for turn 2$/),
    detail: '114th Indiana: advance 16″ bearing right, then wheel left 90°.',
  });
});
