// Hills, woods and waste, grown over whatever ground is left.
import { between, distance, step, type Point } from '@shared/geometry/point';
import { upTo } from '@shared/lists';
import type { Feature, Scenery } from '@shared/scenario/terrain';
import { isFree, naturalOutline, pacesAlong, type Claim, type Plot } from './plot';
import type { Water } from './ways';

/** Square inches: the counts below are for a table of this size. */
const USUAL_TABLE = 2000;
const TRIES = 25;

interface Growth {
  count: number;
  size: [least: number, most: number];
  where: () => Point;
  claims?: Claim['by'];
  /** Claims that it may grow over. */
  over?: Claim['by'][];
  make: (outline: Point[]) => Feature;
}

function grow(plot: Plot, { count, size, where, claims = 'wilds', over = ['hill'], make }: Growth): void {
  const wanted = Math.floor(count + plot.luck.between(0, 1));
  for (let grown = 0, tries = 0; grown < wanted && tries < wanted * TRIES; tries++) {
    const centre = where();
    const reach = plot.luck.between(...size);
    const inTheWay = plot.claims.filter(({ by }) => !over.includes(by));
    if (!isFree(inTheWay, centre, reach * 0.45)) continue;
    const outline = naturalOutline(plot, centre, reach, inTheWay);
    plot.terrain.push(make(outline));
    for (const edge of outline) {
      plot.claims.push({ at: between(centre, edge, 0.55), radius: distance(centre, edge) * 0.42, by: claims });
    }
    grown++;
  }
}

const anywhere = ({ luck, width, height }: Plot): Point => [luck.between(0, width), luck.between(0, height)];

/** The fight is in a clearing, so the forest stands round the edges. */
function byAnEdge(plot: Plot): Point {
  const [x, y] = anywhere(plot);
  const inset = plot.luck.between(-2, 2);
  if (plot.luck.chance(plot.width / (plot.width + plot.height)))
    return [x, plot.luck.pick([inset, plot.height - inset])];
  return [plot.luck.pick([inset - 2, plot.width - inset, plot.width - inset]), y];
}

function scatter(plot: Plot, kind: Scenery['kind'], count: number, size: [number, number], group = 1): void {
  const claims = plot.claims.filter(({ by }) => by !== 'hill' && by !== 'troops');
  for (const centre of upTo(Math.round(count)).map(() => anywhere(plot))) {
    for (const spread of upTo(group)) {
      const at = step(centre, plot.luck.between(0, 360), spread * 0.7);
      const radius = plot.luck.between(...size);
      if (isFree(claims, at, radius + 0.5)) plot.scenery.push({ kind, at, size: radius, facing: 0 });
    }
  }
}

/** `forest` runs from 0 for settled country to 1 for the deep woods. */
export function addWilds(plot: Plot, water: Water | null, forest: number): void {
  const { luck, width, height, startLine, siteLine } = plot;
  const area = (width * height) / USUAL_TABLE;
  const rim = Math.sqrt(area);
  const where = (): Point => anywhere(plot);
  const noMansLand = (): Point => [luck.between(startLine + 3, siteLine - 5), luck.between(2, height - 2)];
  const woods = (outline: Point[]): Feature => ({ kind: 'woods', outline });
  const banks = water && pacesAlong(water.path, 2).filter(([, y]) => y > 0 && y < height);
  grow(plot, {
    count: 1.3 * area,
    size: [6, 9],
    where,
    claims: 'hill',
    over: ['troops'],
    make: (outline) => ({ kind: 'hill', levels: luck.pick([1, 2, 2, 3]), outline }),
  });
  grow(plot, {
    count: 0.7 * rim,
    size: [4, 6],
    where: () => (banks ? luck.pick(banks) : noMansLand()),
    over: water?.kind === 'stream' ? ['water'] : [],
    make: (outline) => ({ kind: 'marsh', outline }),
  });
  grow(plot, { count: (6 + 4 * forest) * rim, size: [6, 10], where: () => byAnEdge(plot), make: woods });
  grow(plot, { count: (0.3 + 1.7 * forest) * (height / 40), size: [3.5, 5], where: noMansLand, make: woods });
  grow(plot, { count: (1 + forest) * area, size: [4, 7], where, make: woods });
  grow(plot, { count: 2 * area, size: [2.5, 4], where, make: (outline) => ({ kind: 'scrub', outline }) });
  grow(plot, {
    count: 0.8 * area,
    size: [2.5, 3.6],
    where,
    make: (outline) => ({ kind: 'rough', style: luck.pick(['rocks', 'timber']), outline }),
  });
  scatter(plot, 'tree', 30 * area, [0.8, 1.3]);
  scatter(plot, 'rocks', 14 * area, [0.25, 0.6]);
  scatter(plot, 'stump', 6 * area, [0.17, 0.24], 4);
}
