import { expect, test } from 'vitest';
import { upTo } from '@shared/lists';
import {
  always,
  backward,
  charge,
  company,
  duel,
  forward,
  halt,
  HORSE,
  leader,
  lone,
  opens,
  parade,
  regiment,
  seal,
  tell,
} from '../../support/colors';
import { near } from './near';

test('C2.1 a turn has five impulses, and orders are written only as it begins', () => {
  const battle = duel().impulse(always('blue', forward()));
  expect(battle.pending.kind).toBe('adjust');
  expect(battle.refuses(tell('blue', null, backward()))).toBe('sealed');
  battle.turn();
  expect(battle.events('impulse').map(({ impulse }) => impulse)).toEqual([2, 3, 4, 5]);
  expect([battle.at('blue'), battle.state.turn, battle.pending.kind]).toEqual([[80, 48], 2, 'orders']);
});

test('C2.1 an impulse runs movement, fire, morale, melee and its morale, and then replaces commanders', () => {
  const battle = duel({ range: 8, blue: { men: 60 } }).impulse(tell('blue', charge()), [], { who: [10] });
  const told = battle.reports.map(({ event }) => event.type).filter((type) => type !== 'sealed');
  const phases = told.filter((type, n) => type !== told[n - 1]).join(' ');
  expect(phases).toBe('impulse movement fire morale movement melee morale disordered succession');
});

test('C2.2 a turn that plays through stops only for a real choice', () => {
  const through = (battle, a) => battle.play(seal(battle.sheet([], 'b'), true)).play(seal(battle.sheet(a), true));
  expect(through(duel(), always('blue', forward())).state.turn).toBe(2);
  const stopped = through(duel({ range: 35 }), always('blue', forward()));
  expect(stopped.state).toMatchObject({ turn: 1, impulse: 3 });
  expect(stopped.view('a').prompts).toContainEqual({ side: 'a', kind: 'in-range', companies: ['blue'], inches: 20 });
});

/** Each side's sheet has a number in it that nothing else has. */
const SECRETS = { a: '3.217', b: '4.519' };
const secretSheet = (battle, side) =>
  battle.sheet(tell(side === 'a' ? 'blue' : 'red', halt, halt, forward({ inches: Number(SECRETS[side]) })), side);

function knownTo(battle, side) {
  const [view, told] = [battle.view(side), battle.reports.filter(({ seenBy }) => seenBy.includes(side))];
  const known = JSON.stringify([view, told, battle.game.system.options(battle.game.scenario, view)]);
  return Object.keys(SECRETS).filter((whose) => known.includes(SECRETS[whose]));
}

test('C2.2 in hot-seat no one is shown the other’s sheet, and neither sheet is shown while both watch', () => {
  const battle = duel({ computers: [] });
  const known = () => [battle.pending.kind, knownTo(battle, 'a'), knownTo(battle, 'b')];
  battle.play(seal(secretSheet(battle, 'a')));
  expect(known()).toEqual(['orders', [], []]);
  battle.play(seal(secretSheet(battle, 'b')));
  expect(known()).toEqual(['watch', [], []]);
  battle.play({ type: 'carry-on', through: false, pursue: [] });
  expect(known()).toEqual(['watch', [], []]);
  battle.play({ type: 'call-curtain' });
  expect(known()).toEqual(['adjust', ['a'], []]);
  battle.play(seal(battle.sheet({ pause: ['blue'] })));
  expect(known()).toEqual(['adjust', [], ['b']]);
  battle.play(seal(battle.sheet([], 'b')));
  expect(known()).toEqual(['watch', [], []]);
  battle.play({ type: 'carry-on', through: true, pursue: [] });
  expect(known()).toEqual(['orders', ['a', 'b'], ['a', 'b']]);
});

test('C2.2 the computer’s sheet is secret until the turn ends', () => {
  const battle = duel();
  battle.play(seal(secretSheet(battle, 'b')));
  expect(knownTo(battle, 'a')).toEqual([]);
  battle.play(seal(secretSheet(battle, 'a')));
  expect([knownTo(battle, 'a'), knownTo(battle, 'b')]).toEqual([['a'], ['b']]);
  expect(battle.turn().events('sheet')).toHaveLength(2);
});

test('C2.3 enemies advance in proportion to their moves, and stop 1" apart', () => {
  const battle = duel({ range: 11, red: HORSE }).impulse(tell('blue', forward()), tell('red', forward()));
  expect([battle.at('blue'), battle.at('red')]).toEqual([near(44, 48), near(45, 48)]);
  expect(battle.state.melees).toEqual([]);
});

test('C2.3 fire is simultaneous', () => {
  const [blue, red] = duel({ range: 5 }).impulse(opens('blue'), opens('red')).volleys();
  expect([blue.hits, blue.men, red.men]).toEqual([3, 32, 32]);
});

test('T4.2 a company leaves by marching into the edge at its exit', () => {
  const objectives = [{ kind: 'exit', id: 'home', name: 'Home', points: 3, side: 'a', edge: 'west' }];
  const battle = duel({ a: [lone('runner', [5, 20], 180)], objectives }).impulse(tell('runner', forward()));
  expect([battle.unit('runner').status, battle.view('a').score.a, battle.view('a').losses.a.lost]).toEqual([
    'left',
    3,
    0,
  ]);
});

test('T4.2 a reserve that is only keeping its distance does not leave', () => {
  const objectives = [{ kind: 'exit', id: 'home', name: 'Home', points: 3, side: 'a', edge: 'west' }];
  const companies = [...upTo(4).map((n) => company(`r${n}`)), company('spare', { at: [2, 48], duty: 'reserve' })];
  const battle = parade(companies, { at: [22, 48] }, { objectives }).turn(tell('r', backward()));
  expect(battle.unit('spare').status).toBe('on-table');
});

test('T4.4 a regiment arrives on its turn, and its officers do nothing until then', () => {
  const late = regiment('late', 2, [5, 20], 0, { arrives: { turn: 2 }, staff: [leader('colonel')] });
  const battle = duel({ a: [late] });
  expect(battle.refuses({ staff: { 'late:0': { company: 'blue' } } })).toBe('no-such-unit');
  expect(battle.view('b').companies.map(({ id }) => id)).toEqual(['blue', 'red']);
  expect(battle.turn().unit('late1').status).toBe('on-table');
});
