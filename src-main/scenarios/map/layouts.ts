// The kinds of battlefield. Each lays its water, roads and great features, and then the places to be fought for.
import type { Point } from '@shared/geometry/point';
import { nth, upTo } from '@shared/lists';
import type { SiteKind } from './country';
import type { Lie } from './frame';
import { flankOf, OVERRUN, type Plot } from './plot';
import { addHighway, addRoad, addSideRoad, junctionNear } from './roads';
import { addSite } from './sites';
import { addFords, addWater } from './water';
import { addHill, growWaste } from './wilds';

interface Layout {
  lies: Lie[];
  /** The hills and the fields that are then added, as a share of the usual. */
  hills: number;
  fields: number;
  /** `lanes` are how far south each objective lies: an odd number, from the middle outward. */
  lay(plot: Plot, lanes: number[]): void;
}

/** A little before or behind the line, as the depth of the table allows. */
const spotIn = ({ luck, siteLine, width }: Plot, lane: number): Point => [
  siteLine + luck.between(0, Math.min(5, width - siteLine - 9.5)),
  lane,
];

/** The country's own kinds of site, in turn, starting after the kind that its people live in. */
function addSites(plot: Plot, lanes: number[], first = 1): void {
  const { sites } = plot.country;
  lanes.forEach((lane, i) => addSite(plot, nth(sites, (first + i) % sites.length), spotIn(plot, lane)));
}

const addVillage = (plot: Plot, lane: number): void =>
  addSite(plot, 'village', junctionNear(plot, [plot.siteLine + 1, lane]));

/** Halfway from the middle lane to its neighbour on one flank. */
const gapBeside = (lanes: number[], flank: number): number =>
  nth(lanes, 0) + flank * (lanes.length > 1 ? Math.abs(nth(lanes, 1) - nth(lanes, 2)) / 4 : 7.5);

function addWaterAcross(plot: Plot, kind: 'stream' | 'river', x: number, slant: number): void {
  addWater(plot, kind, [x - slant, -OVERRUN], [x + slant, plot.height + OVERRUN]);
}

/** A wide table has more roads, between its outer lanes. */
function addOuterRoads(plot: Plot, lanes: number[]): void {
  for (const i of [3, 4].filter((outer) => outer < lanes.length)) {
    addHighway(plot, (nth(lanes, i) + nth(lanes, i - 2)) / 2, 'track', plot.luck.about(4));
  }
}

const crossroads: Layout = {
  lies: ['along', 'across', 'across'],
  hills: 1,
  fields: 1,
  lay(plot, lanes) {
    const { luck, siteLine, height, width } = plot;
    const middle = nth(lanes, 0);
    addHighway(plot, middle);
    addOuterRoads(plot, lanes);
    const cross = junctionNear(plot, [siteLine + 2, middle]);
    // The cross road runs on a slant, to pass before the objective on one flank and behind that on the other.
    const flank = flankOf(plot);
    const reach = lanes.length > 1 ? Math.abs(nth(lanes, 1) - middle) : height / 3;
    const at = (x: number, out: number): Point => [x, cross[1] + flank * out];
    const edge = (hand: number): number => (flank * hand < 0 ? -OVERRUN : height + OVERRUN);
    const [before, behind] = [siteLine - 9, Math.min(width + 2, siteLine + 16)];
    addRoad(plot, 'track', [
      [before - luck.between(2, 9), edge(1)],
      ...(reach < height / 2 ? [at(before, reach * 0.75)] : []),
      at(cross[0] - 1.5, 4),
      at(cross[0] + 1.5, -4),
      ...(behind > width
        ? [at(width + OVERRUN, -reach * 0.62)]
        : [at(behind, -reach * 0.7), [behind + luck.between(1, 5), edge(-1)] as const]),
    ]);
    addSite(plot, 'village', cross);
    addSites(plot, lanes.slice(1));
  },
};

