// Powder smoke, like teased cotton wool. A few puffs are computed per pixel, once, and stamped ever after.
import { clamp, step, type Point } from '@shared/geometry/point';
import { nth, upTo } from '@shared/lists';
import type { Casting } from '../armies/castings';
import { muzzleOf } from '../armies/element';
import { SUN, type Brush } from '../paint/brush';
import { cloud, noise, seeded } from '../paint/chance';
import { mix } from '../paint/colour';
import type { Element, Figure, Singles } from '../scene';
import { bake } from '../sprites';
import { firersOf, isElement } from './stand';

interface Puff {
  at: Point;
  radius: number;
  alpha: number;
  variety: number;
}

const VARIETIES = 6;
const PIXELS = 96;
const WIND: Point = [0.35, 0.55];

function makePuff(seed: number): OffscreenCanvas {
  const density = (x: number, y: number): number =>
    Math.max(0, 1 - x * x - y * y) ** 1.6 *
    (cloud(x * 1.9 + noise(y * 2, x * 2) * 0.5 + seed * 13, y * 1.9 + seed * 7) * 3.4 - 1);
  const image = new ImageData(PIXELS, PIXELS);
  for (let i = 0; i < PIXELS * PIXELS; i++) {
    const x = ((i % PIXELS) / PIXELS) * 2 - 1;
    const y = (Math.floor(i / PIXELS) / PIXELS) * 2 - 1;
    const here = density(x, y);
    const lit = clamp(0.82 + (here - density(x + SUN[0] * 0.14, y + SUN[1] * 0.14)) * 1.1, 0, 1);
    image.data.set(
      [...mix([166, 173, 178], [255, 253, 245], lit), 255 * (1 - Math.exp(-2.2 * Math.max(0, here)))],
      i * 4,
    );
  }
  return bake({ left: 0, top: 0, right: PIXELS, bottom: PIXELS }, 1, 0, (g) => g.putImageData(image, 0, 0));
}

let puffs: OffscreenCanvas[] | undefined;

export function drawPuff(g: Brush, { at, radius, alpha, variety }: Puff): void {
  puffs ??= upTo(VARIETIES).map(makePuff);
  g.save();
  g.globalAlpha *= alpha;
  g.drawImage(nth(puffs, variety % VARIETIES), at[0] - radius, at[1] - radius, radius * 2, radius * 2);
  g.restore();
}

/** What one musket leaves, nearest the muzzle last. `spread` runs from 0, at the flash, to 1. */
export function plume(muzzle: Point, facing: number, seed: number, spread = 1): Puff[] {
  const chance = seeded(seed);
  const carry = chance.range(1.4, 3.1);
  return [3, 2, 1, 0].map((n) => {
    const far = (n + chance()) / 4;
    const [x, y] = step(muzzle, facing, (0.2 + far * carry) * spread, chance.spread(0.15 + far * 0.6) * spread);
    const drift = far * far * spread * spread;
    return {
      at: [x + WIND[0] * drift, y + WIND[1] * drift],
      radius: (0.65 + far * 1.05) * chance.range(0.8, 1.2) * (0.25 + 0.75 * spread),
      alpha: 0.8 * (1 - far) ** 1.3 + 0.2,
      variety: Math.floor(chance() * VARIETIES),
    };
  });
}

/** A gun makes as much smoke as three muskets. */
export const CANNON_PLUMES = 3;

export const plumesOf = ({ kind }: Casting): number => (kind === 'cannon' || kind === 'bombard' ? CANNON_PLUMES : 1);

const burnsPowder = ({ weapon, role }: Figure): boolean => weapon !== 'bow' && role !== 'ensign';

/** The smoke that hangs before a stand, about the centre of its front edge. */
export function smokeBefore(stand: Singles | Element, facing: number): Puff[] {
  if (isElement(stand)) {
    const firers = stand.powder ? stand.castings.filter(({ shoots }) => shoots).slice(0, 5) : [];
    return firers.flatMap((firer) => {
      const [ahead, right] = muzzleOf(firer);
      const muzzle = step([0, 0], facing, Math.max(ahead, 0), right);
      return upTo(plumesOf(firer)).flatMap((n) => plume(muzzle, facing, firer.seed + n * 31));
    });
  }
  if (stand.cannon) return upTo(CANNON_PLUMES).flatMap((n) => plume([0, 0], facing, n * 31));
  const firers = firersOf(stand).filter(burnsPowder);
  return firers
    .slice(0, stand.indoors ? 4 : undefined)
    .flatMap(({ ahead, right, seed }) =>
      plume(step([0, 0], facing, stand.indoors ? 0.2 : Math.max(ahead + stand.base, 0), right), facing, seed),
    );
}
