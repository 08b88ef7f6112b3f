// F5.7, F7.4, F8: what an individual's shots are worth, and what his life is, in figures.
import { isWithin } from '@shared/geometry/polygon';
import {
  braveryOf,
  FATAL_HITS,
  LOADING,
  MAN_COST,
  REACH_AT_UNITS,
  TO_HIT,
  type Man,
  type Quarry,
} from '@shared/systems/frontier/individuals';
import type { ShotForecast } from '@shared/systems/frontier/reckonings';
import { USP_PER_ABILITY } from '@shared/systems/frontier/tables';
import type { Unit } from '@shared/systems/frontier/units';
import type { Cover } from '@shared/systems/frontier/view';

/** He is one figure, but with him go a card and a pair of eyes. */
export const LIFE = 2;

export const hitsWorth = (hits: number): number => (LIFE * hits) / FATAL_HITS;

/** A leader's fall costs IPs and morale as well as the figure. */
const QUARRY: Record<Quarry, number> = { commander: 3.2, officer: 2.6, sergeant: 1.6, 'company-sergeant': 1.2 };
/** F3.2: the last of a platoon's leaders takes the platoon with him. */
const LAST_LEADER = 6;

function quarryWorth({ kind, officer, sergeant }: Unit, leader: Quarry): number {
  const own = leader === 'officer' || leader === 'sergeant';
  return own && kind === 'platoon' && officer !== sergeant ? LAST_LEADER : QUARRY[leader];
}

/** A wound is worth less than its share of a death, since he may never be hit again. */
const shareOfLife = (kill: number, meanHits: number): number => (kill + meanHits / FATAL_HITS) / 2;

export function shotWorth({ odds, leader }: ShotForecast, target: Unit): number {
  if (!leader && !target.man) return odds.meanUsp / USP_PER_ABILITY;
  return (leader ? quarryWorth(target, leader) : LIFE) * shareOfLife(odds.kill, odds.meanHits);
}

/** F8.4–F8.6: what an aimed shot does once it has hit. Only at an individual is a low result rolled again. */
const AIMED = { man: shareOfLife(0.39, 3.64), leader: shareOfLife(0.3, 2.8), usp: 8.5 };
const SHELTER: Record<Cover, number> = { none: 0, cover: 2, works: 4 };

/** The worth of the best aimed shot that he could take from so far off. */
export function aimedWorth({ weapon }: Man, target: Unit, range: number, cover: Cover): number {
  const band = TO_HIT[weapon].find(({ inches }) => isWithin(range, inches));
  const hit = Math.max(0, (band?.needs ?? 0) - SHELTER[cover]) / 10;
  if (target.man) return hit * AIMED.man * LIFE;
  const sniping = hit * AIMED.leader * quarryWorth(target, target.officer ? 'officer' : 'sergeant');
  return Math.max(sniping, isWithin(range, REACH_AT_UNITS[weapon]) ? AIMED.usp / USP_PER_ABILITY : 0);
}

export const AIMED_SHOT = MAN_COST.shot + MAN_COST.aim;
const MEAN_D6 = 3.5;

/** F8.2 */
export const usualIpsOf = (man: Man): number => braveryOf(man) + MEAN_D6;

/** The aimed shots that he may expect to get off on his next card. */
export function shotsToCome(man: Man): number {
  const spare = usualIpsOf(man) - man.toLoad - AIMED_SHOT;
  return spare >= 0 ? 1 + spare / (LOADING[man.weapon] + AIMED_SHOT) / 2 : Math.max(0.3, 1 + spare / 6);
}

/** F5.7: any pair kills. Failing that he takes the worst die, which is worth about this much of his life. */
const GRAZE = { each: 0.15, most: 0.45 };

export function volleyWorthAtMan(dice: number): number {
  let unmatched = 1;
  for (let die = 1; die < dice; die++) unmatched *= Math.max(0, 1 - die / 10);
  return LIFE * (1 - unmatched + unmatched * Math.min(GRAZE.most, GRAZE.each * dice));
}
