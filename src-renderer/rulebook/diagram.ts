// A diagram is a small table with real stands on it. What it says of them is worked out by the rules' own geometry.
import type { Point } from '@shared/geometry/point';
import { gapBetween, type Polygon } from '@shared/geometry/polygon';
import { upTo } from '@shared/lists';
import type { Feature, Table } from '@shared/scenario/terrain';
import { inchesText } from '@shared/wording';
import type { Pen } from '../table/marks/pen';
import type { Overlay, Scene, Stand } from '../table/scene';

export interface Diagram {
  /** The number of the rule or chapter that it stands beside. */
  rule: string;
  caption: string;
  alt: string;
  /** In inches. */
  size: readonly [width: number, height: number];
  /** It takes the width of the page, under its rule. */
  wide?: true;
  terrain?: Feature[];
  draw(table: Table): Pick<Scene, 'stands'> & Partial<Scene> & { annotate?: (pen: Pen) => void };
}

export const [EAST, NORTH, WEST] = [0, 270, 180];

export const tableOf = ({ size: [width, height], terrain = [] }: Diagram): Table => ({
  width,
  height,
  terrain,
  season: 'summer',
  seed: 3,
  scenery: [],
});

export const named = (stand: Stand, name: string): Stand => ({ ...stand, label: { name } });

export const oval = ([x, y]: Point, across: number, down: number): Point[] =>
  upTo(14).map((n) => [x + across * Math.cos((n * Math.PI) / 7), y + down * Math.sin((n * Math.PI) / 7)]);

/** T1.2 */
export function tapeBetween(one: Polygon, other: Polygon): Overlay {
  const gap = gapBetween(one, other);
  return { kind: 'measure', gap, label: inchesText(gap.inches) };
}
