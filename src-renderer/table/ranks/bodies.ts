// The fallen of an army. There may be hundreds, so they share a few sprites, and from afar are only dabs of colour.
import { radians, step } from '@shared/geometry/point';
import { DRESS } from '../armies/dress';
import { HATS, SKIN } from '../armies/hats';
import { paintLying } from '../figures/man';
import type { Pen } from '../marks/pen';
import { placed } from '../paint/brush';
import { seeded } from '../paint/chance';
import { tone } from '../paint/colour';
import type { Body, Casualty } from '../scene';
import type { Model, Sprites } from '../sprites';

const VARIETIES = 6;
const SIZE = 0.66;
/** In pixels to the inch. */
const DABS_BELOW = 16;

export const isBody = (fallen: Casualty | Body): fallen is Body => 'corps' in fallen;

const bodyModel = ({ uniform, corps }: Body, variety: number): Model => ({
  key: `body ${uniform} ${corps} ${variety}`,
  extent: { left: -0.46, top: -0.4, right: 0.6, bottom: 0.4 },
  paint(g) {
    const { coats, legs, trim, hats, facings } = DRESS[uniform][corps];
    const chance = seeded(variety + 1);
    const [hat, hex] = chance.pick(hats);
    g.scale(SIZE, SIZE);
    paintLying(g, { coat: chance.pick(coats), legs, trim, skin: SKIN, belts: 1 }, chance);
    placed(g, [0.68, 0.16], 1, () => HATS[hat](g, hex, facings));
  },
});

export function drawBodies({ g, pixel }: Pen, sprites: Sprites, bodies: readonly Body[]): void {
  if (1 / pixel >= DABS_BELOW) {
    // A man lying flat looks the same however he is lit, so one sprite is turned to every facing.
    for (const body of bodies)
      placed(g, body.at, radians(body.facing), () =>
        sprites.stamp(g, bodyModel(body, body.seed % VARIETIES), { at: [0, 0], facing: 0 }),
      );
    return;
  }
  g.lineCap = 'butt';
  g.lineWidth = Math.max(0.24, 1.3 * pixel);
  g.globalAlpha = 0.75;
  for (const { at, facing, uniform, corps } of bodies) {
    g.beginPath();
    for (const ahead of [-0.3, 0.3]) g.lineTo(...step(at, facing, ahead));
    g.strokeStyle = tone(DRESS[uniform][corps].coats[0] ?? SKIN, -0.3);
    g.stroke();
  }
}
