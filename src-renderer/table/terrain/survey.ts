// Everything about the ground that changes slowly. It is measured every few pixels and blended in between.
import { clamp } from '@shared/geometry/point';
import { SUN } from '../paint/brush';
import { cloud, ease, noise } from '../paint/chance';
import { FAR } from './region';
import { shallowness, wetness, wobble, type Site } from './site';

/** Fields named for a kind of ground hold the inches to its edge. */
export class Spot {
  woods = FAR;
  scrub = FAR;
  marsh = FAR;
  tilled = FAR;
  wheat = FAR;
  rocks = FAR;
  timber = FAR;
  road = FAR;
  water = FAR;
  river = FAR;
  trodden = FAR;
  wetness = 0;
  shallowness = 0;
  height = 0;
  slope = 0;
  light = 0;
  /** Wide and narrow drifts of colour. */
  broad = 0;
  patch = 0;

  blend(a: Spot, b: Spot, share: number): void {
    this.woods = a.woods + (b.woods - a.woods) * share;
    this.scrub = a.scrub + (b.scrub - a.scrub) * share;
    this.marsh = a.marsh + (b.marsh - a.marsh) * share;
    this.tilled = a.tilled + (b.tilled - a.tilled) * share;
    this.wheat = a.wheat + (b.wheat - a.wheat) * share;
    this.rocks = a.rocks + (b.rocks - a.rocks) * share;
    this.timber = a.timber + (b.timber - a.timber) * share;
    this.road = a.road + (b.road - a.road) * share;
    this.water = a.water + (b.water - a.water) * share;
    this.river = a.river + (b.river - a.river) * share;
    this.trodden = a.trodden + (b.trodden - a.trodden) * share;
    this.wetness = a.wetness + (b.wetness - a.wetness) * share;
    this.shallowness = a.shallowness + (b.shallowness - a.shallowness) * share;
    this.height = a.height + (b.height - a.height) * share;
    this.slope = a.slope + (b.slope - a.slope) * share;
    this.light = a.light + (b.light - a.light) * share;
    this.broad = a.broad + (b.broad - a.broad) * share;
    this.patch = a.patch + (b.patch - a.patch) * share;
  }
}

/** The width of the slope up to each level of a hill. */
const RISER = 0.9;

function hillHeight(site: Site, x: number, y: number, stray: number): number {
  let height = 0;
  for (const level of site.levels) {
    const edge = level.at(x, y) + stray;
    if (edge > 0.1) break;
    height += ease(0.1, -RISER, edge) * 0.38 + ease(0.1, -FAR, edge) * 0.2;
  }
  return height;
}

/** A wargames hill: each level has an inked foot and a drybrushed brow, so that it reads on the sunny side too. */
function surveyHills(spot: Spot, site: Site, x: number, y: number): void {
  spot.height = spot.slope = 0;
  if ((site.levels[0]?.at(x, y) ?? FAR) > 1) return;
  let foot = 0;
  const stray = wobble(x * 0.6, y * 0.6) * 0.7 + wobble(x * 2.2, y * 2.2) * 0.5;
  for (const level of site.levels) {
    const edge = level.at(x, y) + stray;
    const slope = ease(0.65, 0, Math.abs(edge + RISER * 0.42));
    spot.slope = Math.max(spot.slope, slope);
    spot.light += 0.15 * ease(-0.4, -RISER, edge) * ease(-1.7, -RISER, edge);
    foot = Math.max(foot, ease(0.16, -0.04, edge) * ease(-0.6, -0.08, edge));
  }
  const towardSun = (inches: number): number => hillHeight(site, x + SUN[0] * inches, y + SUN[1] * inches, stray);
  spot.height = towardSun(0);
  spot.light += Math.max(-0.38, clamp((spot.height - towardSun(0.1)) * 3.4, -0.28, 0.24 * (1 - foot)) - foot * 0.2);
  spot.light -= clamp((towardSun(0.7) - spot.height - 0.1) * 0.6, 0, 0.18);
}

/** Water and roads are sunk into the table, and earthworks stand on it. */
function digging(site: Site, x: number, y: number, stray: number): number {
  const offRoad = ease(-0.3, 0.5, site.road.at(x, y));
  const cut =
    0.26 * ease(0.65, -0.05, site.stream.at(x, y) + stray) + 0.4 * ease(0.6, -0.15, site.river.at(x, y) + stray);
  return offRoad * (0.07 + 0.34 * ease(0.1, -0.5, site.bank.at(x, y)) - cut * ease(-0.3, 0.5, site.ford.at(x, y)));
}

export function survey(spot: Spot, site: Site, x: number, y: number): void {
  const stray = wobble(x, y);
  const shift = (site.table.seed % 97) * 2.3;
  const road = site.road.at(x, y);
  const bank = site.bank.at(x, y);
  spot.broad = cloud(x * 0.17 + shift, y * 0.21);
  spot.patch = cloud(x * 0.75 + 80, y * 0.75 + shift);
  spot.woods = site.woods.at(x, y) + stray * 0.7;
  spot.scrub = site.scrub.at(x, y) + stray * 0.7;
  spot.marsh = site.marsh.at(x, y) + stray * 0.7;
  spot.rocks = site.rocks.at(x, y) + stray * 0.7;
  spot.timber = site.timber.at(x, y) + stray * 0.7;
  spot.wheat = site.wheat.at(x, y);
  spot.tilled = Math.min(site.corn.at(x, y), spot.wheat, bank) + stray * 0.3;
  spot.river = site.river.at(x, y) + stray;
  spot.water = Math.min(site.stream.at(x, y) + stray, spot.river);
  spot.road = Math.min(road, site.ford.at(x, y) + ease(0.3, 1.6, spot.water)) + stray * 0.5;
  spot.trodden = Math.min(site.yard.at(x, y) + stray * 2.5, site.building.at(x, y) - 0.35 + stray);
  spot.wetness = wetness(site, x, y);
  spot.shallowness = spot.water < 1 ? shallowness(site, x, y) : 0;

  const sunX = x + SUN[0] * 0.12;
  const sunY = y + SUN[1] * 0.12;
  spot.light = noise(x * 0.3, y * 0.3 + 70) - noise(sunX * 0.3, sunY * 0.3 + 70);
  if (Math.min(road, bank, spot.water) < 1) {
    spot.light += clamp((digging(site, x, y, stray) - digging(site, sunX, sunY, stray)) * 2.7, -0.32, 0.26);
  }
  surveyHills(spot, site, x, y);
  spot.light *= 1 - 0.6 * ease(0, -0.4, spot.water);
}
