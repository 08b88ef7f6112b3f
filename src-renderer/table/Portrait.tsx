import { radians, step } from '@shared/geometry/point';
import { sum } from '@shared/lists';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import type { Size } from './camera';
import { FLAG_EXTENT, paintFlag } from './figures/flags';
import { staffOf } from './figures/models';
import { isElement, paintStand } from './figures/stand';
import { useDeviceSize, useSteady } from './hooks';
import { placed, type Brush } from './paint/brush';
import { usePalette, type Palette } from './palette';
import { isLeader, isRanks, paintRanks } from './ranks/bases';
import type { Base, Element, Ranks, Singles, Stand } from './scene';
import './table.css';
import { paintThumbnail } from './terrain/landscape';
import { blankSheet } from './terrain/sheet';
import { Shelf } from './terrain/shelf';

const FACING_UP = { at: [0, 0], facing: 270 } as const;
const LAWN = { width: 12, height: 12, season: 'summer', seed: 12 } as const;
const LAWN_PIXELS = 768;
/** Inches above the front edge, for levelled muskets or for a flag. */
const HEADROOM = { muskets: 0.65, rifles: 0.85, flag: 1.75 };
const MARGIN = 0.15;
const SMALL_FLAG = 0.6;
const LEAST_HEIGHT = 2;

const SHELF_BYTES = 4e6;

let lawn: Promise<ImageBitmap | null> | undefined;
let grown: ImageBitmap | undefined;
/** The same few portraits come and go with the panels, and each man in them is slow to paint. */
const shelf = new Shelf(SHELF_BYTES);

function paintPortrait(g: Brush, { width, height }: Size, stand: Stand, grass: ImageBitmap | undefined): void {
  g.fillStyle = '#6f8a3c';
  g.fillRect(0, 0, width, height);
  const cover = Math.max(width, height) * 1.5;
  if (grass) g.drawImage(grass, (width - cover) / 2, (height - cover) / 2, cover, cover);

  g.lineCap = g.lineJoin = 'round';
  if (isRanks(stand)) paintInRanks(g, { width, height }, stand);
  else if (isElement(stand)) paintWhole(g, { width, height }, stand);
  else if (stand.depth > stand.frontage && !stand.indoors) paintMarchingPast(g, { width, height }, stand);
  else paintFacingUp(g, { width, height }, stand);
}

/** Its bases are closed up side by side, whatever its formation, with its leaders behind them. */
function paintInRanks(g: Brush, { width, height }: Size, stand: Ranks): void {
  const rows = [false, true].map((leading) => stand.bases.filter((base) => isLeader(base) === leading));
  const [men = [], leaders = []] = rows.filter((row) => row.length > 0);
  const [frontage, depth] = [sum(men.map((base) => base.frontage)), men[0]?.depth ?? 0];
  const spread = (row: Base[], ahead: number): Base[] =>
    row.map((base, n) => ({ ...base, ahead, right: frontage * (0.5 - (n + 0.5) / row.length), turn: 0 }));
  const tall = HEADROOM.muskets / 2 + depth + (leaders[0]?.depth ?? 0) + 2 * MARGIN;
  const scale = Math.min(height / tall, width / (frontage + 2 * MARGIN));
  g.setTransform(scale, 0, 0, scale, width / 2, height / 2 + (HEADROOM.muskets / 2 - tall / 2) * scale);
  const bases = [...spread(men, 0), ...spread(leaders, -depth - MARGIN)];
  placed(g, [0, 0], -Math.PI / 2, () => paintRanks(g, { ...stand, indoors: false, bases }));
}

