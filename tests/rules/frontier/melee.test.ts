import { expect, test } from 'vitest';
import { middleOf } from '@shared/systems/frontier/formations';
import { across, belt, blueParty, cabin, duel, face, march, party, platoon, sidestep } from '../../support/frontier';

/** Both pass their checks before the melee. */
const STEADY = [1, 1];
const redParty = party('red', [11, 24]);

/** The totals of the melee that ends blue's card, with a 5 on each die. */
function fought(battle) {
  return battle.endWith((purpose) => (purpose === 'a melee' ? 5 : 1)).events('melee')[0].totals;
}
const engaged = (parts = {}) => duel({ range: 1, ...parts });

test('F7.1 enemies within 1″ each roll a d10 and add their current ability', () => {
  const battle = engaged()
    .set('red', { usp: 100 })
    .end([...STEADY, 3, 4, 1]);
  expect(battle.events('melee')).toMatchObject([{ totals: [10, 9], losses: [{ unit: 'red' }] }]);
});

test('F7.1 +1 for a platoon against a war party in the open, attacking or attacked; scrub and marsh are open', () => {
  expect(fought(engaged({ red: redParty }))).toEqual([13, 12]);
  expect(fought(engaged({ blue: blueParty() }))).toEqual([12, 13]);
  expect(fought(engaged({ red: redParty, terrain: [belt('scrub', 0, 30), belt('marsh', 0, 30)] }))).toEqual([13, 12]);
});

test('F7.1 +1 for a war party against a platoon in woods or rough; the ground is that of the unit attacked', () => {
  expect(fought(engaged({ blue: blueParty(), terrain: [belt('woods', 10.5, 30)] }))).toEqual([13, 12]);
  expect(fought(engaged({ red: redParty, terrain: [belt('rough', 10.5, 30, { style: 'rocks' })] }))).toEqual([12, 13]);
  expect(fought(engaged({ blue: blueParty(), terrain: [belt('woods', 0, 10.5)] }))).toEqual([12, 13]);
  expect(fought(engaged({ terrain: [belt('woods', 0, 30)] }))).toEqual([12, 12]);
});

test('F7.1 +3 for defending works or a building, which are not the open; a fence gives nothing', () => {
  expect(fought(engaged({ red: redParty, terrain: [across('works', 10.5)] }))).toEqual([12, 15]);
  expect(fought(engaged({ red: platoon('red', [13, 24]), terrain: [cabin([13, 24])] }))).toEqual([12, 15]);
  expect(fought(engaged({ terrain: [across('fence', 10.5)] }))).toEqual([12, 12]);
});

test('F7.1 those who hold a wall are still its defenders when the fight runs on into their own card', () => {
  const battle = engaged({ terrain: [across('wall', 10.5)] }).end([...STEADY, 8, 5, 1]);
  expect(battle.pending.side).toBe('b');
  expect(fought(battle)).toEqual([15, 12]);
});

test('F7.1 once they have stepped back and come on again, they are the attackers', () => {
  const battle = engaged({ terrain: [across('wall', 10.5)] }).end([...STEADY, 8, 5, 1]);
  expect(fought(battle.move('red', [sidestep(12)]).move('red', [march(10.8)]))).toEqual([12, 15]);
});

test('F7.1 a garrison defends its building on its own card too', () => {
  expect(fought(duel({ blue: platoon('blue', [8, 24]), range: 1, terrain: [cabin([8, 24])] }))).toEqual([15, 12]);
});

test('F7.1 ×2 for having begun on the flank or rear, after adding', () => {
  expect(fought(duel({ red: party('red', [14, 26], 90) }).move('blue', [march(13)]))).toEqual([26, 12]);
  expect(fought(duel({ red: platoon('red', [15, 24], 0) }).move('blue', [march(13)]))).toEqual([24, 12]);
});

test('F7.1 begun means when the card was drawn: working round the flank during it earns nothing', () => {
  const battle = duel({ blue: party('blue', [14, 20], 0), red: party('red', [20, 24]) });
  battle.move('blue', [march(24, 20), face(90), march(22, 23)]);
  expect(fought(battle)).toEqual([12, 12]);
});

