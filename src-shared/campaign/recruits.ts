// K3.2: where recruits are needed, and what they cost a unit.
import { least } from '../lists';
import { fullSizeOf, sizeWith, unitKindOf, type Establishment } from './establishment';
import { isOnStrength, type Force, type Unit } from './roll';

/** For each serving unit, the places that no one fills who is present or expected back. Below zero, its replacements. */
export function emptyPlaces(establishment: Establishment, force: Force): Map<Unit, number> {
  const onStrength = force.men.filter(isOnStrength);
  const byUnit = Map.groupBy(onStrength, ({ unit }) => unit);
  return new Map(
    force.units
      .filter(({ disbanded }) => !disbanded)
      .map((unit) => [unit, fullSizeOf(unitKindOf(establishment, unit)) - (byUnit.get(unit.id)?.length ?? 0)]),
  );
}

/** Each in turn goes to the unit that is then weakest. */
export function shareOut(establishment: Establishment, force: Force, count: number): Record<string, number> {
  const empty = emptyPlaces(establishment, force);
  const shares: Record<string, number> = {};
  for (let n = 0; n < count; n++) {
    const weakest = least([...empty.keys()], (unit) => (shares[unit.id] ?? 0) - (empty.get(unit) ?? 0));
    if (weakest) shares[weakest.id] = (shares[weakest.id] ?? 0) + 1;
  }
  return shares;
}

/** K2.3: whether so many more recruits would come to fill more than half its ranks. `empty` is from `emptyPlaces`. */
export function dilutes(establishment: Establishment, unit: Unit, count: number, empty = 0): boolean {
  const kind = unitKindOf(establishment, unit);
  const half = sizeWith(kind, fullSizeOf(kind) - empty + count) / 2;
  return establishment.countsMen && unit.recruits <= half && unit.recruits + count > half;
}
