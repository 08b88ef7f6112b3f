// The bare ground, pixel by pixel: washes of colour, each with its edge broken by the flock.
import { nth } from '@shared/lists';
import { cloud, ease, noise } from '../paint/chance';
import { rgb, type Rgb } from '../paint/colour';
import type { Patch } from './patch';
import type { Season } from './site';
import { Spot, survey } from './survey';

type Seasonal = Record<'lush' | 'grass' | 'sunlit' | 'dry' | 'litter' | 'heath' | 'wheat', Rgb>;

const SEASONS: Record<Season, Seasonal> = {
  autumn: {
    lush: rgb('#4a6832'),
    grass: rgb('#6e853d'),
    sunlit: rgb('#93a04f'),
    dry: rgb('#b0a560'),
    litter: rgb('#6a542c'),
    heath: rgb('#857441'),
    wheat: rgb('#a5802f'),
  },
  summer: {
    lush: rgb('#436a33'),
    grass: rgb('#66883e'),
    sunlit: rgb('#8ba450'),
    dry: rgb('#a6ae5c'),
    litter: rgb('#4f5228'),
    heath: rgb('#7a7640'),
    wheat: rgb('#a08c36'),
  },
};
const EARTH = rgb('#7d623d');
const MUD = rgb('#4d4029');
const ROAD = rgb('#bda275');
const WORN = rgb('#98794e');
const FOREST_FLOOR = rgb('#343f22');
const THICKET = rgb('#4c5229');
const BOG = rgb('#4b5c3c');
const SEDGE = rgb('#8d8a48');
const GRAVEL = rgb('#8c8062');
const SHINGLE = rgb('#ab9f7b');
const SHALLOWS = rgb('#7f9a84');
const FORD = rgb('#a9a982');
const DEEP = rgb('#2b5860');
const CHANNEL = rgb('#1a3c49');
const POOL = rgb('#35524c');
const SKY = rgb('#9fc3c4');

class Pixel {
  red = 0;
  green = 0;
  blue = 0;
  x = 0;
  y = 0;
  /** The fine texture here, either side of 0. */
  flock = 0;
  /** How much of the pixel is water. */
  wet = 0;

  wash(colour: Rgb, share: number): void {
    this.red += (colour[0] - this.red) * share;
    this.green += (colour[1] - this.green) * share;
    this.blue += (colour[2] - this.blue) * share;
  }
}

function washGrass(pixel: Pixel, { broad, patch, height }: Spot, colours: Seasonal): void {
  const { flock } = pixel;
  pixel.wash(colours.grass, 1);
  pixel.wash(colours.sunlit, ease(0.42, 0.72, broad + flock * 0.2) * 0.85);
  pixel.wash(colours.lush, ease(0.5, 0.2, broad * 0.55 + patch * 0.45 + flock * 0.25) * 0.8);
  pixel.wash(colours.dry, ease(0.56, 0.8, patch + flock * 0.35) * 0.45 + height * 0.36);
}

function washWilds(pixel: Pixel, spot: Spot, colours: Seasonal): void {
  const mottle = ease(0.38, 0.75, spot.patch + pixel.flock);
  const cover = (edge: number, base: Rgb, over: Rgb, strength: number): void => {
    if (edge > 0.4) return;
    const share = ease(0.16, -0.12, edge + pixel.flock * 0.55);
    pixel.wash(base, share * strength);
    pixel.wash(over, share * mottle * 0.7);
  };
  cover(spot.scrub, colours.heath, THICKET, 0.85);
  cover(spot.woods, FOREST_FLOOR, colours.litter, 0.9);
  cover(spot.timber, THICKET, EARTH, 0.8);
  cover(spot.rocks, GRAVEL, THICKET, 0.72);
  cover(spot.marsh, BOG, SEDGE, 0.92);
  if (spot.wetness > 0.25) {
    const pool = spot.wetness + pixel.flock * 0.07;
    pixel.wet = ease(0.49, 0.53, pool);
    pixel.wash(MUD, ease(0.36, 0.5, pool) * 0.8);
    pixel.wash(POOL, pixel.wet);
    pixel.wash(SKY, ease(0.52, 0.75, pool) * 0.36);
  }
}

function washFarms(pixel: Pixel, spot: Spot, colours: Seasonal): void {
  const { flock } = pixel;
  pixel.wash(WORN, ease(0.4, -0.4, spot.trodden + flock * 1.3) * 0.85);
  pixel.wash(EARTH, ease(0.1, -0.06, spot.tilled + flock * 0.3) * 0.92);
  pixel.wash(colours.wheat, ease(-0.05, -0.2, spot.wheat));
}

function washRoad(pixel: Pixel, spot: Spot, colours: Seasonal): void {
  const road = spot.road + pixel.flock * 0.35;
  pixel.wash(colours.dry, ease(0.7, 0, road) * 0.45 * ease(-0.2, 0.2, spot.woods));
  pixel.wash(WORN, ease(0.08, -0.03, road));
  pixel.wash(ROAD, ease(-0.02, -0.35, road) * (0.45 + spot.patch * 0.6));
}

