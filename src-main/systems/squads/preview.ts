// What a gesture would do.
import { bearing, distance, step, type Point } from '@shared/geometry/point';
import { areWithin } from '@shared/geometry/polygon';
import { least, nth } from '@shared/lists';
import type { Setup } from '@shared/scenario/scenario';
import type { Action, Gesture } from '@shared/systems/squads/actions';
import { footprintOf, type Squad } from '@shared/systems/squads/units';
import type { SquadsPreview, SquadsView } from '@shared/systems/squads/view';
import { boardOf, enemiesOf, type Board } from './board';
import { check, checkCharger, checkFirer, reachOf } from './check';
import { forecastShot, shotsOf } from './fire';
import { forecastMelee } from './melee';
import { chargeAt, march, type March } from './movement';
import { setDown } from './placing';
import { isInCover, isInThicket } from './terrain';

function moveOf(board: Board, { squad, track }: Omit<March, 'contact'>): SquadsPreview['move'] {
  const enemy = least(enemiesOf(board, squad), ({ at }) => distance(at, squad.at));
  return { squad, track, inCover: enemy ? isInCover(board.ground, squad, enemy.at) : isInThicket(board.ground, squad) };
}

function forecastOf(board: Board, squad: Squad, action: Action): Partial<SquadsPreview> {
  const target = board.squads.find(({ id }) => 'target' in action && id === action.target);
  if (action.type === 'deploy') {
    const placed = setDown(board.ground, squad, action.at);
    return {
      move: moveOf(board, {
        squad: placed,
        track: { points: [], cost: 0, costs: [], enters: placed.indoors?.id ?? null, halt: null },
      }),
    };
  }
  if (action.type === 'move') {
    const marched = march(board, squad, action.path, reachOf(board, squad));
    return {
      move: moveOf(board, marched),
      shot: checkFirer(board, squad) ? null : (shotsOf(board, marched.squad)[0] ?? null),
    };
  }
  if (action.type === 'fire' && target) return { shot: forecastShot(board, squad, target) };
  if (action.type !== 'charge' || !target) return {};
  const charge = chargeAt(board, squad, target, reachOf(board, squad));
  return {
    move: moveOf(board, charge),
    melee: charge.contact ? forecastMelee(board.ground, charge.squad, target) : null,
  };
}

/** The move that goes as far along a path as the rules allow. Null if it gets nowhere. */
export function moveAlong(
  board: Board,
  squad: Squad,
  path: readonly Point[],
  inches = reachOf(board, squad),
): (March & { action: Action }) | null {
  // A path that is cut short is walked afresh, since its last leg is then paced differently.
  for (let [tried, tries] = [path, 0]; tries < 3 && tried.length > 0; tries++) {
    const marched = march(board, squad, tried, inches);
    if (!marched.track.halt && marched.track.points.length > 1)
      return { ...marched, action: { type: 'move', squad: squad.id, path: [...tried] } };
    tried = marched.track.points.slice(1);
  }
  return null;
}

/** The end of a move may be too little for a whole pace of slow ground, and goes half its length (T2). */
function lastStep(board: Board, squad: Squad, path: readonly Point[]): ReturnType<typeof moveAlong> {
  const inches = reachOf(board, squad);
  if (march(board, squad, path, inches).track.halt !== 'spent') return null;
  return moveAlong(board, squad, [step(squad.at, bearing(squad.at, nth(path, 0)), inches / 2)]);
}

function dragged(board: Board, squad: Squad, waypoints: readonly Point[]): Action {
  const goal = nth(waypoints, -1);
  if (!board.bound) return { type: 'deploy', squad: squad.id, at: goal };
  const target = enemiesOf(board, squad).find((enemy) => areWithin(footprintOf(enemy), [goal], 0));
  if (target && !checkCharger(board, squad) && chargeAt(board, squad, target, reachOf(board, squad)).contact) {
    return { type: 'charge', squad: squad.id, target: target.id };
  }
  const move = moveAlong(board, squad, waypoints) ?? lastStep(board, squad, waypoints);
  return move?.action ?? { type: 'move', squad: squad.id, path: [...waypoints] };
}

export function preview(setup: Setup, view: SquadsView, gesture: Gesture): SquadsPreview {
  const board = boardOf(setup, view);
  const subject = gesture.type === 'drag' ? gesture : gesture.action;
  const squad = board.squads.find(({ id }) => 'squad' in subject && id === subject.squad);
  const action: Action =
    gesture.type === 'action'
      ? gesture.action
      : squad
        ? dragged(board, squad, gesture.waypoints)
        : { type: 'move', squad: gesture.squad, path: gesture.waypoints };
  const refusal = check(setup, view, action);
  const forecast = { move: null, shot: null, melee: null, ...(squad && forecastOf(board, squad, action)) };
  if (forecast.move && squad && gesture.type === 'drag' && action.type === 'move') {
    forecast.move.track.halt = march(board, squad, gesture.waypoints, reachOf(board, squad)).track.halt;
  }
  return { action: refusal ? null : action, refusal, ...forecast, ...(refusal && { shot: null }) };
}
