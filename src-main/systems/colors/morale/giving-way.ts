// C6.4: retiring, retreating and routing.
import { rollOne } from '@main/engine/dice';
import { findFlight, keepsOff } from '@main/engine/forced-move';
import { sectorOf } from '@shared/geometry/arcs';
import { OUTWARD } from '@shared/geometry/edges';
import { isOnTable } from '@shared/geometry/ground';
import { bearing, distance, pathLength, relativeTo, roundPose, step, type Point } from '@shared/geometry/point';
import { areWithin, boxesMeet, boxOf, gapBetween } from '@shared/geometry/polygon';
import { nth } from '@shared/lists';
import type { MoraleResult } from '@shared/systems/colors/reckonings';
import { depthOf, footprintOf, frontageOf, middleOf } from '@shared/systems/colors/shapes';
import { FLIGHT, STAND_OFF } from '@shared/systems/colors/tables';
import { hasGun, isInColumn, isSkirmishing, type Company } from '@shared/systems/colors/units';
import { boardOf, enemiesOf, findCompany, formedEnemiesOf, nearestOf, opponentsOf, watch, type Board } from '../board';
import { isInFlank } from '../fire/bearing';
import { disengage, remove } from '../losses';
import { atPose, isInWater, isTooNearEnemy, obstructionOf, ontoTable } from '../placing';
import { keepWith } from '../staff';
import type { Context, State } from '../state';
import { disorder } from './disorder';

export type Failure = Exclude<MoraleResult, 'holds'>;

function isBeset(board: Board, company: Company): boolean {
  const sides = opponentsOf(board, company).flatMap((id) => {
    const enemy = findCompany(board, id);
    if (!enemy || company.indoors) return [];
    const sector = sectorOf(company, frontageOf(company), depthOf(company), middleOf(enemy));
    return [sector === 'flank' ? `flank ${Math.sign(relativeTo(company, middleOf(enemy))[1])}` : sector];
  });
  return new Set(sides).size > 1;
}

/** T1.6: directly away from the enemy that caused it, or else the nearest. */
function headingOf(board: Board, company: Company, threat: Company | undefined): number {
  if (!threat) return OUTWARD[board.setup.sides[company.side].homeEdge];
  const middle = middleOf(company);
  const { from, inches } = gapBetween(footprintOf(threat), [middle]);
  return inches > 0 ? bearing(from, middle) : threat.facing;
}

/** One pose in so many of a flight's is enough to draw it by. */
const DRAWN = 8;

function fly(
  board: Board,
  runner: Company,
  from: Point,
  heading: number,
  inches: number,
): ReturnType<typeof findFlight> & { placeAt: (middle: Point) => Company } {
  const { facing } = runner;
  const half = depthOf(runner) / 2;
  const placeAt = (middle: Point): Company => {
    const placed = atPose(runner, { at: step(middle, facing, half), facing });
    // A skirmish line closes in from the table's side, sooner than be lost over it.
    return isSkirmishing(runner) && isOnTable(board.ground, [middle]) ? ontoTable(board.ground, placed) : placed;
  };
  const shapeAt = (middle: Point): ReturnType<typeof footprintOf> =>
    footprintOf(runner, { at: step(middle, facing, half), facing });
  const enemies = isSkirmishing(runner) ? [] : formedEnemiesOf(board, runner).map((enemy) => footprintOf(enemy));
  const boxed = enemies.map((footprint) => ({ footprint, box: boxOf(footprint) }));
  const flight = findFlight({
    ground: board.ground,
    from,
    heading,
    inches,
    mayPass(here, to) {
      const shape = shapeAt(to);
      const reach = boxOf(shape, 2 * STAND_OFF);
      const near = boxed
        .filter(({ footprint, box }) => boxesMeet(box, reach) && areWithin(footprint, shape, STAND_OFF))
        .map(({ footprint }) => footprint);
      // At its first stride it turns to go, and may brush an enemy that it was touching.
      const clear =
        near.length === 0 || distance(here, from) < 0.001 || keepsOff(shapeAt(here), shape, near, STAND_OFF);
      return clear && !isInWater(board.ground, runner, { at: step(to, facing, half), facing });
    },
    mayStand: (middle) => !obstructionOf(board, placeAt(middle)) && !isTooNearEnemy(board, placeAt(middle)),
  });
  return { ...flight, placeAt };
}

/** Whom it runs from. Those that fail together have theirs taken before any of them moves. */
export interface Peril {
  threat: Company | undefined;
  inMelee: boolean;
  beset: boolean;
}

export function perilOf(board: Board, company: Company, cause: Company | undefined): Peril {
  const opponents = opponentsOf(board, company).flatMap((id) => findCompany(board, id) ?? []);
  const threat = nearestOf(company, opponents) ?? cause ?? nearestOf(company, enemiesOf(board, company));
  return { threat: threat && { ...threat }, inMelee: opponents.length > 0, beset: isBeset(board, company) };
}

export const inchesRetired = (d10: number, mounted: boolean): number => d10 * (mounted ? 2 : 1);

/** Returns what it did in the end. */
export function giveWay(
  context: Context,
  state: State,
  company: Company,
  result: Failure,
  { threat, inMelee, beset }: Peril,
): Failure | 'surrender' {
  const board = boardOf(context.scenario, state);
  if (result !== 'retire' && beset) return (remove(context, state, company, 'surrendered'), 'surrender');

  const heading = headingOf(board, company, threat);
  const d10 = result === 'retire' ? rollOne(context.dice, company, 10, 'how far it retires') : null;
  const inches =
    result === 'retire'
      ? inchesRetired(d10 ?? 0, company.mounted)
      : FLIGHT[result][company.mounted ? 'mounted' : 'foot'];
  const faces = threat && (company.indoors || isInFlank(company, threat)) ? heading + 180 : company.facing;
  // C1.1
  const abandoned =
    result !== 'retire' && hasGun(company) && !isInColumn(company)
      ? { at: company.at, facing: company.facing }
      : company.abandoned;
  const runner = {
    ...company,
    abandoned,
    indoors: null,
    post: null,
    support: null,
    gaveWay: true,
    facing: result === 'retire' ? faces : heading,
  };
  const { path, end, placeAt } = fly(board, runner, middleOf(company), heading, inches);
  if (end === 'trapped') return (remove(context, state, company, 'surrendered'), 'surrender');

  const poses = [
    company,
    ...path.filter((_, n) => n > 0 && (n % DRAWN === 1 || n === path.length - 1)).map(placeAt),
  ].map(roundPose);
  const changes = watch([company]);
  Object.assign(company, placeAt(nth(path, -1)));
  disengage(state, company);
  const [change = { id: company.id }] = changes();
  context.emit({ type: 'gave-way', company: company.id, result, d10, inches: pathLength(path), poses, change });
  if (result === 'rout') remove(context, state, company, 'routed', inMelee);
  else if (end === 'fled') remove(context, state, company, 'fled');
  else keepWith(board, company);
  if (result === 'retreat' && end === 'stands') disorder(context, state, company, 'retreat');
  return result;
}