function washWater(pixel: Pixel, spot: Spot): void {
  const edge = spot.water + pixel.flock * 0.1;
  const depth = 1 - spot.shallowness;
  pixel.wash(MUD, ease(0.45, 0.22, edge + pixel.flock * 0.6) * (0.3 + depth * 0.4));
  pixel.wash(SHINGLE, ease(0.24, 0.08, edge + (spot.patch - 0.55) * 0.7) * 0.85);
  if (edge > 0.03) return;
  const wet = ease(0.03, -0.03, edge);
  const river = ease(0.2, -0.1, spot.river);
  pixel.wash(SHALLOWS, wet * (0.6 + depth * 0.3));
  pixel.wash(FORD, wet * spot.shallowness * ease(0.2, 0.75, spot.patch + pixel.flock * 0.7) * 0.7);
  pixel.wash(DEEP, ease(0.05, -0.7 + river * 0.35, edge) * (0.22 + depth * (0.68 + river * 0.1)));
  pixel.wash(CHANNEL, ease(-0.15, -1.5, spot.river + (spot.patch - 0.5) * 0.6) * depth * 0.92);
  pixel.wash(SKY, wet * ease(0.45, 0.85, cloud(pixel.x * 1.3, pixel.y * 0.9 + 20)) * (0.28 - river * 0.17));
  pixel.wet = Math.max(pixel.wet, wet * (0.3 + depth * 0.4));
}

function washAll(pixel: Pixel, spot: Spot, colours: Seasonal): void {
  pixel.wet = 0;
  washGrass(pixel, spot, colours);
  if (spot.slope > 0) {
    pixel.wash(EARTH, ease(0.5, 1.4, spot.slope * (0.9 + pixel.flock * 2.6 + (spot.patch - 0.5) * 2)) * 0.6);
  }
  if (spot.water < 2.2) pixel.wash(colours.lush, ease(2.2, 0.3, spot.water) * 0.55);
  if (Math.min(spot.woods, spot.scrub, spot.marsh, spot.rocks, spot.timber) < 0.4) washWilds(pixel, spot, colours);
  if (spot.trodden < 1 || spot.tilled < 0.3) washFarms(pixel, spot, colours);
  if (spot.road < 0.9) washRoad(pixel, spot, colours);
  if (spot.water < 0.8) washWater(pixel, spot);
}

/** The spots are pinned to the table, not to the picture, so that neighbouring tiles agree. */
export function paintGround({ g, site, box, pixelsPerInch }: Patch): void {
  const { width, height } = g.canvas;
  const image = g.createImageData(width, height);
  const { data } = image;
  const colours = SEASONS[site.table.season];
  const gap = Math.min(8, Math.max(2, Math.round(pixelsPerInch / 9)));
  const left = Math.round(box.left * pixelsPerInch);
  const top = Math.round(box.top * pixelsPerInch);
  const firstColumn = Math.floor(left / gap);
  const newRow = (): Spot[] => Array.from({ length: Math.ceil(width / gap) + 2 }, () => new Spot());
  const surveyRow = (spots: Spot[], row: number): Spot[] => {
    const y = (row * gap + 0.5) / pixelsPerInch;
    spots.forEach((spot, i) => survey(spot, site, ((firstColumn + i) * gap + 0.5) / pixelsPerInch, y));
    return spots;
  };
  let above = newRow();
  let below = surveyRow(newRow(), Math.floor(top / gap));
  const between = newRow();
  const spot = new Spot();
  const pixel = new Pixel();

  // Texture finer than a pixel would only sparkle: it is enlarged or faded out.
  const flockScale = pixelsPerInch < 14 ? 2.75 : 5.5;
  const flockStrength = 0.6 + 0.4 * ease(10, 45, pixelsPerInch);
  const grainStrength = 0.05 + 0.08 * ease(15, 60, pixelsPerInch);
  const dustStrength = 0.13 * ease(55, 130, pixelsPerInch);

  for (let j = 0, n = 0; j < height; j++) {
    const row = Math.floor((top + j) / gap);
    const down = (top + j) / gap - row;
    if (j === 0 || down === 0) [above, below] = [below, surveyRow(above, row + 1)];
    between.forEach((each, i) => each.blend(nth(above, i), nth(below, i), down));
    const y = (pixel.y = (top + j + 0.5) / pixelsPerInch);
    for (let i = 0; i < width; i++, n += 4) {
      const across = (left + i) / gap - firstColumn;
      const column = Math.floor(across);
      spot.blend(between[column] ?? spot, between[column + 1] ?? spot, across - column);
      const x = (pixel.x = (left + i + 0.5) / pixelsPerInch);
      const flock = (pixel.flock =
        (cloud((x * 0.93 + y * 0.37) * flockScale, (y * 0.93 - x * 0.37) * flockScale) - 0.5) * flockStrength);
      washAll(pixel, spot, colours);
      let grain = flock * 0.24 + (noise(x * 15 + y * 8, y * 15 - x * 8) - 0.5) * grainStrength;
      if (dustStrength > 0) grain += (noise(x * 44 - y * 27, y * 44 + x * 27) - 0.5) * dustStrength;
      const gain = 1 + spot.light * (1 + flock * 0.8) + grain * (1 - pixel.wet);
      data[n] = pixel.red * gain;
      data[n + 1] = pixel.green * (0.08 + gain * 0.92);
      data[n + 2] = pixel.blue * (0.2 + gain * 0.8);
      data[n + 3] = 255;
    }
  }
  g.putImageData(image, 0, 0);
}
