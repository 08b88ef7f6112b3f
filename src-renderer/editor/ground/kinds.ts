// Everything that can be laid on the table, with its name and its effect (T2).
import type { Feature, FeatureKind, FeatureOf, Scenery } from '@shared/scenario/terrain';

type Unplaced<Placed> = Placed extends unknown
  ? Omit<Placed, 'outline' | 'path' | 'from' | 'to' | 'id' | 'centre' | 'facing'>
  : never;

/** A feature that has yet to be given its place. */
export type Pattern = Unplaced<Feature>;

export interface Terrain {
  name: string;
  effect: string;
  pattern: Pattern;
}

const terrain = (name: string, effect: string, pattern: Pattern): Terrain => ({ name, effect, pattern });

export const AREAS: readonly Terrain[] = [
  terrain('Woods', 'Cover; slow', { kind: 'woods' }),
  terrain('Hill', 'Blocks sight', { kind: 'hill', levels: 1 }),
  terrain('Scrub', 'Cover', { kind: 'scrub' }),
  terrain('Marsh', 'Slow', { kind: 'marsh' }),
  terrain('Corn', 'Cover', { kind: 'crops', crop: 'corn' }),
  terrain('Wheat', 'Cover', { kind: 'crops', crop: 'wheat' }),
  terrain('Rocks', 'Cover; slow', { kind: 'rough', style: 'rocks' }),
  terrain('Fallen timber', 'Cover; slow', { kind: 'rough', style: 'timber' }),
];

export const WAYS: readonly Terrain[] = [
  terrain('Road', 'Clears a way', { kind: 'road', width: 2 }),
  terrain('Stream', 'Obstacle', { kind: 'stream', width: 1.2 }),
  terrain('River', 'Impassable', { kind: 'river', width: 3.5 }),
  terrain('Bridge', 'Crosses water', { kind: 'bridge', width: 3 }),
  terrain('Ford', 'Crosses water', { kind: 'ford', width: 4 }),
];

export const BARRIERS: readonly Terrain[] = [
  terrain('Fence', 'Cover; obstacle', { kind: 'fence' }),
  terrain('Hedge', 'Cover; obstacle', { kind: 'hedge' }),
  terrain('Wall', 'Hard cover; obstacle', { kind: 'wall' }),
  terrain('Works', 'Hard cover; obstacle', { kind: 'works' }),
];

const building = (name: string, style: FeatureOf<'building'>['style'], length: number, width: number): Terrain =>
  terrain(name, 'Holds a garrison; blocks sight', { kind: 'building', style, length, width });

export const BUILDINGS: readonly Terrain[] = [
  building('Cabin', 'cabin', 4, 3),
  building('Blockhouse', 'blockhouse', 4, 4),
  building('Longhouse', 'longhouse', 5.4, 2.6),
  building('Cottage', 'cottage', 3.4, 2.6),
  building('House', 'house', 4.2, 3),
  building('Barn', 'barn', 5, 3.2),
  building('Church', 'church', 5.8, 3.2),
];

export const TERRAIN = [...AREAS, ...WAYS, ...BARRIERS, ...BUILDINGS];

export const SCENERY: Record<Scenery['kind'], { name: string; size: number }> = {
  tree: { name: 'Tree', size: 1.1 },
  stump: { name: 'Stump', size: 0.2 },
  rocks: { name: 'Boulders', size: 0.5 },
  woodpile: { name: 'Woodpile', size: 0.6 },
  haystack: { name: 'Haystack', size: 0.7 },
  tent: { name: 'Tent', size: 0.9 },
  yard: { name: 'Yard', size: 3 },
};

export const SCENERY_KINDS = Object.keys(SCENERY) as Scenery['kind'][];

/** The schema's ranges, in inches. */
export const WAY_WIDTH = { least: 0.5, most: 30 };
export const CROSSING_WIDTH = { least: 1, most: 30 };
export const BUILDING_SIDE = { least: 2, most: 20 };
export const SCENERY_SIZE = { least: 0.1, most: 10 };

export const isCrossing = (kind: FeatureKind): kind is 'bridge' | 'ford' => kind === 'bridge' || kind === 'ford';

export function styleOf(feature: Pattern): string | undefined {
  if ('style' in feature) return feature.style;
  return 'crop' in feature ? feature.crop : undefined;
}

export function terrainOf(feature: Feature): Terrain {
  const found = TERRAIN.find(({ pattern }) => pattern.kind === feature.kind && styleOf(pattern) === styleOf(feature));
  if (!found) throw new Error(`The palette has no ${feature.kind}`);
  return found;
}

export const featureName = (feature: Feature): string => feature.name?.trim() || terrainOf(feature).name;
