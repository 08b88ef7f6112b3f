import { expect, test } from 'vitest';
import {
  ABOUT_FACE,
  battleOf,
  bluePlatoon,
  company,
  duel,
  form,
  march,
  platoon,
  sidestep,
} from '../../support/frontier';

const threeCommands = {
  a: [company('first', [platoon('one', [10, 10])]), company('second', [platoon('two', [10, 40])])],
  b: [company('reds', [platoon('red', [65, 24], 180)])],
};
const pair = [bluePlatoon(), platoon('second', [10, 29])];
const placing = (at) => ({ type: 'place-leader', leader: 'commander', at });

test('F2.1 each command has a card, which activates it, and the turn ends when the deck is spent', () => {
  const battle = battleOf(threeCommands, [1], [1]);
  const now = () => [battle.state.turn, battle.view('open').card.command];
  expect(battle.view().card).toMatchObject({ command: 'second', drawn: 1, of: 3 });
  expect(battle.checkMove('one', [march(11, 10)])).toMatchObject({ rule: 'F2.1' });
  battle.end([1], [1]);
  expect(now()).toEqual([1, 'reds']);
  battle.end([1]);
  expect(now()).toEqual([1, 'first']);
  battle.end([1], [2]);
  expect(now()).toEqual([2, 'reds']);
});

test('F2.1 with the switch, a card lets its side choose any command that has not acted', () => {
  const battle = battleOf({ ...threeCommands, switches: { freeChoice: true } });
  expect(battle.pending).toMatchObject({ side: 'a', kind: 'choose-command' });
  expect(battle.check({ type: 'choose-command', command: 'reds' })).toMatchObject({ rule: 'F2.1' });
  battle.play({ type: 'choose-command', command: 'second' }, [1]);
  expect(battle.view().card.command).toBe('second');
  expect(battle.end([1]).view().card.command).toBe('first');
});

test('F2.2 a card runs: IPs, moving and firing, morale, melee, morale', () => {
  const battle = duel({ range: 3 });
  expect(battle.events('impulse', 'a')).toHaveLength(1);
  battle.move('blue', [march(13)]).end([1, 1, 9, 8, 1]);
  const types = battle.reports.map(({ event }) => event.type);
  expect(types).toEqual(['morale', 'morale', 'melee', 'morale', 'compelled']);
});

test('F2.2 the owner mixes moving and firing, and his two units, in any order', () => {
  const battle = duel({ blue: pair, range: 20 });
  battle
    .move('blue', [march(11)])
    .fire('second', 'red', [1, 2, 3, 4])
    .move('second', [march(11, 29)]);
  battle.fire('blue', 'red', [1, 2, 3, 4]).move('blue', [march(12)]);
  expect([battle.allowance('blue').left, battle.allowance('second').left]).toEqual([7, 9]);
});

test('F2.2 a unit gets one fire order on a card', () => {
  const battle = duel({ range: 20 }).fire('blue', 'red', [1, 2, 3, 4]);
  expect(battle.checkFire('blue', 'red')).toMatchObject({ rule: 'F2.2', code: 'fired-already' });
  expect(battle.end([1]).end([1]).checkFire('blue', 'red')).toBeNull();
});

test('F2.2 a unit gets one change of formation on a card', () => {
  const battle = duel();
  expect(battle.checkMove('blue', [form('field-column'), form('line')])).toMatchObject({ rule: 'F2.2' });
  expect(battle.move('blue', [form('field-column')]).checkMove('blue', [form('line')])).toMatchObject({ rule: 'F2.2' });
});

test('F2.2 after firing it may turn or advance, but not move away, even a little at a time', () => {
  const battle = duel({ range: 20 }).fire('blue', 'red', [1, 2, 3, 4]);
  expect(battle.checkMove('blue', [ABOUT_FACE])).toBeNull();
  expect(battle.checkMove('blue', [ABOUT_FACE, march(6)])).toMatchObject({ rule: 'F2.2', code: 'moves-away' });
  expect(battle.move('blue', [sidestep(9.8)]).checkMove('blue', [sidestep(9.6)])).toMatchObject({ code: 'moves-away' });
});

test('F2.3 command figures keep pace behind their units at no cost', () => {
  const battle = duel().move('blue', [march(18)]);
  expect(battle.allowance('blue').left).toBe(1);
  for (const { at } of battle.command('blues').leaders) {
    expect(at[0]).toBeLessThan(16.5);
    expect(at[0]).toBeGreaterThan(13);
  }
});

test('F2.3 a garrison’s command figures stand on the side towards home, whichever way the building lies', () => {
  const house = { kind: 'building', id: 'house', style: 'cabin', centre: [10, 24], facing: 180, length: 4, width: 3 };
  for (const { at } of duel({ terrain: [house] }).command('blues').leaders) expect(at[0]).toBeLessThan(8);
});

test('F2.3 the commander stands where his radius covers most', () => {
  const battle = duel({ blue: [platoon('blue', [10, 10]), platoon('second', [10, 26])] });
  expect(['blue', 'second'].map((id) => battle.allowance(id).impulse.die)).toEqual(['d10', 'd10']);
});

test('F2.3 the owner may place him anywhere within 6″ of one of the units', () => {
  const battle = duel();
  expect(battle.check(placing([16.385, 24]))).toMatchObject({ rule: 'F2.3', message: expect.stringContaining('6.1″') });
  expect(battle.play(placing([16.375, 24])).leader('blues').at).toEqual([16.375, 24]);
});

test('F2.3 command figures block neither fire nor movement', () => {
  const battle = duel({ range: 20 }).play(placing([12, 24]));
  expect(battle.diceAt('blue', 'red')).toBe(4);
  expect(battle.move('blue', [march(12.5)]).unit('blue').at).toEqual([12.5, 24]);
});

test('F2.3 command figures leave when their units are gone', () => {
  const battle = duel({ range: 20 }).set('red', { usp: 1 }).fire('blue', 'red', [1, 2, 3, 4]);
  expect(battle.command('reds').leaders).toMatchObject([
    { status: 'gone', at: null },
    { status: 'gone', at: null },
  ]);
});
