// The battles of the window benchmarks.
import { box, company, platoon, scenarioFile } from '../support/frontier';

const upTo = (count: number) => [...Array(count).keys()];

/** A hill, two woods, a cornfield, a road and a fence, laid out in hundredths of the table. */
function countryside(width: number, height: number) {
  const scaled = (points: number[][]) => points.map(([x, y]) => [(x * width) / 100, (y * height) / 100]);
  return [
    { kind: 'hill', levels: 1, outline: scaled(box(50, 52, 92, 96)) },
    { kind: 'woods', outline: scaled(box(0, 0, 34, 30)) },
    { kind: 'woods', outline: scaled(box(78, 4, 100, 46)) },
    { kind: 'crops', crop: 'wheat', outline: scaled(box(4, 72, 28, 96)) },
    {
      kind: 'road',
      width: 2,
      path: scaled([
        [36, -5],
        [44, 40],
        [40, 105],
      ]),
    },
    {
      kind: 'fence',
      path: scaled([
        [3, 98],
        [30, 98],
      ]),
    },
  ];
}

const SIDES = { a: { name: 'Blue', homeEdge: 'south' }, b: { name: 'Red', homeEdge: 'north' } };

/** Two platoons to a company, each of ten figures. `places` are the platoons' own. */
const companies = (side: string, places: number[][]) =>
  upTo(places.length / 2).map((n) =>
    company(
      `${side}${n}`,
      [2 * n, 2 * n + 1].map((k) =>
        platoon(`${side}-${k}`, places[k], side === 'a' ? 270 : 90, {
          name: `Platoon ${k + 1}`,
          uniform: side === 'a' ? 'us-regular' : 'british-regular',
        }),
      ),
    ),
  );

/** Frontier: 120 platoons, 1,200 figures and their commanders. */
export function host() {
  const rows = (first: number) => upTo(60).map((n) => [28.5 + (n % 10) * 7, first + Math.floor(n / 10) * 4.4]);
  return scenarioFile({
    title: 'A Host',
    table: { width: 120, height: 80 },
    terrain: countryside(120, 80),
    sides: SIDES,
    a: companies('a', rows(44)),
    b: companies('b', rows(14)),
  });
}

const regiment = (side: string, n: number, at: number[], companies: number) => ({
  id: `${side}${n}`,
  name: `${n + 11}th ${side === 'a' ? 'Indiana' : 'Georgia'}`,
  uniform: side === 'a' ? 'union' : 'confederate',
  at,
  facing: side === 'a' ? 270 : 90,
  staff: [{ name: 'Amos Whitlock', rank: 'colonel' }],
  companies: upTo(companies).map((k) => ({
    id: `${side}${n}-${k}`,
    men: 32,
    leaders: [{ name: 'Hale', rank: 'captain' }],
  })),
});

/** Colors: 40 companies of 32 men, 1,280 and their officers, on a table so small that each man is painted in full. */
export function brigades() {
  const regiments = (side: string, first: number) => upTo(4).map((n) => regiment(side, n, [25, first + n * 2.8], 5));
  return scenarioFile({
    system: 'colors',
    title: 'Two Brigades',
    table: { width: 50, height: 34 },
    terrain: countryside(50, 34),
    sides: SIDES,
    a: regiments('a', 20),
    b: regiments('b', 5.6),
  });
}

/** Frontier: six platoons a side, who trade volleys at long range for ten turns. */
export function firefight() {
  const line = (y: number) => upTo(6).map((n) => [16 + n * 8, y]);
  return scenarioFile({
    title: 'A Firefight',
    terrain: countryside(72, 48),
    sides: { a: { ...SIDES.a, breaksAt: 1 }, b: { ...SIDES.b, breaksAt: 1 } },
    a: companies('a', line(34)),
    b: companies('b', line(16)),
  });
}

/** Colors: a regiment a side, who trade volleys at long range for six turns. */
export const longRange = () =>
  scenarioFile({
    system: 'colors',
    title: 'At Long Range',
    turns: 6,
    table: { width: 144, height: 108 },
    terrain: countryside(144, 108),
    sides: { a: { ...SIDES.a, breaksAt: 1 }, b: { ...SIDES.b, breaksAt: 1 } },
    a: [regiment('a', 0, [72, 72], 10)],
    b: [regiment('b', 0, [72, 26], 10)],
  });
