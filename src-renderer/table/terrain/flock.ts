// The modeller's last touches: static grass, leaves, tufts, flowers and grit.
import { nth } from '@shared/lists';
import { line, oval, stride, TAU } from '../paint/brush';
import { noise } from '../paint/chance';
import { stoneOf, tuftOf } from './materials';
import { chanceAt, scatter, type Patch } from './patch';
import { fromBare, fromWater, shallowness, type Site } from './site';

const TUFTS = ['#7f9440', '#a3a552', '#5f7e35', '#b5a862'].map(tuftOf);
const LEAVES = {
  autumn: ['#a9782fa8', '#8a4f24a8', '#bfa048a8'],
  summer: ['#5d7f3499', '#75602f88', '#86a04888'],
};
const pebble = stoneOf('#948f80');
const grit = stoneOf('#b5a583');

const choose = <T>(list: readonly T[], roll: number): T => nth(list, Math.floor(roll * 997) % list.length);

const isGrassy = (site: Site, x: number, y: number): boolean =>
  Math.min(site.corn.at(x, y), site.wheat.at(x, y), site.marsh.at(x, y), site.yard.at(x, y)) > 0.05 &&
  fromBare(site, x, y) > 0.08;

function paintStaticGrass(patch: Patch): void {
  const { g, site, pixelsPerInch } = patch;
  const sow = (salt: number, perSquareInch: number, length: number, alpha: number): void =>
    scatter(patch, { salt, perSquareInch, reach: length * 1.2 }, (x, y, roll) => {
      if (site.woods.at(x, y) < 0 || site.rocks.at(x, y) < 0 || site.timber.at(x, y) < 0 || !isGrassy(site, x, y))
        return;
      const colour = roll < 0.55 ? `rgba(214,216,130,${alpha})` : `rgba(28,50,18,${alpha})`;
      line(g, [[x, y], stride([x, y], roll * 911, length)], colour, length * 0.2);
    });
  if (pixelsPerInch > 40) sow(1, 45, 0.1, 0.22);
  if (pixelsPerInch > 85) sow(2, 190, 0.06, 0.26);
}

function paintLeaves(patch: Patch): void {
  const { g, site } = patch;
  if (patch.pixelsPerInch < 26 || !site.woods.isNear(patch.box)) return;
  scatter(patch, { salt: 3, perSquareInch: 22, reach: 0.1 }, (x, y, roll) => {
    if (site.woods.at(x, y) > roll ** 4 * 0.7 || !isGrassy(site, x, y)) return;
    oval(g, x, y, 0.048, 0.026, choose(LEAVES[site.table.season], roll), roll * 313);
  });
}

/** Tufts gather in drifts and along verges. */
function paintTufts(patch: Patch): void {
  const { g, site } = patch;
  const flowering = site.table.season === 'summer' ? 0.3 : 0.13;
  scatter(patch, { salt: 4, perSquareInch: 2.4, reach: 0.4 }, (x, y, roll) => {
    const drift = roll < 0.03 || noise(x * 0.5 + 17, y * 0.5) > 0.72;
    if (!drift && Math.min(site.road.at(x, y), fromWater(site, x, y) - 0.3) > 0.4) return;
    if (site.woods.at(x, y) < 0 || !isGrassy(site, x, y)) return;
    const chance = chanceAt(x, y);
    chance.pick(TUFTS)(patch, x, y, chance.range(0.1, 0.21));
    if (chance() > flowering) return;
    const petal = chance.pick(['#f1ecd2', '#e9cb58']);
    for (let n = 0; n < 6; n++) oval(g, ...stride([x, y], chance() * TAU, chance() * 0.22), 0.022, 0.022, petal);
  });
}

/** Shingle, scree and road grit. */
function paintPebbles(patch: Patch): void {
  const { site, pixelsPerInch } = patch;
  scatter(patch, { salt: 5, perSquareInch: 9, reach: 0.35 }, (x, y, roll) => {
    const size = 0.04 + roll ** 3 * 0.15;
    if (size * pixelsPerInch < 0.9) return;
    const water = fromWater(site, x, y);
    if (site.road.at(x, y) < 0 || (water < 0 && shallowness(site, x, y) > 0.6)) {
      if (roll < 0.35 && water > 0) grit(patch, x, y, 0.02 + roll * 0.07);
      else if (water < 0) {
        patch.g.globalAlpha = 0.4;
        grit(patch, x, y, size * 0.7);
        patch.g.globalAlpha = 1;
      }
      return;
    }
    const shingle = Math.abs(water - 0.05) < 0.17 && noise(x, y) > 0.45;
    const scree = (): boolean =>
      water > 0 && noise(x + 5, y) > 0.62 && site.levels.some((level) => Math.abs(level.at(x, y) + 0.35) < 0.27);
    if (shingle || scree()) pebble(patch, x, y, size);
  });
}

export function paintFlock(patch: Patch): void {
  if (patch.pixelsPerInch < 10) return;
  paintStaticGrass(patch);
  paintLeaves(patch);
  paintTufts(patch);
  paintPebbles(patch);
}
