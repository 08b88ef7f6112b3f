// What one unit might do with an activation, and what each would gain it over standing still.
import { preferred } from '@main/opponent/choice';
import { distance } from '@shared/geometry/point';
import { least } from '@shared/lists';
import type { ChargeForecast, ShotForecast } from '@shared/systems/will-to-fight/reckonings';
import { isHeavy } from '@shared/systems/will-to-fight/tables';
import type { Unit } from '@shared/systems/will-to-fight/units';
import { checkMayCharge, checkMayMove, checkMayShoot, checkRally, deedsOf } from '../activation';
import { boardWith, type Board } from '../board';
import { chargesFor } from '../charges';
import { shotsFor } from '../shooting';
import { turnsToGo } from './gaits';
import { marchesFor, NEAR, type March } from './marches';
import { weighMoves, type Weighing } from './moves';
import { appraise, worthOfCharge, worthOfRally, worthOfShot, type Appraisal, type Case } from './worth';

/** Everything that the rules allow a unit and that is worth a thought. A computer moves each unit once. */
export const allowed = {
  moves: (board: Board, unit: Unit): boolean => !deedsOf(board, unit).moved && !checkMayMove(board, unit, true),
  marches: (board: Board, unit: Unit): March[] => (allowed.moves(board, unit) ? marchesFor(board, unit) : []),
  shots: (board: Board, unit: Unit): ShotForecast[] => (checkMayShoot(board, unit) ? [] : shotsFor(board, unit)),
  charges: (board: Board, unit: Unit): ChargeForecast[] => (checkMayCharge(board, unit) ? [] : chargesFor(board, unit)),
  rallies: (board: Board, unit: Unit): boolean => !checkRally(board, unit),
};

export interface Gain<T> {
  choice: T;
  gain: number;
}

export interface Move extends March {
  before: Appraisal;
  after: Appraisal;
  /** The shot that it moves in order to take. */
  shot: ShotForecast | null;
}

/** A smaller gain is not worth an order. */
const WORTHWHILE = 0.1;
/** The moves whose shots it works out exactly. */
const SHORTLIST = 3;

function best<T>({ outlook }: Case, gains: Gain<T>[], least = WORTHWHILE): Gain<T> | null {
  const worthwhile = gains.filter(({ gain }) => gain > least);
  if (worthwhile.length === 0) return null;
  return (
    preferred<Gain<T> | null>(
      outlook.mind,
      [...worthwhile, null],
      (tried) => tried?.gain ?? 0,
      outlook.weights.taste,
    )[0] ?? null
  );
}

const shotGains = (given: Case, shots: ShotForecast[]): Gain<ShotForecast>[] =>
  shots.map((choice) => ({ choice, gain: worthOfShot(given, choice) }));

export const bestShot = (
  given: Case,
  shots = allowed.shots(given.outlook.board, given.unit),
): Gain<ShotForecast> | null => best(given, shotGains(given, shots), 0);

export function bestCharge(given: Case): Gain<ChargeForecast> | null {
  const charges = allowed.charges(given.outlook.board, given.unit);
  const standing = charges.length > 0 ? appraise(given, given.unit).worth : 0;
  return best(
    given,
    charges.map((choice) => ({ choice, gain: worthOfCharge(given, choice) - standing })),
  );
}

export const rallyGain = ({ outlook, unit }: Case): number =>
  allowed.rallies(outlook.board, unit) ? outlook.weights.rallying * worthOfRally(unit) : 0;

/** The best move for its own sake, and, if it could shoot as well, the best that ends in a shot. */
export function bestMoves(given: Case, asked: Weighing): Record<'alone' | 'andShoot', Gain<Move> | null> {
  const { outlook, unit, errand } = given;
  const fights = unit.inContact.length > 0 && !errand.pullsBack && errand.manner !== 'shun';
  const idle = !errand.routes || turnsToGo(errand.routes, unit) === 0;
  const unmolested = given.watched.every(({ middle }) => distance(middle, unit.at) > NEAR) && !isHeavy(unit.weapon);
  const stays = fights || (idle && unmolested && errand.duty !== 'exit' && errand.duty !== 'take');
  if (stays || !allowed.moves(outlook.board, unit)) return { alone: null, andShoot: null };
  const before = appraise(given, unit);
  const shoots = asked.shoots && !isHeavy(unit.weapon) && errand.manner !== 'shun';
  const moves = weighMoves(given, before.worth, { ...asked, shoots }).map(
    ({ march: { order, plan }, after }): Gain<Move> => ({
      choice: { order, plan, before, after, shot: null },
      gain: after.worth - before.worth,
    }),
  );
  const shooting = moves
    .filter(({ choice }) => shoots && choice.after.shot > 0 && !choice.plan.deeds.done)
    .sort((a, b) => b.gain + b.choice.after.shot - a.gain - a.choice.after.shot)
    .slice(0, outlook.mind.hurried ? 1 : SHORTLIST)
    .flatMap(({ choice, gain }): Gain<Move>[] => {
      const { end } = choice.plan;
      const shot = least(shotGains(given, shotsFor(boardWith(outlook.board, end), end)), (tried) => -tried.gain);
      return shot?.gain ? [{ choice: { ...choice, shot: shot.choice }, gain: gain + shot.gain }] : [];
    });
  return { alone: best(given, moves), andShoot: best(given, shooting) };
}
