// C7: how skirmishers move.
import { sectorOf } from '@shared/geometry/arcs';
import { bearing, clamp, step } from '@shared/geometry/point';
import { areWithin, boxOf, gapBetween } from '@shared/geometry/polygon';
import { upTo } from '@shared/lists';
import { entryOf } from '@shared/scenario/ids';
import type { Orders } from '@shared/systems/colors/orders';
import { depthOf, footprintOf, frontageOf, middleOf, standsOf } from '@shared/systems/colors/shapes';
import { SKIRMISH, SUPPORT } from '@shared/systems/colors/tables';
import type { Company } from '@shared/systems/colors/units';
import { inchesBehind, mainLineOf } from '../battalions';
import { formedEnemiesOf, nearestOf, type Board } from '../board';
import { ontoTable } from '../placing';
import { mayMeet } from '../ranges';
import { extend, marchOf, type March } from './march';
import { walk } from './rates';

/** C7.2: the formed enemies that are too near. */
export function threatsTo(board: Board, company: Company): Company[] {
  const footprint = footprintOf(company);
  const reach = boxOf(footprint, SKIRMISH.keepsOff);
  return formedEnemiesOf(board, company).filter(
    (enemy) => mayMeet(enemy, reach) && areWithin(footprintOf(enemy), footprint, SKIRMISH.keepsOff - 0.01),
  );
}

/** C7.5 */
export function mayReform(board: Board, company: Company): boolean {
  const line = mainLineOf(board, company);
  return line ? inchesBehind(line, company.at) > 0.5 : threatsTo(board, company).length === 0;
}

const STRIDE = 0.25;

/** C7.2: in place of its orders, unless they take it clear. Null if no formed enemy is too near. */
export function fallBack(board: Board, ordered: March): March | null {
  const { company } = ordered;
  const threats = threatsTo(board, company);
  const nearest = nearestOf(company, threats);
  const reforms = ordered.forms?.formation === 'line' && mayReform(board, company);
  if (!nearest || reforms || threatsTo(board, ordered.mover).length === 0) return null;
  const { from, to } = gapBetween(footprintOf(nearest), footprintOf(company));
  const inFront = sectorOf(company, frontageOf(company), depthOf(company), middleOf(nearest)) === 'front';
  const overrun = areWithin(footprintOf(nearest), footprintOf(company), 0.01);
  const heading = overrun ? nearest.facing : inFront ? company.facing + 180 : bearing(from, to);
  const { inches, wooded } = walk(board.ground, company, heading, 'ordinary', 1);
  const after = (gone: number): Company => ontoTable(board.ground, { ...company, at: step(company.at, heading, gone) });
  const enough = upTo(Math.floor(inches / STRIDE)).find((n) => threatsTo(board, after((n + 1) * STRIDE)).length === 0);
  const march = { ...marchOf(company, 'falls-back'), wooded };
  extend(march, after(enough === undefined ? inches : (enough + 1) * STRIDE));
  return march;
}

/** C7.1 */
export const mostSupportOf = (company: Company): number => Math.floor(standsOf(company) / 3);

/** C7.1: the reserve keeps between the line and the main body, and joins the line when there is no room for it. */
export function keepSupport(board: Board, company: Company, orders: Orders): void {
  const wanted = company.formation === 'skirmish' ? entryOf(orders.supports, company.id) : undefined;
  const line = wanted && mainLineOf(board, company);
  const room = line ? -inchesBehind(line, company.at) - depthOf(company) - 0.5 : SUPPORT.farthest;
  const stands = Math.min(wanted?.stands ?? 0, mostSupportOf(company));
  const behind = Math.floor(clamp(wanted?.behind ?? 0, SUPPORT.nearest, room) * 10) / 10;
  const support = stands > 0 && room >= SUPPORT.nearest ? { stands, behind } : null;
  if (support?.stands === company.support?.stands && support?.behind === company.support?.behind) return;
  Object.assign(company, ontoTable(board.ground, { ...company, support }));
}
