// What the page makes of a Squads battle: its plates, its buttons, and the squad that it selects.
import { expect, test } from 'vitest';
import { setupFor } from '@main/engine/battle';
import { DRILL } from '@renderer/systems/squads/drill';
import { DICE_AIMS, plateName } from '@renderer/systems/squads/names';
import { ordersOf } from '@renderer/systems/squads/orders';
import { sceneOf } from '@renderer/systems/squads/scene';
import { duel, fire, hitting, move } from '../support/squads';

function deskOf(battle, selected) {
  const [view, options] = [battle.view(), battle.options()];
  const orderable = DRILL.orderable(view, options, battle.pending);
  const selection = orderable.filter(({ id }) => id === selected);
  return { view, options, orderable, selection, seat: battle.pending.side, decision: battle.pending.kind };
}

function tagsOf(battle) {
  const marks = { options: battle.options(), selected: [], preview: null };
  const { stands } = sceneOf(setupFor(battle.game.scenario, battle.pending.side), battle.view(), marks);
  return Object.fromEntries(stands.filter(({ label }) => label.badge).map(({ id, label }) => [id, label.badge.text]));
}

test.each([
  ['Van Alstyne’s squad', '2 · Van Alstyne'],
  ["Tall Elk's party", '2 · Tall Elk'],
  ['Butler’s Rangers', '2 · Butler’s Rangers'],
  ['First squad', '2 · First squad'],
])('the plate of %s', (name, plate) => {
  expect(plateName({ number: 2, name })).toBe(plate);
});

test('a plate is tagged only when its squad is to act on a card, or has been hurt', () => {
  const battle = duel().set('red', { men: 4, fallen: [0], casualtyFigures: 1 });
  expect(tagsOf(battle)).toEqual({ blue: 'To act', red: '4 men · 1 at risk' });
  expect(battle.end().asked).toBe('b react');
  expect(tagsOf(battle)).toEqual({ red: '4 men · 1 at risk' });
});

test('the Fire button gives the dice for the target in hand', () => {
  const battle = duel().set('red-2', { at: [20, 12] });
  const desk = deskOf(battle, 'blue');
  desk.options.squads.blue.targets.forEach((shot, n) => (shot.count = 5 - n));
  const detailAt = (shot) => ordersOf(desk, shot && { shot, move: null }).find(({ key }) => key === 'V').detail;
  expect([null, ...desk.options.squads.blue.targets].map(detailAt)).toEqual(['5 dice', '5 dice', '4 dice']);
});

test('a squad whose reaction order goes astray stays selected, though another has the better shot', () => {
  const battle = duel().end();
  expect(DRILL.wanted(deskOf(battle, 'red-2')).id).toBe('red');
  battle.play(move('red-2', 66, 3), [99]);
  expect(DRILL.wanted(deskOf(battle, 'red-2')).id).toBe('red-2');
});

test('a player who rolls his own dice is told what each throw needs', () => {
  const purposes = [
    duel().play(fire(), [...hitting(2), 1]),
    duel()
      .end()
      .play(move('red-2', 66, 3), [99]),
  ].flatMap(({ throws }) => throws.map(({ purpose }) => purpose));
  expect(purposes.map((purpose) => DICE_AIMS[purpose])).toEqual([
    'Each 1–3 hits.',
    'Low passes.',
    'It arrives on 80 or less.',
  ]);
});