const river: Layout = {
  lies: ['along', 'across'],
  hills: 1,
  fields: 0.8,
  lay(plot, lanes) {
    const { luck, startLine } = plot;
    addWaterAcross(plot, 'river', startLine + luck.between(12, 15), luck.about(3.5));
    const flank = flankOf(plot);
    addHighway(plot, nth(lanes, 0), 'highway', -flank * luck.between(0, 6));
    addOuterRoads(plot, lanes);
    if (plot.height > 40) {
      const y = nth(lanes, 0) + flank * Math.min(20, plot.height * 0.3);
      const join = junctionNear(plot, [plot.siteLine - 4, nth(lanes, 0)]);
      addRoad(plot, 'track', [
        [-OVERRUN, y + flank * luck.between(0, 5)],
        [startLine + 6, y],
        [startLine + 21, y - flank * 3],
        join,
      ]);
    }
    addFords(plot, 14);
    addVillage(plot, nth(lanes, 0));
    addSites(plot, lanes.slice(1));
  },
};

const brook: Layout = {
  lies: ['along', 'across'],
  hills: 1.3,
  fields: 0.8,
  lay(plot, lanes) {
    const { luck, startLine, siteLine } = plot;
    addWaterAcross(plot, 'stream', startLine + luck.between(11, 15), flankOf(plot) * luck.between(3, 8));
    const flank = flankOf(plot);
    addHighway(plot, gapBeside(lanes, flank));
    addOuterRoads(plot, lanes);
    if (plot.width - siteLine > 18)
      addSideRoad(plot, [siteLine + 16, gapBeside(lanes, flank)], flank, luck.between(2, 8));
    addFords(plot, 21);
    addSites(plot, lanes, 0);
  },
};

const ridge: Layout = {
  lies: ['across', 'across', 'along'],
  hills: 0.4,
  fields: 0.9,
  lay(plot, lanes) {
    const { luck, startLine, siteLine, height } = plot;
    const flank = flankOf(plot);
    const ordered = lanes.toSorted((one, other) => flank * (one - other));
    // The ridge runs from one flank, and the road passes its far end.
    const high = ordered.slice(0, 2);
    const [foot, ...beyond] = ordered.slice(high.length);
    const [first, last] = [nth(high, 0), nth(high, -1)];
    addHighway(plot, foot ?? last + flank * 13, 'highway', -flank * luck.between(4, 16));
    const half = Math.abs(last - first) / 2;
    const crest: Point = [siteLine + 1.5, (first + last) / 2 - flank * 2];
    addHill(plot, crest, { size: [half * 1.25 + 9.5, 8], grain: 90 + luck.about(5) }, 3);
    addSideRoad(plot, [startLine + luck.between(9, 14), height / 2], -flank, luck.about(5));
    for (const lane of high.toReversed()) addSite(plot, 'crest', [siteLine + 0.5, lane + (crest[1] - lane) * 0.15]);
    if (foot !== undefined) addVillage(plot, foot);
    addSites(plot, beyond);
    const swell: Point = [startLine - 1, luck.between(0.25, 0.75) * height];
    addHill(plot, swell, { size: [luck.between(10, 14), 5.5], grain: 90 + luck.about(15) }, 1);
  },
};

const valley: Layout = {
  lies: ['along'],
  hills: 0,
  fields: 0.8,
  lay(plot, lanes) {
    const { luck, width, height, startLine, siteLine } = plot;
    const flank = flankOf(plot);
    const middle = nth(lanes, 0);
    const [bed, street] = [middle + flank * 6.5, middle - flank * 3];
    addWater(plot, 'stream', [-OVERRUN, bed - flank * luck.between(0, 4)], [width + OVERRUN, bed + flank * 1.5]);
    addHighway(plot, street, 'highway', -flank * luck.between(1, 5));
    addOuterRoads(plot, lanes);
    const fork = junctionNear(plot, [startLine + luck.between(11, 16), street]);
    addRoad(plot, 'highway', [fork, [fork[0] + luck.about(5), flank > 0 ? height + OVERRUN : -OVERRUN]]);
    addFords(plot, 26);
    addVillage(plot, street);
    for (const hand of [-1, 1]) {
      const lane = lanes.slice(1, 3).find((y) => (y - middle) * hand > 0);
      const y = lane === undefined ? middle + hand * (height / 2 - 2) : lane + hand * 3;
      addHill(plot, [siteLine + 3, y], { size: [luck.between(14, 17), 8.5], grain: luck.about(9) }, 3);
      addHill(plot, [startLine - 2, y + hand * 3], { size: [luck.between(10, 13), 7.5], grain: luck.about(12) }, 2);
      if (lane !== undefined) addSite(plot, 'crest', [siteLine + 1, lane + hand * 1.5]);
    }
    addSites(plot, lanes.slice(3));
  },
};

