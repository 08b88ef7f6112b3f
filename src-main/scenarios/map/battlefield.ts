// A battlefield from a seed, for any system: the table, the places on it, and where each side sets up.
import type { Edge } from '@shared/geometry/edges';
import { step, type Point, type Pose } from '@shared/geometry/point';
import { upTo } from '@shared/lists';
import type { Table } from '@shared/scenario/terrain';
import { Claims } from './claims';
import type { Country } from './country';
import { addFields } from './fields';
import { frameOf, type Frame, type Measures } from './frame';
import { LAYOUTS, type LayoutName } from './layouts';
import type { Luck } from './luck';
import type { Plot, Site, Water } from './plot';
import { isSound } from './soundness';
import { turningOf } from './turning';
import { addHills, addScenery, addWastes, addWoods, tablesIn } from './wilds';

export interface Wishes extends Measures {
  country: Country;
  /** W4.3, W4.4: there are horse or guns, which need open ways. */
  horse: boolean;
}

/** A reconnaissance is the attacker, and its screen the defender. */
export type Role = 'attacker' | 'defender';

export interface Camp {
  homeEdge: Edge;
  zone: Point[];
  /** The middle of the zone's front, facing the enemy, and the zone's size. */
  front: Pose;
  frontage: number;
  depth: number;
}

export interface Battlefield {
  table: Table;
  layout: LayoutName;
  water: Pick<Water, 'kind' | 'name'> | null;
  /** The chief one first. */
  sites: Site[];
  camps: Record<Role, Camp>;
}

export const SITE_RADIUS = 4;

const SITE_FRONTAGE = { least: 13.5, usual: 22 };
const MOST_SITES = 7;
/** Fields on a usual table, in land that is all under the plough. */
const FIELDS = 7;
const MOST_DRAFTS = 50;

/** Always an odd number, so that one side holds more of them. */
function lanesOf(luck: Luck, { height }: Frame): number[] {
  const room = height < 3 * SITE_FRONTAGE.least ? 1 : Math.max(3, Math.floor(height / SITE_FRONTAGE.usual));
  const count = Math.min(MOST_SITES, room % 2 === 0 ? room - 1 : room);
  const apart = Math.min(height / count, (height * 0.88) / count + 1.8);
  const middle = height / 2 + luck.about((height - apart * count) / 2);
  const hand = luck.pick([-1, 1]);
  return upTo(count).map((i) => middle + hand * (i % 2 === 0 ? 1 : -1) * Math.ceil(i / 2) * apart);
}

const stripOf = ({ height }: Frame, from: number, to: number): Point[] => [
  [from, 0],
  [to, 0],
  [to, height],
  [from, height],
];

export function barePlot(luck: Luck, frame: Frame, country: Country): Plot {
  const { villages, farms, landmarks } = country.names;
  const names = {
    ...country.names,
    villages: luck.shuffled(villages),
    farms: luck.shuffled(farms),
    landmarks: luck.shuffled(landmarks),
  };
  return {
    ...frame,
    luck,
    country: { ...country, names },
    claims: new Claims(frame.width, frame.height),
    terrain: [],
    scenery: [],
    water: null,
    roads: [],
    sites: [],
  };
}

function draft(luck: Luck, layout: LayoutName, frame: Frame, country: Country): Plot {
  const plot = barePlot(luck, frame, country);
  const { hills, fields } = LAYOUTS[layout];
  LAYOUTS[layout].lay(plot, lanesOf(luck, frame));
  const flank = frame.height * 0.1;
  const [from, to] = [Math.max(0, frame.startLine - 8), frame.startLine + 2];
  plot.claims.area('open', [
    [from, flank],
    [to, flank],
    [to, frame.height - flank],
    [from, frame.height - flank],
  ]);
  const planted = FIELDS * fields * country.farmland * tablesIn(plot);
  addFields(plot, planted / 2);
  addHills(plot, hills);
  addWoods(plot);
  addFields(plot, planted / 2);
  addWastes(plot);
  addScenery(plot);
  return plot;
}

function finish(plot: Plot, layout: LayoutName): Battlefield {
  const { luck, width, height, startLine, frontLine, water } = plot;
  const turn = turningOf(plot);
  const campOf = (edge: Edge, rear: number, front: number): Camp => ({
    homeEdge: turn.edge(edge),
    zone: stripOf(plot, rear, front).map(turn.point),
    front: turn.pose({ at: [front, height / 2], facing: edge === 'west' ? 0 : 180 }),
    frontage: height,
    depth: Math.abs(front - rear),
  });
  const isSightly = ({ kind, at }: Plot['scenery'][number]): boolean =>
    kind === 'yard' || plot.claims.isFree(['road', 'water', 'building'], at, 0.2);
  return {
    table: {
      ...turn.size,
      season: plot.country.season,
      seed: Math.floor(luck.between(1, 10000)),
      terrain: plot.terrain.map(turn.feature),
      scenery: plot.scenery.filter(isSightly).map(turn.scenery),
    },
    layout,
    water: water && { kind: water.kind, name: water.name },
    sites: plot.sites.map((site) => ({ ...site, at: turn.point(site.at), posts: site.posts.map(turn.pose) })),
    camps: { attacker: campOf('west', 0, startLine), defender: campOf('east', width, frontLine) },
  };
}

function soundDraft(layout: LayoutName, horse: boolean, drawn: () => Plot): Battlefield | null {
  for (let drafts = 0; drafts < MOST_DRAFTS; drafts++) {
    const field = finish(drawn(), layout);
    const { at, facing } = field.camps.attacker.front;
    const places = field.sites.map((site) => site.at);
    if (isSound(field.table, step(at, facing, -2), places, SITE_RADIUS, horse)) return field;
  }
  return null;
}

export function firstSound(layout: LayoutName, horse: boolean, drawn: () => Plot): Battlefield {
  const field = soundDraft(layout, horse, drawn);
  if (!field) throw new Error(`No sound map of the kind "${layout}" came in ${MOST_DRAFTS} drafts.`);
  return field;
}

/** On a great table one kind of country may never come out sound, and then it gives way to another. */
export function layOutBattlefield(luck: Luck, wishes: Wishes): Battlefield {
  const layouts = Object.keys(LAYOUTS) as LayoutName[];
  for (const layout of new Set([luck.pick(layouts), ...layouts])) {
    const frame = frameOf(luck, wishes, LAYOUTS[layout].lies);
    const field = soundDraft(layout, wishes.horse, () => draft(luck, layout, frame, wishes.country));
    if (field) return field;
  }
  throw new Error(`No sound map of any kind came in ${MOST_DRAFTS} drafts.`);
}
