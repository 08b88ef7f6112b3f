// The places that a battle is fought for.
import { between, distance, step, type Point, type Pose } from '@shared/geometry/point';
import { least, nth, upTo } from '@shared/lists';
import type { FeatureOf, Scenery } from '@shared/scenario/terrain';
import type { PlaceNames } from './names';
import { naturalOutline, type Plot } from './plot';
import { addRoad } from './ways';

export type SiteKind = 'farm' | 'station' | 'town' | 'hill' | 'grove' | 'windfall' | 'ledges';

export interface Site {
  kind: SiteKind;
  name: string;
  at: Point;
  /** Where two defending units would stand. */
  posts: Pose[];
}

const RADIUS = 5.6;
const LONGEST_LANE = 12;

/** Builds in a site's own frame: `back` is away from the attacker, and `across` to one side. */
function builderAt(plot: Plot, centre: Point, index: number) {
  const facing = plot.luck.about(9);
  const hand = plot.luck.pick([-1, 1]);
  const place = ([back, across]: Point): Point => step(centre, facing, back, across * hand);
  return {
    place,
    posts: (back: number): Pose[] => [-2.6, 2.6].map((across) => ({ at: place([back, across]), facing: facing + 180 })),
    field(crop: 'corn' | 'wheat', [near, left]: Point, [far, right]: Point): void {
      const corners: Point[] = [
        [near, left],
        [far, left],
        [far, right],
        [near, right],
      ];
      const outline = corners.map(([x, y]) => place([x + plot.luck.about(0.25), y + plot.luck.about(0.25)]));
      plot.terrain.push({ kind: 'crops', crop, outline });
      plot.claims.push(...outline.map((at) => ({ at, radius: 1.8, by: 'site' as const })));
    },
    line(kind: 'fence' | 'hedge' | 'wall' | 'works', ...path: Point[]): void {
      plot.terrain.push({ kind, path: path.map(place) });
    },
    building(style: FeatureOf<'building'>['style'], at: Point, length: number, width: number): void {
      const id = `${style}-${index + 1}${at[1] > 0 ? 'b' : 'a'}`;
      const turned = facing + plot.luck.about(7);
      plot.terrain.push({ kind: 'building', id, style, centre: place(at), facing: turned, length, width });
      plot.scenery.push({ kind: 'yard', at: place(at), size: length * 0.75, facing: 0 });
      plot.claims.push({ at: place(at), radius: length * 0.5 + 1.6, by: 'site' });
    },
    /** Settlers fell the trees within musket shot. */
    clearing(): void {
      plot.claims.push({ at: place([-8, 0]), radius: 4.5, by: 'site' });
    },
    prop(kind: Scenery['kind'], at: Point, size: number): void {
      plot.scenery.push({ kind, at: place(at), size, facing: facing + plot.luck.about(20) });
    },
  };
}

function addLane(plot: Plot, yard: Point, roads: Point[]): void {
  const join = least(roads, (point) => distance(point, [yard[0] + 3, yard[1]]));
  if (!join || distance(join, yard) > LONGEST_LANE) return;
  const [x, y] = between(yard, join, 0.3);
  addRoad(plot, [yard, [Math.max(x, yard[0]) + 2.4, y], join], 1.1);
}

export function addSite(plot: Plot, kind: SiteKind, at: Point, index: number, names: PlaceNames, roads: Point[]): Site {
  const { luck } = plot;
  const site = builderAt(plot, at, index);
  const [tree, settler] = [nth(names.trees, index), nth(names.settlers, index)];
  const grown = (size: number): Point[] => naturalOutline(plot, at, size, plot.claims);
  const finish = (name: string, front: number): Site => {
    plot.claims.push({ at, radius: RADIUS, by: 'site' });
    return { kind, name, at, posts: site.posts(front) };
  };
  switch (kind) {
    case 'farm':
      site.field(luck.pick(['corn', 'wheat']), [-2.4, -4], [2.6, 4]);
      site.line(luck.pick(['fence', 'fence', 'hedge']), [2.4, -4.9], [-3.3, -4.8], [-3.4, 4.8], [2.4, 4.9]);
      site.building('cabin', [6.2, -2.8], 3.4, 2.6);
      site.building('barn', [6.6, 2.7], 4.2, 3);
      site.prop('haystack', [3.6, 4.2], 0.65);
      site.prop('woodpile', [3.7, -3.4], 0.5);
      addLane(plot, site.place([8.6, -0.2]), roads);
      site.clearing();
      return finish(`${settler}’s Farm`, -2.9);
    case 'station':
      site.line('works', [-0.6, -4.8], [-3, -4.4], [-3.2, 0], [-3, 4.4], [-0.6, 4.8]);
      site.building('blockhouse', [6.4, -1], 3.8, 3.8);
      site.prop('tent', [2.4, 3.4], 0.75);
      site.prop('tent', [4.6, 3.6], 0.75);
      site.prop('woodpile', [2.8, -3.6], 0.5);
      for (const i of upTo(7)) site.prop('stump', [luck.between(-6, -4), i * 1.4 - 4.2 + luck.about(0.5)], 0.2);
      addLane(plot, site.place([8.8, -1]), roads);
      site.clearing();
      return finish(`${settler}’s Station`, -2.5);
    case 'town':
      site.field('corn', [-3.4, -4.6], [2.2, -0.4]);
      site.field('corn', [-2.8, 0.4], [2.6, 4.6]);
      site.building('longhouse', [6.8, -2.7], 5, 2.4);
      site.building('longhouse', [7.2, 2.6], 4.4, 2.3);
      site.prop('woodpile', [3.8, 0], 0.5);
      addLane(plot, site.place([9.6, 0]), roads);
      return finish(`${tree} Town`, -2.4);
    case 'hill':
      plot.terrain.push({ kind: 'hill', levels: 2, outline: grown(6.4) });
      site.prop('tree', [2.6, 1], 1.2);
      site.prop('rocks', [0.6, -1.4], 0.55);
      return finish(`${tree} ${luck.pick(['Hill', 'Knob', 'Ridge'])}`, -2);
    case 'grove':
      plot.terrain.push({ kind: 'woods', outline: grown(5.6) });
      return finish(`${tree} Grove`, -2.6);
    case 'windfall':
      plot.terrain.push({ kind: 'rough', style: 'timber', outline: grown(5.2) });
      return finish(`${tree} Windfall`, -2.4);
    case 'ledges':
      plot.terrain.push({ kind: 'rough', style: 'rocks', outline: grown(5) });
      return finish(`${tree} Rocks`, -2.4);
  }
}
