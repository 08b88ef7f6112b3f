// T2: what the ground asks of a squad on one straight leg of a move.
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
import { distance, type Point } from '@shared/geometry/point';
import { lineNearsBox } from '@shared/geometry/polygon';
import { nth } from '@shared/lists';
import { TOLLS } from '@shared/systems/squads/tables';

export const isSlow = (areas: readonly Area[]): boolean =>
  !isCleared(areas) && (has(areas, 'woods') || has(areas, 'rough') || has(areas, 'marsh'));

/** Places on it are shares of its length. */
export interface Leg {
  inches: number;
  slow: Stretch[];
  /** Where it crosses a fence or wall, or enters a stream. */
  tolls: number[];
  /** Whether it may run into either. If not, no pace need ask. */
  nearsRiver: boolean;
  nearsBuilding: boolean;
}

export function legOf(ground: Ground, from: Point, to: Point): Leg {
  const stretches = stretchesOf(ground, from, to);
  const tolls = obstaclesOn(ground, from, to).map(({ share }) => share);
  stretches.forEach((stretch, n) => {
    if (n > 0 && isWading(stretch.areas) && !isWading(nth(stretches, n - 1).areas)) tolls.push(stretch.from);
  });
  return {
    inches: distance(from, to),
    slow: stretches.filter(({ areas }) => isSlow(areas)),
    tolls,
    nearsRiver: ground.rivers.some(({ box }) => lineNearsBox(box, from, to)),
    nearsBuilding: ground.buildings.some(({ box }) => lineNearsBox(box, from, to)),
  };
}

/** The share of the leg, between two places on it, that is at half move. */
export function slowShareOf({ slow }: Leg, start: number, end: number): number {
  let share = 0;
  for (const { from, to } of slow) share += Math.max(0, Math.min(end, to) - Math.max(start, from));
  return share;
}

/** In inches of a move. */
export function tollOf({ tolls }: Leg, start: number, end: number): number {
  let toll = 0;
  for (const share of tolls) if (share > start && share <= end) toll += TOLLS.obstacle;
  return toll;
}
