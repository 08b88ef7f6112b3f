// The kinds of battlefield. Each lays its water, roads and great features; `front` is the length of a usual line.
import type { LayoutName } from '@main/scenarios/map/layouts';
import { flankOf, OVERRUN, type Plot } from '@main/scenarios/map/plot';
import { addHighway, addRoad } from '@main/scenarios/map/roads';
import { addCrossing, addFords, addWater } from '@main/scenarios/map/water';
import { addHill, growWaste } from '@main/scenarios/map/wilds';
import { step, type Point } from '@shared/geometry/point';
import { least, upTo } from '@shared/lists';
import { addRun, type Breastwork, type Landmark } from './position';

interface Layout {
  chief: Landmark;
  /** What the defender's line stands behind. What is given twice is twice as common. */
  cover: Breastwork[];
  /** The hills that are then added, as a share of the usual. */
  hills: number;
  lay: (plot: Plot, front: number) => void;
}

/** How far south a line lies that passes `clear` beyond one end of the position, or as near the edge as it may. */
const outside = ({ height }: Plot, front: number, flank: number, clear: number): number =>
  height / 2 + flank * Math.min(height / 2 - 3, front / 2 + clear);

/** From flank to flank, bending gently. */
function across({ luck, height }: Plot, x: number, sway: number): Point[] {
  const [legs, phase] = [Math.ceil((height + 2 * OVERRUN) / 10), luck.between(0, 50)];
  return upTo(legs + 1).map((i) => [
    x + sway * luck.noise(phase, i / 3),
    -OVERRUN + (i * (height + 2 * OVERRUN)) / legs,
  ]);
}

const addRearRoad = (plot: Plot): void => addRoad(plot, 'highway', across(plot, plot.siteLine + 4, 0.9));

function addFlankStream(plot: Plot, front: number, flank: number): void {
  const y = outside(plot, front, flank, 13);
  addWater(plot, 'stream', [-OVERRUN, y - flank * plot.luck.between(-2, 3)], [plot.width + OVERRUN, y + flank]);
}

const midfieldOf = ({ startLine, siteLine }: Plot): number => (startLine + siteLine) / 2;

export const LAYOUTS: Record<LayoutName, Layout> = {
  crossroads: {
    chief: 'church',
    cover: ['fence'],
    hills: 1,
    lay(plot) {
      addHighway(plot, plot.height / 2 + flankOf(plot) * 4.5);
      addRoad(plot, 'track', across(plot, plot.siteLine - 2.2, 0.4));
    },
  },
  /** A creek, which a line can wade. */
  river: {
    chief: 'knoll',
    cover: ['none', 'fence'],
    hills: 0.8,
    lay(plot, front) {
      const [x, slant] = [midfieldOf(plot), plot.luck.about(3)];
      addWater(plot, 'stream', [x - slant, -OVERRUN], [x + slant, plot.height + OVERRUN]);
      addHighway(plot, outside(plot, front, flankOf(plot), 2));
      addFords(plot, 28);
    },
  },
  brook: {
    chief: 'farm',
    cover: ['wall', 'fence', 'none'],
    hills: 1.2,
    lay(plot, front) {
      addFlankStream(plot, front, flankOf(plot));
      addRearRoad(plot);
    },
  },
  ridge: {
    chief: 'crest',
    cover: ['none', 'none', 'wall'],
    hills: 0.4,
    lay(plot, front) {
      const size = [front * 0.6 + 4, 6] as const;
      addHill(plot, [plot.siteLine + 1.5, plot.height / 2], { size, grain: 90, ragged: 0.6 }, 1);
      addHighway(plot, outside(plot, front, flankOf(plot), 9));
    },
  },
  valley: {
    chief: 'farm',
    cover: ['none', 'fence'],
    hills: 0.6,
    lay(plot, front) {
      const flank = flankOf(plot);
      addFlankStream(plot, front, flank);
      addHighway(plot, plot.height / 2 + flank * front * 0.25, 'highway', -flank * plot.luck.between(0, 6));
      addHill(
        plot,
        [midfieldOf(plot), outside(plot, front, -flank, 10)],
        { size: [13, 6], grain: plot.luck.about(15) },
        2,
      );
    },
  },
  farms: {
    chief: 'farm',
    cover: ['wall'],
    hills: 1,
    lay(plot, front) {
      addRearRoad(plot);
      addHighway(plot, outside(plot, front, flankOf(plot), 8), 'track');
    },
  },
  defile: {
    chief: 'knoll',
    cover: ['none', 'none', 'fence'],
    hills: 0.6,
    lay(plot, front) {
      addHighway(plot, plot.height / 2 + flankOf(plot) * front * 0.2, 'highway', plot.luck.about(5));
      for (const flank of [-1, 1]) {
        const at: Point = [plot.siteLine - plot.luck.between(3, 8), plot.height / 2 + flank * (front * 0.55 + 9)];
        growWaste(plot, 'woods', at, { size: [11, 8], grain: plot.luck.about(25) });
      }
    },
  },
};

/** A stream that no road crosses has a ford, where it runs farthest in from the edge. */
export function addFarmFord(plot: Plot): void {
  const { water, terrain, height } = plot;
  if (!water || terrain.some((feature) => 'from' in feature)) return;
  const reaches = water.course.filter(({ at: [x] }) => x > plot.startLine && x < plot.siteLine);
  const inmost = least(reaches, ({ at: [, y] }) => Math.abs(y - height / 2));
  if (inmost) addCrossing(plot, water, 'ford', { at: inmost.at, facing: inmost.facing + 90 });
}

/** A belt of woods, which the attacker has just come through. */
export function addRearWood(plot: Plot): void {
  const { luck, height, startLine } = plot;
  for (let y = luck.between(4, 12); y < height; y += luck.between(17, 24)) {
    const at: Point = [luck.between(-1, 1), y];
    if (plot.claims.isFree(['road', 'water', 'wilds'], at, 3))
      growWaste(plot, 'woods', at, { size: [luck.between(12, 16), Math.min(9, startLine - 4.5)], grain: 90 });
  }
}

/** Rail fences, beside a long stretch of each road and now and then across the fields between the lines. */
export function addFences(plot: Plot): void {
  const { luck, startLine, siteLine, height } = plot;
  for (const { course, width } of plot.roads) {
    const aside = flankOf(plot) * (width / 2 + 1.1);
    const side = course.map(({ at, facing }) => step(at, facing, 0, aside));
    const between = side.filter(([x], i) => i % 4 === 0 && x > startLine + 3 && x < siteLine - 5);
    if (between.length > 2) addRun(plot, 'fence', between);
  }
  if (plot.water || !luck.chance(0.6)) return;
  const [x, flank] = [midfieldOf(plot) + luck.about(3), flankOf(plot)];
  const end: Point = [x + luck.about(2), height / 2 + luck.about(height / 6)];
  addRun(plot, 'fence', [[x, height / 2 + flank * (height / 2 + 1)], end]);
}
