// A battlefield from a seed, for any system: the table, its objectives, and where each side sets up. Side a attacks.
import type { Edge } from '@shared/geometry/edges';
import type { Point, Pose } from '@shared/geometry/point';
import { nth, upTo } from '@shared/lists';
import { bySide, type Side } from '@shared/protocol/side';
import type { ObjectiveOf } from '@shared/scenario/scenario';
import type { Table } from '@shared/scenario/terrain';
import type { Luck } from './luck';
import { placeNames } from './names';
import type { Plot } from './plot';
import { addSite, type Site, type SiteKind } from './sites';
import { turningOf } from './turning';
import { addFords, addFork, addHighway, addWater, type Water } from './ways';
import { addWilds } from './wilds';

export interface Wishes {
  /** How many pairs of units each side has. */
  pairs: Record<Side, number>;
  /** What the objectives may be. The first is the chief of them. */
  sites: readonly SiteKind[];
  /** From 0 for settled country to 1 for the deep woods. */
  forest: number;
  season: Table['season'];
}

export interface Battlefield {
  table: Table;
  water: { kind: Water['kind']; name: string } | null;
  /** The chief one first. */
  sites: Pick<Site, 'kind' | 'name'>[];
  objectives: ObjectiveOf<'hold'>[];
  /** `posts` has two places for each pair, each with room for a unit 5" wide and 4" deep. */
  sides: Record<Side, { homeEdge: Edge; zones: Point[][]; posts: Pose[][] }>;
}

/** The room for a pair of units, side by side. */
const PAIR = { frontage: 11, depth: 5 };
/** T5: from the attacker's front to the objectives. */
const APPROACH = 30;
/** The defender's zone begins this far before the objectives, and his reserves stand this far behind. */
const FOREGROUND = 5;
const RESERVE = 17;
/** Every other objective lies up to this much farther back. */
const STAGGER = 6;
const SITE_FRONTAGE = 13.5;
const MOST_SITES = 7;

function plotFor(luck: Luck, { a, b }: Wishes['pairs']): Plot {
  const most = Math.max(a, b);
  const ranks = Math.ceil(Math.sqrt(most / 4));
  const startLine = 5 + ranks * PAIR.depth;
  const siteLine = startLine + APPROACH;
  const height = most === 1 ? 30 : Math.max(42, Math.ceil(most / ranks) * (PAIR.frontage + 1) + 6);
  const width = siteLine + RESERVE + ranks * PAIR.depth;
  return { luck, width, height, startLine, siteLine, terrain: [], scenery: [], claims: [] };
}

/** Always an odd number, so that one side holds more of them. */
function siteCount({ height }: Plot): number {
  const room = Math.min(MOST_SITES, Math.floor(height / SITE_FRONTAGE));
  return room % 2 === 0 ? room - 1 : room;
}

/** Ranks of pairs, centred on the table, with the first at `front` and the rest behind it. */
function ranksOf({ height }: Plot, pairs: number, front: number, facing: 0 | 180): Pose[][] {
  const ranks = Math.ceil(pairs / Math.floor((height - 6) / PAIR.frontage));
  const files = Math.ceil(pairs / ranks);
  return upTo(pairs).map((pair) => {
    const rank = Math.floor(pair / files);
    const abreast = Math.min(files, pairs - rank * files);
    const spacing = Math.min(PAIR.frontage + 3, (height - 6) / abreast);
    const y = height / 2 + ((pair % files) - (abreast - 1) / 2) * spacing;
    const x = front + rank * PAIR.depth * (facing === 0 ? -1 : 1);
    return [-2.7, 2.7].map((across) => ({ at: [x, y + across], facing }));
  });
}

function addRoads(plot: Plot, sites: number, water: Water | null): Point[] {
  const { luck, height } = plot;
  const gaps = sites === 1 ? [height / 2 - 7, height / 2 + 7] : upTo(sites - 1).map((i) => ((i + 1) * height) / sites);
  const first = luck.pick([0, 1]);
  const highways = gaps.filter((_, i) => i % 3 === first).map((y) => addHighway(plot, y, water));
  if (luck.chance(0.6)) addFork(plot, luck.pick(highways));
  if (water?.kind === 'river') addFords(plot, water);
  return highways.flat();
}

const strip = ({ height }: Plot, from: number, to: number): Point[] => [
  [from, 0],
  [to, 0],
  [to, height],
  [from, height],
];

export function layOutBattlefield(luck: Luck, { pairs, sites: kinds, forest, season }: Wishes): Battlefield {
  const plot = plotFor(luck, pairs);
  const { width, height, startLine, siteLine } = plot;
  const names = placeNames(luck);
  const waterKind = luck.pick(['stream', 'stream', 'river', null] as const);
  const waterName = waterKind === 'river' ? names.river : names.creek;
  const water = waterKind && addWater(plot, waterKind, waterName);
  const count = siteCount(plot);
  const roads = addRoads(plot, count, water);
  const setBack = luck.pick([0, 1]);
  const sites = luck.shuffled(upTo(count)).map((lane, i) => {
    const back = lane % 2 === setBack ? luck.between(0.5, 1) * STAGGER : luck.about(0.8);
    const at: Point = [siteLine + (count > 1 ? back : 0), ((lane + 0.5) * height) / count];
    return addSite(plot, nth(kinds, i % kinds.length), at, i, names, roads);
  });
  const posts = {
    a: ranksOf(plot, pairs.a, startLine - 0.5, 0),
    b: [...sites.map((site) => site.posts), ...ranksOf(plot, Math.max(0, pairs.b - count), siteLine + RESERVE, 180)],
  };
  plot.claims.push(...posts.a.flat().map(({ at }) => ({ at, radius: 4, by: 'troops' as const })));
  addWilds(plot, water, forest);

  const turn = turningOf(plot);
  const zones = { a: strip(plot, 0, startLine), b: strip(plot, siteLine - FOREGROUND, width) };
  return {
    table: {
      ...turn.size,
      season,
      seed: Math.floor(luck.between(1, 10000)),
      terrain: plot.terrain.map(turn.feature),
      scenery: plot.scenery.map(turn.scenery),
    },
    water: water && { kind: water.kind, name: waterName },
    sites,
    objectives: sites.map(({ kind, name, at }, i) => ({
      kind: 'hold',
      id: `${kind}-${i + 1}`,
      name,
      points: 1,
      at: turn.point(at),
      radius: 4,
      scored: 'end',
      heldBy: 'b',
    })),
    sides: bySide((side) => ({
      homeEdge: turn.edge(side === 'a' ? 'west' : 'east'),
      zones: [zones[side].map(turn.point)],
      posts: posts[side].map((pair) => pair.map(turn.pose)),
    })),
  };
}
