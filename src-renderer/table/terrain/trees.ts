// Where the trees stand.
import { outlineOf } from '@shared/geometry/feature-shapes';
import { clamp, distance, type Point } from '@shared/geometry/point';
import { boxOf } from '@shared/geometry/polygon';
import { nth } from '@shared/lists';
import { along, stride } from '../paint/brush';
import type { Canopy, Species } from './foliage';
import { chanceAt } from './patch';
import { featuresOf, fromBare, type Season, type Site } from './site';
import { FAR } from './region';

export interface Tree extends Canopy {
  at: Point;
  radius: number;
}

const SPECIES: Record<Season, readonly Species[]> = {
  autumn: ['oak', 'oak', 'oak', 'elm', 'elm', 'beech', 'beech', 'hickory', 'maple', 'sumac'],
  summer: ['oak', 'oak', 'oak', 'elm', 'elm', 'beech', 'beech', 'ash', 'ash'],
};
const VARIANTS = 3;

/** Few sizes, because each needs its own stamp. */
const RADII = [1.6, 1.35, 1.1, 0.85];

/** Smallest first, so that the tall ones shade the rest. */
export function plantTrees(site: Site): Tree[] {
  const { table } = site;
  // A large table is seen from farther off, so its trees are larger and fewer.
  const growth = clamp(Math.sqrt(table.width * table.height) / 75, 1, 2);
  const plotSide = nth(RADII, 0) * growth * 1.5;
  const plots = new Map<number, Tree[]>();
  const plotOf = ([x, y]: Point): number => Math.floor(y / plotSide) * 4096 + Math.floor(x / plotSide);
  const around = [-4097, -4096, -4095, -1, 0, 1, 4095, 4096, 4097];

  const plant = (at: Point, radius: number): void => {
    const chance = chanceAt(...at, table.seed);
    const tree = { at, radius, species: chance.pick(SPECIES[table.season]), variant: Math.floor(chance() * VARIANTS) };
    plots.set(plotOf(at), [...(plots.get(plotOf(at)) ?? []), tree]);
  };
  const tryPlanting = (at: Point, radius: number): void => {
    const [x, y] = at;
    if (Math.min(x, y, table.width - x, table.height - y) < -radius / 2) return;
    const plot = plotOf(at);
    const crowds = (tree: Tree): boolean => distance(tree.at, at) < (tree.radius + radius) * 0.75;
    if (around.some((offset) => plots.get(plot + offset)?.some(crowds))) return;
    const room = Math.min(FAR, radius * 0.8);
    if (site.woods.at(x, y) <= -room && fromBare(site, x, y) >= room) plant(at, radius);
  };

  for (const { kind, at, size } of table.scenery) if (kind === 'tree') plant(at, size);
  for (const wood of featuresOf(table, 'woods')) {
    const outline = outlineOf(wood);
    // Each wood has its own chance, so that reshaping one leaves the others' trees where they stand.
    const chance = chanceAt(...nth(outline, 0), table.seed + 5);
    // The edge is planted first, so that the canopy follows the line where cover begins.
    for (const { at, angle } of along([...outline, nth(outline, 0)], 0.4 * growth)) {
      const radius = chance.pick(RADII) * growth;
      const inwards = site.woods.at(...stride(at, angle, 0, 0.3)) < 0 ? 1 : -1;
      tryPlanting(stride(at, angle, 0, inwards * radius * chance.range(0.88, 1.1)), radius);
    }
    const box = boxOf(outline);
    const [left, right] = [Math.max(box.left, -1), Math.min(box.right, table.width + 1)];
    const [top, bottom] = [Math.max(box.top, -1), Math.min(box.bottom, table.height + 1)];
    const area = (Math.max(0, right - left) * Math.max(0, bottom - top)) / growth ** 2;
    RADII.forEach((radius, rank) => {
      for (let n = area * 0.15 * 2.6 ** rank; n > 0; n--) {
        tryPlanting([chance.range(left, right), chance.range(top, bottom)], radius * growth);
      }
    });
  }
  return [...plots.values()].flat().sort((a, b) => a.radius - b.radius);
}
