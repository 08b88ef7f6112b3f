// W1.4: face-down markers and dummies.
import { byId } from '@main/engine/by-id';
import { areWithin } from '@shared/geometry/polygon';
import type { Ground } from '@shared/geometry/ground';
import { enemyOf } from '@shared/protocol/side';
import type { EventOf, WillToFightEvent } from '@shared/systems/will-to-fight/events';
import { MARKER, NARROWED, SIZES } from '@shared/systems/will-to-fight/tables';
import { footprintOf, type Marker, type Piece, type Unit } from '@shared/systems/will-to-fight/units';
import { boardOf, mayBeWithin } from './board';
import { atPose, nearestRoom, obstructionOf } from './placing';
import type { Context, State } from './state';
import { canSee } from './terrain';

/** Built by listing what the enemy may know. */
export const markerOf = ({ id, marker, side, at, facing, indoors, narrowed }: Unit): Marker => ({
  id: marker ?? id,
  side,
  at,
  facing,
  indoors,
  narrowed,
});

export const byMarker = ({ marker: a }: Unit, { marker: b }: Unit): number =>
  a === b ? 0 : (a ?? '') < (b ?? '') ? -1 : 1;

/** Tells everyone of a unit's doing; but if it is face down, its enemy gets only `disguised`, or nothing. */
export function report(context: Context, unit: Unit, event: WillToFightEvent, disguised?: WillToFightEvent): void {
  if (unit.marker === null) {
    context.emit(event);
    return;
  }
  context.emit(event, [unit.side, 'open']);
  if (disguised) context.emit(disguised, [enemyOf(unit.side)]);
}

export function reveal(context: Context, state: State, id: string, by: EventOf<'revealed'>['by']): void {
  const unit = byId(state.units, id);
  const { marker } = unit;
  if (marker === null) return;
  unit.marker = null;
  const board = boardOf(context.scenario, state);
  // T2: a gun may fit the bridge that its marker had to narrow for.
  if (unit.narrowed && SIZES[unit.type].frontage <= NARROWED.frontage)
    Object.assign(unit, atPose(board.ground, unit, unit));
  if (unit.dummy) unit.status = 'unmasked';
  // At its true size a unit may no longer reach the bridge that let it overhang the river, or the edge of the wood.
  else if (obstructionOf(board, unit)) Object.assign(unit, nearestRoom(board, unit));
  context.emit({ type: 'revealed', unit, marker, by });
}

export const spots = (ground: Ground, viewer: Piece, marker: Piece): boolean =>
  mayBeWithin(viewer, marker, MARKER.seenWithin) &&
  areWithin(footprintOf(viewer), footprintOf(marker), MARKER.seenWithin) &&
  canSee(ground, viewer, marker);

/** Turns over every marker that is seen within 24". A dummy sees nothing. */
export function lookAbout(context: Context, state: State): void {
  const { ground, units } = boardOf(context.scenario, state);
  const seen = units.filter(
    (unit) =>
      unit.marker !== null &&
      units.some((other) => other.side !== unit.side && !other.dummy && spots(ground, other, unit)),
  );
  for (const { id } of seen) reveal(context, state, id, 'sight');
}
