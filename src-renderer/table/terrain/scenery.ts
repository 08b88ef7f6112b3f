// Things set down for the eye alone. Trees are drawn with the canopies, and yards are part of the ground.
import { radians, type Point } from '@shared/geometry/point';
import type { Scenery } from '@shared/scenario/terrain';
import {
  angleOf,
  casting,
  haze,
  line,
  localSun,
  modelled,
  oval,
  placed,
  shape,
  stride,
  SUN,
  TAU,
} from '../paint/brush';
import type { Chance } from '../paint/chance';
import { tone } from '../paint/colour';
import { awayFromSun, paintLog, paintSawnLog, paintStone, SHADE, stump, tuftOf } from './materials';
import { prop, type Patch, type Prop } from './patch';
import type { Site } from './site';

type Painter = (patch: Patch, item: Scenery, chance: Chance) => void;

const tuft = tuftOf('#8a9a46');

const rocks: Painter = (patch, { at, size }, chance) => {
  for (let n = 0; n < 5; n++) tuft(patch, ...stride(at, chance() * TAU, size * 0.85), Math.min(0.25, size * 0.3));
  for (let n = 7; n >= 0; n--) {
    paintStone(
      patch.g,
      stride(at, n * 2.4 + chance(), size * Math.sqrt(n) * 0.3),
      size * (0.52 - n * 0.05),
      chance,
      '#98927c',
    );
  }
};

const woodpile: Painter = ({ g }, { at, size, facing }, chance) => {
  const angle = radians(facing);
  const width = Math.min(0.2, size * 0.24);
  const logs = Math.round((size * 1.3) / width);
  for (const count of [logs, logs - 1, logs - 4]) {
    for (let n = 0; n < count; n++) {
      const side = (n - (count - 1) / 2) * width * 1.05;
      const from = stride(at, angle, size * (chance.spread(0.1) - 0.7), side);
      const to = stride(at, angle, size * (chance.spread(0.1) + 0.7), side);
      if (count === logs) line(g, awayFromSun([from, to], width), SHADE, width * 1.3);
      paintSawnLog(g, from, to, width * 0.9, chance.pick(['#86633b', '#75522f', '#957147']));
    }
  }
};

/** A wedge tent, with its ridge along its facing. */
const tent: Painter = ({ g }, { at, size, facing }) =>
  placed(g, at, radians(facing), () => {
    const canvas = '#d9d0b4';
    const [sunX, sunY] = localSun(g);
    g.scale(size, size);
    casting(g, 0.3, 0.12, 0.6, () =>
      shape(
        g,
        [
          [-0.7, -0.55],
          [0.7, -0.55],
          [0.92, 0],
          [0.7, 0.55],
          [-0.7, 0.55],
          [-0.92, 0],
        ],
        canvas,
      ),
    );
    for (const side of [-1, 1]) {
      const light = side * sunY * 0.3 - 0.08;
      const slope = g.createLinearGradient(0, 0, 0, side * 0.55);
      slope.addColorStop(0, tone(canvas, light + 0.08));
      slope.addColorStop(1, tone(canvas, light - 0.1));
      shape(
        g,
        [
          [-0.62, 0],
          [0.62, 0],
          [0.7, side * 0.55],
          [-0.7, side * 0.55],
        ],
        slope,
      );
      shape(
        g,
        [
          [side * 0.62, 0],
          [side * 0.7, -0.55],
          [side * 0.92, 0],
          [side * 0.7, 0.55],
        ],
        tone(canvas, side * sunX * 0.3 - 0.16),
      );
      for (const x of [-0.66, -0.22, 0.22, 0.66]) {
        const peg: Point = [x * 1.12, side * 0.74];
        line(
          g,
          [
            [x * 0.94, 0],
            [x * 1.05, side * 0.55],
          ],
          'rgba(70,58,36,0.25)',
          0.016,
        );
        line(g, [[x * 1.05, side * 0.55], peg], '#cfc39f', 0.016);
        oval(g, ...peg, 0.028, 0.028, '#4a3620');
      }
    }
    shape(
      g,
      [
        [0.64, 0],
        [0.87, -0.13],
        [0.92, 0],
        [0.87, 0.13],
      ],
      '#2c2418',
    );
    paintLog(g, [-0.66, 0], [0.66, 0], 0.035, '#b9a984');
  });

const haystack: Painter = ({ g }, { at, size }, chance) => {
  const hay = '#c4a44f';
  const sun = angleOf([0, 0], SUN);
  haze(g, ...at, size * 1.3, [190, 165, 85], 0.6, 0.6);
  casting(g, size * 0.45, size * 0.25, 0.65, () =>
    oval(g, ...at, size * 0.9, size * 0.9, modelled(g, ...at, size, hay)),
  );
  for (let n = 520; n > 0; n--) {
    const angle = chance() * TAU;
    const root = stride(at, angle, size * 0.8 * Math.sqrt(n / 520) - size * 0.03);
    const tip = stride(root, angle + chance.spread(0.3), size * chance.range(0.12, 0.24));
    line(g, [root, tip], tone(hay, Math.cos(angle - sun) * 0.3 - 0.05 + chance.spread(0.15)), size * 0.024);
  }
  oval(g, ...at, size * 0.06, size * 0.06, '#54402a');
};

const PAINTERS: Record<Scenery['kind'], Painter | null> = {
  tree: null,
  yard: null,
  stump: (patch, { at, size }) => stump(patch, ...at, size * 0.75),
  rocks,
  woodpile,
  tent,
  haystack,
};

export const scenery = (site: Site): Prop[] =>
  site.table.scenery.flatMap((item) => {
    const painter = PAINTERS[item.kind];
    return painter ? [prop([item.at], item.size * 2 + 0.2, (patch, chance) => painter(patch, item, chance))] : [];
  });
