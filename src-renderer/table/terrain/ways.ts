// Ruts in the roads, ripples on the water, and the crossings.
import { between, distance, type Point } from '@shared/geometry/point';
import { neighbours, nth, upTo } from '@shared/lists';
import type { FeatureOf } from '@shared/scenario/terrain';
import { along, angleOf, casting, line, oval, placed, shape, stride, type Station } from '../paint/brush';
import { ease, noise } from '../paint/chance';
import { tone } from '../paint/colour';
import { awayFromSun, paintSawnLog, SHADE, stoneOf, tuftOf } from './materials';
import { chanceAt, prop, type Prop } from './patch';
import { faired, softCourse, swelling } from './paths';
import { featuresOf, fromWater, shallowness, type Site } from './site';

const crownGrass = tuftOf('#94984e');
const wetStone = stoneOf('#8f8d82');

/** Each rut's share of the wheel gauge, and its depth. */
const RUTS = [
  [-1, 1],
  [1, 1],
  [-1.35, 0.45],
  [0.6, 0.45],
] as const;

function ruts(road: FeatureOf<'road'>, site: Site): Prop[] {
  const stations = faired(along(softCourse(road), 0.15));
  const gauge = Math.min(0.55, road.width * 0.2);
  const firmness = stations.map(
    ({ at }, i) => ease(0.1, 0.7, fromWater(site, ...at)) * ease(2, 9, Math.min(i, stations.length - 1 - i)),
  );
  const lanes = RUTS.map(([lane, weight]) => {
    const wander = (i: number): number => gauge * (lane + (noise(i * 0.05, weight * 9) - 0.5) * 0.75);
    const depth = (i: number): number => nth(firmness, i) * weight * (0.25 + noise(i * 0.13, lane * 50 + 99) * 0.75);
    const stroke = (width: number): Point[] => swelling(stations, wander, (i) => depth(i) * width);
    const [wide, narrow, lip] = [stroke(0.24), stroke(0.11), awayFromSun(stroke(0.06), 0.08)];
    return prop(wide, 0.2, ({ g }) => {
      shape(g, wide, 'rgba(96,70,38,0.17)');
      shape(g, lip, 'rgba(240,222,178,0.42)');
      shape(g, narrow, 'rgba(84,60,32,0.34)');
    });
  });
  const grass = stations.flatMap(({ at, angle }, i) => {
    const chance = chanceAt(...at);
    if (noise(i * 0.08, 4) < 0.62 || chance() > 0.6 || nth(firmness, i) < 1) return [];
    const place = stride(at, angle, 0, chance.spread(0.07));
    return [prop([place], 0.2, (patch) => crownGrass(patch, ...place, 0.085))];
  });
  return [...lanes, ...grass];
}

function ripple(run: readonly Station[], side: number, width: number, alpha: number): Prop {
  const outline = swelling(
    run,
    (i) => side + Math.sin(i * 1.1 + side * 40) * 0.018,
    (i) => Math.sin((i / (run.length - 1)) * Math.PI) * width,
  );
  return prop(outline, 0.05, ({ g }) => {
    g.beginPath();
    for (const [corner, next] of neighbours([...outline, nth(outline, 0)]))
      g.quadraticCurveTo(...corner, ...between(corner, next, 0.5));
    g.fillStyle = `rgba(224,242,238,${alpha})`;
    g.fill();
  });
}

/** White water and stones mark each side of a ford. */
function current(water: FeatureOf<'stream' | 'river'>, site: Site): Prop[] {
  const stations = faired(along(softCourse(water), 0.12));
  const strength = water.kind === 'river' ? 0.24 : 0.4;
  return stations.flatMap(({ at, angle }, i) => {
    const chance = chanceAt(...at);
    const props: Prop[] = [];
    for (let n = 0; n < water.width * 3; n++) {
      const side = chance.spread(water.width / 2);
      const place = stride(at, angle, 0, side);
      const run = stations.slice(i, i + Math.floor(chance.range(4, water.kind === 'river' ? 13 : 9)));
      const isRipple = chance() < 0.15;
      const shallow = shallowness(site, ...place);
      const isRace = shallow > 0.25 && shallow < 0.8;
      if (!(isRipple || isRace) || run.length < 4) continue;
      if (water.kind === 'stream' && site.river.at(...place) < 0) continue;
      const last = nth(run, -1);
      const afloat = [place, stride(last.at, last.angle, 0, side)].every((end) => fromWater(site, ...end) < -0.12);
      if (isRace && fromWater(site, ...place) < 0.05) {
        const size = chance.range(0.06, 0.14);
        if (afloat) props.push(ripple(run.slice(0, 5), side, 0.06, 0.55));
        if (chance() < 0.7) props.push(prop([place], 0.3, (patch) => wetStone(patch, ...place, size)));
      } else if (afloat) {
        props.push(ripple(run, side, 0.04, chance.range(0.08, strength)));
      }
    }
    return props;
  });
}

export const currentsAndRuts = (site: Site): Prop[] => [
  ...featuresOf(site.table, 'road').flatMap((road) => ruts(road, site)),
  ...featuresOf(site.table, 'stream', 'river').flatMap((water) => current(water, site)),
];

/** Planks across log stringers, with a rail on each side. */
function bridgeProp({ from, to, width }: FeatureOf<'bridge'>): Prop {
  const length = distance(from, to);
  const half = width / 2;
  const bays = Math.max(1, Math.round(length / 1.3));
  const posts = upTo(bays + 1).map((n) => 0.15 + (n * (length - 0.3)) / bays);
  const planks = Math.ceil(length / 0.24);
  return prop([from, to], half + 1.2, ({ g }, chance) =>
    placed(g, from, angleOf(from, to), () => {
      casting(g, 0.35, 0.2, 0.65, () =>
        shape(
          g,
          [
            [0, -half],
            [length, -half],
            [length, half],
            [0, half],
          ],
          '#2a1f14',
        ),
      );
      for (const x of posts) paintSawnLog(g, [x, -half - 0.2], [x, half + 0.2], 0.17, '#6b4d2e');
      for (let n = 0; n < planks; n++) {
        const x = (n * length) / planks;
        const breadth = length / planks - 0.025;
        const [start, end] = [-half - chance() * 0.08, half + chance() * 0.08];
        g.fillStyle = tone('#a3875c', chance.spread(0.16));
        g.fillRect(x, start, breadth, end - start);
        for (let grain = 0; grain < 4; grain++) {
          const [at, y] = [x + breadth * chance.range(0.15, 0.85), chance.range(start, end - 0.6)];
          line(
            g,
            [
              [at, y],
              [at, y + 0.6],
            ],
            'rgba(60,40,20,0.22)',
            0.014,
          );
        }
      }
      for (const side of [-1, 1]) {
        const y = side * (half - 0.1);
        g.fillStyle = 'rgba(70,50,26,0.14)';
        g.fillRect(0, side * Math.min(0.55, width * 0.2) - 0.1, length, 0.2);
        casting(g, 0.16, 0.07, 0.6, () =>
          line(
            g,
            [
              [0.05, y],
              [length - 0.05, y],
            ],
            SHADE,
            0.14,
          ),
        );
        paintSawnLog(g, [0, y], [length, y], 0.13, '#8a6a42');
        for (const x of posts) {
          oval(g, x, y, 0.125, 0.125, '#3d2c19');
          oval(g, x, y, 0.085, 0.085, '#c8a972');
        }
      }
    }),
  );
}

export const bridges = (site: Site): Prop[] => featuresOf(site.table, 'bridge').map(bridgeProp);
