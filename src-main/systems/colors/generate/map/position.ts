// The defender's position: a wall or fence for his line, and the places along it that are fought for.
import type { Battlefield } from '@main/scenarios/map/battlefield';
import { addBuilding } from '@main/scenarios/map/buildings';
import type { Claim } from '@main/scenarios/map/claims';
import type { SiteKind } from '@main/scenarios/map/country';
import { addBoundary, plantOrchard } from '@main/scenarios/map/fields';
import { naturalOutline, pacesAlong, type Plot } from '@main/scenarios/map/plot';
import { addHill, addWaste } from '@main/scenarios/map/wilds';
import { groundOf, obstaclesOn } from '@shared/geometry/ground';
import { clamp, distance, step, type Point } from '@shared/geometry/point';
import { nth, upTo } from '@shared/lists';

export type Breastwork = 'none' | 'fence' | 'wall';
export type Landmark = 'farm' | 'church' | 'crest' | 'knoll' | 'grove' | 'orchard' | 'cornfield';

const KINDS: Record<Landmark, SiteKind> = {
  farm: 'farm',
  church: 'village',
  crest: 'crest',
  knoll: 'hill',
  grove: 'grove',
  orchard: 'orchard',
  cornfield: 'farm',
};

/** T2: a line is in cover within 1″ of its wall, which is 0.5 here. */
const BEHIND_WALL = 0.3;
const OBJECTIVE = { behind: 1.5, leastApart: 8, usualApart: 20, most: 7 };
/** What stands behind the line leaves room for the field officers. */
const CLEAR_BEHIND = 2.2;
const FIELD_OF_FIRE = 8;
const SHORTEST_RUN = 3;
const POST_APART = 5;

const IN_THE_WAY: Claim[] = ['road', 'water', 'building', 'field', 'wilds', 'line'];

/** A long fence or wall, left open wherever something is in its way. */
export function addRun(plot: Plot, kind: 'fence' | 'wall', course: readonly Point[]): void {
  const runs: Point[][] = [[]];
  for (const { at } of pacesAlong(course, 0.5)) {
    if (plot.claims.isFree(IN_THE_WAY, at)) nth(runs, -1).push(at);
    else runs.push([]);
  }
  for (const run of runs.filter((points) => points.length > 1)) {
    const end = nth(run, -1);
    if (distance(nth(run, 0), end) < SHORTEST_RUN) continue;
    addBoundary(plot, kind, [...run.filter((at, i) => i % (2 * POST_APART) === 0 && distance(at, end) > 1), end]);
  }
}

const boxOf = (near: number, far: number, y: number, half: number): Point[] => [
  [near, y - half],
  [far, y - half],
  [far, y + half],
  [near, y + half],
];

/** The first ground behind the line where a box of this depth is free, if the table has any. */
function roomBehind({ claims, siteLine, width }: Plot, y: number, depth: number, half: number): number | undefined {
  return upTo(12)
    .map((back) => siteLine + CLEAR_BEHIND + back / 2)
    .filter((near) => near + depth < width + 1)
    .find((near) => {
      const box = boxOf(near, near + depth, y, half);
      return pacesAlong([...box, nth(box, 0)], 1).every(({ at }) => claims.isFree(IN_THE_WAY, at));
    });
}

