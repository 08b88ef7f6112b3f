// C4: how far a company gets.
import {
  has,
  isCleared,
  isWading,
  obstaclesOn,
  stretchesOf,
  type Area,
  type Ground,
  type Stretch,
} from '@shared/geometry/ground';
import { distance, relativeTo, step, type Point } from '@shared/geometry/point';
import { least } from '@shared/lists';
import { depthOf, footprintOf, frontageOf } from '@shared/systems/colors/shapes';
import { GRADE_INCHES, OBSTACLE, RATES } from '@shared/systems/colors/tables';
import { hasGun, isInColumn, isSkirmishing, type Company } from '@shared/systems/colors/units';

/** `charge` is also the double quick. */
export type Pace = 'ordinary' | 'charge' | 'backward';

/** C4.1: gunners without their gun move as skirmishers. */
const isLoose = (company: Company): boolean => isSkirmishing(company) || (company.arm === 'gun' && !hasGun(company));

/** C4.1, and C4.2 for its grade. */
export function rateOf(company: Company, pace: Pace = 'ordinary'): number {
  const rates = RATES[company.mounted ? 'mounted' : 'foot'];
  const formation = isLoose(company) ? 'skirmish' : isInColumn(company) ? 'column' : 'line';
  const inches = hasGun(company)
    ? RATES.gun[isInColumn(company) ? 'column' : 'line']
    : rates[pace === 'charge' ? pace : formation];
  return Math.max(1, inches + GRADE_INCHES[company.grade]);
}

/** C4.2, C3.4 */
function roadBonusOf(company: Company): number {
  if (company.formation === 'divisions') return 0;
  return isInColumn(company) ? 2 : company.mounted || hasGun(company) ? 0 : 1;
}

const BROKEN = 1.5;
const ROUGH = 2;

/** T2: the inches of its move that an inch of this ground takes. */
function priceOf(ground: Ground, company: Company, areas: readonly Area[], slowed: boolean): number {
  const broken = isLoose(company) ? 1 : BROKEN;
  const atLeast = slowed ? broken : 1;
  if (isCleared(areas)) {
    const narrow = ground.crossings.some(
      ({ area, width }) => areas.some(({ outline }) => outline === area) && width < frontageOf(company),
    );
    return narrow ? ROUGH : atLeast;
  }
  if (has(areas, 'rough') || has(areas, 'marsh')) return ROUGH;
  return has(areas, 'woods') || has(areas, 'scrub') || has(areas, 'crops') ? broken : atLeast;
}

/** How far along a line it is still climbing the hill that it is on: to the point nearest the summit. */
function climbsUntil({ areas }: Stretch, from: Point, heading: number): number {
  const hill = least(
    areas.filter(({ kind }) => kind === 'hill'),
    ({ level }) => -level,
  );
  if (!hill || isCleared(areas)) return -Infinity;
  const { left, top, right, bottom } = hill.outline.box;
  return relativeTo({ at: from, facing: heading }, [(left + right) / 2, (top + bottom) / 2])[0];
}

/** C4.2: where it meets a building that it must break files to pass. */
function buildingsAhead(ground: Ground, company: Company, heading: number, inches: number): number[] {
  if (ground.buildings.length === 0 || isLoose(company)) return [];
  const reach = inches + frontageOf(company) + depthOf(company);
  // A building that lies aslant is met at its nearest corner, which may be well to one side.
  const near = ground.buildings.filter(
    ({ box, centre }) =>
      company.indoors || distance(company.at, centre) <= reach + box.right - box.left + box.bottom - box.top,
  );
  if (near.length === 0) return [];
  const frame = { at: company.at, facing: heading };
  const own = footprintOf(company).map((corner) => relativeTo(frame, corner)[1]);
  return near.flatMap(({ outline }) => {
    const corners = outline.map((corner) => relativeTo(frame, corner));
    const across = corners.map(([, right]) => right);
    const clear = Math.min(...across) >= Math.max(...own) || Math.max(...across) <= Math.min(...own);
    const ahead = Math.min(...corners.map(([inches]) => inches));
    return clear || ahead < -0.01 ? [] : [Math.max(0, ahead)];
  });
}

export interface Walk {
  inches: number;
  /** The share of an impulse that it takes. */
  time: number;
  wooded: boolean;
  /** C4.2: it is wholly on a road. */
  paved: boolean;
}

/** It halts this far short of an obstacle that it has not the move to cross. */
const SHORT_OF = 0.05;

/** C4.2: straight along a heading, for at most that share of an impulse and at most so far. */
export function walk(
  ground: Ground,
  company: Company,
  heading: number,
  pace: Pace,
  time: number,
  most = Infinity,
  bonus = roadBonusOf(company),
): Walk {
  const { at } = company;
  const farthest = Math.min(most, Math.max(1, (rateOf(company, pace) + bonus) * time));
  if (farthest <= 0) return { inches: 0, time: 0, wooded: false, paved: true };
  const end = step(at, heading, farthest);
  const stretches = stretchesOf(ground, at, end);
  const paved = stretches.every(({ areas }) => has(areas, 'road'));
  const rate = rateOf(company, pace) + (paved ? bonus : 0);
  const isWet = (stretch?: Stretch): boolean => !!stretch && isWading(stretch.areas);
  const obstacles = [
    ...obstaclesOn(ground, at, end).map(({ share }) => share * farthest),
    ...stretches
      .filter((stretch, n) => n > 0 && isWet(stretch) && !isWet(stretches[n - 1]))
      .map(({ from }) => from * farthest),
    ...buildingsAhead(ground, company, heading, farthest),
  ].sort((a, b) => a - b);

  let [inches, left, wooded] = [0, rate * time, false];
  const done = (): Walk => {
    // Never under 1" in a whole impulse.
    const crawls = time > 0.999 && inches < Math.min(1, most);
    return { ...(crawls ? { inches: Math.min(1, most), time } : { inches, time: time - left / rate }), wooded, paved };
  };
  for (const stretch of stretches) {
    wooded ||= has(stretch.areas, 'woods') && !isCleared(stretch.areas);
    const summit = climbsUntil(stretch, at, heading);
    for (const last = stretch.to * farthest; inches < last;) {
      const obstacle = obstacles[0] ?? Infinity;
      if (obstacle <= inches) {
        if (left <= OBSTACLE) return ((inches = Math.max(0, inches - SHORT_OF)), (left = 0), done());
        left -= OBSTACLE;
        obstacles.shift();
        continue;
      }
      const climbing = inches < summit;
      const price = priceOf(ground, company, stretch.areas, climbing || pace === 'backward');
      const next = Math.min(last, obstacle, climbing ? summit : Infinity);
      if ((next - inches) * price > left + 1e-9) return ((inches += left / price), (left = 0), done());
      left -= (next - inches) * price;
      inches = next;
    }
  }
  return done();
}
