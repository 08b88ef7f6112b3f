// The palette's pictures. They are cut from one sample table, painted by the table's own painters.
import { useEffect, useRef, type ReactNode } from 'react';
import type { Point } from '@shared/geometry/point';
import type { Feature, Scenery, Table } from '@shared/scenario/terrain';
import { paintThumbnail } from '../../table/terrain/landscape';
import { sketchTerrain } from '../../table/terrain/sketch';
import { AREAS, isCrossing, SCENERY, SCENERY_KINDS, TERRAIN, type Pattern, type Terrain } from './kinds';
import { featureFrom } from './laying';
import { moved } from './shaping';

/** In inches: each sample's plot. Only its middle is shown. */
const PLOT = 9;
const COLUMNS = 7;
const PIXELS_PER_INCH = 14;
const NAMES = [...TERRAIN.map(({ name }) => name), ...SCENERY_KINDS.map((kind) => SCENERY[kind].name)];

const BARE: Table = {
  width: COLUMNS * PLOT,
  height: Math.ceil(NAMES.length / COLUMNS) * PLOT,
  season: 'summer',
  seed: 3,
  terrain: [],
  scenery: [],
};

function middleOf(name: string): Point {
  const n = NAMES.indexOf(name);
  return [((n % COLUMNS) + 0.5) * PLOT, (Math.floor(n / COLUMNS) + 0.5) * PLOT];
}

const pointsFrom = (xs: number[], ys: number[]): Point[] => xs.map((x, n) => [x, ys[n] ?? 0]);
const laid = (pattern: Pattern, points: readonly Point[]): Feature[] =>
  [featureFrom(pattern, points, BARE) ?? []].flat();

/** About the origin. */
function sampleOf(terrain: Terrain): Feature[] {
  const { pattern } = terrain;
  const reach = pattern.kind === 'hill' ? 3 : 4;
  if (pattern.kind === 'building') return laid(pattern, [[0, 0]]);
  if (isCrossing(pattern.kind)) {
    const river = laid({ kind: 'river', width: 2.6 }, pointsFrom([0, 0], [-4, 4]));
    return [...river, ...laid({ kind: pattern.kind, width: 2 }, pointsFrom([-2, 2], [0, 0]))];
  }
  if (!AREAS.includes(terrain)) return laid(pattern, pointsFrom([-4, -1, 1, 4], [1.6, 0.6, -0.6, -1.2]));
  const square = pointsFrom([-reach, reach, reach, -reach], [-reach, -reach, reach, reach]);
  return laid(pattern.kind === 'hill' ? { ...pattern, levels: 2 } : pattern, square);
}

const sampleTable = (): Table => ({
  ...BARE,
  terrain: TERRAIN.flatMap((terrain) =>
    sampleOf(terrain).map((feature) => moved(feature, middleOf(terrain.name), BARE)),
  ),
  scenery: SCENERY_KINDS.map((kind): Scenery => ({
    kind,
    at: middleOf(SCENERY[kind].name),
    size: kind === 'stump' ? 0.8 : 1.4,
    facing: 20,
  })),
});

let samples: { table: Table; painted: Promise<ImageBitmap | null> } | undefined;

/** `inches` is how much of the sample shows, from side to side. */
export function Swatch({ name, inches }: { name: string; inches: number }): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const side = Math.round(inches * PIXELS_PER_INCH);
  useEffect(() => {
    const g = canvas.current?.getContext('2d');
    if (!g) return;
    const table = samples?.table ?? sampleTable();
    samples ??= { table, painted: paintThumbnail(table, table.width * PIXELS_PER_INCH) };
    const [x, y] = middleOf(name);
    g.setTransform(
      PIXELS_PER_INCH,
      0,
      0,
      PIXELS_PER_INCH,
      side / 2 - x * PIXELS_PER_INCH,
      side / 2 - y * PIXELS_PER_INCH,
    );
    sketchTerrain(g, table);
    void samples.painted.then((picture) => picture && g.drawImage(picture, 0, 0, table.width, table.height));
  }, [name, side]);
  return <canvas ref={canvas} className="terrain-swatch" width={side} height={side} aria-hidden />;
}
