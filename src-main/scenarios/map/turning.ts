// Turns a finished plot to lie the long way across the screen, and rounds it for the file.
import { EDGES, type Edge } from '@shared/geometry/edges';
import { compass, roundTo, type Point } from '@shared/geometry/point';
import { nth } from '@shared/lists';
import type { Feature, Scenery } from '@shared/scenario/terrain';
import type { Plot } from './plot';

export interface Turning {
  size: { width: number; height: number };
  point: (point: Point) => Point;
  edge: (edge: Edge) => Edge;
  pose: <T extends { at: Point; facing: number }>(posed: T) => T;
  feature: (feature: Feature) => Feature;
  scenery: (scenery: Scenery) => Scenery;
}

export function turningOf({ luck, width, height }: Plot): Turning {
  const quarters = luck.pick(width >= height ? [0, 0, 2] : [3, 3, 1]);
  const point = ([x, y]: Point): Point => {
    const turns: Point[] = [
      [x, y],
      [height - y, x],
      [width - x, height - y],
      [y, width - x],
    ];
    const turned = nth(turns, quarters);
    return [roundTo(turned[0], 1), roundTo(turned[1], 1)];
  };
  const facing = (degrees: number): number => compass(Math.round(degrees) + quarters * 90);
  const pose: Turning['pose'] = (posed) => ({ ...posed, at: point(posed.at), facing: facing(posed.facing) });
  return {
    size: quarters % 2 === 0 ? { width, height } : { width: height, height: width },
    point,
    edge: (edge) => nth(EDGES, (EDGES.indexOf(edge) + quarters) % EDGES.length),
    pose,
    feature(feature) {
      if ('outline' in feature) return { ...feature, outline: feature.outline.map(point) };
      if ('from' in feature) return { ...feature, from: point(feature.from), to: point(feature.to) };
      if ('centre' in feature) return { ...feature, centre: point(feature.centre), facing: facing(feature.facing) };
      const path = feature.path.map(point);
      return 'width' in feature ? { ...feature, path, width: roundTo(feature.width, 1) } : { ...feature, path };
    },
    scenery: (scenery) => ({ ...pose(scenery), size: roundTo(scenery.size, 2) }),
  };
}
