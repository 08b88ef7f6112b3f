// Figures, flags and smoke as the sprite cache takes them.
import { step, type Point } from '@shared/geometry/point';
import { boxOf, type Box } from '@shared/geometry/polygon';
import { casting, placed, type Brush } from '../paint/brush';
import { isRanks, stampRanks } from '../ranks/bases';
import { clothOf, colorsOf } from '../ranks/colors';
import { stampSmoke } from '../ranks/smoke';
import type { Casualty, Colors, Element, Singles, Stand } from '../scene';
import { washed, type Model, type Sprites } from '../sprites';
import { FLAG_EXTENT, paintFlag } from './flags';
import { paintFallen } from './man';
import { drawPuff, smokeBefore } from './smoke';
import { extentOf, isElement, paintStand, placeOf } from './stand';

function lookOf(stand: Singles | Element): string {
  const { id, frontage, depth, fired = false, indoors = false } = stand;
  const figures = isElement(stand)
    ? [stand.side, stand.castings, stand.floor, stand.card, stand.plinth, stand.powder]
    : [stand.uniform, stand.base, stand.figures, stand.mounted, stand.cannon];
  return JSON.stringify([id, frontage, depth, fired, indoors, figures]);
}

const standModel = (stand: Singles | Element): Model => ({
  key: `stand ${lookOf(stand)}`,
  extent: extentOf(stand),
  paint: (g) => paintStand(g, stand),
});

/** With a `wash` it is a ghost. `index` tells apart ghosts of one stand, which may face different ways. */
export function stampStand(g: Brush, sprites: Sprites, stand: Stand, wash?: string, index = 0): void {
  if (isRanks(stand)) stampRanks(g, sprites, stand, wash);
  else sprites.stamp(g, wash ? washed(standModel(stand), wash, `${index}`) : standModel(stand), stand.pose);
}

export const fallenModel = (casualty: Casualty): Model => ({
  key: `fallen ${casualty.uniform} ${casualty.seed} ${casualty.facing}`,
  extent: { left: -0.8, top: -0.8, right: 1, bottom: 0.8 },
  paint: (g) => paintFallen(g, casualty),
});

const flagModel = (flag: Colors): Model => ({
  key: `flag ${flag}`,
  extent: FLAG_EXTENT,
  paint: (g) => paintFlag(g, flag),
});

/** Where its ensign holds the staff, if it has a flag and he still stands. */
export function staffOf(stand: Stand): Point | undefined {
  if (isRanks(stand)) return undefined;
  const figures = isElement(stand) ? stand.castings : stand.figures;
  const ensign = stand.flag && figures.find(({ role }) => role === 'ensign');
  return ensign && step(placeOf(stand, ensign), stand.pose.facing, 0.22, -0.14);
}

/** `pixel` is in inches, here and below. */
export function stampFlags(g: Brush, sprites: Sprites, stand: Stand, pixel: number): void {
  const at = staffOf(stand);
  if (at && stand.flag) sprites.stamp(g, flagModel(stand.flag), { at, facing: 0 });
  for (const flying of isRanks(stand) ? colorsOf(stand, pixel) : [])
    placed(g, flying.at, 0, () => {
      g.scale(...flying.size);
      sprites.stamp(g, flagModel(flying.flag), { at: [0, 0], facing: 0 });
    });
}

/** What its flags cover. */
export function clothsOf(stand: Stand, pixel: number): Box[] {
  if (isRanks(stand)) return colorsOf(stand, pixel).map(clothOf);
  const at = staffOf(stand);
  return at ? [clothOf({ at, size: [1, 1] })] : [];
}

/** Smoke is lit from the lamp and blown by the wind, so it is stamped unturned. */
function smokeModel(stand: Singles | Element): Model {
  const facing = Math.round(stand.pose.facing / 10) * 10;
  const puffs = smokeBefore(stand, facing);
  return {
    key: `smoke ${facing} ${lookOf(stand)}`,
    extent: boxOf([[0, 0], ...puffs.map(({ at }) => at)], 2.3),
    finest: 45,
    paint: (g) => casting(g, 0.3, 0, 0.16, () => puffs.forEach((puff) => drawPuff(g, puff))),
  };
}

export function stampSmokeBefore(g: Brush, sprites: Sprites, stand: Stand): void {
  if (isRanks(stand)) stampSmoke(g, sprites, stand);
  else sprites.stamp(g, smokeModel(stand), { at: stand.pose.at, facing: 0 });
}
