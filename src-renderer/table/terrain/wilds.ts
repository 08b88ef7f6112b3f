// What grows and lies in woods, scrub, marsh and rough ground. Each is thickest at its edge, where cover begins.
import { outlineOf } from '@shared/geometry/feature-shapes';
import { between, type Point } from '@shared/geometry/point';
import { nth } from '@shared/lists';
import { along, haze, line, oval, stride, TAU, type Brush } from '../paint/brush';
import { noise, type Chance } from '../paint/chance';
import { bushOf } from './foliage';
import { awayFromSun, paintLog, paintStone, SHADE, stoneOf, stump, tuftOf } from './materials';
import { chanceAt, motif, prop, scatter, type Patch, type Prop } from './patch';
import { featuresOf, fromBare, wetness, type Site } from './site';

const [oak, elm, beech, sage] = [bushOf('oak'), bushOf('elm'), bushOf('beech'), bushOf('sage')];
const UNDERGROWTH = [oak, elm, beech];
const SCRUB = { summer: [sage, sage, elm, oak, elm], autumn: [sage, sage, sage, elm, elm, oak, bushOf('sumac')] };
const ROCK_COLOURS = ['#9a9584', '#8b877b', '#aaa38d'];
const rubble = stoneOf('#9d9784');
const fern = tuftOf('#6f8f3c');
const dryGrass = tuftOf('#b5a862');

const reeds = motif(8, (g, chance) => {
  const foot: Point = [0, 0.2];
  for (let n = 0; n < 11; n++)
    line(g, [foot, [chance.range(0.3, 0.9), chance.range(0.3, 0.75)]], 'rgba(14,22,10,0.15)', 0.1);
  for (let n = 0; n < 13; n++) {
    const lean = chance.spread(0.9);
    const root: Point = [lean * 0.15, 0.2];
    const tip = stride(root, -1.4 + lean, chance.range(0.55, 1.3));
    g.beginPath();
    g.moveTo(root[0] - 0.05, root[1]);
    g.quadraticCurveTo(root[0] + lean * 0.2 - 0.05, tip[1] * 0.6, ...tip);
    g.quadraticCurveTo(root[0] + lean * 0.2 + 0.07, tip[1] * 0.6, root[0] + 0.05, root[1]);
    g.fillStyle = chance.pick(['#c3b96e', '#96a34e', '#6f8a3e', '#d8ca88']);
    g.fill();
    if (n === 12) line(g, [between(root, tip, 0.8), tip], '#4a2c16', 0.14);
  }
});

const lilyPad = motif(4, (g, chance) => {
  const notch = chance() * TAU;
  oval(g, 0.15, 0.2, 1, 1, 'rgba(10,24,22,0.3)');
  g.beginPath();
  g.moveTo(0, 0);
  g.arc(0, 0, 1, notch, notch + TAU - 0.55);
  g.fillStyle = chance.pick(['#86a552', '#6c9148']);
  g.fill();
});

function paintMarsh(patch: Patch): void {
  const { site } = patch;
  scatter(patch, { salt: 10, perSquareInch: 8, reach: 0.7 }, (x, y, roll) => {
    const edge = site.marsh.at(x, y);
    if (edge > -0.05 || fromBare(site, x, y) < 0.1) return;
    const wet = wetness(site, x, y);
    if (wet > 0.56) {
      if (roll < 0.22) lilyPad(patch, x, y, 0.055 + roll * 0.15);
    } else if (roll < (wet > 0.42 || edge > -0.4 ? 0.65 : 0.22)) {
      reeds(patch, x, y, 0.28 + ((roll * 50) % 1) * 0.12);
    }
  });
}

function paintScrub(patch: Patch): void {
  const { site } = patch;
  scatter(patch, { salt: 11, perSquareInch: 4, reach: 0.4 }, (x, y, roll) => {
    if (site.scrub.at(x, y) < -0.05 && fromBare(site, x, y) > 0.1) dryGrass(patch, x, y, 0.12 + roll * 0.1);
  });
  scatter(patch, { salt: 12, perSquareInch: 3.6, reach: 0.9 }, (x, y, roll) => {
    const size = 0.17 + roll * roll * 0.33;
    if (site.scrub.at(x, y) > -size || noise(x * 1.1, y * 1.1 + 7) < 0.3 || fromBare(site, x, y) < size) return;
    chanceAt(x, y).pick(SCRUB[site.table.season])(patch, x, y, size);
  });
}

function paintUndergrowth(patch: Patch): void {
  const { site } = patch;
  scatter(patch, { salt: 13, perSquareInch: 1.1, reach: 0.6 }, (x, y, roll) => {
    if (Math.min(site.woods.at(x, y), site.timber.at(x, y)) > -0.3 || fromBare(site, x, y) < 0.3) return;
    if (roll < 0.3) oak(patch, x, y, 0.17 + roll * 0.5);
    else fern(patch, x, y, 0.1 + roll * 0.14);
  });
}