test('F7.1 a unit denied action still fights', () => {
  const battle = engaged().kill('reds').end([1, 8, 6, 5, 5, 1, 1, 5, 5, 1, 1]);
  expect(battle.events('melee').map(({ unit }) => unit.id)).toEqual(['blue', 'red']);
});

test('F7.1 one that its check drives off does not fight', () => {
  expect(engaged().kill('reds').end([1, 8, 7, 3, 1]).events('melee')).toEqual([]);
});

test('F7.1 melees are fought one pair at a time, each as the last has left them', () => {
  const battle = duel({
    blue: [platoon('blue', [10, 22]), platoon('second', [10, 26])],
    red: platoon('red', [10.8, 24], 180),
  });
  battle.endWith((purpose, side) => (purpose === 'a melee' && side === 'a' ? 10 : 1));
  expect(battle.events('melee').map(({ totals }) => totals)).toEqual([
    [17, 8],
    [17, 8],
  ]);
  expect(battle.unit('red')).toMatchObject({ usp: 104, enlisted: 5 });
});

test('F7.2 the loser loses a figure and twice the margin in USP, and is pushed back 2″', () => {
  const battle = engaged().end([...STEADY, 9, 5, 1]);
  expect(battle.unit('red')).toMatchObject({ usp: 132, enlisted: 7, at: [13, 24], facing: 180 });
  expect(battle.unit('blue')).toMatchObject({ usp: 140, enlisted: 8 });
});

test('F7.2 a loser that its morale check moves is not pushed back as well', () => {
  const battle = engaged()
    .kill('reds')
    .end([...STEADY, 9, 5, 8, 7, 5]);
  expect(battle.events('compelled')).toMatchObject([{ why: 'morale', inches: 5 }]);
});

test('F7.2 the winner may step into the loser’s ground, short of a new fight, or stay', () => {
  const won = () => engaged().end([...STEADY, 9, 5, 1]);
  expect(won().pending).toMatchObject({ side: 'a', kind: 'follow-up' });
  expect(won().end([1]).unit('blue').at).toEqual([10, 24]);
  const [x] = won().play({ type: 'follow-up' }, [1]).unit('blue').at;
  expect(x).toBeGreaterThan(11.5);
  expect(x).toBeLessThan(12);
});

test('F7.2 a defender that wins may follow up too', () => {
  expect(engaged().end([...STEADY, 1, 5, 1]).pending).toMatchObject({ side: 'b', kind: 'follow-up' });
});

test('F7.2 a beaten garrison is turned out, and the winner may take the building', () => {
  const battle = duel({ red: platoon('red', [13, 24]), terrain: [cabin([13, 24])] }).end([...STEADY, 10, 1, 1]);
  expect(battle.unit('red')).toMatchObject({ indoors: null, status: 'on-table' });
  expect(middleOf(battle.unit('red'))[0]).toBeGreaterThan(15);
  expect(battle.play({ type: 'follow-up' }, [1]).unit('blue').indoors).toMatchObject({ id: 'cabin' });
});

test('F7.2 a garrison wider than its building is turned out like any other, and does not surrender', () => {
  const red = platoon('red', [20, 24], 0, { regulars: undefined });
  const battle = duel({ blue: platoon('blue', [20, 22.1], 90), red, terrain: [cabin([20, 24], 2)] });
  expect(battle.end([...STEADY, 10, 1, 1]).unit('red')).toMatchObject({ indoors: null, status: 'on-table' });
});

test('F7.2 on a tie each loses 5 USP, and they stay engaged', () => {
  const battle = engaged().end([...STEADY, 5, 5, 1]);
  expect(battle.unit('blue')).toMatchObject({ usp: 135, enlisted: 8, at: [10, 24] });
  expect(battle.unit('red')).toMatchObject({ usp: 135, enlisted: 8, at: [11, 24] });
});
