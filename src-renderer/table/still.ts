// A finished picture of the table, or part of it, for a diagram or a paper.
import { boxOf, type Box } from '@shared/geometry/polygon';
import { upTo } from '@shared/lists';
import type { Table } from '@shared/scenario/terrain';
import { alike } from './alike';
import { boxAround, visibleBox } from './camera';
import type { View } from './camera-rig';
import { drawGround, drawOverlays, drawTroops, withinTable } from './drawing';
import { LabelBoard } from './labels/board';
import { isOnGround } from './marks/ground-marks';
import { chalk, type Pen } from './marks/pen';
import { occupiedBy } from './occupied';
import type { Brush } from './paint/brush';
import { isBody } from './ranks/bodies';
import { drawScaleBar } from './rulers';
import type { Casualty, Scene } from './scene';
import { Sprites } from './sprites';
import { paintSurround } from './surround';
import { Landscape } from './terrain/landscape';
import { blankSheet } from './terrain/sheet';
import { CHALK, lettering } from './theme';

interface Still {
  table: Table;
  scene: Scene;
  /** The picture's width. Its height follows from the region's shape. */
  pixels: number;
  /** The picture's pixels to one CSS pixel, which sets the size of plates and strokes. 2 suits showing it at half size. */
  pixelRatio?: number;
  /** In inches. Left out, it is the whole table. */
  region?: Box;
  /** The inches between grid lines. */
  grid?: number;
  /** False leaves the stands' plates off. Overlays keep their captions. */
  labels?: boolean;
  scaleBar?: boolean;
  /** More marks, in inches, to lie over the men and under the plates. */
  annotate?: (pen: Pen) => void;
}

const AT_REST = { playing: [], arrived: new Map(), fired: new Set<string>() };
/** A series of pictures of one table shares its painted terrain, which is kept this long after each. */
const KEPT_MILLISECONDS = 1500;

let easel: { table: Table; landscape: Landscape } | undefined;
let onPainted: (() => void) | undefined;
let clearing: number | undefined;
let lastStill: Promise<unknown> = Promise.resolve();

function clearEasel(): void {
  easel?.landscape.dispose();
  easel = undefined;
}

function landscapeOf(table: Table): Landscape {
  if (easel && !alike(easel.table, table)) clearEasel();
  easel ??= { table, landscape: new Landscape(table, () => onPainted?.()) };
  return easel.landscape;
}

async function paintTerrain(g: Brush, { camera, viewport, pixelRatio }: View, { table, scene }: Still): Promise<void> {
  const landscape = landscapeOf(table);
  const [visible, sharpness] = [visibleBox(camera, viewport), camera.scale * pixelRatio];
  const fallen = scene.fallen.filter((man) => !isBody(man)).map(({ at }) => at);
  const occupied = [...occupiedBy(scene.stands, AT_REST), ...fallen];
  const paint = (): void => {
    landscape.drawGround(g, visible, sharpness);
    landscape.drawCanopies(g, visible, sharpness, occupied);
    landscape.drawVeil(g, visible, sharpness, occupied);
  };
  g.save();
  g.transform(camera.scale, 0, 0, camera.scale, camera.x, camera.y);
  paintSurround(g, table, visible);
  // Drawing is what asks for the tiles and trees that are missing.
  paint();
  if (!landscape.settled) {
    await new Promise<void>((resolve) => (onPainted = () => landscape.settled && resolve()));
    paint();
  }
  g.restore();
}

function drawGrid(pen: Pen, { width, height }: Table, inches: number): void {
  const style = { colour: CHALK, width: 0.8 };
  const lines = (length: number): number[] => upTo(Math.ceil(length / inches) - 1).map((n) => (n + 1) * inches);
  pen.g.globalAlpha = 0.7;
  for (const x of lines(width))
    chalk(
      pen,
      [
        [x, 0],
        [x, height],
      ],
      style,
    );
  for (const y of lines(height))
    chalk(
      pen,
      [
        [0, y],
        [width, y],
      ],
      style,
    );
}

async function paintStill(still: Still): Promise<OffscreenCanvas> {
  const { table, scene, pixelRatio = 2, region = boxAround(table), grid, labels = true, scaleBar, annotate } = still;
  const width = Math.round(still.pixels);
  const height = Math.round((width * (region.bottom - region.top)) / (region.right - region.left));
  const scale = width / pixelRatio / (region.right - region.left);
  const view: View = {
    table,
    viewport: { width: width / pixelRatio, height: height / pixelRatio },
    camera: { x: -region.left * scale, y: -region.top * scale, scale },
    pixelRatio,
    moving: false,
  };
  const g = blankSheet(width, height);
  g.scale(pixelRatio, pixelRatio);
  await Promise.all([
    paintTerrain(g, view, still),
    ...[400, 600, 700].map((weight) => document.fonts.load(lettering(weight))),
  ]);

  const [sprites, board] = [new Sprites(), new LabelBoard()];
  const lying = {
    sprites,
    stands: labels ? scene.stands : scene.stands.map((stand) => ({ ...stand, label: undefined, group: undefined })),
    fallen: scene.fallen.filter((man): man is Casualty => !isBody(man)),
  };
  if (grid) withinTable(g, view, (pen) => drawGrid(pen, table, grid));
  drawGround(g, view, { sprites, marks: scene.overlays.filter(isOnGround), bodies: scene.fallen.filter(isBody) });
  drawTroops(g, view, { ...lying, volleys: {} });
  if (annotate) withinTable(g, view, annotate);
  drawOverlays(g, view, {
    ...lying,
    ...(!scaleBar && { reserved: boxOf([[-1, -1]]) }),
    board,
    overlays: scene.overlays,
    carried: [],
    playing: [],
    textScale: 1,
    fonts: 0,
  });
  if (scaleBar) drawScaleBar(g, view, 1);
  sprites.clear();
  board.clear();
  return g.canvas;
}

/** Pictures are painted in turn, so any number may be asked for at once. */
export function stillOf(still: Still): Promise<OffscreenCanvas> {
  const painted = lastStill.then(() => {
    window.clearTimeout(clearing);
    return paintStill(still).finally(() => (clearing = window.setTimeout(clearEasel, KEPT_MILLISECONDS)));
  });
  lastStill = painted.catch(() => undefined);
  return painted;
}
