// With no tool in hand: picking a row on the table, and what the one sentence says.
import type { Pointer } from '../../../play/desk';
import { idlePointing } from '../../../play/tools/idle';
import { dragTool } from '../../../play/tools/move';
import { turnTool } from '../../../play/tools/turn';
import type { Pointing } from '../../../table/scene';
import type { Pad } from '../sheet/pad';
import { writingOf } from '../sheet/palette';
import { moverOf, turnerOf } from './march';
import { moveRefusal, proceed } from './orders';
import { companyOf } from '../names';
import type { Piece } from './pieces';
import { choicesOf, sentenceOf } from './prompts';
import { sightingOf, targetTool } from './target';
import type { Desk, Tool } from './tool';

/** A plate may be that of a battalion which the sheet has since split or joined, or of a battery, which is none. */
const pieceAt = ({ orderable }: Desk, stand: string | null): Piece | undefined =>
  orderable.find(({ id }) => id === stand) ??
  orderable.find(({ regiment }) => ['', ':left', ':right'].some((wing) => stand === regiment + wing));

/** A battalion that is selected is dragged by any of its companies. */
function grasped(desk: Desk, { stand }: Pointing): Piece | undefined {
  const [selected] = desk.selection;
  return selected?.companies.some(({ id }) => id === stand) ? selected : pieceAt(desk, stand);
}

export function choose(pad: Pad, desk: Desk, piece: Piece): void {
  const { tab } = pad.state;
  pad.store.setState({ cursor: null, tab: piece.kind === 'officer' ? 'Staff' : tab === 'Staff' ? 'Orders' : tab });
  desk.select([piece.id]);
  desk.take(null);
}

function click(pad: Pad, desk: Desk, { stand, handle, shift }: Pointing): void {
  const piece = pieceAt(desk, stand);
  const enemy = stand === null ? undefined : companyOf(desk.view, stand);
  const writing = writingOf(pad, desk);
  if (piece) choose(pad, desk, piece);
  else if (enemy && writing && writing.piece.kind !== 'officer' && !shift) {
    pad.store.setState({ tab: 'Fire', reading: false });
    desk.take(targetTool(writing, enemy.id));
  } else if (enemy) desk.select([enemy.id]);
  else if (!handle) {
    const regiment = desk.selection[0]?.regiment;
    const whole = desk.orderable.find((each) => each.regiment === regiment) ?? desk.orderable[0];
    if (whole) choose(pad, desk, whole);
  }
}

function drag(pad: Pad, desk: Desk, pressed: Pointing): Tool | null {
  const [selected] = desk.selection;
  if (pressed.handle && selected) return turnTool(turnerOf(pad, selected), pressed.handle);
  const piece = grasped(desk, pressed);
  if (!piece) return null;
  if (piece !== selected) choose(pad, desk, piece);
  const refusal = moveRefusal(desk, piece);
  if (refusal) desk.refuse(refusal);
  return refusal ? null : dragTool(desk, moverOf(pad, desk, piece), pressed.at);
}

/** A turn that has stopped, or a sheet that is refused, has something more pressing to say. */
function sighted(pad: Pad, desk: Desk, { hover }: Pointer): string | undefined {
  const enemy = hover === null ? undefined : companyOf(desk.view, hover);
  if (!enemy || enemy.side === desk.seat || desk.decision !== 'orders' || pad.state.preview?.refusal) return undefined;
  const writing = writingOf(pad, desk);
  return writing && writing.piece.kind !== 'officer' ? sightingOf(writing, enemy) : undefined;
}

export const idleTool = (pad: Pad, desk: Desk, pointer: Pointer): Tool => ({
  name: 'idle',
  gesture: null,
  prompt: sighted(pad, desk, pointer) ?? sentenceOf(pad, desk),
  cursor: pieceAt(desk, pointer.hover) ? 'grab' : undefined,
  choices: (now) => choicesOf(pad, now),
  point: idlePointing(pointer, {
    press: () => undefined,
    click: (now, pointing) => click(pad, now, pointing),
    drag: (now, pressed) => drag(pad, now, pressed),
  }),
  key(now, { key }) {
    const choice = choicesOf(pad, now).find(({ shortcut }) => shortcut?.toLowerCase() === key);
    if (choice) choice.onPress();
    else if (key === 'Enter' || key === 'e') proceed(pad, now);
    else return false;
    return true;
  },
});
