// The ground on screen: tiles of the right sharpness where they have arrived, and the next best thing elsewhere.
import type { Box } from '@shared/geometry/polygon';
import type { Brush } from '../paint/brush';
import type { Frame } from './picture';
import { grown, isEmpty, onScreen, shared, type Screen } from './screen';
import type { Order, Studio } from './studio';

const TILE = 256;
/** Each tile overlaps its neighbours by this many pixels, so that smoothing never reads past its edge. */
const GUTTER = 2;
const OVERVIEW_PIXELS = 60_000;
/** Too coarse for the small things to be painted, which keeps it quick. */
const OVERVIEW_SHARPNESS = 4.5;
const BARE_GRASS = '#6b823d';

/** Zoom steps are half an octave apart. A tile is stretched by a few per cent at most. */
const stepFor = (pixelsPerInch: number): number => Math.ceil(Math.log2(pixelsPerInch) * 2 - 0.15);
const sharpnessOf = (step: number): number => 2 ** (step / 2);

interface Tile extends Order {
  job: { kind: 'ground'; frame: Frame };
  box: Box;
}

function tilesOver(area: Box, step: number): Tile[] {
  const pixelsPerInch = sharpnessOf(step);
  const side = TILE / pixelsPerInch;
  const size = TILE + GUTTER * 2;
  const tiles: Tile[] = [];
  for (let row = Math.floor(area.top / side); row * side < area.bottom; row++) {
    for (let column = Math.floor(area.left / side); column * side < area.right; column++) {
      const frame = {
        left: column * TILE - GUTTER,
        top: row * TILE - GUTTER,
        width: size,
        height: size,
        pixelsPerInch,
      };
      const box = { left: column * side, top: row * side, right: (column + 1) * side, bottom: (row + 1) * side };
      tiles.push({ key: `ground ${step} ${column} ${row}`, job: { kind: 'ground', frame }, box });
    }
  }
  return tiles;
}

function overviewOf(table: Box): Tile {
  const pixelsPerInch = Math.min(OVERVIEW_SHARPNESS, Math.sqrt(OVERVIEW_PIXELS / (table.right * table.bottom)));
  const width = Math.ceil(table.right * pixelsPerInch) + GUTTER * 2;
  const height = Math.ceil(table.bottom * pixelsPerInch) + GUTTER * 2;
  const frame = { left: -GUTTER, top: -GUTTER, width, height, pixelsPerInch };
  return { key: `overview ${table.right} ${table.bottom}`, job: { kind: 'ground', frame }, box: table };
}

function centreFirst(tiles: Tile[], area: Box): Tile[] {
  const remoteness = ({ box }: Tile): number =>
    Math.hypot(box.left + box.right - area.left - area.right, box.top + box.bottom - area.top - area.bottom);
  return tiles.sort((a, b) => remoteness(a) - remoteness(b));
}

export class Tiles {
  private readonly studio: Studio;
  private table: Box;
  private overview: Tile;
  /** The last few steps that had anything to show, latest first. */
  private recentSteps: number[] = [];

  constructor(studio: Studio, table: Box) {
    this.studio = studio;
    this.table = table;
    this.overview = overviewOf(table);
    studio.want('overview', [this.overview]);
  }

  resize(table: Box): void {
    this.table = table;
    this.overview = overviewOf(table);
    this.studio.want('overview', [this.overview]);
  }

  draw(g: Brush, visible: Box, pixelsPerInch: number): void {
    const area = shared(grown(visible, 1 / pixelsPerInch), this.table);
    const step = stepFor(pixelsPerInch);
    if (isEmpty(area)) {
      this.studio.want('margin', []);
      this.studio.want('ground', []);
      return;
    }
    const tiles = centreFirst(tilesOver(area, step), area);
    const surroundings = shared(grown(area, TILE / sharpnessOf(step)), this.table);
    this.studio.want('ground', tiles);
    this.studio.want('margin', centreFirst(tilesOver(surroundings, step), area));

    // Far finer steps are passed over: it would take hundreds of their tiles to cover the screen.
    const others = this.recentSteps.filter((other) => other !== step);
    const standIns = others.filter((other) => other <= step + 3).sort((a, b) => b - a);
    if (tiles.some(({ key }) => this.studio.get(key))) this.recentSteps = [step, ...others].slice(0, 4);
    onScreen(g, area, (screen) => {
      g.imageSmoothingEnabled = true;
      g.imageSmoothingQuality = 'low';
      this.cover(g, screen, area, [step, ...standIns]);
    });
  }

  private cover(g: Brush, screen: Screen, area: Box, [step, ...standIns]: number[]): void {
    for (const tile of step === undefined ? [this.overview] : tilesOver(area, step)) {
      const part = shared(tile.box, area);
      const x = screen.x(part.left);
      const y = screen.y(part.top);
      const width = screen.x(part.right) - x;
      const height = screen.y(part.bottom) - y;
      if (width <= 0 || height <= 0) continue;
      const image = this.studio.get(tile.key);
      if (image) {
        const { left, top, pixelsPerInch } = tile.job.frame;
        const ratio = pixelsPerInch / screen.scale;
        const [fromX, fromY] = [(x - screen.left) * ratio - left, (y - screen.top) * ratio - top];
        g.drawImage(image, fromX, fromY, width * ratio, height * ratio, x, y, width, height);
      } else if (step !== undefined) {
        this.cover(g, screen, part, standIns);
      } else {
        g.fillStyle = BARE_GRASS;
        g.fillRect(x, y, width, height);
      }
    }
  }
}
