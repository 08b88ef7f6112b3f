// Colors companies as figures on the table.
import { expect, test } from 'vitest';
import { sceneOf } from '@renderer/systems/colors/scene';
import { standOf } from '@renderer/systems/colors/stands';
import { groupsOf } from '@renderer/table/labels/crowds';
import { castingsOn } from '@renderer/table/ranks/castings';
import { areWithin, contains, overlap, rectangle } from '@shared/geometry/polygon';
import { nth, upTo } from '@shared/lists';

const RANKS = ['captain', 'first-lieutenant', 'first-sergeant', 'sergeant', 'corporal'];
const SETUP = { objectives: [], table: {}, sides: {} };
const HOUSE = { id: 'house', outline: rectangle({ at: [10, 10], facing: 30 }, 3, 2) };

const leaders = (count) => upTo(count).map((n) => ({ name: `Man ${n}`, rank: nth(RANKS, n % 5), status: 'present' }));

const company = (changes = {}) => ({
  ...{ id: 'c', side: 'a', regiment: 'r', letter: 'C', wing: 'right', status: 'on-table', at: [0, 0], facing: 0 },
  ...{ arm: 'foot', grade: 'veteran', weapon: 'rifle-musket', formation: 'line', mounted: false, interval: 3 },
  ...{ men: 32, startingMen: 32, leaders: leaders(4), commander: 0, lastFired: null, disorder: 0 },
  ...{ support: null, indoors: null, abandoned: null, post: null, reserve: false },
  ...changes,
});

const viewOf = (companies, regiment = {}) => ({
  ...{ turn: 2, impulse: 1, companies, officers: [], melees: [] },
  regiments: [{ id: 'r', name: '114th Indiana', uniform: 'union', colorCompany: 'c', ...regiment }],
});

const stand = (changes, regiment) => standOf(viewOf([], regiment), company(changes));

const figuresOn = ({ bases, kit }) =>
  bases.flatMap((base) => castingsOn(base, kit)).filter(({ kind }) => kind === 'man' || kind === 'rider').length;

const outlineOf = ({ ahead, right, frontage, depth }) => rectangle({ at: [ahead, right], facing: 0 }, frontage, depth);

const SHAPES = {
  line: {},
  'extended line': { formation: 'extended' },
  column: { formation: 'route' },
  'skirmish line': { formation: 'skirmish' },
  'mounted line': { arm: 'horse', mounted: true },
  'mounted column': { arm: 'horse', mounted: true, formation: 'route' },
  battery: { arm: 'gun' },
  'limbered gun': { arm: 'gun', formation: 'route' },
  garrison: { indoors: HOUSE },
};

test.each(Object.keys(SHAPES))('a %s has one figure for each man and leader, whatever its strength', (shape) => {
  for (const men of [1, 2, 3, 5, 8, 17, 31, 64, 100])
    for (const led of [0, 1, 20]) {
      const changes = { ...SHAPES[shape], men, startingMen: Math.min(100, men + 6), leaders: leaders(led) };
      expect(figuresOn(stand(changes))).toBe(men + led);
    }
});

test.each(['line', 'extended line', 'skirmish line', 'mounted line'])(
  'C1.2: in a %s the commander touches the right-most stand, and the rest are within 3″ behind',
  (shape) => {
    for (const men of [4, 9, 32]) {
      const { bases, frontage, depth } = stand({ ...SHAPES[shape], men, startingMen: men });
      const [commander, ...closers] = bases.slice(-4).map(outlineOf);
      expect(areWithin(commander, outlineOf(bases[0]), 0)).toBe(true);
      const room = rectangle({ at: [0.01 - depth, 0], facing: 0 }, frontage + 0.01, men > 4 ? 3 : 6);
      for (const corner of [commander, ...closers].flat()) expect(contains(room, corner)).toBe(true);
      const all = bases.map(outlineOf);
      expect(all.filter((one, n) => all.slice(0, n).some((other) => overlap(one, other)))).toEqual([]);
    }
  },
);

test('C8.3: a hundred men all stand inside a small house', () => {
  const { bases, frontage, depth } = stand({ indoors: HOUSE, men: 100, startingMen: 100 });
  expect([frontage, depth]).toEqual([expect.closeTo(3), expect.closeTo(2)]);
  const room = rectangle({ at: [0, 0], facing: 0 }, frontage, depth);
  expect(bases.filter(({ ahead, right }) => !contains(room, [ahead, right]))).toEqual([]);
});

test('C1.6: only the color company flies the colors, until they are taken', () => {
  expect(stand().colors.map(({ flag }) => flag)).toEqual(['stars-and-stripes', 'union-regimental']);
  expect(stand({ id: 'other' }).colors).toBeUndefined();
  expect(stand({}, { colorsTaken: true }).colors).toBeUndefined();
});

test('smoke hangs from the last impulse of the turn before, and from none earlier', () => {
  expect([4, 5].map((lastFired) => stand({ lastFired }).fired)).toEqual([false, true]);
});

test('C1.5: a split regiment has a plate for each wing, with the men still in its ranks', () => {
  const companies = [company(), company({ id: 'a', status: 'routed' }), company({ id: 'h', wing: 'left', men: 20 })];
  const plates = (split) => groupsOf(sceneOf(SETUP, viewOf(companies, { split })).stands, () => true);
  expect(plates(false)).toMatchObject([{ id: 'r', name: '114th Indiana', strength: { now: 52, full: 96 } }]);
  expect(plates(true)).toMatchObject([
    { id: 'r:right', name: '114th Indiana, right wing', strength: { now: 32, full: 64 } },
    { id: 'r:left', strength: { now: 20, full: 32 } },
  ]);
});

test('C1.1: an abandoned gun stays when its crew has gone', () => {
  const pose = { at: [5, 5], facing: 90 };
  const { stands } = sceneOf(SETUP, viewOf([company({ arm: 'gun', status: 'routed', abandoned: pose })]));
  expect(stands).toMatchObject([{ pose, bases: [{ kind: 'gun', men: 0 }] }]);
});
