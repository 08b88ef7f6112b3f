// C8: reserves and garrisons.
import { refused } from '@main/engine/refused';
import { buildingAt, type Ground } from '@shared/geometry/ground';
import { linesBeside } from '@shared/geometry/cover';
import { clamp, distance, step, type Point, type Pose } from '@shared/geometry/point';
import { areWithin, isWithin, rectangle } from '@shared/geometry/polygon';
import type { Refusal } from '@shared/protocol/battle';
import { footprintOf } from '@shared/systems/colors/shapes';
import { POST, RESERVE } from '@shared/systems/colors/tables';
import { isSkirmishing, type Company } from '@shared/systems/colors/units';
import { counted, lengthText } from '@shared/wording';
import { inchesBehind, mainLineOf } from './battalions';
import { isEngaged, type Board } from './board';
import { mayGoIndoors } from './placing';

/** C8.1: whether it would be the right distance behind the line, at that point. */
function checkStation(board: Board, company: Company, at: Point): Refusal | null {
  const line = mainLineOf(board, company);
  if (!line) return refused('no-line', 'C8.1', `There is no line for ${company.name} to stand behind.`);
  const behind = inchesBehind(line, at);
  if (isWithin(RESERVE.nearest, behind) && isWithin(behind, RESERVE.farthest)) return null;
  const shown = behind < RESERVE.nearest ? Math.floor(behind * 10) / 10 : Math.ceil(behind * 10) / 10;
  const where = behind < 0 ? 'ahead of it' : `${lengthText(shown)} behind`;
  return {
    ...refused(
      'reserve-station',
      'C8.1',
      `A reserve stands 20″ to 100″ behind the line, and ${company.name} would be ${where}.`,
    ),
    measure: { from: at, to: step(at, line.facing, behind), inches: Math.abs(behind) },
  };
}

/** C8.1: whether it may be a reserve where it stands, beside those that its regiment already has. */
export function checkReserves(board: Board, company: Company): Refusal | null {
  if (isSkirmishing(company) || company.post || company.indoors || isEngaged(board, company)) {
    return refused('reserve-busy', 'C8.1', `${company.name} has another duty, and cannot be a reserve.`);
  }
  const regiment = board.companies.filter((each) => each.regiment === company.regiment);
  const most = Math.floor(regiment.length * RESERVE.share + 1e-9);
  if (regiment.filter(({ id, reserve }) => reserve && id !== company.id).length >= most) {
    const limit = most === 0 ? 'no reserve' : `at most ${most} in reserve`;
    return refused(
      'reserve-limit',
      'C8.1',
      `A regiment of ${counted(regiment.length, 'company', 'companies')} may have ${limit}.`,
    );
  }
  return checkStation(board, company, company.at);
}

/** C8.1: where a reserve that has no other wish must go, to keep its distance as the line moves. */
export function stationOf(board: Board, company: Company): Pose | null {
  const line = mainLineOf(board, company);
  if (!line) return null;
  const behind = inchesBehind(line, company.at);
  const wanted = clamp(behind, RESERVE.nearest, RESERVE.farthest);
  return wanted === behind ? null : { at: step(company.at, line.facing, behind - wanted), facing: line.facing };
}

const squareAbout = (point: Point, half: number): ReturnType<typeof rectangle> =>
  rectangle({ at: step(point, 0, half), facing: 0 }, half * 2, half * 2);

/** C8.2: a building, crossing, work or boundary lies at the point, or just beside it. */
export const isPost = (ground: Ground, point: Point): boolean =>
  buildingAt(ground, point) !== undefined ||
  ground.crossings.some(({ outline }) => areWithin(outline, [point], POST.beside)) ||
  linesBeside(ground, squareAbout(point, POST.beside - 1)).length > 0;

export function checkPost(board: Board, company: Company, at: Point): Refusal | null {
  if (!isPost(board.ground, at)) {
    return refused(
      'no-post',
      'C8.2',
      'A post must be a building, a bridge or ford, a work, a wall, a fence or a hedge.',
    );
  }
  const building = buildingAt(board.ground, at);
  if (building && !mayGoIndoors(company))
    return refused('not-on-foot', 'C8.3', 'Only men on foot may hold a building.');
  const holder = board.companies.find((each) => building && each.indoors?.id === building.id && each.id !== company.id);
  return holder?.side === company.side
    ? refused('building-held', 'T2', `${holder.name} already holds that building.`)
    : null;
}

export const hasReached = (company: Company, post: Point): boolean =>
  areWithin(footprintOf(company), [post], POST.beside);

/** C8.1, C8.2: a move that needs no orders. */
export function checkFreeMove(board: Board, company: Company, { at }: Pose): Refusal | null {
  if (company.reserve === true) return checkStation(board, company, at);
  if (!company.post)
    return refused(
      'needs-orders',
      'C8.1',
      `${company.name} is neither a reserve nor a garrison, and moves only by orders.`,
    );
  const within = company.indoors
    ? areWithin(company.indoors.outline, [at], 0)
    : isWithin(distance(at, company.post), POST.along) && isPost(board.ground, at) && !buildingAt(board.ground, at);
  return within ? null : refused('leaves-post', 'C8.2', `${company.name} may not leave its post until it is sent for.`);
}
