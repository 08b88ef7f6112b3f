// The table's moulded walnut rail, and the boards it stands on.
import { boxesMeet, type Box } from '@shared/geometry/polygon';
import { upTo } from '@shared/lists';
import type { Size } from './camera';
import { through } from './figures/strokes';
import { placed, shape, type Brush } from './paint/brush';
import { seeded } from './paint/chance';
import { tone } from './paint/colour';
import { token } from './theme';

const BOARD_WIDTH = 4.5;
const BOARD_LENGTH = 38;
/** In widths of the rail. */
const SHADOW_REACH = 3;

/** The rail's profile from the inside out: how far across it, and how much light it catches. */
const MOULDING = through(0, -0.55, 0.07, 0.16, 0.16, 0.02, 0.6, -0.04, 0.68, -0.4, 0.76, 0.14, 0.88, -0.1, 1, -0.6);

function paintGrain(g: Brush, box: Box, seed: number, streaks: number, alpha: number, seen?: Box): void {
  const chance = seeded(seed);
  const length = box.right - box.left;
  for (const n of upTo(streaks)) {
    const run = length * chance.range(0.15, 0.6);
    const [x, y] = [box.left + chance() * (length - run), chance.range(box.top, box.bottom)];
    const thickness = chance.range(0.015, 0.05);
    if (seen && (x > seen.right || x + run < seen.left || y > seen.bottom || y + thickness < seen.top)) continue;
    g.fillStyle = n % 3 ? `rgba(14,7,2,${alpha})` : `rgba(255,205,140,${alpha * 0.3})`;
    g.fillRect(x, y, run, thickness);
  }
}

function paintBoards(g: Brush, visible: Box): void {
  g.fillStyle = '#0f0a06';
  g.fillRect(visible.left, visible.top, visible.right - visible.left, visible.bottom - visible.top);
  // A vast table seen from afar would need thousands of boards, each too thin to see.
  if (visible.bottom - visible.top > 300) return;
  for (let row = Math.floor(visible.top / BOARD_WIDTH); row * BOARD_WIDTH < visible.bottom; row++) {
    const stagger = seeded(row)() * BOARD_LENGTH;
    for (let n = Math.floor((visible.left - stagger) / BOARD_LENGTH); stagger + n * BOARD_LENGTH < visible.right; n++) {
      const [left, top] = [stagger + n * BOARD_LENGTH, row * BOARD_WIDTH];
      const seed = row * 97 + n * 13;
      g.fillStyle = tone('#2e2015', seeded(seed).range(-0.2, 0.01));
      g.fillRect(left, top, BOARD_LENGTH - 0.06, BOARD_WIDTH - 0.07);
      paintGrain(g, { left, top, right: left + BOARD_LENGTH, bottom: top + BOARD_WIDTH }, seed, 36, 0.22, visible);
    }
  }
}

/** Paints the rail that lies above the x axis, mitred at both ends. */
function paintRail(g: Brush, length: number, width: number, light: number): void {
  const profile = g.createLinearGradient(0, 0, 0, -width);
  for (const [share, shine] of MOULDING) profile.addColorStop(share, tone('#69421f', shine + light));
  shape(g, through(0, 0, length, 0, length + width, -width, -width, -width), profile);
  paintGrain(g, { left: 0, top: -width * 0.95, right: length, bottom: -0.06 }, length + light * 100, 44, 0.2);
  const inlay = width * 0.3;
  g.fillStyle = token('brass');
  g.fillRect(-inlay, -inlay, length + 2 * inlay, width * 0.04);
}

/** `g` is in inches. It may paint over the table too, so it comes before the ground. */
export function paintSurround(g: Brush, { width, height }: Size, visible: Box): void {
  if (visible.left >= 0 && visible.top >= 0 && visible.right <= width && visible.bottom <= height) return;
  const rail = Math.max(0.9, Math.max(width, height) / 55);
  paintBoards(g, visible);
  const reach = SHADOW_REACH * rail;
  if (!boxesMeet(visible, { left: -reach, top: -reach, right: width + reach, bottom: height + reach })) return;
  g.strokeStyle = 'rgba(0,0,0,.11)';
  g.lineJoin = 'round';
  for (const n of upTo(6)) {
    g.lineWidth = rail * (1.6 + n * 0.5);
    g.strokeRect(-rail * 0.1, -rail * 0.05, width + rail * 0.6, height + rail * 0.7);
  }
  placed(g, [0, 0], 0, () => paintRail(g, width, rail, 0.04));
  placed(g, [width, 0], Math.PI / 2, () => paintRail(g, height, rail, -0.12));
  placed(g, [width, height], Math.PI, () => paintRail(g, width, rail, -0.16));
  placed(g, [0, height], -Math.PI / 2, () => paintRail(g, height, rail, 0));
}
