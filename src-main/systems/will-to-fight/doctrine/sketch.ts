// Roughly where a course would end: enough to tell which are worth working out by the rules.
import { obstaclesOn } from '@shared/geometry/ground';
import { bearing, distance, step } from '@shared/geometry/point';
import { isUnlimbered, middleOf, type Unit } from '@shared/systems/will-to-fight/units';
import type { Board } from '../board';
import { advancesWhileChecked } from '../movement/marching';
import { moveOf } from '../movement/rates';
import { isSharpTurn } from '../movement/walk';
import { payFor, tractsOf } from '../movement/way';
import { centredOn, fieldSizeOf } from '../placing';
import type { Course } from './marches';

/** W4.4: about how far from a building's centre a unit forms up outside it. */
const DOORSTEP = 4;
/** Up against an obstacle, a unit may cross it, and its middle goes about this far. */
const OVER = 2.5;

/** It heeds turns, going and obstacles, but not other troops. Null if the unit would get nowhere. */
export function sketchOf(board: Board, unit: Unit, { path, facing }: Course): Unit | null {
  const { ground } = board;
  const move = moveOf(board, unit);
  const half = fieldSizeOf(unit).depth / 2;
  const start = middleOf(unit);
  let [at, faces, left] = [start, unit.facing, move];
  let turned = unit.type === 'skirmishers' || isUnlimbered(unit);
  function turnTo(heading: number): void {
    if (turned || !isSharpTurn(unit.facing, heading)) return;
    turned = true;
    left -= move / 2;
  }
  if (facing !== null) turnTo(facing);
  for (const to of path) {
    const [heading, wanted] = [bearing(at, to), distance(at, to)];
    if (unit.indoors) return centredOn(ground, unit, step(at, heading, DOORSTEP), heading);
    turnTo(heading);
    if (left <= 0) break;
    const reach = Math.min(wanted, left);
    const lead = step(at, heading, reach + half);
    const obstacle = Math.min(...obstaclesOn(ground, at, lead).map(({ share }) => share)) * (reach + half) - half;
    if (at === start && obstacle < 1) return centredOn(ground, unit, step(at, heading, OVER), heading);
    const gone = Math.min(payFor([], tractsOf(ground, unit, at, lead), half, reach, left), obstacle);
    [at, faces, left] = [step(at, heading, gone), heading, left - gone];
    if (gone < wanted - 0.01) break;
  }
  if (at === start) return null;
  const end = centredOn(ground, unit, at, isUnlimbered(unit) ? unit.facing : (facing ?? faces));
  return advancesWhileChecked(board, unit, end) ? null : end;
}
