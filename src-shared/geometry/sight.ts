// T3: sight, and lines of fire.
import { neighbours, nth } from '../lists';
import { has, isCleared, levelAt, levelOf, stretchesOf, type Ground } from './ground';
import { between, distance, type Point } from './point';
import { boxesMeet, boxOf, centreOf, gapBetween, isWithin, lineMeets, type Polygon } from './polygon';

/** Something that looks, or is looked at. */
export interface Body {
  footprint: Polygon;
  /** The building it holds. */
  building: string | null;
}

/** T3.1: the centre and corners of the front edge. A garrison looks out from every side. */
function eyesOf({ footprint, building }: Body): Point[] {
  if (building !== null) return [centreOf(footprint), ...footprint];
  return [between(nth(footprint, 0), nth(footprint, 1), 0.5), nth(footprint, 0), nth(footprint, 1)];
}

function partsOf(footprint: Polygon, seenFrom: Polygon): Point[] {
  const sides = neighbours([...footprint, nth(footprint, 0)]).map(([a, b]) => between(a, b, 0.5));
  return [gapBetween(seenFrom, footprint).to, ...footprint, ...sides];
}

/** T3.2, T3.3. `inhabited` names the buildings at the line's ends, which do not block it. */
export function isLineOpen(
  ground: Ground,
  from: Point,
  to: Point,
  woodsDepth: number,
  inhabited: readonly (string | null)[] = [],
): boolean {
  const box = boxOf([from, to]);
  for (const building of ground.buildings) {
    if (inhabited.includes(building.id) || !boxesMeet(building.box, box)) continue;
    if (lineMeets(building.outline, from, to)) return false;
  }
  const stretches = stretchesOf(ground, from, to);
  const higherEnd = Math.max(levelOf(nth(stretches, 0).areas), levelOf(nth(stretches, -1).areas));
  let wooded = 0;
  for (const stretch of stretches) {
    if (levelOf(stretch.areas) > higherEnd) return false;
    if (has(stretch.areas, 'woods') && !isCleared(stretch.areas)) wooded += stretch.to - stretch.from;
  }
  return isWithin(wooded * distance(from, to), woodsDepth);
}

/** T3.1, and T3.4 for the footprints in `screens`: they block the line unless either end stands higher than they do. */
export function sees(
  ground: Ground,
  viewer: Body,
  target: Body,
  woodsDepth: number,
  screens: readonly Polygon[] = [],
): boolean {
  const span = boxOf([...viewer.footprint, ...target.footprint]);
  let inTheWay = screens.filter((screen) => boxesMeet(boxOf(screen), span));
  if (inTheWay.length > 0) {
    const level = (footprint: Polygon): number => levelAt(ground, centreOf(footprint));
    const higherEnd = Math.max(level(viewer.footprint), level(target.footprint));
    inTheWay = inTheWay.filter((screen) => level(screen) >= higherEnd);
  }
  const eyes = eyesOf(viewer);
  const inhabited = [viewer.building, target.building];
  return partsOf(target.footprint, viewer.footprint).some((part) =>
    eyes.some((eye) => {
      // A neighbour whose base only touches the firer's corner is not in the way.
      const muzzle = between(eye, part, 0.001);
      return (
        !inTheWay.some((screen) => lineMeets(screen, muzzle, part)) &&
        isLineOpen(ground, eye, part, woodsDepth, inhabited)
      );
    }),
  );
}
