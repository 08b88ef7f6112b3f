import { describe, expect, test } from 'vitest';
import { charge, command, duel, fire, handOut, hitting, move, squad } from '../../support/squads';

const BLUES = ['blue', 'blue-2', 'blue-3'];
const ableIn = (battle) => BLUES.flatMap((id, n) => (battle.options().squads[id]?.move === null ? [n + 1] : []));

describe('S2.1 cards', () => {
  test.each([
    [1, [1]],
    [2, [2]],
    [3, [3]],
    [4, [1, 2]],
    [5, [2, 3]],
    [6, [1, 3]],
    [7, [1, 2, 3]],
    [8, [1, 2, 3]],
  ])('card %i lets squads %j act', (card, numbers) => expect(ableIn(duel({ card }))).toEqual(numbers));

  test('a squad that is not named may do nothing', () => {
    const orders = [move('blue', 22), fire(), charge()];
    expect(orders.map(duel({ card: 5, range: 5 }).refuses)).toEqual(['not-named', 'not-named', 'not-named']);
  });

  test('a 7 or 8 is for one squad only', () => {
    const battle = duel({ card: 7 }).play(move('blue-2', 5, 3));
    expect([ableIn(battle), battle.refuses(fire())]).toEqual([[2], 'not-named']);
  });

  test('a move is 10", in any direction', () => {
    const moves = [move('blue', 30), move('blue', 10), move('blue', 26, 16), move('blue', 30.01)];
    expect(moves.map(duel().refuses)).toEqual([null, null, null, 'too-far']);
  });

  test('it may be made in parts, which together come to 10"', () => {
    const battle = duel().play(move('blue', 26));
    expect([move('blue', 26, 28), move('blue', 26, 28.1)].map(battle.refuses)).toEqual([null, 'too-far']);
  });

  test('a squad moves and then fires, or fires and then moves, once each', () => {
    const first = duel({ card: 4 }).play(move('blue', 22)).play(fire(), hitting(0));
    expect([move('blue', 23), fire()].map(first.refuses)).toEqual(['moved', 'fired']);
    const second = duel().play(fire(), hitting(0));
    expect([move('blue', 10), fire()].map(second.refuses)).toEqual([null, 'fired']);
  });

  test('the card ends by itself when a roll leaves nothing to do', () => {
    expect(duel().play(move('blue', 22)).play(fire(), hitting(0)).asked).toBe('b react');
  });

  test('the sides take turns, and a turn is a bound by each', () => {
    const battle = duel();
    const steps = [1, 2, 3, 4].map(() => `${battle.end().state.turn} ${battle.asked}`);
    expect(steps).toEqual(['1 b react', '1 b orders', '1 a react', '2 a orders']);
  });

  test.each([
    ['attack', 'defend', 'a'],
    ['defend', 'attack', 'b'],
    ['recon', 'attack', 'b'],
    ['defend', 'recon', 'b'],
    ['attack', 'attack', 'a'],
  ])('with postures %s and %s, side %s starts', (a, b, side) => {
    expect(duel({ sides: { a: { posture: a }, b: { posture: b } } }).pending.side).toBe(side);
  });

  test('each command of the active side draws before the enemy reacts', () => {
    const battle = duel({ a: [command('more', [squad('extra', [10, 10])])] });
    expect(battle.refuses(move('extra', 12, 10))).toBe('not-named');
    battle.end();
    expect([move('extra', 12, 10), move('blue', 22)].map(battle.refuses)).toEqual([null, 'not-named']);
    expect(battle.end().asked).toBe('b react');
  });

  test('a card that names only lost squads does nothing', () => {
    const battle = duel().set('red', { status: 'broken' }).end().end();
    expect([battle.command('reds').newer, battle.asked]).toEqual([[1], 'a react']);
  });
});

