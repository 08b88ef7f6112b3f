import { describe, expect, test } from 'vitest';
import { setupFor } from '@main/engine/battle';
import { frontier } from '@main/systems/frontier';
import {
  across,
  belt,
  bluePlatoon,
  blueParty,
  cabin,
  duel,
  march,
  party,
  platoon,
  sidestep,
  squared,
} from '../../support/frontier';

const ambush = (more = {}) => duel({ red: party('red', [21, 24]), terrain: [belt('woods', 20, 40)], ...more });
const wall = {
  kind: 'wall',
  path: [
    [19.5, 20],
    [19.5, 28],
  ],
};

test('F5.2 a unit in cover that has not fired is hidden, and cannot be fired at', () => {
  const battle = ambush();
  expect([battle.sees('a', 'red'), battle.sees('b', 'red')]).toEqual([false, true]);
  expect(battle.checkFire('blue', 'red')).toMatchObject({ code: 'no-target' });
  expect(JSON.stringify(battle.view('a'))).not.toMatch(/"reds?"/);
});

test('F5.2 firing reveals it, as a target too, for the rest of the battle', () => {
  const battle = ambush().end([10]).fire('red', 'blue', [1, 2, 3, 4, 5, 6]).end([1, 10]);
  expect(battle.checkFire('blue', 'red')).toBeNull();
  battle
    .end([10])
    .move('red', [sidestep(24)])
    .end([10]);
  expect(battle.sees('a', 'red')).toBe(true);
});

test('F5.2 an enemy that comes within 1″ stops, and reveals it', () => {
  const battle = ambush({ blue: blueParty() }).move('blue', [march(26)]);
  expect(battle.unit('blue').at[0]).toBeCloseTo(20, 1);
  expect(battle.events('revealed', 'a')).toContainEqual(expect.objectContaining({ by: 'contact' }));
  expect(battle.sees('a', 'red')).toBe(true);
});

test('F5.2 the enemy keeps a marker where he last saw a unit that goes into cover', () => {
  const battle = duel({ blue: blueParty(), terrain: [belt('woods', 14, 40)] }).move('blue', [march(26)]);
  const [marker] = battle.view('b').lastSeen;
  expect(battle.sees('b', 'blue')).toBe(false);
  expect(marker.footprint[0][0]).toBeGreaterThan(14);
  expect(marker.footprint[0][0]).toBeLessThan(16);
  expect(battle.events('moved', 'b')).toEqual([]);
  expect(battle.events('glimpsed', 'b')[0].poses.at(-1).at[0]).toBeLessThan(16);
});

test('F5.2 a wall hides no one from an enemy within 6″, though a wood does', () => {
  const walled = duel({ range: 10, terrain: [wall] }).move('blue', [march(13.9)]);
  expect(walled.sees('a', 'red')).toBe(false);
  expect(walled.move('blue', [march(14)]).sees('a', 'red')).toBe(true);
  expect(walled.checkFire('blue', 'red')).toBeNull();
  expect(
    ambush()
      .move('blue', [march(18)])
      .sees('a', 'red'),
  ).toBe(false);
});

test('F5.2 it is hidden only while in cover from every enemy that has it in sight', () => {
  const behind = platoon('behind', [40, 24], 180);
  const battle = duel({ blue: [bluePlatoon(), behind], range: 10, terrain: [wall], roll: [10, 6] });
  expect(battle.sees('a', 'red')).toBe(true);
  expect(battle.checkFire('blue', 'red')).toMatchObject({ rule: 'F5.2' });
  expect(battle.checkFire('behind', 'red')).toBeNull();
  const blind = duel({
    blue: [bluePlatoon(), behind],
    range: 10,
    terrain: [wall, belt('woods', 24, 38)],
    roll: [10, 6],
  });
  expect(blind.sees('a', 'red')).toBe(false);
});

test('F5.2 a unit in the open is never hidden, even out of sight', () => {
  expect(duel({ terrain: [belt('woods', 20, 50)] }).sees('a', 'red')).toBe(true);
});

test('F5.2 a command figure is seen only within 6″ of a unit of his that is', () => {
  const red = [party('red', [21, 40]), party('seen', [15, 5])];
  expect(ambush({ red }).view('a').commands.at(-1).leaders[0].at).toBeNull();
  expect(ambush({ red: red.toReversed() }).view('a').commands.at(-1).leaders[0].at).not.toBeNull();
});

describe('a hidden unit cannot be probed for', () => {
  const copse = { kind: 'woods', outline: squared(14, 20, 22, 28) };
  const terrain = [copse, cabin([12, 29]), belt('woods', 60, 72)];
  const withLurker = (at) =>
    duel({ blue: blueParty(), red: [platoon('red', [32, 24], 180), platoon('lurker', at, 180)], terrain });
  const drag = (x, y) => ({ type: 'drag', units: ['blue'], waypoints: [[x, y]], keepFacing: false });
  const gestures = [
    drag(18, 24),
    drag(26, 24),
    drag(12, 29),
    { type: 'charge', unit: 'blue', target: 'lurker' },
    ...[
      { type: 'fire', unit: 'blue', target: 'red', ips: 6 },
      { type: 'fire', unit: 'blue', target: 'lurker', ips: 6 },
      { type: 'move', orders: [{ unit: 'lurker', steps: [march(1)] }] },
      { type: 'move', orders: [{ unit: 'blue', steps: [march(17)] }] },
      { type: 'place-leader', leader: 'commander', at: [16, 24] },
    ].map((action) => ({ type: 'action', action })),
  ];
  const answers = (battle) => [battle.options(), ...gestures.map(battle.preview)];

  test.each([[[15.5, 24]], [[12, 29]]])('F5.2 refusals, options and previews are the same with one at %j', (at) => {
    const battle = withLurker(at);
    expect(battle.sees('a', 'lurker')).toBe(false);
    const elsewhere = withLurker([65, 24]);
    // The commander, who can be seen, stands between his two platoons if they are near enough.
    elsewhere.command('reds').leaders = battle.command('reds').leaders;
    expect(answers(battle)).toEqual(answers(elsewhere));
  });

  test('F5.2 its id gets the same answer as one that does not exist', () => {
    const battle = withLurker([15.5, 24]);
    expect(battle.checkFire('blue', 'lurker')).toEqual(battle.checkFire('blue', 'nobody'));
  });

  test.each([
    ['up to a wood', [belt('woods', 20, 30)], march(19), true],
    ['up to a building', [cabin([22, 24])], march(19.5), true],
    ['over a wall', [across('wall', 15)], march(19), true],
    ['in the open', [belt('woods', 30, 40), across('wall', 28)], march(19), false],
  ])('F5.2 whether a move %s could have found one', (_, ground, step, could) => {
    const battle = duel({ blue: blueParty(), terrain: [...ground, belt('woods', 60, 72)] });
    const action = { type: 'move', orders: [{ unit: 'blue', steps: [step] }] };
    expect(frontier.couldReveal(setupFor(battle.game.scenario, 'a'), battle.view(), action)).toBe(could);
  });
});
