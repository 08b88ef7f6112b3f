// What each cell of the sheet shows.
import type { Refusal } from '@shared/protocol/battle';
import { entryOf } from '@shared/scenario/ids';
import type { Hindrance } from '@shared/systems/colors/events';
import { chargeIn, HALT, type Cell, type Sheet } from '@shared/systems/colors/orders';
import type { ColorsPreview, Leg } from '@shared/systems/colors/view';
import { hindranceText } from '../names';
import { soleOf, type Piece } from '../tools/pieces';
import type { Desk } from '../tools/tool';
import { cellAt } from './changes';

export interface Shown {
  /** Null for an impulse that is past. */
  cell: Cell | null;
  /** It is not written here, but follows from the battalion's row, or from an earlier charge. */
  follows: boolean;
  fault: Refusal | null;
  /** Why it is stopped short, in words. */
  stopped: string | null;
}

/** To reach the enemy is what a charge is for. */
export const hindranceOf = ({ cell, stopped }: Leg): Hindrance | null =>
  stopped === 'enemy' && chargeIn(cell) ? null : stopped;

/** C8.1: what a reserve does for want of orders, in two words. */
export function freedomOf(sheet: Sheet, piece: Piece): readonly [string, string] | null {
  if (entryOf(sheet.moves, piece.id)) return ['Moves', 'freely'];
  const reserve = soleOf(piece)?.reserve === true || sheet.reserves.includes(piece.id);
  return reserve && !entryOf(sheet.rows, piece.id) ? ['Keeps', 'station'] : null;
}

function battalionCell(
  { view, seat }: Desk,
  sheet: Sheet,
  { id, companies }: Piece,
  impulse: number,
): Cell | undefined {
  const charge = entryOf(sheet.rows, id)?.slice(0, impulse).find(chargeIn);
  const steps = companies.map((company) => entryOf(view.orders[seat]?.queues, company.id)?.[impulse - view.impulse]);
  return charge ?? steps.find((step) => step?.battalion === id)?.cell;
}

export function shownAt(desk: Desk, sheet: Sheet, preview: ColorsPreview | null, piece: Piece, impulse: number): Shown {
  const first = desk.view.impulse;
  if (impulse < first) return { cell: null, follows: false, fault: null, stopped: null };
  const written = cellAt(sheet, piece.id, impulse);
  const leg = entryOf(preview?.forecast?.legs, piece.id)?.[impulse - first];
  const implied = piece.kind === 'battalion' ? battalionCell(desk, sheet, piece, impulse) : leg?.cell;
  const standing = desk.decision === 'adjust' && implied && !leg?.follows;
  const fault = preview?.faults.find((each) => each.to === piece.id && (each.impulse ?? first) === impulse);
  const hindrance = leg && hindranceOf(leg);
  return {
    cell: written ?? implied ?? HALT,
    follows: !written && !standing && (piece.kind === 'company' || implied !== undefined),
    fault: fault?.refusal ?? null,
    stopped: hindrance ? hindranceText(hindrance, leg.ghost) : null,
  };
}
