// C5.1: who may fire, and at whom.
import { crossingUnder } from '@shared/geometry/ground';
import { step } from '@shared/geometry/point';
import { gapBetween, isWithin, type Gap } from '@shared/geometry/polygon';
import { nth } from '@shared/lists';
import type { FireOrder } from '@shared/systems/colors/orders';
import type { Volley } from '@shared/systems/colors/reckonings';
import { depthOf, footprintOf, frontageOf, middleOf } from '@shared/systems/colors/shapes';
import { BANDS, CANISTER_RANGE, HALF_CREW, MUZZLE_LOADERS, type Weapon } from '@shared/systems/colors/tables';
import { hasGun, isInColumn, isSkirmishing, type Company } from '@shared/systems/colors/units';
import { enemiesOf, isEngaged, momentOf, type Board } from '../board';
import { isBehind, slackOf } from '../movement/columns';
import { mayBearOn, roughlyBetween } from '../ranges';
import { coverOf, isInFlank, menBearing } from './bearing';
import { multipliersOf, percentToHit, reckon } from './reckoning';

/** C7.3: skirmishers measure from their centre figure. */
const rangeOf = (firer: Company, target: Company): Gap =>
  gapBetween(isSkirmishing(firer) ? [firer.at] : footprintOf(firer), footprintOf(target));

const weaponOf = (firer: Company, range: number, { canisterAt = CANISTER_RANGE }: FireOrder): Weapon =>
  firer.arm !== 'gun' ? firer.weapon : firer.canister > 0 && isWithin(range, canisterAt) ? 'canister' : 'shot';

/** A column is one body while its companies are within this much of their proper distance. */
const STRUNG_OUT = 10;

export function isAbleToFire(board: Board, firer: Company): boolean {
  if (isEngaged(board, firer) || (firer.arm === 'gun' && (!hasGun(firer) || isInColumn(firer)))) return false;
  if (
    isInColumn(firer) &&
    board.companies.some((other) => isBehind(firer, other) && slackOf(firer, other) < STRUNG_OUT)
  )
    return false;
  // T2: not while it is narrowed to cross.
  const crossing = crossingUnder(board.ground, firer.at, step(firer.at, firer.facing, -depthOf(firer)));
  return !crossing || firer.indoors !== null || crossing.width >= frontageOf(firer);
}

/** C5.1: the slow loading switch. */
export const isLoading = (board: Board, firer: Company): boolean =>
  board.setup.switches.slowLoading === true &&
  firer.lastFired === momentOf(board) - 1 &&
  (firer.arm === 'gun' || MUZZLE_LOADERS.includes(firer.weapon));

/** Null if no one can fire at it. */
export function volleyAt(board: Board, firer: Company, target: Company, order: FireOrder = {}): Volley | null {
  if (!mayBearOn(firer, target)) return null;
  const { from, to, inches } = rangeOf(firer, target);
  const weapon = weaponOf(firer, inches, order);
  const each = percentToHit(weapon, firer.grade, inches);
  const men = each === null || isEngaged(board, target) ? 0 : menBearing(board, firer, target);
  if (each === null || men === 0) return null;
  const flank = isInFlank(target, firer);
  const multipliers = multipliersOf({
    cover: coverOf(board.ground, target, middleOf(firer)),
    firstVolley: firer.lastFired === null,
    disordered: firer.disorder > 0,
    skirmishing: isSkirmishing(firer),
    extended: firer.formation === 'extended',
    halfCrew: firer.arm === 'gun' && firer.men <= HALF_CREW,
    targetSkirmishing: isSkirmishing(target),
    targetExtended: target.formation === 'extended',
    targetFlank: flank,
    targetColumn: isInColumn(target),
  });
  const reckoning = reckon(firer.arm === 'gun' ? 1 : men, each, multipliers);
  return { ...reckoning, firer: firer.id, target: target.id, weapon, range: inches, from, to, flank };
}

/** The nearest first, as far as `within`. */
export function* volleysOf(board: Board, firer: Company, order: FireOrder = {}, within = Infinity): Generator<Volley> {
  const footprint = footprintOf(firer);
  const reach = Math.min(within, nth(BANDS, -1)) + 1;
  const ranged = enemiesOf(board, firer)
    .filter((enemy) => roughlyBetween(firer, enemy) <= reach)
    .map((enemy) => ({
      enemy,
      inches: gapBetween(isSkirmishing(firer) ? [firer.at] : footprint, footprintOf(enemy)).inches,
    }));
  // Of two as near, as when lines stand face to face, the one more squarely before it.
  const off = ({ enemy }: (typeof ranged)[number]): number =>
    Math.hypot(enemy.at[0] - firer.at[0], enemy.at[1] - firer.at[1]);
  ranged.sort((a, b) => (Math.abs(a.inches - b.inches) > 0.01 ? a.inches - b.inches : off(a) - off(b)));
  for (const { enemy, inches } of ranged) {
    const volley = isWithin(inches, within) ? volleyAt(board, firer, enemy, order) : null;
    if (volley) yield volley;
  }
}

/** C5.1, C7.3: what its fire order makes it do. Skirmishers may not name a target. */
export function chosenVolley(board: Board, firer: Company, order: FireOrder = {}): Volley | null {
  if (order.hold || !isAbleToFire(board, firer)) return null;
  const within = order.opensAt ?? Infinity;
  const named = isSkirmishing(firer) ? undefined : enemiesOf(board, firer).find(({ id }) => id === order.target);
  const volley = named ? volleyAt(board, firer, named, order) : null;
  if (volley && isWithin(volley.range, within)) return volley;
  const [nearest = null] = volleysOf(board, firer, order, within);
  return nearest;
}

/** C5.1: a company that a charge reaches always fires at the charger, and a gun with canister if it has any. */
export function closingVolley(board: Board, firer: Company, chargers: readonly Company[]): Volley | null {
  const volleys = isAbleToFire(board, firer)
    ? chargers.flatMap((charger) => volleyAt(board, firer, charger) ?? [])
    : [];
  return volleys.sort((a, b) => b.percent - a.percent)[0] ?? null;
}
