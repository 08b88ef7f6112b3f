import { clamp, distance, type Point } from '@shared/geometry/point';
import { boxOf } from '@shared/geometry/polygon';
import { least, neighbours, nth } from '@shared/lists';
import type { FeatureOf } from '@shared/scenario/terrain';
import { angleOf, haze, line, oval, shape, stride, TAU } from '../paint/brush';
import { cloud } from '../paint/chance';
import { tone } from '../paint/colour';
import { chanceAt, motif, prop, type Motif, type Patch, type Prop } from './patch';
import { Region } from './region';
import { featuresOf, fromBare, type Site } from './site';

const cornOf = (leaves: readonly string[]): Motif =>
  motif(10, (g, chance) => {
    const stalk: Point = [0, 0];
    const turn = chance() * TAU;
    haze(g, 0.4, 0.5, 1.05, [20, 16, 6], 0.45);
    for (let n = 0; n < 7; n++) {
      const angle = turn + n * 2.4;
      const length = chance.range(0.75, 1.2);
      const hex = chance.pick(leaves);
      const tip = stride(stalk, angle, length, 0.22);
      const rib = stride(stalk, angle, length * 0.5);
      shape(
        g,
        [stalk, stride(stalk, angle, length * 0.3, -0.11), stride(stalk, angle, length * 0.65, -0.08), tip, rib],
        hex,
      );
      shape(g, [stalk, rib, tip, stride(stalk, angle, length * 0.45, 0.14)], tone(hex, -0.18));
    }
    for (let n = 0; n < 5; n++) line(g, [stalk, stride(stalk, turn + n * 1.3, 0.19)], '#f2df9a', 0.07);
  });

const wheatOf = (hex: string): Motif =>
  motif(6, (g, chance) => {
    haze(g, 0.2, 0.55, 0.9, [60, 38, 8], 0.4);
    for (let n = 0; n < 20; n++) {
      const root: Point = [chance.spread(0.75), chance.spread(0.3) + 0.4];
      const lean = -1.1 + chance.spread(0.4);
      const ear = stride(root, lean, chance.range(0.5, 0.85));
      line(g, [root, ear], tone(hex, -0.12), 0.06);
      oval(g, ...ear, 0.24, 0.085, tone(hex, chance.range(-0.08, 0.34)), lean + 0.2);
    }
  });

/** Each from the palest to the darkest: fields ripen in drifts. */
const PLANTS = {
  corn: {
    autumn: [cornOf(['#a9b04e', '#c9bb62', '#86993f', '#7b9440', '#dccb7c'])],
    summer: [cornOf(['#8fb14c', '#a9c25c', '#6f9a3e', '#5c8a38', '#bccb6c'])],
  },
  wheat: {
    autumn: ['#d9b95e', '#d0ad52', '#c6a147', '#bb953e'].map(wheatOf),
    summer: ['#d6c468', '#ccba5b', '#c0b050', '#b0a648'].map(wheatOf),
  },
};

const PLANTING = {
  corn: { row: 0.56, gap: 0.3, size: 0.32, margin: 0.2, stray: 0.04 },
  wheat: { row: 0.3, gap: 0.2, size: 0.2, margin: 0.13, stray: 0.075 },
};

/** Rows run with the field's longest side. */
function fieldProp(field: FeatureOf<'crops'>, site: Site): Prop {
  const { outline, crop } = field;
  const sides = neighbours([...outline, nth(outline, 0)]);
  const [origin, towards] = least(sides, ([a, b]) => -distance(a, b)) ?? nth(sides, 0);
  const angle = angleOf(origin, towards);
  const region = new Region([{ points: outline }]);
  const { row, gap, size, margin, stray } = PLANTING[crop];
  const plants = PLANTS[crop][site.table.season];
  const inRows = (points: readonly Point[]): Point[] =>
    points.map(([x, y]) => stride([0, 0], -angle, x - origin[0], y - origin[1]));
  const extent = boxOf(inRows(outline));

  const eachPlant = ({ box }: Patch, visit: (at: Point) => void): void => {
    const seen = boxOf(
      inRows([
        [box.left, box.top],
        [box.right, box.top],
        [box.right, box.bottom],
        [box.left, box.bottom],
      ]),
      0.8,
    );
    for (
      let j = Math.floor(Math.max(seen.top, extent.top) / row);
      j * row < Math.min(seen.bottom, extent.bottom);
      j++
    ) {
      for (
        let i = Math.floor(Math.max(seen.left, extent.left) / gap);
        i * gap < Math.min(seen.right, extent.right);
        i++
      ) {
        const at = stride(origin, angle, i * gap, (j + 0.5) * row);
        if (region.at(...at) < -margin && fromBare(site, ...at) > margin) visit(at);
      }
    }
  };

  return prop(outline, 0.6, (patch) => {
    const { g, pixelsPerInch } = patch;
    if (pixelsPerInch < 5) return;
    if (crop === 'corn') {
      g.lineCap = 'butt';
      eachPlant(patch, (at) =>
        line(g, [stride(at, angle, -gap / 2), stride(at, angle, gap / 2)], 'rgba(46,30,14,0.3)', 0.24),
      );
      g.lineCap = 'round';
    }
    eachPlant(patch, ([x, y]) => {
      const chance = chanceAt(x, y);
      if (crop === 'corn' && chance() < 0.04) return;
      const ripeness = clamp(cloud(x * 0.3, y * 0.4) * 2 - 0.5 + chance.spread(0.15), 0, 0.99);
      const plant = nth(plants, Math.floor(ripeness * plants.length));
      plant(patch, x + chance.spread(stray), y + chance.spread(stray), size * chance.range(0.86, 1.12));
    });
  });
}

export const fields = (site: Site): Prop[] => featuresOf(site.table, 'crops').map((field) => fieldProp(field, site));
