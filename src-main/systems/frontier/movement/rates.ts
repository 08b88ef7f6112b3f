// F4.1–F4.3: what the ground costs.
import { areasAt, has, isCleared, type Area, type Ground } from '@shared/geometry/ground';
import type { Point } from '@shared/geometry/point';
import { least } from '@shared/lists';
import { COST, INCHES_PER_IP, type Formation, type Going } from '@shared/systems/frontier/tables';

/** T2: the worst applies where kinds overlap, and a road cancels what it runs through. */
export function goingIn(areas: readonly Area[], formation: Formation): Going {
  if (areas.length === 0) return 'open';
  if (isCleared(areas)) return has(areas, 'road') ? 'road' : 'open';
  const goings: Going[] = [];
  if (has(areas, 'marsh')) goings.push('marsh');
  if (has(areas, 'woods') || has(areas, 'rough')) goings.push('woods');
  // F8.2
  if (formation === 'individual' && (has(areas, 'scrub') || has(areas, 'crops'))) goings.push('woods');
  if (has(areas, 'hill')) goings.push('hill');
  return least(goings, (going) => INCHES_PER_IP[formation][going]) ?? 'open';
}

export const goingAt = (ground: Ground, point: Point, formation: Formation): Going =>
  goingIn(areasAt(ground.areas, point), formation);

/** For 45°: the woods price on any ground that slows a line. */
export const wheelPrice = (going: Going): number =>
  INCHES_PER_IP.line[going] < INCHES_PER_IP.line.open ? COST.wheelInWoods : COST.wheel;
