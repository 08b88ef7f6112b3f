// C3.1, C3.3: charges, as far as the last inch.
import { isInArc } from '@shared/geometry/arcs';
import type { Ground } from '@shared/geometry/ground';
import { clamp, relativeTo, step } from '@shared/geometry/point';
import { areWithin, polygonsMeet } from '@shared/geometry/polygon';
import { least } from '@shared/lists';
import { footprintOf, frontageOf } from '@shared/systems/colors/shapes';
import { MOST_OBLIQUE, MOST_VEER, STAND_OFF } from '@shared/systems/colors/tables';
import type { Company } from '@shared/systems/colors/units';
import { cornerOf, signOf } from '../battalions';
import { enemiesOf, formedEnemiesOf, inchesBetween, nearestOf, type Board } from '../board';
import { extend, type March } from './march';
import { walk } from './rates';
import { strayOf } from './woods';

const FAR = 2000;

/** It angles to bring this much of its front against the target, and not merely a corner. */
const BITE = 1.5;

function isBefore(company: Company, target: Company, splay: number): boolean {
  const [left, right] = [cornerOf(company, 'left'), cornerOf(company, 'right')];
  const ahead = [left, right, step(right, company.facing + splay, FAR), step(left, company.facing - splay, FAR)];
  return polygonsMeet(footprintOf(target), ahead);
}

/** The angle off its facing at which it would charge. Null if the target is out of its angle. */
export function angleOfCharge(company: Company, target: Company): number | null {
  if (isBefore(company, target, 0)) return 0;
  if (!isBefore(company, target, MOST_VEER)) return null;
  const half = frontageOf(company) / 2;
  const angles = footprintOf(target).map((corner) => {
    const [ahead, right] = relativeTo(company, corner);
    return (Math.sign(right) * Math.atan2(Math.abs(right) - half + Math.min(BITE, half), ahead) * 180) / Math.PI;
  });
  return clamp(least(angles, Math.abs) ?? 0, -MOST_VEER, MOST_VEER);
}

/** In a battalion's charge, an enemy may be this much farther off than the named one. */
const BEYOND_TARGET = 10;

/** In a battalion's charge: the enemy straight before it, or else the one that was named, or else any in its angle. */
export function targetInLine(board: Board, company: Company, named: Company): Company {
  const farthest = inchesBetween(company, named) + BEYOND_TARGET;
  const near = formedEnemiesOf(board, company).filter((enemy) => inchesBetween(company, enemy) <= farthest);
  const nearestWithin = (splay: number): Company | undefined =>
    nearestOf(
      company,
      near.filter((enemy) => isBefore(company, enemy, splay)),
    );
  return nearestWithin(0) ?? (isBefore(company, named, MOST_VEER) ? named : nearestWithin(MOST_VEER)) ?? named;
}

export function charge(ground: Ground, march: March, target: Company | 'none', angle: number): void {
  const { mover } = march;
  const stray = strayOf(ground, mover);
  const heading = mover.facing + (stray ? signOf(stray.hand) * (stray.badly ? MOST_OBLIQUE : MOST_VEER) : angle);
  const went = walk(ground, mover, heading, 'charge', 1);
  extend(march, { at: step(mover.at, heading, went.inches), facing: mover.facing });
  Object.assign(march, { silent: true, wooded: went.wooded, charging: target });
}

/** Rounding, and the search for where two movers meet, may leave this much over the inch. */
const MARGIN = 0.02;

/** C2.3: the enemies that a charger has come up against. Skirmishers count only if it was them that it charged. */
export function reachedBy(board: Board, company: Company, charging: March['charging']): Company[] {
  const footprint = footprintOf(company);
  return enemiesOf(board, company).filter((enemy) => {
    if (enemy.formation === 'skirmish' && enemy !== charging) return false;
    const theirs = footprintOf(enemy);
    return areWithin(footprint, theirs, STAND_OFF + MARGIN) && isInArc(company, frontageOf(company), theirs);
  });
}

/** C9.1: it strayed as it charged, and has passed its target by or lost it from its angle. */
export function hasMissed({ company, charging, wooded }: March): boolean {
  if (!company.astray || !wooded || !charging || charging === 'none') return false;
  return angleOfCharge(company, charging) === null;
}
