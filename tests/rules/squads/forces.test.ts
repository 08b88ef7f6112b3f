import { describe, expect, test } from 'vitest';
import { squads } from '@main/systems/squads';
import { battleOf, box, command, duel, fire, hitting, scenarioOf, squad, WARRIORS } from '../../support/squads';

const problemsOf = (own) =>
  squads.problems(scenarioOf({ a: [command('blues', own)], b: [command('reds', [squad('red', [60, 24])])] }));

describe('S1.1 squads and commands', () => {
  test.each([
    ['british', 5],
    ['regulars', 5],
    ['colonials', 5],
    ['warriors', 4],
  ])('a squad of %s has %i men', (troops, men) => expect(duel({ blue: { troops } }).squad('blue').men).toBe(men));

  test('a command has squads 1 to 3, its own deck and 3 RP', () => {
    const battle = duel();
    expect(['red', 'red-2', 'red-3'].map((id) => battle.squad(id).number)).toEqual([1, 2, 3]);
    expect(battle.command('reds')).toMatchObject({ rp: 3, deck: [1, 2, 3, 4, 5, 6, 7, 8] });
    expect(battle.command('blues')).toMatchObject({ rp: 3, deck: [2, 3, 4, 5, 6, 7, 8] });
  });

  test('a fourth squad, or a fifth warrior, is refused', () => {
    expect(() => problemsOf([4, 10, 16, 22].map((y) => squad(`s${y}`, [10, y])))).toThrow(/3/);
    expect(problemsOf([squad('blue', [10, 24], { ...WARRIORS, men: 5 })])).toEqual([
      { field: 'forces.a[0].squads[0].men', message: expect.stringMatching(/at most 4/) },
    ]);
  });
});

test('S1.2 each side has 40 ML in reserve, however many commands it has', () => {
  expect(duel({ a: [command('more', [squad('extra', [10, 10])])] }).view().reserve).toEqual({ a: 40, b: 40 });
});

describe('S1.3 ratings', () => {
  const diceOf = (battle) => battle.forecast(fire()).shot.count;

  test.each([
    [1, 'excellent', 50, 7],
    [25, 'excellent', 50, 7],
    [26, 'good', 45, 6],
    [60, 'good', 45, 6],
    [61, 'average', 45, 5],
    [75, 'average', 45, 5],
    [76, 'poor', 40, 4],
    [100, 'poor', 40, 4],
  ])('a d100 of %i is %s, with %i ML and %i hit dice', (d100, rating, ml, count) => {
    const battle = duel({ blue: { rating: undefined }, dice: [d100] });
    expect(battle.throws).toMatchObject([{ faces: 100 }]);
    expect(battle.squad('blue')).toMatchObject({ rating, ml, startingMl: ml });
    expect(diceOf(battle)).toBe(count);
  });

  test('British squads are excellent without a roll, and Native squads roll', () => {
    const battle = duel({
      blue: { troops: 'british', rating: undefined },
      red: { ...WARRIORS, rating: undefined },
      dice: [90],
    });
    expect([battle.squad('blue'), battle.squad('red')]).toMatchObject([{ rating: 'excellent', ml: 50 }, { ml: 40 }]);
  });

  test('N is the current strength', () =>
    expect(diceOf(duel({ blue: { rating: 'good' } }).set('blue', { men: 2 }))).toBe(3));
});

describe('S1.4 a loose knot', () => {
  test.each([0, 90, 180, 270])('fires all round, when it looks towards %i°', (facing) => {
    expect(duel({ blue: { facing } }).play(fire(), hitting(1)).squad('red').ml).toBe(42);
  });

  test('sees from any man', () => {
    const hut = (width) => ({ kind: 'building', id: 'hut', style: 'cabin', centre: [28, 24], length: 2, width });
    expect([2, 4].map((width) => duel({ terrain: [hut(width)] }).refuses(fire()))).toEqual([null, 'out-of-sight']);
  });

  test('blocks no fire', () => {
    expect(duel({ a: [command('more', [squad('screen', [28, 24])])] }).refuses(fire())).toBeNull();
  });
});

describe('T4.1 setting up squads', () => {
  const deploy = (x, y) => ({ type: 'deploy', squad: 'red', at: [x, y] });
  const zoned = () => duel({ range: 30, sides: { b: { zones: [box(50, 0, 72, 48)] } } });

  test('is wholly inside a zone, and clear of friends', () => {
    const places = [deploy(52, 24), deploy(51, 24), deploy(68, 4)];
    expect(places.map(zoned().refuses)).toEqual([null, 'outside-zone', 'overlap']);
  });

  test('is not seen by the enemy until the battle opens', () => {
    const battle = zoned().play(deploy(60, 10));
    expect(JSON.stringify(battle.view('a'))).not.toContain('red');
    expect(battle.end().view('a').squads).toContainEqual(expect.objectContaining({ id: 'red', at: [60, 10] }));
  });
});

describe('T4.4 commands that come later', () => {
  const late = (arrives, own, draws) =>
    battleOf({
      a: [command('late', own, { arrives }), command('blues', [squad('blue', [20, 24])])],
      b: [command('reds', [squad('red', [60, 24])])],
      ...draws,
    });
  const drawn = (battle) => battle.events('card').map((event) => event.command.id);

  test('one that is due on a turn is unseen until then, and draws in that bound', () => {
    const battle = late({ turn: 2 }, [squad('relief', [2, 10])]);
    expect(JSON.stringify(battle.view('b'))).not.toMatch(/relief|late/);
    battle.end().end().end().end();
    expect([battle.state.turn, battle.squad('relief').status, drawn(battle)]).toEqual([2, 'on-table', ['late']]);
  });

  test('arriving by a picture card is its action for the turn', () => {
    const battle = late({ card: 'baseline' }, [squad('relief', undefined)], { dice: [1], draws: [0] });
    expect(battle.squad('relief')).toMatchObject({ status: 'on-table', at: [1.5, 4] });
    expect(drawn(battle)).toEqual(['blues']);
  });

  test('a joker destroys one of its squads', () => {
    const own = [squad('first', undefined), squad('second', undefined)];
    expect(late({ card: 'flank' }, own, { draws: [12, 1] }).view('a').losses.a.lost).toBe(5);
  });
});
