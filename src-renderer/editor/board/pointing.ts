// The left button on the editor's table: selecting, dragging and drawing.
import { distance, pathLength, step, type Point } from '@shared/geometry/point';
import { boxOf } from '@shared/geometry/polygon';
import { lengthText } from '@shared/wording';
import type { Scenario } from '@shared/scenario/scenario';
import type { Pointing, TableControls } from '../../table/scene';
import type { Copy, Grip, Piece, Placing } from '../chapter';
import { CHAPTERS } from '../chapters';
import { changed, edit, openChapter, select, useEditor } from '../draft';
import { flaggedIn, isOnBadge } from './findings';
import { LET_GO, useHand } from './hand';
import { gripAt, pieceAt, pointsOf } from './picking';
import { pieceNamed, piecesOf } from './pieces';
import { addCorner, CORNER_PIXELS, finish, isEnough } from './placing';
import { nearTable, offset, shifted, simplified, snapped } from './strokes';

/** A drag any shorter is a click by an unsteady hand. */
const STROKE_PIXELS = 14;
const TOLERANCE_PIXELS = 4;
const DOUBLE_CLICK_MILLISECONDS = 400;

const scaleOf = (table: TableControls): number => table.toScreen([1, 0])[0] - table.toScreen([0, 0])[0];

export function selectedPiece(): Piece | undefined {
  const { draft, selected } = useEditor.getState();
  return pieceNamed(draft, selected)?.piece;
}

/** The piece whose stand, or whose stand's plate, the table found under the pointer. */
function pieceOfStand(draft: Scenario, id: string, scale: number): Piece | undefined {
  for (const chapter of CHAPTERS) {
    const plated = piecesOf(draft, chapter).find(({ plate }) => plate === id);
    if (plated) return plated;
    const stand = chapter.scene(draft).stands?.find((each) => each.id === id);
    if (stand)
      return pieceAt(piecesOf(draft, chapter), step(stand.pose.at, stand.pose.facing, -stand.depth / 2), scale);
  }
  return undefined;
}

function pieceUnder({ at, stand }: Pointing, scale: number): Piece | undefined {
  const { draft, chapter, selected, findings } = useEditor.getState();
  const flag = flaggedIn(draft, findings ?? []).find((each) => isOnBadge(each, at, 1 / scale));
  if (flag) return flag.piece;
  const among = (open: boolean): Piece | undefined => {
    const pieces = CHAPTERS.filter(({ id }) => (id === chapter) === open).flatMap((each) => piecesOf(draft, each));
    return pieceAt(pieces, at, scale, selected);
  };
  return among(true) ?? (stand === null ? undefined : pieceOfStand(draft, stand, scale)) ?? among(false);
}

function hover(pointing: Pointing, scale: number): void {
  const piece = selectedPiece();
  const hoveredGrip = piece ? gripAt(piece.grips(), piece.shape, pointing.at, scale) : null;
  const hovered = (hoveredGrip === null ? pieceUnder(pointing, scale) : piece)?.field ?? null;
  useHand.setState({ hovered, hoveredGrip });
}

export function removeGrip(grip: Grip): void {
  edit((copy) => grip.remove?.(copy));
  useHand.setState({ grip: null, hoveredGrip: null });
}

function pickUp({ at, alt }: Pointing): void {
  const { draft, chapter } = useEditor.getState();
  const { hovered, hoveredGrip } = useHand.getState();
  const grip = selectedPiece()?.grips()[hoveredGrip ?? -1];
  if (grip && alt) removeGrip(grip);
  else if (grip) useHand.setState({ press: { at, on: 'grip' }, grip: hoveredGrip });
  else {
    // Another chapter's piece takes a click but not a drag, which pans the table as it does on open ground.
    const isOwn = pieceNamed(draft, hovered)?.chapter.id === chapter;
    if (isOwn) select(hovered);
    useHand.setState({ press: { at, on: isOwn ? 'piece' : 'table' }, grip: null });
  }
}

function preview(change: (copy: Copy) => void, read: (draft: Scenario) => string): void {
  const draft = changed(useEditor.getState().draft, change);
  useHand.setState({ drag: { change, draft, reading: read(draft) } });
}

const placeText = ([x, y]: Point): string => `${lengthText(x)}, ${lengthText(y)}`;

function extentText(piece: Piece | undefined): string {
  if (!piece) return '';
  const { left, top, right, bottom } = boxOf(pointsOf(piece.shape));
  return piece.reading ?? `${lengthText(right - left)} × ${lengthText(bottom - top)}`;
}

function dragGrip({ field }: Piece, grip: Grip, by: Point, whole: boolean): void {
  const exact = nearTable(shifted(grip.at, by), useEditor.getState().draft.table);
  const to = grip.kind === 'turn' ? exact : snapped(exact, whole);
  preview(
    (copy) => grip.drag(copy, to),
    (draft) => {
      const piece = pieceNamed(draft, field)?.piece;
      if (grip.kind === 'turn') return piece?.reading ?? '';
      return grip.kind === 'size' ? extentText(piece) : placeText(to);
    },
  );
}

