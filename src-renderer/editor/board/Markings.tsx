// All that follows the pointer. It has a canvas of its own, so that hovering and reshaping repaint nothing else.
import { useMemo, type ReactNode } from 'react';
import { between, distance, pathLength, type Point } from '@shared/geometry/point';
import { centreOf } from '@shared/geometry/polygon';
import { neighbours, nth } from '@shared/lists';
import { lengthText } from '@shared/wording';
import { useApp } from '../../app-state';
import type { View } from '../../table/camera-rig';
import { chalk, closed, type Pen } from '../../table/marks/pen';
import { CHALK, token } from '../../table/theme';
import type { Piece, Placing } from '../chapter';
import { useEditor } from '../draft';
import { Film } from './Film';
import { badgeOf, flaggedIn, type Flagged } from './findings';
import { useHand } from './hand';
import { drawBadge, drawGrip, drawNote, drawPiece, PROBLEM, WARNING, type Note } from './marks';
import { pieceNamed } from './pieces';
import { CORNER_PIXELS } from './placing';

/** A side any shorter has no room for its length, or for the grip that adds a corner. */
const LABELLED_PIXELS = 64;
const INSERT_PIXELS = 14;
const MOST_MESSAGES = 3;

function drawSelected(pen: Pen, piece: Piece, lit: readonly (number | null)[], dragged: boolean): void {
  const grips = piece.grips();
  const corners = grips.filter(({ kind }) => kind === 'corner').map(({ at }) => at);
  const faint = { colour: `${CHALK}bb`, width: 1, dash: [3, 5] };
  if (corners.length > 2) chalk(pen, 'outline' in piece.shape ? closed(corners) : corners, faint);
  drawPiece(pen, piece, token('brass-bright'), dragged ? 0.24 : 0.06);
  grips.forEach((grip, n) => {
    const isCrowded = (): boolean => corners.some((at) => distance(at, grip.at) < INSERT_PIXELS * pen.pixel);
    if (grip.kind === 'insert' && !lit.includes(n) && (dragged || isCrowded())) return;
    if (grip.kind === 'turn' && 'outline' in piece.shape)
      chalk(pen, [(piece.parts ? undefined : piece.anchor) ?? centreOf(piece.shape.outline), grip.at], faint);
    drawGrip(pen, grip, lit.includes(n));
  });
}

/** Returns the lengths to be written. */
function drawPlacing(pen: Pen, { shape }: Placing): Note[] {
  const { corners, stroke, pointer } = useHand.getState();
  const isFreehand = stroke.length > 1 && (shape === 'path' || shape === 'outline');
  const begun = shape === 'line' && corners.length === 0 ? stroke.slice(0, 1) : corners;
  const line = [...begun, ...(isFreehand ? stroke : pointer ? [pointer] : [])];
  chalk(pen, line, { colour: token('brass-bright'), width: 2 });
  if (shape === 'outline' && line.length > 2) chalk(pen, [nth(line, -1), nth(line, 0)], { width: 1.2, dash: [4, 6] });
  const isUnder = (at: Point): boolean => pointer !== null && distance(at, pointer) <= CORNER_PIXELS * pen.pixel;
  begun.forEach((at, n) => drawGrip(pen, { at, kind: 'corner' }, isUnder(at) && (n === 0 || n === begun.length - 1)));
  if (!pointer) return [];
  const sides = neighbours(isFreehand ? begun : line).filter(([a, b]) => distance(a, b) > LABELLED_PIXELS * pen.pixel);
  const total = `${lengthText(pathLength(line))}${line.length > 2 ? ' in all' : ''}`;
  return [
    ...(line.length > 2 ? sides : []).map(([a, b]): Note => ({
      at: between(a, b, 0.5),
      lines: [lengthText(distance(a, b))],
      tone: 'paper',
    })),
    { at: pointer, lines: [line.length > 1 ? total : pointer.map(lengthText).join(', ')], tone: 'dark', gap: 20 },
  ];
}

function wordsOf(pen: Pen, flag: Flagged): Note {
  const { piece, messages, warning } = flag;
  const more = messages.length > MOST_MESSAGES ? [`and ${messages.length - MOST_MESSAGES} more`] : [];
  const lines = [piece.name, ...messages.slice(0, MOST_MESSAGES), ...more];
  return { at: badgeOf(flag, pen.pixel), lines, tone: warning ? 'brass' : 'refused', gap: 16 };
}

export function Markings({ view }: { view: View }): ReactNode {
  const { draft, selected, placing, findings } = useEditor();
  const { drag, hovered, hoveredGrip, grip, pointer, press } = useHand();
  const textScale = useApp((app) => app.settings.textScale);
  const flagged = useMemo(() => flaggedIn(draft, findings ?? []), [draft, findings]);

  function draw(pen: Pen): void {
    const piece = pieceNamed(drag?.draft ?? draft, selected)?.piece;
    const pointed = placing || press || hovered === selected ? undefined : pieceNamed(draft, hovered)?.piece;
    const flags = flagged.filter((flag) => !drag || flag.piece.field !== selected);
    for (const flag of flags) drawPiece(pen, flag.piece, flag.warning ? WARNING : PROBLEM, 0.14, [7, 5]);
    if (pointed) drawPiece(pen, pointed, CHALK, 0.1);
    if (piece && !placing) drawSelected(pen, piece, drag ? [] : [hoveredGrip, grip], drag !== null);
    for (const flag of flags) drawBadge(pen, badgeOf(flag, pen.pixel), flag.warning);

    const spoken = flags.filter((flag) => [selected, hovered].includes(flag.piece.field));
    const notes = placing ? drawPlacing(pen, placing) : drag ? [] : spoken.map((flag) => wordsOf(pen, flag));
    const isNamed = spoken.some((flag) => flag.piece === pointed);
    const reading = drag?.reading ?? (isNamed ? undefined : pointed?.name);
    if (pointer && reading) notes.push({ at: pointer, lines: [reading], tone: 'dark', gap: 20 });
    for (const note of notes) drawNote(pen, view, textScale, note);
  }
  return <Film className="markings" {...{ view, draw }} />;
}