const farms: Layout = {
  lies: ['along', 'across'],
  hills: 0.4,
  fields: 2,
  lay(plot, lanes) {
    const { luck, startLine, country } = plot;
    const flank = flankOf(plot);
    addHighway(plot, gapBeside(lanes, flank));
    addOuterRoads(plot, lanes);
    const stagger = luck.pick([0, luck.between(3, 6)]);
    const forks = [-1, 1].map((hand) => junctionNear(plot, [startLine + 14 + hand * stagger, gapBeside(lanes, flank)]));
    forks.forEach((fork, i) => addSideRoad(plot, fork, i * 2 - 1, luck.about(8)));
    const home = nth(country.sites, 0);
    const other: SiteKind = country.sites.includes('orchard') ? 'orchard' : nth(country.sites, 1);
    lanes.forEach((lane, i) => addSite(plot, i % 3 === 2 ? other : home, spotIn(plot, lane)));
  },
};

/** The gaps are wide enough for three units abreast, and for two. */
const GAPS = { road: 6, track: 4.8 };
const ONE_GAP_FRONTAGE = 56;
const LONGEST_WOOD = 44;

const defile: Layout = {
  lies: ['along', 'along', 'across'],
  hills: 0.9,
  fields: 0.6,
  lay(plot, lanes) {
    const { luck, startLine, frontLine, height } = plot;
    const x = (startLine + frontLine) / 2;
    const middle = nth(lanes, 0);
    const gapAt = (y: number, radius: number): number[] => {
      const gap = junctionNear(plot, [x, y]);
      plot.claims.disc('open', gap, radius);
      return [gap[1] - radius, gap[1] + radius];
    };
    addHighway(plot, middle, 'highway', luck.about(7));
    const gaps = gapAt(middle, GAPS.road);
    // On a wide table there is a second way through, by a track.
    if (height > ONE_GAP_FRONTAGE) {
      const flank = flankOf(plot);
      const y = middle + flank * height * 0.33;
      const join = junctionNear(plot, [plot.siteLine - 1, middle]);
      addRoad(plot, 'track', [
        [-OVERRUN, y + luck.about(4)],
        [x - 3, y],
        [x + 8, y - flank * 3],
        [frontLine - 3, middle + flank * 8],
        join,
      ]);
      gaps.push(...gapAt(y, GAPS.track));
    }
    addVillage(plot, middle);
    addSites(plot, lanes.slice(1));
    const ends = [-8, ...gaps.sort((one, other) => one - other), height + 8];
    const wet = luck.pick([0, 1, 2]);
    for (const i of upTo(ends.length / 2)) {
      const [from, to] = [nth(ends, i * 2), nth(ends, i * 2 + 1)];
      const pieces = Math.ceil((to - from) / LONGEST_WOOD);
      const length = (to - from) / pieces;
      for (const piece of upTo(pieces)) {
        const size = [Math.max(4, length * 0.54), luck.between(7.5, 9.5)] as const;
        const shape = { size, grain: 90 + luck.about(18), ragged: 3 };
        growWaste(plot, (i + piece) % 3 === wet ? 'marsh' : 'woods', [x - 1, from + (piece + 0.5) * length], shape);
      }
    }
  },
};

export const LAYOUTS = { crossroads, river, brook, ridge, valley, farms, defile };
export type LayoutName = keyof typeof LAYOUTS;