/** An element is shown whole, whichever way round is larger. Its flag is flown small, to leave the men the room. */
function paintWhole(g: Brush, { width, height }: Size, stand: Element): void {
  const { frontage, depth, flag } = stand;
  const headroom = stand.castings.length > 0 && frontage > depth ? HEADROOM.muskets : MARGIN;
  const [long, wide] = [depth + headroom + MARGIN, frontage + 2 * MARGIN];
  const [upward, sideways] = [Math.min(width / wide, height / long), Math.min(width / long, height / wide)];
  const scale = Math.max(upward, sideways);
  const facing = upward < sideways ? 0 : FACING_UP.facing;
  const pose = { at: step([0, 0], facing, long / 2 - headroom), facing };
  g.setTransform(scale, 0, 0, scale, width / 2, height / 2);
  placed(g, pose.at, radians(facing), () => paintStand(g, stand));
  const staff = staffOf({ ...stand, pose });
  if (!staff || !flag) return;
  placed(g, staff, 0, () => {
    const size = Math.min(SMALL_FLAG, (staff[1] + height / 2 / scale) / -FLAG_EXTENT.top);
    g.scale(size, size);
    paintFlag(g, flag);
  });
}

/** A column or war party is deeper than it is wide, and fills the picture better seen from the side. */
function paintMarchingPast(g: Brush, { width, height }: Size, stand: Singles): void {
  const scale = Math.min(height / Math.max(stand.frontage + 0.35, LEAST_HEIGHT), width / (stand.depth + 1.2));
  g.setTransform(scale, 0, 0, scale, width / 2 + (stand.depth / 2) * scale, height / 2);
  paintStand(g, stand);
}

function paintFacingUp(g: Brush, { width, height }: Size, stand: Singles): void {
  const staff = staffOf(stand);
  const arms = stand.figures.some(({ weapon }) => weapon === 'rifle') ? HEADROOM.rifles : HEADROOM.muskets;
  const above = staff ? Math.max(arms, HEADROOM.flag + 0.2 - staff[1]) : arms;
  const rear = Math.max(0, ...stand.figures.map(({ ahead }) => stand.base / 2 - ahead));
  const tall = above + (stand.indoors ? stand.depth + 0.2 : rear) + 0.15;
  const scale = Math.min(height / Math.max(tall, LEAST_HEIGHT), width / (stand.frontage + (staff ? 3 : 0.6)));
  g.setTransform(scale, 0, 0, scale, width / 2, height / 2 + (above - tall / 2) * scale);
  placed(g, [0, 0], -Math.PI / 2, () => paintStand(g, stand));
  const { flag } = stand;
  if (staff && flag) placed(g, staff, 0, () => paintFlag(g, flag));
}

function portraitOf(size: Size, stand: Stand, grass: ImageBitmap | undefined, palette: Palette): ImageBitmap {
  const key = JSON.stringify([size, stand, palette, grass !== undefined]);
  const kept = shelf.get(key);
  if (kept) return kept;
  const sheet = blankSheet(size.width, size.height);
  paintPortrait(sheet, size, stand, grass);
  const portrait = sheet.canvas.transferToImageBitmap();
  shelf.put(key, portrait);
  return portrait;
}

/** A close-up of a whole stand, not to table scale. It fills its parent. */
export function Portrait(props: { stand: Stand }): ReactNode {
  const stand = useSteady<Stand>({ ...props.stand, pose: FACING_UP, label: undefined, mark: undefined });
  const canvas = useRef<HTMLCanvasElement>(null);
  const size = useDeviceSize(canvas);
  const [grass, setGrass] = useState(grown);
  const palette = usePalette();
  useEffect(() => {
    lawn ??= paintThumbnail({ ...LAWN, terrain: [], scenery: [] }, LAWN_PIXELS);
    void lawn.then((painted) => setGrass((grown = painted ?? undefined)));
  }, []);
  useEffect(() => {
    const g = canvas.current?.getContext('2d');
    if (!g || !size) return;
    Object.assign(g.canvas, size);
    g.drawImage(portraitOf(size, stand, grass, palette), 0, 0);
  }, [size, stand, grass, palette]);
  return (
    <div className="table-picture">
      <canvas ref={canvas} aria-hidden />
    </div>
  );
}