function dragPiece(piece: Piece, travel: Point, whole: boolean): void {
  const anchor = piece.anchor ?? [0, 0];
  const to = snapped(shifted(anchor, travel), whole);
  const by = shifted([0, 0], offset(anchor, to));
  const isPlaced = piece.anchor && !piece.grips().some(({ kind }) => kind === 'corner');
  preview(
    (copy) => piece.move?.(copy, by),
    () => (isPlaced ? placeText(to) : `Moved ${lengthText(Math.hypot(...by))}`),
  );
}

function dragOn({ at, shift }: Pointing, table: TableControls): void {
  const { press, grip } = useHand.getState();
  if (!press) return;
  const piece = selectedPiece();
  const held = press.on === 'grip' ? piece?.grips()[grip ?? -1] : undefined;
  const travel = offset(press.at, nearTable(at, useEditor.getState().draft.table));
  if (piece && held) dragGrip(piece, held, travel, shift);
  else if (press.on === 'piece' && piece?.move) dragPiece(piece, travel, shift);
  else table.panBy((press.at[0] - at[0]) * scaleOf(table), (press.at[1] - at[1]) * scaleOf(table));
}

function drop({ dragging }: Pointing): void {
  const { press, drag, hovered } = useHand.getState();
  useHand.setState(LET_GO);
  if (drag) {
    edit(drag.change);
    useHand.setState({ grip: null });
  } else if (press?.on === 'table' && !dragging) {
    const other = pieceNamed(useEditor.getState().draft, hovered);
    if (other) openChapter(other.chapter.id);
    select(other?.piece.field ?? null);
  }
}

function handle(pointing: Pointing, table: TableControls): void {
  if (pointing.type === 'up') drop(pointing);
  else if (pointing.dragging) dragOn(pointing, table);
  if (!useHand.getState().press) hover(pointing, scaleOf(table));
  if (pointing.type === 'down') pickUp(pointing);
}

let lastPlaced = { at: [0, 0] as Point, time: -Infinity };

function click(placing: Placing, at: Point, scale: number): void {
  const reach = CORNER_PIXELS / scale;
  // The second half of a double click must not put down, or begin, another.
  if (performance.now() - lastPlaced.time < DOUBLE_CLICK_MILLISECONDS && distance(lastPlaced.at, at) <= reach) return;
  const before = useEditor.getState().draft;
  addCorner(placing, at, reach);
  if (useEditor.getState().draft !== before) lastPlaced = { at, time: performance.now() };
}

function endStroke(placing: Placing, from: Point, to: Point, { shift }: Pointing, scale: number): void {
  const { corners, stroke } = useHand.getState();
  useHand.setState(LET_GO);
  if (placing.shape === 'point' || pathLength(stroke) * scale < STROKE_PIXELS) {
    click(placing, to, scale);
    return;
  }
  if (placing.shape === 'line') {
    const start = corners[0] ?? snapped(from, shift);
    if (distance(start, to) * scale > CORNER_PIXELS) finish(placing, [start, to]);
    return;
  }
  const isWhole = corners.length === 0;
  const drawn = simplified(stroke, Math.max(0.1, TOLERANCE_PIXELS / scale), isWhole && placing.shape === 'outline');
  const points = [...corners, ...drawn.map((point) => snapped(point, shift))].filter(
    (point, n, all) => String(point) !== String(all[n - 1]),
  );
  if (isWhole && isEnough(placing, points)) finish(placing, points);
  else useHand.setState({ corners: points });
}

function draw(placing: Placing, pointing: Pointing, at: Point, scale: number): void {
  const { press, stroke } = useHand.getState();
  if (pointing.type === 'down') useHand.setState({ press: { at, on: 'table' }, stroke: [at] });
  else if (press && pointing.type === 'up') endStroke(placing, press.at, snapped(at, pointing.shift), pointing, scale);
  else if (press && pointing.dragging) useHand.setState({ stroke: [...stroke, at] });
}

export function takePointing(pointing: Pointing, table: TableControls): void {
  if (pointing.type === 'leave') {
    useHand.setState({ ...LET_GO, pointer: null, byKeys: false, hovered: null, hoveredGrip: null });
    return;
  }
  if (pointing.type === 'down' && document.activeElement instanceof HTMLElement) document.activeElement.blur();
  const { draft, placing } = useEditor.getState();
  const at = nearTable(pointing.at, draft.table);
  useHand.setState({ pointer: snapped(at, pointing.shift), byKeys: false });
  if (placing) draw(placing, pointing, at, scaleOf(table));
  else handle(pointing, table);
}
