// K1.4: room on the table for regiments that are not the size of those a scenario was written for.
import { BadInput } from '@main/bad-input';
import { placesAround } from '@main/engine/room';
import { isOnTable } from '@shared/geometry/ground';
import { distance, roundPoint, step, type Point } from '@shared/geometry/point';
import { contains } from '@shared/geometry/polygon';
import { upTo } from '@shared/lists';
import { SIDES, type Side } from '@shared/protocol/side';
import type { ColorsScenario, CompanyEntry, RegimentEntry } from '@shared/systems/colors/scenario';
import { STAND } from '@shared/systems/colors/tables';
import { lineWidthOf } from '../generate/deployment';
import { problems } from '../problems';

const SLIDE = { stride: 1, farthest: 45 };
const BETWEEN_LINES = 5;
const MOST_LINES = 5;
const NEAR_POST = 6;

type Fits = (regiment: RegimentEntry) => boolean;

/** Along its own front first, which keeps a line behind its wall; and then ever farther off. */
function* pointsNear(at: Point, facing: number): Generator<Point> {
  for (let out = 0; out <= SLIDE.farthest; out += SLIDE.stride) {
    for (const right of new Set([out, -out])) yield roundPoint(step(at, facing, 0, right));
  }
  for (const point of placesAround(at, facing + 180)) yield roundPoint(point);
}

const inLine = (company: CompanyEntry): CompanyEntry => ({
  ...company,
  at: undefined,
  facing: undefined,
  formation: undefined,
  interval: undefined,
  duty: undefined,
});

/** C1.5: one that is too long for the ground stands as two battalions, or in more lines, one behind another. */
function inLines(regiment: RegimentEntry, at: Point, lines: number): RegimentEntry {
  if (lines === 1) return { ...regiment, at };
  const { companies, facing } = regiment;
  const abreast = Math.ceil(companies.length / lines);
  const placed = companies.map((company, i) => {
    const line = Math.floor(i / abreast);
    const fellows = companies.slice(line * abreast, (line + 1) * abreast);
    const right = lineWidthOf(fellows) / 2 - lineWidthOf(fellows.slice(0, i % abreast)) - lineWidthOf([company]) / 2;
    return line === 0
      ? company
      : { ...company, at: roundPoint(step(at, facing, -line * BETWEEN_LINES, right)), facing };
  });
  return { ...regiment, at, formation: 'line', split: true, companies: placed };
}

function standMainBody(regiment: RegimentEntry, fits: Fits): RegimentEntry {
  if (regiment.companies.length === 0) return regiment;
  const shapes = [
    { shape: regiment, lines: 1 },
    ...upTo(Math.min(MOST_LINES, regiment.companies.length))
      .map((n) => ({ shape: { ...regiment, formation: 'line' as const }, lines: n + 1 }))
      .slice(regiment.formation === 'line' ? 1 : 0),
  ];
  for (const { shape, lines } of shapes) {
    for (const at of pointsNear(regiment.at ?? [0, 0], regiment.facing)) {
      const tried = inLines(shape, at, lines);
      if (fits(tried)) return tried;
    }
  }
  throw new BadInput(`There is no room for ${regiment.name} near its place. Leave some of its companies in camp.`);
}

/** A company that cannot take up its detached post, such as green troops sent to skirmish, joins the line. */
function stand(regiment: RegimentEntry, fits: Fits): RegimentEntry {
  if (fits(regiment)) return regiment;
  const order = regiment.companies.map(({ id }) => id);
  let standing = standMainBody({ ...regiment, companies: regiment.companies.filter(({ at }) => !at) }, fits);
  // C8.1: reserves come last, as their number and place depend on the rest.
  const detached = regiment.companies
    .filter(({ at }) => at)
    .sort((a, b) => Number(a.duty === 'reserve') - Number(b.duty === 'reserve'));
  for (const company of detached) {
    const before = standing;
    const found = [...placesAround(company.at ?? [0, 0], regiment.facing + 180)]
      .filter((at) => distance(at, company.at ?? at) <= NEAR_POST)
      .map((at) => [...before.companies, { ...company, at: roundPoint(at) }])
      .map((companies) => ({
        ...before,
        companies: companies.sort((a, b) => order.indexOf(a.id) - order.indexOf(b.id)),
      }))
      .find(fits);
    if (!found) {
      const companies = regiment.companies.map((each) => (each === company ? inLine(each) : each));
      return stand({ ...regiment, companies }, fits);
    }
    standing = found;
  }
  return standing;
}

/** A quick test, which spares most of the full ones: both ends of its line are on the table, and in a zone if it has any. */
function mayFit(
  { table, sides }: ColorsScenario,
  side: Side,
  { at, facing, formation, arrives, companies }: RegimentEntry,
): boolean {
  const line = companies.filter((company) => !company.at && company.arm !== 'gun');
  if (!at || arrives || formation !== 'line' || line.length === 0) return true;
  const { zones } = sides[side];
  const ends = [-1, 1].map((hand) => step(at, facing, -STAND / 2, (hand * (lineWidthOf(line) - STAND)) / 2));
  return (
    isOnTable(table, ends) && (zones.length === 0 || ends.every((end) => zones.some((zone) => contains(zone, end))))
  );
}

/** Those that can stand where they are do so first. */
export function findStandingRoom(scenario: ColorsScenario): ColorsScenario {
  if (problems(scenario).length === 0) return scenario;
  const standing: ColorsScenario['forces'] = { a: [], b: [] };
  const fitsFor =
    (side: Side): Fits =>
    (regiment) =>
      mayFit(scenario, side, regiment) &&
      problems({ ...scenario, forces: { ...standing, [side]: [...standing[side], regiment] } }).length === 0;
  for (const side of SIDES)
    for (const regiment of scenario.forces[side]) if (fitsFor(side)(regiment)) standing[side].push(regiment);
  for (const side of SIDES) {
    const order = scenario.forces[side].map(({ id }) => id);
    for (const regiment of scenario.forces[side].filter((each) => !standing[side].includes(each)))
      standing[side].push(stand(regiment, fitsFor(side)));
    standing[side].sort((a, b) => order.indexOf(a.id) - order.indexOf(b.id));
  }
  return { ...scenario, forces: standing };
}
