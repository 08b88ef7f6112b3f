// T1.5: where a company may stand.
import { placesAround, type Obstruction } from '@main/engine/room';
import { shiftOntoTable } from '@shared/geometry/edges';
import { isInRiver, isOnTable, type Building, type Ground } from '@shared/geometry/ground';
import { covers } from '@shared/geometry/indexed-path';
import { distance, step, type Pose } from '@shared/geometry/point';
import { areWithin, boxesMeet, boxOf, overlap, type Polygon } from '@shared/geometry/polygon';
import { depthOf, footprintOf } from '@shared/systems/colors/shapes';
import { STAND_OFF } from '@shared/systems/colors/tables';
import { isOnField, isSkirmishing, type Company } from '@shared/systems/colors/units';
import { atPose } from '@shared/systems/colors/placing';
import type { Board } from './board';
import { mayMeet } from './ranges';

export { atPose, inside, mayGoIndoors, setDown } from '@shared/systems/colors/placing';

/** T2: a company begins to narrow for a bridge or ford this far from it, and so may overhang the banks. */
const DEFILE = 3;

export function isInWater(ground: Ground, company: Company, pose: Pose): boolean {
  if (ground.rivers.length === 0 || company.indoors) return false;
  if (isInRiver(ground, pose.at)) return true;
  const footprint = footprintOf(company, pose);
  if (isSkirmishing(company) || !ground.rivers.some((river) => covers(river, footprint))) return false;
  const spine = [pose.at, step(pose.at, pose.facing, -depthOf(company))];
  return !ground.crossings.some(({ outline }) => areWithin(spine, outline, DEFILE));
}

export function buildingUnder(ground: Ground, footprint: Polygon): Building | undefined {
  const box = boxOf(footprint);
  return ground.buildings.find((building) => boxesMeet(building.box, box) && overlap(building.outline, footprint));
}

/** C7.4: skirmishers' loose stands make room for anyone, and for buildings. */
export function obstructionOf(board: Board, company: Company): Obstruction | null {
  const footprint = footprintOf(company);
  if (!company.indoors && !isOnTable(board.ground, footprint)) return 'edge';
  if (isInWater(board.ground, company, company)) return 'river';
  if (isSkirmishing(company)) return null;
  if (!company.indoors && buildingUnder(board.ground, footprint)) return 'building';
  const box = boxOf(footprint);
  const other = board.companies.find(
    (each) =>
      each.id !== company.id &&
      isOnField(each) &&
      !isSkirmishing(each) &&
      mayMeet(each, box) &&
      overlap(footprintOf(each), footprint),
  );
  return other ? (other.side === company.side ? 'friends' : 'enemy') : null;
}

export function isTooNearEnemy(board: Board, company: Company): boolean {
  const footprint = footprintOf(company);
  const reach = boxOf(footprint, STAND_OFF);
  return board.companies.some(
    (each) =>
      each.side !== company.side &&
      isOnField(each) &&
      mayMeet(each, reach) &&
      areWithin(footprintOf(each), footprint, STAND_OFF - 0.01),
  );
}

export function ontoTable(ground: Ground, company: Company): Company {
  const [dx, dy] = shiftOntoTable(ground, footprintOf(company));
  return dx === 0 && dy === 0 ? company : atPose(company, { ...company, at: [company.at[0] + dx, company.at[1] + dy] });
}

/** The nearest place for it, looking to its rear first. */
export function nearestRoom(board: Board, wanted: Company, within = Infinity): Company | null {
  const from = ontoTable(board.ground, wanted);
  for (const at of placesAround(from.at, from.facing + 180)) {
    if (distance(at, from.at) > within + 0.001) break;
    const tried = atPose(from, { at, facing: from.facing });
    if (!obstructionOf(board, tried) && !isTooNearEnemy(board, tried)) return tried;
  }
  return null;
}
