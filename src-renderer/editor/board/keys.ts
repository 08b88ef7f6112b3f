// The keyboard's route to all that the pointer does on the editor's table.
import { distance, type Point } from '@shared/geometry/point';
import { least, nth } from '@shared/lists';
import { isDialogOpen, isTyping } from '../../commands';
import { ARROWS } from '../../screens/battle/camera-keys';
import type { KeyPress } from '../../screens/battle/stage';
import type { TableControls } from '../../table/scene';
import type { Piece, Placing } from '../chapter';
import { CHAPTERS } from '../chapters';
import { addPiece, edit, removePiece, seek, select, startPlacing, useEditor } from '../draft';
import { LET_GO, toggleGrid, useHand } from './hand';
import { pointsOf } from './picking';
import { piecesOf } from './pieces';
import { addCorner, finish, takeCornerBack } from './placing';
import { removeGrip, selectedPiece } from './pointing';
import { nearTable, shifted, snapped } from './strokes';

const PAN_PIXELS = 80;
/** The keyboard's pointer may go this far off the table, for a road to run off it. */
const POINTER_MARGIN = 1;
const TURNS: Record<string, number | undefined> = { '[': -15, ']': 15, '{': -1, '}': 1 };

function strideOf({ key, shift }: KeyPress): Point | undefined {
  const arrow = ARROWS[key];
  return arrow && (shift ? [arrow[0] / 10, arrow[1] / 10] : arrow);
}

/** The index after `now`, or with Shift the one before, going round. */
const cycled = (now: number, count: number, { shift }: KeyPress): number =>
  shift ? (now <= 0 ? count : now) - 1 : (now + 1) % count;

/** Backs out of one thing at a time. */
function cancel(): boolean {
  const { press, corners, grip } = useHand.getState();
  const { placing, selected } = useEditor.getState();
  if (press) useHand.setState(LET_GO);
  else if (corners.length > 0) useHand.setState({ corners: [] });
  else if (placing) startPlacing(null);
  else if (grip !== null) useHand.setState({ grip: null });
  else if (selected !== null) select(null);
  else return false;
  return true;
}

function placingKey(placing: Placing, press: KeyPress, table: TableControls): boolean {
  const { pointer, byKeys, corners } = useHand.getState();
  const size = useEditor.getState().draft.table;
  const stride = strideOf(press);
  const point = (by: Point): void => {
    const from = pointer ?? corners.at(-1) ?? snapped([size.width / 2, size.height / 2], true);
    const to = nearTable(shifted(from, by), size, POINTER_MARGIN);
    useHand.setState({ pointer: to, byKeys: true });
    table.reveal([to], 0);
  };
  if (stride) point(stride);
  else if (press.key === 'Backspace') takeCornerBack();
  else if (press.key !== 'Enter') return false;
  else if (pointer && (byKeys || corners.length === 0)) addCorner(placing, pointer, 0);
  else if (corners.length > 0) finish(placing);
  else point([0, 0]);
  return true;
}

function nudge(piece: Piece, by: Point, table: TableControls): void {
  const grips = piece.grips();
  const grip = grips[useHand.getState().grip ?? -1];
  const run = `nudge ${piece.field}`;
  if (!grip) {
    edit((copy) => piece.move?.(copy, by), run);
    const moved = selectedPiece();
    if (moved) table.reveal(moved.anchor ? [moved.anchor] : pointsOf(moved.shape), 0);
    return;
  }
  const to = nearTable(snapped(shifted(grip.at, by)), useEditor.getState().draft.table);
  edit((copy) => grip.drag(copy, to), run);
  table.reveal([to], 0);
  if (grip.kind !== 'insert') return;
  // It has become a corner, and the keys go on working that.
  const after = selectedPiece()?.grips() ?? [];
  const corner = least(after, ({ at }) => distance(at, to));
  useHand.setState({ grip: corner ? after.indexOf(corner) : null });
}

function pieceKey(piece: Piece, press: KeyPress, table: TableControls): boolean {
  const { grip, hoveredGrip } = useHand.getState();
  const grips = piece.grips();
  const [stride, degrees] = [strideOf(press), TURNS[press.key]];
  if (stride) nudge(piece, stride, table);
  else if (degrees) edit((copy) => piece.turn?.(copy, degrees), `turn ${piece.field}`);
  else if (press.key === 'c' && grips.length > 0) {
    const next = cycled(grip ?? -1, grips.length, press);
    useHand.setState({ grip: next });
    table.reveal([nth(grips, next).at], 0);
  } else if (press.key === 'Delete' || press.key === 'Backspace') {
    const held = grips[grip ?? hoveredGrip ?? -1];
    if (held?.kind === 'corner') removeGrip(held);
    else removePiece(piece.remove);
  } else return false;
  return true;
}

function selectNext(press: KeyPress): void {
  const { draft, chapter, selected } = useEditor.getState();
  const fields = CHAPTERS.flatMap((each) => (each.id === chapter ? piecesOf(draft, each) : [])).map(
    ({ field }) => field,
  );
  const next = fields[cycled(fields.indexOf(selected ?? ''), fields.length, press)];
  if (next === undefined) return;
  startPlacing(null);
  seek(next);
}

/** Returns whether it took the key. */
export function takeKey(press: KeyPress, table: TableControls): boolean {
  const { placing } = useEditor.getState();
  // While a tool is in hand, the selection is not shown.
  const piece = placing ? undefined : selectedPiece();
  const arrow = ARROWS[press.key];
  if (press.key === 'Escape') return cancel();
  if (useHand.getState().press) return false;
  if (press.control) {
    if (press.key === 'd' && piece?.duplicate) addPiece(piece.duplicate);
    return press.key === 'd';
  }
  if (placing && placingKey(placing, press, table)) return true;
  if (piece && pieceKey(piece, press, table)) return true;
  if (press.key === 'n') selectNext(press);
  else if (press.key === 'g') toggleGrid();
  else if (arrow) table.panBy(arrow[0] * PAN_PIXELS, arrow[1] * PAN_PIXELS);
  else return false;
  return true;
}

/** Null for a key that belongs to a dialog, or to the control that has the focus. */
export function pressOf(event: KeyboardEvent): KeyPress | null {
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  const isOn = (selector: string): boolean => event.target instanceof Element && event.target.matches(selector);
  // Many keyboards type a bracket with Alt, or with AltGr, which Windows reports as Ctrl and Alt.
  if (event.defaultPrevented || (event.altKey && !TURNS[key]) || isTyping(event) || isDialogOpen()) return null;
  if (ARROWS[key] ? isOn('input, [role=tab]') : key === 'Enter' && isOn('button, summary, input')) return null;
  if (event.repeat && !ARROWS[key] && !TURNS[key]) return null;
  return { key, shift: event.shiftKey, control: (event.ctrlKey || event.metaKey) && !event.altKey };
}
