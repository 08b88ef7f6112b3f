import { describe, expect, test } from 'vitest';
import { setupFor } from '@main/engine/battle';
import {
  battleOf,
  belt,
  bluePlatoon,
  blueParty,
  box,
  cabin,
  company,
  duel,
  face,
  march,
  party,
  platoon,
  sidestep,
} from '../../support/frontier';

const objective = (kind, more) => ({ kind, id: 'goal', name: 'Goal', points: 3, ...more });
const score = (battle) => battle.view('open').score;
const blues = company('blues', [bluePlatoon()]);
const reds = company('reds', [platoon('red', [65, 24], 180)]);

describe('deployment', () => {
  const zones = { a: { zones: [box(0, 0, 12, 48)] }, b: { zones: [box(60, 0, 72, 48)] } };
  const deploying = (sides = zones, more = {}) => battleOf({ a: [blues], b: [reds], sides, ...more });
  const put = (unit, at, more = {}) => ({ type: 'deploy', unit, at, facing: 180, ...more });

  test('T4.1 the defender sets up first, and neither side sees the other’s zones, briefing or units until both have', () => {
    const battle = deploying();
    expect(battle.pending).toMatchObject({ side: 'b', kind: 'deploy' });
    expect(setupFor(battle.game.scenario, 'b').sides.a).toMatchObject({ zones: [], briefing: '' });
    expect([battle.sees('b', 'blue'), battle.end().sees('a', 'red'), battle.end([1]).sees('a', 'red')]).toEqual([
      false,
      false,
      true,
    ]);
    expect(deploying({ a: { ...zones.a, posture: 'defend' }, b: { ...zones.b, posture: 'attack' } }).pending.side).toBe(
      'a',
    );
  });

  test('T4.1 a unit sets up wholly inside a zone, in any formation, and only its owner places it', () => {
    const battle = deploying();
    expect(battle.check(put('red', [59.9, 10]))).toMatchObject({ code: 'outside-zone' });
    expect(battle.check(put('blue', [5, 10]))).toMatchObject({ code: 'not-active' });
    expect(battle.play(put('red', [60, 10], { formation: 'road-column' })).unit('red')).toMatchObject({
      at: [60, 10],
      formation: 'road-column',
    });
  });

  test('T4.1 one set up in cover starts hidden, with no marker', () => {
    const battle = deploying(zones, { terrain: [cabin([66, 10])] })
      .play(put('red', [66, 10]))
      .end()
      .end([1]);
    expect([battle.sees('a', 'red'), battle.view('a').lastSeen]).toEqual([false, []]);
  });
});

describe('objectives', () => {
  const area = (more) => objective('hold', { at: [16, 24], radius: 2, ...more });

  test('T4.2 an area is held by the only side in it, stays held when left, and scores at the end', () => {
    const battle = duel({ objectives: [area()], turns: 2 })
      .move('blue', [march(14)])
      .end([1]);
    expect(battle.view().held).toEqual({ goal: 'a' });
    battle
      .end([10])
      .move('blue', [sidestep(11)])
      .end([1])
      .end();
    expect(battle.state.verdict).toEqual({ winner: 'a', by: 'score', score: { a: 3, b: 0 } });
  });

  test('T4.2 or it scores at the end of each turn', () => {
    const battle = duel({ objectives: [area({ scored: 'each-turn', heldBy: 'b' })] });
    expect(score(battle.end([1]))).toEqual({ a: 0, b: 0 });
    expect(
      score(
        battle
          .end([10])
          .move('blue', [march(14)])
          .end([1])
          .end([1])
          .end([1])
          .end([1]),
      ),
    ).toEqual({ a: 6, b: 3 });
  });

  test('T4.2 a contested area does not change hands, and those in it are revealed', () => {
    const battle = duel({
      red: party('red', [17, 24]),
      objectives: [area({ heldBy: 'b' })],
      terrain: [belt('woods', 16, 30)],
    });
    expect(battle.sees('a', 'red')).toBe(false);
    battle.move('blue', [march(14)]).end([1]);
    expect([battle.view().held.goal, battle.sees('a', 'red')]).toEqual(['b', true]);
  });

  test('T4.2 a unit that takes an area is revealed', () => {
    const battle = duel({ blue: blueParty(), objectives: [area()], terrain: [belt('woods', 0, 30)] }).move('blue', [
      march(15),
    ]);
    expect([battle.sees('b', 'blue'), battle.end([1]).sees('b', 'blue')]).toEqual([false, true]);
  });

  test('T4.2 a unit within 1″ of its exit may leave, scores, and is no loss', () => {
    const exit = objective('exit', { side: 'a', edge: 'north', span: [0, 20] });
    const leaving = (at) =>
      duel({ blue: [platoon('blue', at, 270), platoon('second', [at[0], 5], 270)], objectives: [exit] });
    for (const at of [
      [10, 1.1],
      [30, 1],
    ])
      expect(leaving(at).checkMove('blue', [{ do: 'exit' }])).toMatchObject({ code: 'no-exit' });
    const battle = leaving([10, 1]).move('blue', [{ do: 'exit' }]);
    expect([battle.unit('blue').status, score(battle).a, battle.view().losses.a.lost]).toEqual(['left', 3, 0]);
  });

  test('T4.2 a scout must see the place from near enough, and come back within 6″ of its home edge', () => {
    const scouting = (terrain) =>
      duel({ blue: blueParty(), terrain, objectives: [objective('scout', { side: 'a', at: [27, 24] })] });
    const there = (battle, x) => battle.move('blue', [march(x)]).end([1]);
    expect(there(scouting([]), 14.9).view('a').scouted.goal).toEqual([]);
    expect(there(scouting([cabin([20, 24])]), 15).view('a').scouted.goal).toEqual([]);
    const battle = there(scouting([]), 15);
    expect([battle.view('a').scouted, battle.view('b').scouted, score(battle).a]).toEqual([{ goal: ['blue'] }, {}, 0]);
    expect(score(there(battle.end([10]).move('blue', [face(180)]), 6)).a).toBe(3);
  });

  test('T4.2 losses score for each full number of figures', () => {
    const battle = duel({ range: 10, objectives: [objective('losses', { figures: 2 })] });
    expect(score(battle.fire('blue', 'red', [1, 1, 2, 2, 3, 3, 4, 5]))).toEqual({ a: 3, b: 0 });
  });
});

