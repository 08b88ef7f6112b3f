// W1.1: a scenario's entries as units.
import { buildingAt } from '../../geometry/ground';
import type { Side } from '../../protocol/side';
import { atPose, setDown, type Site } from './placing';
import type { UnitEntry } from './scenario';
import { HEAVY_SHOTS, isHeavy, moraleOf } from './tables';
import type { Unit } from './units';

/** Face up, where its entry puts it among the units already on the board. */
export function musterUnit(board: Site, side: Side, entry: UnitEntry): Unit {
  const { id, name, uniform, type, weapon = null, grade, leader, at = [0, 0], facing, arrives = null } = entry;
  const morale = moraleOf(entry);
  const unit: Unit = {
    id,
    side,
    at,
    facing,
    indoors: null,
    narrowed: false,
    name,
    uniform,
    type,
    weapon,
    grade,
    leader,
    morale,
    fullMorale: morale,
    startingMorale: morale,
    status: arrives ? 'to-arrive' : 'on-table',
    arrives,
    sent: false,
    limbered: type === 'artillery' && (entry.limbered ?? false),
    shots: isHeavy(weapon) ? (entry.shots ?? HEAVY_SHOTS) : null,
    marker: null,
    dummy: false,
    limit: null,
    nextLimit: null,
    inContact: [],
    wonOnTurn: null,
    shotOnTurn: null,
  };
  const garrisons = !arrives && buildingAt(board.ground, at);
  return garrisons ? setDown(board, unit, at, facing, entry.floor) : atPose(board.ground, unit, { at, facing });
}
