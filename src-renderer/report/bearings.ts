// A file's facing runs clockwise from east. A player is shown a bearing, which runs clockwise from north.
import { compass } from '@shared/geometry/point';
import { compassPoint } from './story/places';

export const bearingOf = (facing: number): number => compass(facing + 90);

export const facingOf = (bearing: number): number => compass(bearing - 90);

/** "south", or "about south (190°)". */
export function facingText(facing: number): string {
  const [point, degrees] = [compassPoint(compass(facing)), Math.round(bearingOf(facing)) % 360];
  return degrees % 45 === 0 ? point : `about ${point} (${degrees}°)`;
}
