// Stone, timber and grass, from which the larger things are built.
import { between, distance, type Point } from '@shared/geometry/point';
import { nth, upTo } from '@shared/lists';
import { angleOf, deviceScale, haze, line, localSun, oval, shape, stride, SUN, TAU, type Brush } from '../paint/brush';
import type { Chance } from '../paint/chance';
import { tone } from '../paint/colour';
import { chanceAt, motif, type Motif } from './patch';

export const SHADE = 'rgba(14,16,10,0.4)';

const SUN_ANGLE = angleOf([0, 0], SUN);

/** Where the shadow of something `reach` high falls. */
export const awayFromSun = (points: readonly Point[], reach: number): Point[] =>
  points.map(([x, y]) => [x - SUN[0] * reach, y - SUN[1] * reach]);

/** One flat facet to a side, and a flat top. */
export function paintStone(g: Brush, at: Point, size: number, chance: Chance, hex = '#948f80'): void {
  const turn = chance() * TAU;
  const outline = upTo(7).map((i) =>
    stride(at, turn + ((i + chance.spread(0.25)) * TAU) / 7, size * chance.range(0.72, 1.1)),
  );
  const peak: Point = [at[0] - size * 0.1, at[1] - size * 0.15];
  const top = outline.map((corner) => between(corner, peak, chance.range(0.25, 0.55)));
  shape(g, awayFromSun(outline, size * 0.42), SHADE);
  shape(g, outline, tone(hex, -0.15));
  outline.forEach((corner, i) => {
    const previous = nth(outline, i - 1);
    const facing = Math.cos(angleOf(at, between(corner, previous, 0.5)) - SUN_ANGLE);
    shape(g, [corner, previous, nth(top, i - 1), nth(top, i)], tone(hex, facing * 0.42 - 0.06));
  });
  shape(g, top, tone(hex, chance.range(0.05, 0.22)));
  if (size * deviceScale(g) < 12) return;
  const lichen = chanceAt(...at);
  for (let n = 0; n < 26; n++) {
    const fleck = size * lichen.range(0.015, 0.06);
    const colour = lichen.pick(['#2c2a2226', '#2c2a2226', '#fff8e030', '#8d994a55']);
    oval(g, ...stride(at, lichen() * TAU, size * 0.66 * Math.sqrt(lichen())), fleck * 1.4, fleck, colour, n);
  }
}

export const stoneOf = (hex: string): Motif => motif(9, (g, chance) => paintStone(g, [0, 0], 1, chance, hex));

export function paintLog(g: Brush, from: Point, to: Point, width: number, hex: string): void {
  const [sunX, sunY] = localSun(g);
  const lifted = (share: number): Point[] =>
    [from, to].map(([x, y]) => [x + sunX * width * share, y + sunY * width * share]);
  line(g, [from, to], tone(hex, -0.6), width * 1.25);
  line(g, lifted(0.06), hex, width * 0.9);
  line(g, lifted(0.22), tone(hex, 0.3), width * 0.33);
  if (width * deviceScale(g) < 6) return;
  const bark = chanceAt(...from);
  const angle = angleOf(from, to);
  const length = distance(from, to);
  for (let n = (length / width) * 2.5; n > 0; n--) {
    const start = bark() * length;
    const side = bark.spread(width * 0.4);
    const end = Math.min(length, start + width * bark.range(0.6, 2.2));
    const crack = [stride(from, angle, start, side), stride(from, angle, end, side + bark.spread(width * 0.05))];
    line(g, crack, tone(hex, -0.7, 0.32), width * 0.06);
  }
}

/** A log with pale sawn ends. */
export function paintSawnLog(g: Brush, from: Point, to: Point, width: number, hex: string): void {
  paintLog(g, from, to, width, hex);
  const angle = angleOf(from, to);
  for (const end of [stride(from, angle, -width * 0.25), stride(to, angle, width * 0.25)]) {
    oval(g, ...end, width * 0.26, width * 0.45, '#cfb07a', angle);
    oval(g, ...end, width * 0.11, width * 0.2, '#a5834f', angle);
  }
}

export const stump: Motif = motif(3, (g, chance) => {
  haze(g, 0.3, 0.4, 1.3, [14, 16, 10], 0.6, 0.5);
  for (let n = 0; n < 5; n++) {
    const angle = ((n + chance.spread(0.3)) * TAU) / 5;
    shape(
      g,
      [
        stride([0, 0], angle, 0.6, -0.35),
        stride([0, 0], angle, chance.range(1.2, 1.55)),
        stride([0, 0], angle, 0.6, 0.35),
      ],
      '#54402a',
    );
  }
  oval(g, 0, 0, 0.95, 0.9, '#43301c');
  [0.76, 0.58, 0.5, 0.32, 0.24, 0.08].forEach((ring, i) =>
    oval(g, -0.06, -0.08, ring, ring * 0.94, i % 2 ? '#a5834f' : '#c8a972'),
  );
  line(g, [[-0.06, -0.08], stride([0, 0], chance() * TAU, 0.7)], '#6b4e2c', 0.06);
});

export const tuftOf = (hex: string): Motif =>
  motif(5, (g, chance) => {
    haze(g, 0.3, 0.4, 1.1, [16, 24, 8], 0.4);
    for (let n = 0; n < 26; n++) {
      const angle = chance() * TAU;
      const length = chance.range(0.5, 1.15);
      const root = stride([0, 0], angle, 0.05);
      const blade = [
        root,
        stride(root, angle, length * 0.4, -0.09),
        stride(root, angle, length, chance.spread(0.25)),
        stride(root, angle, length * 0.4, 0.09),
      ];
      shape(g, blade, tone(hex, Math.cos(angle - SUN_ANGLE) * 0.22 + chance.spread(0.12)));
    }
  });
