// Every chapter's pieces, and which of them a field belongs to.
import type { Scenario } from '@shared/scenario/scenario';
import type { Chapter, Piece } from '../chapter';
import { CHAPTERS } from '../chapters';

const known = new WeakMap<Scenario, Map<Chapter, Map<string, Piece>>>();

function piecesByField(draft: Scenario, chapter: Chapter): Map<string, Piece> {
  const chapters = known.get(draft) ?? new Map<Chapter, Map<string, Piece>>();
  const pieces = chapters.get(chapter) ?? new Map(chapter.pieces(draft).map((piece) => [piece.field, piece]));
  known.set(draft, chapters.set(chapter, pieces));
  return pieces;
}

interface Owned {
  piece: Piece;
  chapter: Chapter;
}

export const piecesOf = (draft: Scenario, chapter: Chapter): Piece[] => [...piecesByField(draft, chapter).values()];

/** The piece that is exactly this field. */
export function pieceNamed(draft: Scenario, field: string | null): Owned | undefined {
  if (field === null) return undefined;
  for (const chapter of CHAPTERS) {
    const piece = piecesByField(draft, chapter).get(field);
    if (piece) return { piece, chapter };
  }
  return undefined;
}

/** The innermost piece that a field lies in, such as the wood of `table.terrain[3].outline[2]`. */
export function pieceFor(draft: Scenario, field: string): Owned | undefined {
  const whole = field.slice(0, Math.max(0, field.lastIndexOf('.'), field.lastIndexOf('[')));
  return pieceNamed(draft, field) ?? (whole === '' ? undefined : pieceFor(draft, whole));
}
