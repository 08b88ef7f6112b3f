// What the order sheet tells a player about his fire and his line.
import { expect, test } from 'vitest';
import { describe } from '@renderer/systems/colors/log-lines';
import { sheetOverlays } from '@renderer/systems/colors/overlays';
import { waiting, wasting } from '@renderer/systems/colors/sheet/fire-advice';
import { outcomeWords } from '@renderer/systems/colors/sheet/words';
import { always, duel, forward, lone, opens, parade } from '../support/colors';

function advised(battle, ...written) {
  const { sheet, forecast } = battle.forecast(...written);
  const given = [[battle.unit('blue')], battle.options(), sheet] as const;
  return { wasting: wasting(...given).length, waiting: waiting(...given, forecast).length };
}

test('a first volley at long range is pointed out, until it is saved', () => {
  const battle = duel({ range: 30 });
  expect(advised(battle, opens('blue'))).toEqual({ wasting: 1, waiting: 0 });
  expect(advised(battle, opens('blue', { opensAt: 20 }))).toEqual({ wasting: 0, waiting: 0 });
});

test('a company that has fired is not left silent by its opening range without a word', () => {
  const battle = duel({ range: 30 }).set('blue', { lastFired: 0 });
  const saved = opens('blue', { opensAt: 20 });
  expect(advised(battle, saved).waiting).toBe(1);
  expect(advised(battle, saved, always('blue', forward({ inches: 3 }))).waiting).toBe(0);
  expect(advised(battle, opens('blue', { opensAt: 20, hold: true })).waiting).toBe(0);
  expect(advised(battle, opens('blue')).waiting).toBe(0);
});

test('once the saved fire has begun, those still out of its range are pointed out too', () => {
  const battle = duel({ range: 30, a: [lone('wing', [40, 60])] });
  const { sheet, forecast } = battle.forecast(opens('blue', { opensAt: 20 }), opens('wing', { opensAt: 20 }));
  const silent = () =>
    waiting(['blue', 'wing'].map(battle.unit), battle.options(), sheet, forecast).map(({ id }) => id);
  expect(silent()).toEqual([]);
  battle.set('wing', { lastFired: 0 });
  expect(silent()).toEqual(['blue', 'wing']);
});

test('a row says when it has no shot, or fires at another than its target', () => {
  const battle = duel({ range: 15, b: [lone('behind', [10, 48], 0)] });
  const said = (order) =>
    outcomeWords(battle.view('a'), [order], battle.forecast(opens('blue', order)).forecast.volleys);
  expect(said({ target: 'red' })).toBe('15″ · ');
  expect(said({ target: 'behind' })).toBe(`${battle.unit('red').letter} instead, 15″ · `);
  expect(said({ opensAt: 10 })).toBe('No shot');
  expect(said({ hold: true })).toBe('');
});

test('a gap is measured on the table only while the sheet leaves it open', () => {
  const battle = parade();
  const [x, y] = battle.at('r1');
  battle.set('r1', { at: [x, y + Math.sign(y - 48) * 4] });
  const labels = (preview) =>
    sheetOverlays(battle.view('a'), preview, undefined, battle.options().gaps).flatMap((overlay) =>
      overlay.kind === 'measure' ? [overlay.label] : [],
    );
  expect(labels(battle.forecast())).toEqual([expect.stringMatching(/^Gap 4[.\d]*″$/)]);
  expect(labels(battle.edit({ type: 'close-gaps' }))).toEqual([]);
});

test('the log says why a company retired further than its die', () => {
  const battle = duel();
  const detail = (inches) =>
    describe(
      { type: 'gave-way', company: 'blue', result: 'retire', d10: 6, inches, poses: [], change: { id: 'blue' } },
      battle.game.scenario,
      battle.view('a'),
    ).detail;
  expect([detail(6), detail(24.5)]).toEqual([undefined, expect.stringContaining('room to stand')]);
});
