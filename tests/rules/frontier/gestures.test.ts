// What a drag is turned into.
import { expect, test } from 'vitest';
import { band, battleOf, blueParty, company, duel, party, platoon } from '../../support/frontier';

const drag = (goal, more = {}) => ({ type: 'drag', units: ['blue'], waypoints: [goal], keepFacing: false, ...more });
const dragged = (battle, gesture) => battle.play(battle.preview(gesture).action);
const column = (id, at) => platoon(id, at, 0, { formation: 'field-column' });
const pair = (...units) =>
  battleOf({ a: [company('blues', units)], b: [band('reds', [party('red', [66, 40])])] }, [10]);

test('a drag that asks too much goes as far as the IPs allow', () => {
  const battle = duel();
  expect(battle.preview(drag([40, 24])).shortOf).toBe('spent');
  expect(dragged(battle, drag([40, 24])).unit('blue').at).toEqual([18.5, 24]);
});

test('a line wheels towards a goal ahead, and steps back to one behind', () => {
  expect(duel().preview(drag([16, 26])).action.orders[0].steps).toMatchObject([{ do: 'wheel' }, { do: 'march' }]);
  expect(dragged(duel(), drag([7, 24])).unit('blue')).toMatchObject({ at: [7, 24], facing: 0 });
});

test('a drag onto a building enters it, and one out of it leaves', () => {
  const cabin = { kind: 'building', id: 'cabin', style: 'cabin', centre: [14, 24], length: 3, width: 3 };
  const battle = duel({ blue: blueParty(), terrain: [cabin] });
  expect(dragged(battle, drag([14, 24])).unit('blue').indoors.id).toBe('cabin');
  expect(dragged(battle, drag([14, 31])).unit('blue')).toMatchObject({ indoors: null, at: [14, 31], facing: 90 });
});

test('a drag off the table leaves by an exit, and elsewhere stops at the edge', () => {
  const objectives = [{ kind: 'exit', id: 'road', name: 'Road', points: 1, side: 'a', edge: 'north' }];
  const blue = party('blue', [10, 6], 270);
  expect(dragged(duel({ blue, objectives }), drag([12, -2])).unit('blue').status).toBe('left');
  expect(dragged(duel({ blue }), drag([12, -2])).unit('blue').status).toBe('on-table');
});

test('a move that is to end in another formation keeps the IPs for it', () => {
  const battle = duel({ blue: column('blue', [10, 24]) });
  expect(dragged(battle, drag([40, 24], { thenForm: 'line' })).unit('blue')).toMatchObject({
    at: [23, 24],
    formation: 'line',
  });
});

test('and is refused if there would be no room to form', () => {
  const battle = pair(column('blue', [10, 24]), column('other', [15, 27.1]));
  expect(battle.preview(drag([15, 24])).refusal).toBeNull();
  expect(battle.preview(drag([15, 24], { thenForm: 'line' })).refusal).toMatchObject({ code: 'overlap' });
});

test('one drag moves a whole command, the leading unit first', () => {
  const battle = pair(column('blue', [10, 24]), column('other', [13, 24]));
  dragged(battle, drag([13, 24], { units: ['blue', 'other'] }));
  expect([battle.unit('blue').at, battle.unit('other').at]).toEqual([
    [13, 24],
    [16, 24],
  ]);
});
