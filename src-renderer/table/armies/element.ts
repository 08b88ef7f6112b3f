// An element: its base, card or room, and the castings on it.
import { radians, step, type Point } from '@shared/geometry/point';
import type { Box } from '@shared/geometry/polygon';
import type { Side } from '@shared/protocol/side';
import { PAINTS } from '../figures/kits';
import { paintBase, paintRoom } from '../figures/bases';
import { through } from '../figures/strokes';
import { casting as shadowed, line, placed, shape, type Brush } from '../paint/brush';
import { seeded } from '../paint/chance';
import { paintStoreys } from '../paint/storeys';
import type { Element } from '../scene';
import { paintStone } from '../terrain/materials';
import { SIDE_PAINT } from '../theme';
import { paintCard, paintSeal } from './card';
import type { Casting } from './castings';
import { paintOrdnance } from './guns';
import { paintDraughtHorse, paintRider } from './horse';
import { paintProne, paintSoldier } from './soldier';
import { paintVehicle } from './vehicles';

/** Lances reach furthest. */
export const elementExtent = ({ frontage, depth }: Element): Box => ({
  left: -depth - 0.5,
  right: 1.1,
  top: -frontage / 2 - 0.5,
  bottom: frontage / 2 + 0.5,
});

/** Paler than a single figure's flock, so that khaki and grey stand out from afar. */
const DRY_GRASS = '#c3c27f';

const MUZZLES: Partial<Record<Casting['kind'], number>> = {
  bombard: 0.9,
  cannon: 0.9,
  'field-gun': 1.08,
  tripod: 0.86,
  'rocket-frame': 0.7,
  tank: 1.33,
  carrier: 0.9,
};

/** Where its shot leaves it, in the stand's frame. */
export const muzzleOf = ({ kind, ahead, right, turn, scale }: Casting): Point =>
  step([ahead, right], turn, (MUZZLES[kind] ?? 0.75) * scale, kind in MUZZLES ? 0 : 0.1);

function paintCasting(g: Brush, casting: Casting, firing: boolean): void {
  const { kind } = casting;
  if (kind === 'man') paintSoldier(g, casting, firing);
  else if (kind === 'prone') paintProne(g, casting);
  else if (kind === 'rider') paintRider(g, casting, firing);
  else if (kind === 'horse') paintDraughtHorse(g, casting);
  else if (kind === 'tank' || kind === 'carrier' || kind === 'tractor') paintVehicle(g, kind, casting);
  else paintOrdnance(g, kind, casting);
}

export function paintCastings(g: Brush, castings: readonly Casting[], fired: boolean): void {
  for (const casting of castings)
    placed(g, [casting.ahead, casting.right], radians(casting.turn), () => {
      g.scale(casting.scale, casting.scale);
      paintCasting(g, casting, fired && casting.shoots);
    });
}

const paintRearEdge = (g: Brush, side: Side, x: number, y: number): void =>
  line(g, through(0.06 - x, 0.07 - y, 0.06 - x, y - 0.07), SIDE_PAINT[side], 0.08);

/** A flocked base with a few stones, about its centre. */
function paintGroundwork(g: Brush, { side, castings }: Element, frontage: number, depth: number): void {
  const seed = castings[0]?.seed ?? 0;
  const chance = seeded(seed);
  paintBase(g, depth, frontage, seed, DRY_GRASS);
  for (let n = 0; n < frontage * depth * 0.8; n++)
    paintStone(
      g,
      [chance.spread(depth / 2 - 0.2), chance.spread(frontage / 2 - 0.2)],
      chance.range(0.03, 0.07),
      chance,
    );
  paintRearEdge(g, side, depth / 2, frontage / 2);
}

/** Paints in the stand's frame. */
export function paintElement(g: Brush, element: Element): void {
  const { frontage, depth, side, card, castings, indoors, fired = false, floor = 0 } = element;
  const inset = indoors ? 0.16 : 0;
  const [x, y] = [depth / 2 - inset, frontage / 2 - inset];
  if (indoors) paintRoom(g, element, 'stone');
  placed(g, [-depth / 2, 0], 0, () => {
    if (card) paintCard(g, x, y, side);
    else if (indoors) paintRearEdge(g, side, x, y);
    else paintGroundwork(g, element, frontage, depth);
    // A card's front is marked, as nothing else may show which way it faces.
    if (card && !indoors && castings.length === 0)
      shadowed(g, 0.03, 0.03, 0.6, () => shape(g, through(x - 0.02, 0, x - 0.42, -0.36, x - 0.42, 0.36), PAINTS.brass));
  });
  const { plinth } = element;
  if (plinth)
    placed(g, [plinth.ahead - plinth.depth / 2, 0], 0, () =>
      paintGroundwork(g, element, plinth.frontage, plinth.depth),
    );
  paintCastings(g, castings, fired);
  if (card) {
    const radius = Math.min(castings.length > 0 ? 0.52 : 0.85, x * 0.75, y * 0.75);
    const rear = inset - depth + radius + 0.1;
    // A gun or a column is as deep as its card, which leaves only a corner.
    const aside = plinth && plinth.depth > depth * 0.7 ? radius + 0.1 - y : 0;
    paintSeal(g, castings.length > 0 ? [rear, aside] : [-depth / 2, 0], radius, side, card === 'own');
  }
  if (indoors) paintStoreys(g, [0.36 - depth, 0.36 - frontage / 2], floor + 1, 'top');
}
