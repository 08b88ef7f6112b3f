// What Will to Fight says before an order is given, and when none can be.
import { expect, test } from 'vitest';
import { activationWords } from '@renderer/systems/will-to-fight/names';
import { arcOf } from '@renderer/systems/will-to-fight/overlays';
import { idleTool } from '@renderer/systems/will-to-fight/tools/idle';

const unit = (id, more = {}) => ({
  id,
  name: id,
  type: 'infantry',
  status: 'on-table',
  at: [5, 5],
  facing: 0,
  ...more,
});

test.each([
  [{ move: 1, full: 3 }, {}, ''],
  [{ move: 0, full: 3 }, {}, 'It takes one of your 3 “any orders”.'],
  [{ move: 0, full: 1 }, {}, 'It takes your last “any order”.'],
  [{ move: 0, full: 1 }, { line: { moved: true } }, ''],
])('a move warns only when it spends an activation that could shoot: %o, %o', (left, deeds, words) => {
  expect(activationWords({ bound: { deeds } }, unit('line'), left)).toBe(words);
});

test('a weapon with one range is not said to have a close one', () => {
  const labels = (weapon) => arcOf(unit('line', { weapon }))[0].bands.map(({ label }) => label);
  expect(labels('artillery')).toEqual(['Range 48″']);
  expect(labels('musket')).toEqual(['12″ · close', '24″ · extreme']);
});

test('a unit that cannot act says why', () => {
  const barred = { message: 'Arriving was its action for this turn.' };
  const can = { move: barred, shoot: barred, charge: barred, rally: barred, special: [], targets: [], charges: [] };
  const orderable = [unit('late'), unit('line')];
  const desk = {
    decision: 'orders',
    drill: { piecesOf: () => [] },
    view: { bound: { deeds: {}, charges: [] } },
    options: { units: { late: can, line: { ...can, move: null } } },
    orderable,
    selection: [orderable[0]],
  };
  expect(idleTool(desk, { hover: null, pressed: null }).prompt).toBe(
    `${barred.message} Press N for a unit that can act.`,
  );
});
