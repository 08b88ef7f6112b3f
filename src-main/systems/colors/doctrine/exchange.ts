// What two bodies would do to each other by fire in an impulse: the rules' own percentages, on a quick reading of the ground.
import type { Ground } from '@shared/geometry/ground';
import { clamp, distance, radians, relativeTo } from '@shared/geometry/point';
import { isLineOpen } from '@shared/geometry/sight';
import { sum } from '@shared/lists';
import { frontageOf, middleOf } from '@shared/systems/colors/shapes';
import { CANISTER_RANGE, WOODS_SIGHT } from '@shared/systems/colors/tables';
import { hasGun, isInColumn, isSkirmishing, type Company } from '@shared/systems/colors/units';
import { inchesBetween } from '../board';
import { coverOf, isInFlank } from '../fire/bearing';
import { multipliersOf, percentToHit, reckon } from '../fire/reckoning';

const SPLAY = Math.tan(radians(30));

/** Roughly the share of its stands that have the target in arc. */
function shareBearing(firer: Company, target: Company): number {
  if (firer.indoors) return 1;
  const [ahead, right] = relativeTo(firer, target.at);
  const frontage = frontageOf(firer);
  const reach = ahead * SPLAY + frontageOf(target) / 2;
  return ahead <= 0 ? 0 : clamp((reach - Math.abs(right) + frontage / 2) / frontage, 0, 1);
}

const ENOUGH = 0.3;

function nearestBearing(
  firer: Company,
  targets: readonly Company[],
  wanted?: (target: Company) => boolean,
): Company | undefined {
  let nearest: Company | undefined;
  let range = Infinity;
  for (const target of targets) {
    const inches = distance(firer.at, target.at);
    if (inches >= range || shareBearing(firer, target) <= ENOUGH || wanted?.(target) === false) continue;
    nearest = target;
    range = inches;
  }
  return nearest;
}

/** What the check that flank fire brings is worth, in men (C6.2). */
const FLANK_CHECK = 5;

const isSilent = (firer: Company): boolean =>
  firer.arm === 'gun' ? !hasGun(firer) || isInColumn(firer) : firer.formation === 'route';

/** The men that its fire should hit. */
function hitsOn(ground: Ground, firer: Company, target: Company): number {
  const range = inchesBetween(firer, target);
  const weapon =
    firer.arm !== 'gun' ? firer.weapon : firer.canister > 0 && range <= CANISTER_RANGE ? 'canister' : 'shot';
  const each = percentToHit(weapon, firer.grade, range);
  const inhabited = [firer.indoors?.id ?? null, target.indoors?.id ?? null];
  if (!each || !isLineOpen(ground, firer.at, target.at, WOODS_SIGHT, inhabited)) return 0;
  const multipliers = multipliersOf({
    cover: coverOf(ground, target, middleOf(firer)),
    firstVolley: false,
    disordered: firer.disorder > 2,
    skirmishing: isSkirmishing(firer),
    extended: firer.formation === 'extended',
    halfCrew: false,
    targetSkirmishing: isSkirmishing(target),
    targetExtended: target.formation === 'extended',
    targetFlank: isInFlank(target, firer),
    targetColumn: isInColumn(target),
  });
  const { percent } = reckon(firer.arm === 'gun' ? 1 : firer.men * shareBearing(firer, target), each, multipliers);
  return percent / 100;
}

/** The men that its fire should cost the nearest enemy. */
function harmBy(ground: Ground, firer: Company, targets: readonly Company[]): number {
  const target = isSilent(firer) ? undefined : nearestBearing(firer, targets);
  const hits = target ? hitsOn(ground, firer, target) : 0;
  return hits + (target && isInFlank(target, firer) ? FLANK_CHECK * Math.min(1, hits / 2) : 0);
}

/** C5.1: of a column only the head fires. */
export const harmOf = (ground: Ground, firers: readonly Company[], targets: readonly Company[]): number =>
  sum(firers.map((firer) => harmBy(ground, firer, targets) / (firer.formation === 'companies' ? firers.length : 1)));

/** The same, if each looks along the enemy's line for a flank. Any fire from there brings a check (C6.1), but only one a company. */
export function harmOfEnfilade(ground: Ground, firers: readonly Company[], targets: readonly Company[]): number {
  let unshaken = targets;
  return sum(
    firers.map((firer) => {
      if (isSilent(firer)) return 0;
      if (isInColumn(firer) || isSkirmishing(firer))
        return harmBy(ground, firer, targets) / (isInColumn(firer) ? firers.length : 1);
      const raked = nearestBearing(firer, unshaken, (target) => isInFlank(target, firer));
      const hits = raked ? hitsOn(ground, firer, raked) : 0;
      if (hits > 0) {
        unshaken = unshaken.filter((target) => target !== raked);
        return hits + FLANK_CHECK;
      }
      const nearest = nearestBearing(firer, targets);
      return nearest ? hitsOn(ground, firer, nearest) : 0;
    }),
  );
}
