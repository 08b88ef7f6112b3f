// A map brought up to the size at which one figure is one man.
import type { Battlefield } from '@main/scenarios/map/battlefield';
import { byRole } from '@main/quick-battle/rules';
import { roundTo, type Point } from '@shared/geometry/point';
import type { Feature } from '@shared/scenario/terrain';

export const SCALE = 2;
/** Buildings, trees and the like grow less than the ground does. */
const THINGS = 1.6;

const point = ([x, y]: Point): Point => [x * SCALE, y * SCALE];
const moved = <T extends { at: Point }>(thing: T): T => ({ ...thing, at: point(thing.at) });
const grown = (inches: number): number => roundTo(inches * THINGS, 1);

function feature(small: Feature): Feature {
  if ('outline' in small) return { ...small, outline: small.outline.map(point) };
  if ('from' in small) return { ...small, from: point(small.from), to: point(small.to), width: small.width * SCALE };
  if ('centre' in small)
    return { ...small, centre: point(small.centre), length: grown(small.length), width: grown(small.width) };
  const path = small.path.map(point);
  return 'width' in small ? { ...small, path, width: small.width * SCALE } : { ...small, path };
}

export const enlarged = ({ table, sites, camps, ...rest }: Battlefield): Battlefield => ({
  ...rest,
  table: {
    ...table,
    width: table.width * SCALE,
    height: table.height * SCALE,
    terrain: table.terrain.map(feature),
    scenery: table.scenery.map((thing) => ({ ...moved(thing), size: grown(thing.size) })),
  },
  sites: sites.map((site) => ({
    ...moved(site),
    radius: site.radius && Math.round(site.radius * SCALE),
    posts: site.posts.map(moved),
  })),
  camps: byRole((role) => {
    const { homeEdge, zone, front, frontage, depth } = camps[role];
    return { homeEdge, zone: zone.map(point), front: moved(front), frontage: frontage * SCALE, depth: depth * SCALE };
  }),
});