describe('victory', () => {
  const losing = (enlisted, parts = {}) =>
    duel({ range: 20, ...parts })
      .set('red', { enlisted })
      .fire('blue', 'red', [1, 1, 2, 3]);

  test('T4.3 a side loses, after the card, once half its figures are lost', () => {
    expect(losing(4).end([1, 1]).state.verdict).toBeNull();
    expect(losing(3).state.verdict).toBeNull();
    expect(losing(3).end([1]).state.verdict).toMatchObject({ winner: 'a', by: 'break' });
  });

  test('T4.3 a scenario may set another share', () => {
    expect(losing(6, { sides: { b: { breaksAt: 0.25 } } }).end([1]).state.verdict).toMatchObject({ winner: 'a' });
  });

  test('T4.3 all figures of a destroyed unit count, and its command figures when they have no other', () => {
    const lost = (red) => duel({ red }).set('red', { usp: 1 }).fire('blue', 'red', [1, 2, 3, 4]).view().losses.b.lost;
    const red = platoon('red', [30, 24], 180);
    expect([lost([red, platoon('second', [35, 30], 180)]), lost(red)]).toEqual([10, 12]);
  });

  test('T4.3 if both sides break it is a draw', () => {
    expect(losing(3).set('blue', { enlisted: 2 }).end([1]).state.verdict).toMatchObject({ winner: null, by: 'break' });
  });

  test('T4.3 at the turn limit equal scores draw', () => {
    expect(duel({ turns: 1 }).end([1]).end().state.verdict).toMatchObject({ winner: null, by: 'score' });
  });

  test('T4.3 the score decides at once if a side has left the table', () => {
    const battle = duel({
      blue: platoon('blue', [10, 1], 270),
      objectives: [objective('exit', { side: 'a', edge: 'north' })],
    });
    expect(battle.move('blue', [{ do: 'exit' }]).end().state.verdict).toMatchObject({ winner: 'a', by: 'field-left' });
  });

  test('T4.3 a player may concede, on either side’s card', () => {
    expect(duel().concede('b').state.verdict).toMatchObject({ winner: 'a', by: 'concession' });
  });
});

describe('troops off the table', () => {
  const [PICTURE, JOKER, PLAIN] = [11, 12, 14];
  const withRelief = (arrives, at, dice, draws = []) =>
    battleOf(
      { a: [blues, company('relief', [platoon('one', at), platoon('two', at)], { arrives })], b: [reds] },
      dice,
      draws,
    );

  test('T4.4 arrive on their turn, as near their place as there is room, and have a card that turn', () => {
    const battle = withRelief({ turn: 2 }, [5, 10], [1]);
    expect([battle.view().card.of, battle.sees('b', 'one')]).toEqual([2, false]);
    battle.end([1]).end([1]);
    expect([battle.view().card.of, battle.unit('one').at, battle.unit('two').at]).toEqual([3, [5, 10], [3.5, 10]]);
  });

  test.each([
    ['flank', [3, 2], [18, 1.5], 90],
    ['flank', [4, 6], [66, 46.5], 270],
    ['baseline', [1], [1.5, 4], 0],
  ])(
    'T4.4 on a picture card, %s troops that roll %j arrive at %j, and that is their action',
    (card, dice, at, facing) => {
      const battle = withRelief({ card }, undefined, [...dice, 1], [PICTURE]);
      expect(battle.unit('one')).toMatchObject({ status: 'on-table', at, facing });
      expect(battle.view().card.of).toBe(2);
    },
  );

  test('T4.4 a joker costs them a unit, and any other card does nothing', () => {
    const fates = (draws) =>
      ['one', 'two'].map((id) => withRelief({ card: 'flank' }, undefined, [1], draws).unit(id).status);
    expect(fates([JOKER, 1])).toEqual(['to-arrive', 'destroyed']);
    expect(fates([PLAIN])).toEqual(['to-arrive', 'to-arrive']);
  });
});
