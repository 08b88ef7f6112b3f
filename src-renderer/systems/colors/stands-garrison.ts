// C8.3: a company in a building, set out along its walls.
import { bearing, between, distance, step, type Pose } from '@shared/geometry/point';
import { centreOf, type Polygon } from '@shared/geometry/polygon';
import { nth, upTo } from '@shared/lists';
import type { Base } from '../../table/scene';

interface Room {
  pose: Pose;
  frontage: number;
  depth: number;
}

const WALL = 0.2;
const ELBOW_ROOM = 0.42;

/** A building is a rectangle. Its first side is taken as the front. */
export function roomOf(outline: Polygon): Room {
  const at = between(nth(outline, 0), nth(outline, 1), 0.5);
  const centre = centreOf(outline);
  return {
    pose: { at, facing: bearing(centre, at) },
    frontage: distance(nth(outline, 0), nth(outline, 1)),
    depth: 2 * distance(centre, at),
  };
}

type Place = Pick<Base, 'ahead' | 'right' | 'turn' | 'shoots'>;

/** Ring within ring, from the walls inward. Everyone faces out. */
function ringsIn({ frontage, depth }: Room, pitch: number): Place[][] {
  return upTo(Math.max(1, Math.floor((Math.min(frontage, depth) / 2 - WALL) / pitch))).map((ring) =>
    [0, 90, 180, 270].flatMap((turn) => {
      const inset = WALL + ring * pitch;
      const [wall, reach] = turn % 180 === 0 ? [frontage, depth / 2] : [depth, frontage / 2];
      // Each wall has one of its corners.
      const length = wall - 2 * inset - pitch;
      const men = Math.max(1, Math.floor(length / pitch));
      return upTo(men).map((n) => {
        const [ahead, right] = step([-depth / 2, 0], turn, reach - inset, length * (n / men - 0.5));
        return { ahead, right, turn, shoots: ring === 0 };
      });
    }),
  );
}

/** A building holds any number, so the figures shrink until they fit. */
export function loopholesOf(room: Room, men: number, seed: number, pitch = ELBOW_ROOM): Base[] {
  const rings = ringsIn(room, pitch);
  if (rings.flat().length < men) return loopholesOf(room, men, seed, pitch * 0.85);
  const places: Place[] = [];
  for (const ring of rings) {
    const count = Math.min(ring.length, men - places.length);
    places.push(...upTo(count).map((n) => nth(ring, Math.floor((n * ring.length) / count))));
  }
  return places.map((place, n) => ({
    ...place,
    kind: 'loophole',
    frontage: pitch,
    depth: pitch,
    men: 1,
    seed: seed + n,
  }));
}