function paintRocks(patch: Patch): void {
  const { g, site } = patch;
  const fits = (x: number, y: number, size: number): boolean =>
    site.rocks.at(x, y) < -size * 0.7 && fromBare(site, x, y) > size;
  scatter(patch, { salt: 14, perSquareInch: 7, reach: 0.4 }, (x, y, roll) => {
    if (fits(x, y, 0.1)) (roll > 0.88 ? dryGrass : rubble)(patch, x, y, 0.05 + roll * roll * 0.14);
  });
  scatter(patch, { salt: 15, perSquareInch: 1.1, reach: 1.2 }, (x, y, roll) => {
    const size = 0.2 + roll ** 2.5 * 0.5;
    if (!fits(x, y, size)) return;
    const chance = chanceAt(x, y);
    haze(g, x + size * 0.2, y + size * 0.3, size * 1.4, [14, 16, 10], 0.4);
    paintStone(g, [x, y], size, chance, chance.pick(ROCK_COLOURS));
  });
}

function paintFallenTree(g: Brush, root: Point, angle: number, length: number, chance: Chance): void {
  const top = stride(root, angle, length);
  const width = 0.09 + length * 0.055;
  const hex = chance.pick(['#8a6d48', '#9d8d72', '#75593a', '#ab9c80']);
  line(g, awayFromSun([root, top], width * 0.8), SHADE, width * 1.3);
  for (let n = 0; n < 5; n++) {
    const fork = between(root, top, chance.range(0.45, 1));
    const way = angle + (n % 2 ? 1 : -1) * chance.range(0.4, 0.9);
    const tip = stride(fork, way, chance.range(0.25, 0.5));
    line(g, awayFromSun([fork, tip], 0.07), SHADE, 0.05);
    paintLog(g, tip, stride(tip, way + chance.spread(0.8), 0.16), 0.025, hex);
    paintLog(g, fork, tip, 0.05, hex);
  }
  paintLog(g, between(root, top, 0.5), top, width * 0.75, hex);
  paintLog(g, root, between(root, top, 0.6), width, hex);
  oval(g, ...stride(root, angle, -width * 0.25), width * 0.26, width * 0.46, '#cfb07a', angle);
}

function paintTimber(patch: Patch): void {
  const { g, site } = patch;
  const fits = ([x, y]: Point): boolean => site.timber.at(x, y) < -0.15 && fromBare(site, x, y) > 0.25;
  scatter(patch, { salt: 16, perSquareInch: 5, reach: 0.5 }, (x, y, roll) => {
    if (!fits([x, y])) return;
    if (roll < 0.05) stump(patch, x, y, 0.14 + roll);
    else line(g, [[x, y], stride([x, y], roll * 517, 0.1 + roll * 0.2)], roll < 0.6 ? '#a8916699' : '#2c221599', 0.03);
  });
  scatter(patch, { salt: 17, perSquareInch: 1, reach: 2.3 }, (x, y, roll) => {
    if (!fits([x, y])) return;
    const chance = chanceAt(x, y);
    // One storm felled most of them, so they lie much the same way.
    const angle = 0.5 + chance.spread(chance() < 0.65 ? 0.5 : 3);
    const length = 1 + roll * 1.8;
    const root = stride([x, y], angle, -length / 2);
    if (fits(root) && fits(stride(root, angle, length + 0.2))) paintFallenTree(g, root, angle, length, chance);
  });
}

export function paintWilds(patch: Patch): void {
  const { site, box } = patch;
  if (patch.pixelsPerInch < 5) return;
  if (site.marsh.isNear(box)) paintMarsh(patch);
  if (site.scrub.isNear(box)) paintScrub(patch);
  if (site.woods.isNear(box) || site.timber.isNear(box)) paintUndergrowth(patch);
  if (site.rocks.isNear(box)) paintRocks(patch);
  if (site.timber.isNear(box)) paintTimber(patch);
}

/** Bushes or boulders set close along each outline, as a modeller marks the edge of a piece. */
export function fringes(site: Site): Prop[] {
  return featuresOf(site.table, 'woods', 'scrub', 'rough').flatMap((area) => {
    if (area.kind === 'rough' && area.style === 'timber') return [];
    const region = area.kind === 'rough' ? site.rocks : site[area.kind];
    const kinds = area.kind === 'rough' ? [rubble] : area.kind === 'woods' ? UNDERGROWTH : SCRUB[site.table.season];
    const largest = { woods: 0.46, scrub: 0.34, rough: 0.36 }[area.kind];
    const outline = outlineOf(area);
    return along([...outline, nth(outline, 0)], largest * 1.3).flatMap(({ at, angle }) => {
      const chance = chanceAt(...at);
      const size = largest * (0.35 + chance() ** 1.5 * 0.75);
      const inwards = region.at(...stride(at, angle, 0, 0.3)) < 0 ? 1 : -1;
      const [x, y] = stride(at, angle, chance.spread(0.2), inwards * (size * 0.5 + chance() * 0.25));
      if (chance() < 0.2 || region.at(x, y) < -0.8 || fromBare(site, x, y) < size) return [];
      const stamp = chance.pick(kinds);
      return [prop([[x, y]], size * 1.7, (patch) => stamp(patch, x, y, size))];
    });
  });
}
