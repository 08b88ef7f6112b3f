import { radians } from '@shared/geometry/point';
import type { Table } from '@shared/scenario/terrain';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { paintStand } from './figures/stand';
import { useDeviceSize, useFonts, useSteady } from './hooks';
import { LabelBoard } from './labels/board';
import { drawGroundMark, isOnGround } from './marks/ground-marks';
import { drawStandMarks } from './marks/stand-marks';
import { placed, type Brush } from './paint/brush';
import { usePalette } from './palette';
import { isRanks } from './ranks/bases';
import { drawSpecks } from './ranks/specks';
import type { Scene } from './scene';
import './table.css';
import { paintThumbnail } from './terrain/landscape';
import { sketchTerrain } from './terrain/sketch';

/** Terrain is painted at a multiple of this width, so that resizing the window seldom paints it again. */
const WIDTH_STEP = 160;
/** A picture narrower than this, in CSS pixels, has no room for captions. */
const CAPTIONED_WIDTH = 420;

/** `g` is in CSS pixels, and `scale` is pixels per inch. */
function paintScene(g: Brush, table: Table, scene: Scene, scale: number, pixelRatio: number): void {
  const pen = { g, pixel: 1 / scale };
  const marks = scene.overlays.filter(isOnGround);
  g.lineCap = g.lineJoin = 'round';
  g.save();
  g.scale(scale, scale);
  for (const mark of marks) drawGroundMark(pen, mark);
  for (const stand of scene.stands) drawStandMarks(pen, stand);
  for (const stand of scene.stands)
    if (isRanks(stand)) drawSpecks(g, stand);
    else placed(g, stand.pose.at, radians(stand.pose.facing), () => paintStand(g, stand));
  g.restore();

  const viewport = { width: table.width * scale, height: table.height * scale };
  if (viewport.width < CAPTIONED_WIDTH) return;
  new LabelBoard().draw(g, {
    view: { table, viewport, pixelRatio, camera: { x: 0, y: 0, scale }, moving: false },
    stands: scene.stands.map((stand) => ({ ...stand, label: undefined })),
    overlays: marks,
    textScale: parseFloat(getComputedStyle(document.documentElement).fontSize) / 16,
  });
}

function isInView(element: Element | null): boolean {
  const box = element?.getBoundingClientRect();
  return box !== undefined && box.bottom > 0 && box.top < window.innerHeight;
}

/** A picture of the whole table, as large as will fit its parent. */
export function Thumbnail(props: { table: Table; scene?: Scene }): ReactNode {
  const table = useSteady(props.table);
  const scene = useSteady(props.scene);
  const canvas = useRef<HTMLCanvasElement>(null);
  const room = useDeviceSize(canvas);
  const width = room ? Math.round(Math.min(room.width, (room.height * table.width) / table.height)) : 0;
  const paintedWidth = Math.ceil(width / WIDTH_STEP) * WIDTH_STEP;
  const [painted, setPainted] = useState<{ table: Table; terrain: ImageBitmap }>();
  const terrain = painted?.table === table ? painted.terrain : undefined;
  const fonts = useFonts();
  const palette = usePalette();

  useEffect(() => {
    if (paintedWidth === 0) return;
    let wanted = true;
    void paintThumbnail(
      table,
      paintedWidth,
      () => wanted,
      () => isInView(canvas.current),
    ).then((bitmap) => {
      if (wanted && bitmap) setPainted({ table, terrain: bitmap });
      else bitmap?.close();
    });
    return () => {
      wanted = false;
    };
  }, [table, paintedWidth]);

  // Its pixels would otherwise be kept until it is collected.
  useEffect(() => () => painted?.terrain.close(), [painted]);

  useEffect(() => {
    const g = canvas.current?.getContext('2d');
    if (!g || width === 0) return;
    const height = Math.round((width * table.height) / table.width);
    Object.assign(g.canvas, { width, height });
    g.fillStyle = '#5c7436';
    g.fillRect(0, 0, width, height);
    g.imageSmoothingQuality = 'high';
    if (terrain) g.drawImage(terrain, 0, 0, width, height);
    else {
      g.save();
      g.scale(width / table.width, width / table.width);
      sketchTerrain(g, table);
      g.restore();
    }
    const ratio = window.devicePixelRatio;
    g.scale(ratio, ratio);
    if (scene) paintScene(g, table, scene, width / ratio / table.width, ratio);
  }, [table, scene, terrain, width, fonts, palette]);

  return (
    <div className="table-picture" data-settled={terrain !== undefined}>
      <canvas ref={canvas} aria-hidden />
    </div>
  );
}