describe('S2.2 a 7 or 8', () => {
  const shaken = (more) =>
    duel({ card: 7, ...more })
      .set('blue', { ml: 20 })
      .set('blue-3', { ml: 10 });

  test.each([7, 8])('%i gives its own command 2 RP, after its squad has acted', (card) => {
    const battle = duel({ card }).set('blues', { rp: 0 }).play(move('blue', 22));
    expect(battle.command('blues').rp).toBe(0);
    expect(battle.end().state.commands).toMatchObject([{ rp: 2 }, { rp: 3 }]);
  });

  test('switch oneRp: it gives 1 RP', () => {
    expect(
      duel({ card: 7, switches: { oneRp: true } })
        .set('blues', { rp: 0 })
        .end()
        .command('blues').rp,
    ).toBe(1);
  });

  test('no other card gives RP, settles casualty figures or offers the reserve', () => {
    const battle = shaken({ card: 6 }).set('blue', { casualtyFigures: 1 }).end();
    expect([battle.command('blues').rp, battle.squad('blue').casualtyFigures, battle.asked]).toEqual([3, 1, 'b react']);
  });

  test('reserve ML goes to any of the side’s squads, and is never refilled', () => {
    const battle = shaken({ a: [command('more', [squad('extra', [10, 10])])] }).set('extra', { ml: 40 });
    battle.end().play(handOut({ blue: 25, extra: 5 }));
    expect([battle.squad('blue').ml, battle.squad('extra').ml]).toEqual([45, 45]);
    expect(battle.passTo('blues', 8).end().view().reserve).toEqual({ a: 10, b: 40 });
    expect(
      battle
        .play(handOut({ 'blue-3': 10 }))
        .passTo('blues', 7)
        .end().asked,
    ).not.toBe('a reserve');
  });

  test('only up to a squad’s starting ML, from what is left, and to friends', () => {
    const twice = { type: 'hand-out', gifts: [20, 20].map((ml) => ({ squad: 'blue', ml })) };
    const gifts = [handOut({ blue: 26 }), twice, handOut({ blue: 25, 'blue-3': 16 }), handOut({ red: 1 })];
    expect(gifts.map(shaken().end().refuses)).toEqual(['over-ml', 'over-ml', 'no-reserve', 'no-such-unit']);
  });

  test('the reserve is offered after the squad has acted, only if it is wanted, and may be kept', () => {
    expect(shaken().refuses(handOut({ blue: 1 }))).toBe('not-now');
    expect(duel({ card: 7 }).end().asked).toBe('b react');
    expect(shaken().end().end().view().reserve.a).toBe(40);
  });
});

describe('S2.3 discards', () => {
  const pilesOf = (battle) => (({ older, newer, deck }) => [older, newer, deck.toSorted()])(battle.command('blues'));

  test('the first 7 or 8 closes a pile, and each later one brings the older pile back', () => {
    const battle = duel({ card: 2 }).passTo('blues', 7).end();
    expect(pilesOf(battle)).toEqual([[2, 7], [], [1, 3, 4, 5, 6, 8]]);
    expect(pilesOf(battle.passTo('blues', 5).end())).toEqual([[2, 7], [5], [1, 3, 4, 6, 8]]);
    expect(pilesOf(battle.passTo('blues', 8).end())).toEqual([[5, 8], [], [1, 2, 3, 4, 6, 7]]);
    expect(pilesOf(battle.passTo('blues', 7).end())).toEqual([[7], [], [1, 2, 3, 4, 5, 6, 8]]);
  });

  test('the deck does not run out when the 7 and 8 come last', () => {
    const battle = duel({ turns: 20 });
    for (const card of [2, 3, 4, 5, 6, 7, 8]) battle.set('reds', { deck: [1, 7], newer: [] }).passTo('blues', card);
    expect(pilesOf(battle.end())).toEqual([[8], [], [1, 2, 3, 4, 5, 6, 7]]);
  });

  test('they are open to the enemy', () => {
    expect(duel({ card: 2 }).passTo('blues', 7).passTo('blues', 4).view('b').commands[0]).toMatchObject({
      older: [2, 7],
      newer: [4],
    });
  });
});

describe('T4.3 the end of a Squads battle', () => {
  test('all the men of a broken squad count, and half the side breaks it after the card', () => {
    const battle = duel().set('red', { ml: 3 }).set('red-2', { men: 2 }).play(fire(), hitting(1));
    expect(battle.state.verdict).toBeNull();
    expect(battle.end().state.verdict).toMatchObject({ winner: 'a', by: 'break' });
  });

  test('a reaction may break it', () => {
    const battle = duel().set('blue', { ml: 3 }).set('blue-2', { men: 2 }).end();
    expect(battle.play(fire('red', 'blue'), [1, ...hitting(1)]).state.verdict).toMatchObject({ winner: 'b' });
  });

  test('the last turn ends after its last reaction', () => {
    const battle = duel({ turns: 1 }).end().end().end();
    expect(battle.asked).toBe('a react');
    expect(battle.end().state.verdict).toMatchObject({ winner: null, by: 'score' });
  });

  test('a squad that leaves by an exit scores, and is not lost', () => {
    const objectives = [{ kind: 'exit', id: 'road', name: 'Road', points: 3, side: 'a', edge: 'north' }];
    const battle = duel({ card: 4, objectives });
    const exit = (id) => ({ type: 'exit', squad: id });
    expect(battle.refuses(exit('blue'))).toBe('no-exit');
    battle.play(move('blue-2', 3, 2)).play(exit('blue-2'));
    expect(battle.view()).toMatchObject({ score: { a: 3 }, losses: { a: { lost: 0 } } });
  });

  test('it may leave with the last inch of its move', () => {
    const objectives = [{ kind: 'exit', id: 'road', name: 'Road', points: 3, side: 'a', edge: 'west' }];
    const battle = duel({ blue: { at: [12, 24] }, objectives }).play(move('blue', 2));
    expect(battle.refuses({ type: 'exit', squad: 'blue' })).toBeNull();
  });
});
