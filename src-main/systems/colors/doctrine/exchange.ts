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

function nearestBearing(firer: Company, targets: readonly Company[]): Company | undefined {
  let nearest: Company | undefined;
  let range = Infinity;
  for (const target of targets) {
    const inches = distance(firer.at, target.at);
    if (inches >= range || shareBearing(firer, target) <= ENOUGH) continue;
    nearest = target;
    range = inches;
  }
  return nearest;
}

/** What the check that flank fire brings is worth, in men (C6.2). */
const FLANK_CHECK = 5;

/** The men that its fire should cost the enemy. */
function harmBy(ground: Ground, firer: Company, targets: readonly Company[]): number {
  if (firer.arm === 'gun' ? !hasGun(firer) || isInColumn(firer) : firer.formation === 'route') return 0;
  const target = nearestBearing(firer, targets);
  if (!target) return 0;
  const range = inchesBetween(firer, target);
  const weapon =
    firer.arm !== 'gun' ? firer.weapon : firer.canister > 0 && range <= CANISTER_RANGE ? 'canister' : 'shot';
  const each = percentToHit(weapon, firer.grade, range);
  const inhabited = [firer.indoors?.id ?? null, target.indoors?.id ?? null];
  if (!each || !isLineOpen(ground, firer.at, target.at, WOODS_SIGHT, inhabited)) return 0;
  const targetFlank = isInFlank(target, firer);
  const multipliers = multipliersOf({
    cover: coverOf(ground, target, middleOf(firer)),
    firstVolley: false,
    disordered: firer.disorder > 2,
    skirmishing: isSkirmishing(firer),
    extended: firer.formation === 'extended',
    halfCrew: false,
    targetSkirmishing: isSkirmishing(target),
    targetExtended: target.formation === 'extended',
    targetFlank,
    targetColumn: isInColumn(target),
  });
  const { percent } = reckon(firer.arm === 'gun' ? 1 : firer.men * shareBearing(firer, target), each, multipliers);
  return percent / 100 + (targetFlank ? FLANK_CHECK * Math.min(1, percent / 200) : 0);
}

/** C5.1: of a column only the head fires. */
export const harmOf = (ground: Ground, firers: readonly Company[], targets: readonly Company[]): number =>
  sum(firers.map((firer) => harmBy(ground, firer, targets) / (firer.formation === 'companies' ? firers.length : 1)));
