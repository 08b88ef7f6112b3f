import { expect, test } from 'vitest';
import { ranksOf, sizeOf } from '@shared/systems/frontier/formations';
import { gradeOf } from '@shared/systems/frontier/tables';
import { abilityOf, figuresOf } from '@shared/systems/frontier/units';
import { bluePlatoon, blueParty, duel, party, platoon } from '../../support/frontier';

/** Red after a volley of four dice. */
const struck = (strength, dice) => duel({ range: 20 }).set('red', strength).fire('blue', 'red', dice).unit('red');

test('F1.1 a platoon has 10 figures, a company 22, a war party 6 and a war band 13', () => {
  const battle = duel({
    blue: [bluePlatoon(), platoon('second', [10, 29])],
    red: [party('red', [60, 24]), party('other', [60, 29])],
  });
  expect(battle.unit('blue')).toMatchObject({ enlisted: 8, sergeant: true, officer: true });
  expect(battle.unit('red')).toMatchObject({ enlisted: 5, sergeant: false, officer: true });
  expect(battle.view().losses).toMatchObject({ a: { of: 22 }, b: { of: 13 } });
});

test('F1.2 each ability has its grade, and 12 is also grenadier', () => {
  const grades = {
    mob: [1],
    'untrained militia': [2, 3],
    'trained militia': [4],
    'second-rate line': [5],
    'first-rate line': [6, 7],
    elite: [8, 9],
    grenadier: [10, 11, 12],
  };
  for (const [grade, abilities] of Object.entries(grades))
    for (const ability of abilities) expect(gradeOf(ability)).toBe(grade);
});

test('F1.2 worked example: ability dice 5 and 4 make 8, and 9 for the Continental Line', () => {
  const blue = [
    bluePlatoon({ ability: undefined, regulars: undefined }),
    platoon('line', [10, 30], 0, { ability: undefined, regulars: 'us' }),
  ];
  const battle = duel({ blue, roll: [5, 4, 5, 4, 1] });
  expect([abilityOf(battle.unit('blue')), abilityOf(battle.unit('line'))]).toEqual([8, 9]);
});

test('F1.2 a war party rolls with no bonus', () => {
  expect(abilityOf(duel({ blue: blueParty({ ability: undefined }), roll: [1, 1, 1] }).unit('blue'))).toBe(1);
});

test('F1.3 a unit starts with 20 USP for each point of ability', () => {
  expect(duel({ blue: bluePlatoon({ ability: 9 }) }).unit('blue').usp).toBe(180);
});

test('F1.3 every 20 USP lost costs one ability and one figure, and 19 cost nothing', () => {
  const [grazed, worn] = [struck({}, [1, 3, 5, 10]), struck({}, [2, 3, 5, 10])];
  expect([grazed.usp, abilityOf(grazed), grazed.enlisted]).toEqual([121, 7, 8]);
  expect([worn.usp, abilityOf(worn), worn.enlisted]).toEqual([120, 6, 7]);
});

test('F1.3 losses accumulate', () => {
  expect(struck({ usp: 130 }, [1, 2, 3, 4])).toMatchObject({ usp: 120, enlisted: 7 });
});

test('F1.3 a figure is an enlisted man, then the sergeant, then the officer, and costs no USP when killed outright', () => {
  expect(struck({ enlisted: 1 }, [4, 4, 5, 5])).toMatchObject({
    usp: 140,
    enlisted: 0,
    sergeant: false,
    officer: true,
  });
});

test('F1.3 a unit with no USP, or no figures, is destroyed', () => {
  expect(struck({ usp: 10 }, [1, 2, 3, 4]).status).toBe('destroyed');
  expect(struck({ usp: 11 }, [1, 2, 3, 4]).status).toBe('on-table');
  expect(struck({ enlisted: 0 }, [4, 4, 5, 5]).status).toBe('destroyed');
});

test.each([
  ['regulars in line', bluePlatoon(), [5, 5], 3.75, 1.5],
  ['militia in line', bluePlatoon({ regulars: undefined }), [5, 5], 5, 2],
  ['a field column', bluePlatoon({ formation: 'field-column' }), [4, 4, 2], 3, 2.25],
  ['a road column', bluePlatoon({ formation: 'road-column' }), [2, 2, 2, 2, 2], 1.5, 3.75],
  ['a war party', blueParty(), [1, 2, 2, 1], 2, 4],
])('F1.4 the ranks and bases of %s', (_, blue, ranks, frontage, depth) => {
  const unit = duel({ blue }).unit('blue');
  expect(ranksOf(unit)).toEqual(ranks);
  expect(sizeOf(unit)).toEqual({ frontage, depth });
});

test('F1.4 ranks close up as figures fall', () => {
  const red = struck({}, [4, 4, 5, 5]);
  expect([figuresOf(red), ranksOf(red), sizeOf(red).frontage]).toEqual([8, [4, 4], 3]);
});
