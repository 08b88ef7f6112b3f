// What a key and a button can both do to a piece.
import type { Piece } from '../chapter';
import { edit, select } from '../draft';

export function removePiece(piece: Piece): void {
  edit((copy) => piece.remove(copy));
  select(null);
}

export function duplicatePiece(piece: Piece): void {
  const twin = { field: piece.field };
  edit((copy) => (twin.field = piece.duplicate?.(copy) ?? piece.field));
  select(twin.field);
}
