// What the page selects, and what it tells the player to do, on a Frontier card.
import { describe, expect, test } from 'vitest';
import { describeMorale } from '@renderer/systems/frontier/combat-lines';
import { costSums } from '@renderer/systems/frontier/sums';
import { promptOf } from '@renderer/systems/frontier/tools/prompt';
import { nextInLine } from '@renderer/systems/frontier/tools/waiting';
import { bluePlatoon, duel, march, platoon } from '../support/frontier';

function deskOf(battle, selected = 'blue') {
  const [view, options] = [battle.view(), battle.options()];
  const orderable = view.units.filter(({ id }) => id in options.units);
  return { view, options, orderable, decision: 'orders', selection: orderable.filter(({ id }) => id === selected) };
}

function said(battle, selected = 'blue') {
  const desk = deskOf(battle, selected);
  return promptOf(desk, desk.options.units[selected].targets[0]?.id, null);
}

const pair = () => duel({ range: 20, blue: [bluePlatoon(), platoon('second', [10, 29])] });
const NO_MATCH = [1, 2, 3, 4];

describe('the selection', () => {
  test('stays on a unit that has moved and can still fire', () => {
    expect(nextInLine(deskOf(pair().move('blue', [march(11)])))).toBeUndefined();
  });

  test('passes to the other unit after a volley, though IPs are left', () => {
    const battle = pair().fire('blue', 'red', NO_MATCH);
    expect(battle.options().units.blue.ready).toBe(true);
    expect(nextInLine(deskOf(battle)).id).toBe('second');
  });

  test('stays once both have fired', () => {
    const battle = pair().fire('blue', 'red', NO_MATCH).fire('second', 'red', NO_MATCH);
    expect(nextInLine(deskOf(battle, 'second'))).toBeUndefined();
  });
});

describe('the prompt', () => {
  test('offers to end the card only when no other unit is waiting', () => {
    const battle = pair().fire('blue', 'red', NO_MATCH);
    expect(said(battle)).toBe('Drag blue to move it, or press N for second.');
    expect(said(battle.fire('second', 'red', NO_MATCH))).toBe('Drag blue to move it, or press E to end the card.');
  });

  test('tells a column to form line, and not to come closer', () => {
    expect(said(duel({ range: 10, blue: bluePlatoon({ formation: 'road-column' }) }))).toMatch(/Press F to form line/);
  });

  test('calls a shot long only beyond 12″', () => {
    const twoMen = (range) => duel({ range, roll: 1 }).set('blue', { enlisted: 2 });
    expect(said(twoMen(11))).toMatch(/^Click red to fire/);
    expect(said(twoMen(13))).toMatch(/long shot with 1 die/);
  });

  test('says to turn when a near enemy is outside the arc', () => {
    const turnedAway = (range) => duel({ range, blue: platoon('blue', [10, 24], 90) });
    expect(said(turnedAway(20))).toMatch(/no enemy in its arc. Press W/);
    expect(said(turnedAway(50))).toMatch(/^Drag blue to move it/);
  });
});

test('the costs of a move add up to the total shown', () => {
  const costs = [0.88, 13.12].map((ips) => ({ act: 'stretch', label: 'March', rule: 'F4.1', inches: 1, ips }));
  expect(costSums({ costs }, true).map(({ value }) => value)).toEqual(['0.9 IP', '13.1 IP']);
});

test('a morale check names what was taken off the roll', () => {
  const battle = duel({ range: 20 }).fire('blue', 'red', [1, 1, 2, 3]).end([5, 5]);
  const [check] = battle.events('morale');
  expect(describeMorale(check, battle.view('open')).detail).toBe('5 − 2 (commander within 6″) = 3, against ability 7');
});