/** Returns its name, or nothing if there is no room for it. */
function build(plot: Plot, landmark: Landmark, y: number, half: number): string | undefined {
  const { luck, siteLine, country } = plot;
  const [farmer, tree] = [nth(country.names.farms, plot.sites.length), nth(country.names.landmarks, plot.sites.length)];
  const house = (style: 'house' | 'barn' | 'church', aside: number): boolean =>
    [7, 8, 9].some((back) =>
      addBuilding(plot, style, { at: [siteLine + back, y + aside], facing: 90 + luck.about(8) }),
    );
  const near = roomBehind(plot, y, 5, half);
  switch (landmark) {
    case 'crest':
      return `${tree} Ridge`;
    case 'church':
      return [0, 4, -4].some((aside) => house('church', aside)) ? nth(country.names.villages, 0) : undefined;
    case 'farm':
      if (![house('house', -2.8), house('barn', 2.8)].includes(true)) return undefined;
      plot.scenery.push({ kind: 'tree', at: [siteLine + 7.5, y - 6], size: 1.3, facing: 0 });
      plot.scenery.push({ kind: 'haystack', at: [siteLine + 8, y + 6], size: 0.6, facing: 0 });
      return `${farmer} Farm`;
    case 'knoll':
      addHill(plot, [siteLine + 3.5, y], { size: [half + 2.5, 5], grain: 90 + luck.about(20) }, 1, [
        'water',
        'building',
      ]);
      return `${tree} Knoll`;
    case 'grove':
      if (near === undefined) return undefined;
      addWaste(plot, 'woods', naturalOutline(plot, [near + 3.8, y], { size: [half + 1, 3.6], grain: 90 }, IN_THE_WAY));
      return `${tree} Grove`;
    case 'orchard':
    case 'cornfield': {
      if (near === undefined) return undefined;
      const outline = boxOf(near, near + 5, y, half).map(([x, across]): Point => [x + luck.about(0.2), across]);
      if (landmark === 'orchard') plantOrchard(plot, { at: [near, y - half], facing: 0 }, [5, 2 * half]);
      else plot.terrain.push({ kind: 'crops', crop: 'corn', outline });
      plot.claims.area('field', outline);
      return `${farmer} ${landmark === 'orchard' ? 'Orchard' : 'Cornfield'}`;
    }
  }
}

/** `front` is the length of a usual line. The places are an odd number, so that one side holds more of them. */
export function addPosition(plot: Plot, front: number, chief: Landmark, breastwork: Breastwork): void {
  const { luck, siteLine, height } = plot;
  const middle = height / 2;
  if (breastwork !== 'none') {
    const reach = (): number => Math.min(middle + 1, front * 0.68 + luck.between(3, 8));
    const [left, right] = [middle - reach(), middle + reach()];
    addRun(plot, breastwork, [
      [siteLine + luck.between(0, 1.5), left - 6],
      [siteLine, left],
      [siteLine, right],
      [siteLine + luck.between(0, 1.5), right + 6],
    ]);
  }
  const fitting =
    front < 2 * OBJECTIVE.leastApart ? 1 : clamp(Math.floor(front / OBJECTIVE.usualApart), 3, OBJECTIVE.most);
  const count = fitting % 2 === 0 ? fitting - 1 : fitting;
  const apart = Math.max(OBJECTIVE.leastApart, front / count);
  const half = Math.min(5.5, apart / 2 - 0.8);
  const others = luck.shuffled<Landmark>(['grove', 'orchard', 'cornfield', chief === 'farm' ? 'knoll' : 'farm']);
  for (const i of upTo(count)) {
    const y = middle + (i % 2 === 0 ? 1 : -1) * Math.ceil(i / 2) * apart;
    const wanted = i === 0 ? chief : nth(others, i % others.length);
    const name = build(plot, wanted, y, half);
    plot.sites.push({
      kind: name ? KINDS[wanted] : 'farm',
      name: name ?? `${nth(plot.country.names.farms, i)} Pasture`,
      at: [siteLine + OBJECTIVE.behind, y],
      radius: Math.min(10, apart / 2 - 0.3),
      walled: breastwork === 'wall',
      posts: [{ at: [siteLine + BEHIND_WALL, y], facing: 180 }],
    });
  }
}

/** Nothing more grows where the two lines stand, or close before the defender's. */
export function keepClear({ claims, startLine, siteLine, height }: Plot, front: number): void {
  claims.area('open', boxOf(startLine - 2, startLine + 2, height / 2, front * 0.65));
  claims.area('site', boxOf(siteLine - FIELD_OF_FIRE, siteLine, height / 2, front * 0.55));
  claims.area('site', boxOf(siteLine - 2, siteLine + CLEAR_BEHIND, height / 2, front * 0.65));
}

/** What a finished map gives the defender's line to stand behind. */
export function breastworkOf({ table, sites }: Battlefield): Breastwork {
  const posts = sites.flatMap((site) => site.posts);
  const crossed = posts.flatMap(({ at, facing }) =>
    [-4, 4].map((right) => [step(at, facing, 0, right), step(at, facing, 1, right)] as const),
  );
  const isFenced = crossed.some(([from, to]) => obstaclesOn(groundOf(table), from, to).length > 0);
  return nth(sites, 0).walled ? 'wall' : isFenced ? 'fence' : 'none';
}

export function keepOpen({ claims, startLine, siteLine, height }: Plot, front: number): void {
  claims.area('open', boxOf(startLine, siteLine, height / 2, front * 0.5));
}
