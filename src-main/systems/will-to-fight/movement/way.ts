// W4.3, W4.4: what lies along a straight line, and what it costs.
import { obstaclesOn, stretchesOf, type Ground } from '@shared/geometry/ground';
import { distance, type Point } from '@shared/geometry/point';
import { edgesOf, lineNearsBox, meeting } from '@shared/geometry/polygon';
import { least } from '@shared/lists';
import type { Modifier } from '@shared/protocol/battle';
import type { Halt } from '@shared/systems/will-to-fight/reckonings';
import { goesOnFoot, type Unit } from '@shared/systems/will-to-fight/units';
import { fieldSizeOf } from '../placing';
import { goingOf, rateOf, type Going } from '../terrain';

/** A part of a line with one price, in inches from the line's start. */
export interface Tract {
  from: number;
  to: number;
  going: Going | 'narrow';
  rate: number;
}

export function tractsOf(ground: Ground, unit: Unit, a: Point, b: Point): Tract[] {
  const inches = distance(a, b);
  const { frontage } = fieldSizeOf(unit);
  return stretchesOf(ground, a, b).map(({ from, to, areas }) => {
    const narrow = ground.crossings.some(
      ({ area, width }) => width < frontage && areas.some(({ outline }) => outline === area),
    );
    const going = goingOf(areas);
    return {
      from: from * inches,
      to: to * inches,
      going: narrow ? 'narrow' : going,
      rate: narrow ? 2 : rateOf(going, unit.type),
    };
  });
}

export interface Barrier {
  halt: Extract<Halt, 'obstacle' | 'woods' | 'river' | 'building'>;
  inches: number;
}

/** All that a unit cannot simply walk through on a line. One that stands in a stream may wade out. */
export function barriersOn(
  ground: Ground,
  unit: Unit,
  a: Point,
  b: Point,
  tracts: readonly Tract[] = tractsOf(ground, unit, a, b),
): Barrier[] {
  const inches = distance(a, b);
  const barriers = obstaclesOn(ground, a, b).map(({ share }): Barrier => ({
    halt: 'obstacle',
    inches: share * inches,
  }));
  tracts.forEach(({ from, going }, n) => {
    if (n === 0 || going === tracts[n - 1]?.going) return;
    if (going === 'river') barriers.push({ halt: 'river', inches: from });
    if (going === 'stream') barriers.push({ halt: 'obstacle', inches: from });
    if (going === 'woods' && !goesOnFoot(unit)) barriers.push({ halt: 'woods', inches: from });
  });
  for (const { outline, box } of ground.buildings) {
    if (!lineNearsBox(box, a, b)) continue;
    for (const [c, d] of edgesOf(outline)) {
      const share = meeting(a, b, c, d);
      if (share !== null) barriers.push({ halt: 'building', inches: share * inches });
    }
  }
  return barriers;
}

/** The first of them. */
export const barrierOn = (
  ground: Ground,
  unit: Unit,
  a: Point,
  b: Point,
  tracts?: readonly Tract[],
): Barrier | undefined => least(barriersOn(ground, unit, a, b, tracts), (barrier) => barrier.inches);

const WADING = { rule: 'W4.3', label: 'Difficult ground, at half rate' };
const PRICES: Record<Tract['going'], Omit<Modifier, 'value'>> = {
  open: { rule: 'W4.1', label: 'Open ground' },
  river: { rule: 'W4.1', label: 'Open ground' },
  difficult: WADING,
  stream: WADING,
  woods: { rule: 'W4.3', label: 'Woods, on foot at half rate' },
  narrow: { rule: 'T2', label: 'Narrowing to cross, at half rate' },
};

/** Pays from `start` along the tracts, for as many `inches` as the `budget` allows. Returns how many that was. */
export function payFor(
  costs: Modifier[],
  tracts: readonly Tract[],
  start: number,
  inches: number,
  budget = Infinity,
): number {
  let [gone, left] = [0, budget];
  for (const { from, to, going, rate } of tracts) {
    const length = Math.min(Math.min(to, start + inches) - Math.max(from, start), left / rate);
    if (length <= 1e-9) continue;
    const price = PRICES[going];
    const line = costs.find(({ label }) => label === price.label);
    if (line) line.value += length * rate;
    else costs.push({ ...price, value: length * rate });
    gone += length;
    left -= length * rate;
  }
  return gone;
}

export const turnCost = (move: number): Modifier => ({ rule: 'W4.1', label: 'Turning more than 45°', value: move / 2 });
