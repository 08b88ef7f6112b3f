import { describe, expect, test } from 'vitest';
import { pendingOf, submit } from '@main/engine/battle';
import { charge, command, duel, fire, hitting, move, squad } from '../../support/squads';

const RED = { at: [40, 24] };
const reacting = (parts) => duel({ red: RED, ...parts }).end();
const SHOOT = fire('red', 'blue');

describe('S3.1 reaction', () => {
  test('comes when the active side has finished', () => {
    const battle = duel({ card: 4 }).play(fire(), hitting(0));
    expect([battle.asked, battle.refuses(SHOOT)]).toEqual(['a orders', 'no-such-unit']);
    expect(battle.end().asked).toBe('b react');
  });

  test('an order is to move 5", or to fire', () => {
    expect(reacting().play(move('red', 45), [1]).squad('red').at).toEqual([45, 24]);
    expect(reacting().check(move('red', 45.01))).toMatchObject({ code: 'too-far', rule: 'S3.1' });
    expect(
      reacting()
        .play(SHOOT, [1, ...hitting(1)])
        .squad('blue').ml,
    ).toBe(42);
  });

  test('it arrives on a d100 of 80 or less, and costs 1 RP either way', () => {
    const [arrived, lost] = [80, 81].map((d100) => reacting().play(move('red', 45), [d100]));
    expect([arrived.squad('red').at[0], lost.squad('red').at[0]]).toEqual([45, 40]);
    expect([arrived.command('reds').rp, lost.command('reds').rp]).toEqual([2, 2]);
    expect(reacting().play(SHOOT, [81]).throws).toMatchObject([{ side: 'b', faces: 100 }]);
  });

  test('a squad takes two in a phase, lost ones included, and two more in the next', () => {
    const battle = reacting()
      .play(SHOOT, [1, ...hitting(0)])
      .play(SHOOT, [99]);
    expect([SHOOT, move('red', 42), move('red-2', 66, 3)].map(battle.refuses)).toEqual([
      'two-orders',
      'two-orders',
      null,
    ]);
    expect(battle.passTo('blues', 2).end().refuses(SHOOT)).toBeNull();
  });

  test('the RP is that of the squad’s own command', () => {
    const battle = duel({ red: RED, b: [command('more', [squad('extra', [50, 10])])] })
      .set('reds', { rp: 0 })
      .end();
    expect(battle.refuses(SHOOT)).toBe('no-rp');
    expect(battle.play(move('extra', 52, 10), [1]).state.commands).toMatchObject([{ rp: 3 }, { rp: 0 }, { rp: 2 }]);
  });

  test('each is resolved before the next is given', () => {
    const battle = reacting({ red: { at: [46, 24] } });
    expect(battle.refuses(SHOOT)).toBe('out-of-range');
    expect(battle.play(move('red', 41), [1]).refuses(SHOOT)).toBeNull();
  });

  test('no one reacts to a reaction, and it takes nothing from the squad’s own card', () => {
    const battle = reacting()
      .play(SHOOT, [1, ...hitting(0)])
      .end();
    expect([battle.asked, battle.refuses(SHOOT), battle.refuses(move('red', 50))]).toEqual(['b orders', null, null]);
  });

  test('a reaction move cannot make contact', () => {
    const battle = reacting({ red: { at: [25, 24] } });
    expect([charge('red', 'blue'), move('red', 22.78)].map(battle.refuses)).toEqual(['reaction', 'enemy-in-way']);
    expect(battle.drag('red', [20, 24])).toMatchObject({ action: { type: 'move' }, melee: null });
  });

  test('a side is asked only while it has an order to give', () => {
    expect(duel().set('reds', { rp: 0 }).end().asked).toBe('b orders');
    expect(duel().set('reds', { rp: 1 }).end().play(SHOOT, [99]).asked).toBe('b orders');
  });

  test('a state saved between two reactions resumes there', () => {
    const { game, state } = reacting().play(SHOOT, [99]);
    const [{ id, ...decision }] = pendingOf(game, JSON.parse(JSON.stringify(state)));
    expect(decision).toEqual({ side: 'b', kind: 'react' });
    const submission = { side: 'b', decision: id, action: SHOOT };
    const resumed = submit(game, JSON.parse(JSON.stringify(state)), submission);
    expect(resumed).toEqual(submit(game, state, submission));
    expect(resumed.state.commands[1].rp).toBe(1);
    expect(submit(game, resumed.state, { ...submission, decision: id + 1 }).refusal.code).toBe('two-orders');
  });

  test('a move on a card may be taken back; a reaction move, fire or a charge may not', () => {
    expect(duel().play(move('blue', 30))).toMatchObject({ chanced: false, asked: 'a orders' });
    expect(duel().play(fire(), hitting(0)).chanced).toBe(true);
    expect(duel({ range: 5, blue: { men: 1 } }).play(charge(), [8, 4]).chanced).toBe(true);
    expect(reacting().play(move('red', 45), [1]).chanced).toBe(true);
  });
});

test.each([
  [1, 3],
  [2, 4],
  [3, 4],
  [4, 4],
])('S3.2 a command with %i RP has %i after a 7', (rp, after) => {
  expect(duel({ card: 7 }).set('blues', { rp }).end().command('blues').rp).toBe(after);
});
