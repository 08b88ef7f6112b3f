// What each button of the palette puts in hand.
import { isLinear, outlineOf } from '@shared/geometry/feature-shapes';
import { nth } from '@shared/lists';
import { MOST_FEATURES, type Scenery } from '@shared/scenario/terrain';
import type { Placing } from '../chapter';
import { AREAS, isCrossing, SCENERY, type Terrain } from './kinds';
import { featureFrom } from './laying';
import { addFeature, addScenery, sceneryOutline } from './pieces';

function handling(terrain: Terrain): Pick<Placing, 'shape' | 'prompt'> {
  const { kind } = terrain.pattern;
  const name = terrain.name.toLowerCase();
  if (kind === 'building') return { shape: 'point', prompt: `Click where the ${name} is to stand.` };
  if (isCrossing(kind))
    return { shape: 'line', prompt: `Click a river or stream to span it, or click both ends of the ${name}.` };
  return AREAS.includes(terrain)
    ? {
        shape: 'outline',
        prompt: `Drag round the ${name} or click its corners. Double-click for a stock shape.`,
      }
    : { shape: 'path', prompt: `Drag along the ${name}, or click each bend and double-click the end.` };
}

export const terrainTool = (terrain: Terrain): Placing => ({
  id: `terrain ${terrain.name}`,
  ...handling(terrain),
  alone: ({ table }, at) => featureFrom(terrain.pattern, [at], table) !== null,
  ghost({ table }, points) {
    const feature = featureFrom(terrain.pattern, points, table);
    return feature && !isLinear(feature) ? [{ kind: 'station', outline: outlineOf(feature) }] : [];
  },
  place(copy, points) {
    const feature = featureFrom(terrain.pattern, points, copy.table);
    return feature && addFeature(copy, feature);
  },
});

export function sceneryTool(kind: Scenery['kind']): Placing {
  const { name, size } = SCENERY[kind];
  return {
    id: `scenery ${kind}`,
    shape: 'point',
    prompt: `Click for each ${kind === 'rocks' ? 'group of boulders' : name.toLowerCase()}, and press Esc when there are enough.`,
    repeats: true,
    ghost: (_, points) => [{ kind: 'station', outline: sceneryOutline({ at: nth(points, -1), size }) }],
    // No two in a row lie the same way.
    place: (copy, points) =>
      addScenery(copy, { kind, at: nth(points, -1), size, facing: (copy.table.scenery.length * 137) % 360 }),
  };
}

export const whyNoMore = (count: number): string | null =>
  count < MOST_FEATURES ? null : `A table may have at most ${MOST_FEATURES} of these.`;
