// The buttons under the table, and the keys that have no button there.
import { ArrowRightToLine, Crosshair, Move, Repeat, RotateCw, ScrollText, NotebookPen } from 'lucide-react';
import { clamp } from '@shared/geometry/point';
import type { Refusal } from '@shared/protocol/battle';
import { entryOf } from '@shared/scenario/ids';
import { IMPULSES } from '@shared/systems/colors/tables';
import { useApp } from '../../../app-state';
import { after, doing, refusing } from '../../../play/desk';
import { taking } from '../../../play/orders';
import { moveTool } from '../../../play/tools/move';
import { turnTool } from '../../../play/tools/turn';
import { firing } from '../sheet/changes';
import { TABS, type Pad } from '../sheet/pad';
import { give, orderRefusal, rowRefusal, strikeOut, writingOf, type Writing } from '../sheet/palette';
import { ORDER_TYPES, ORDERS } from '../sheet/words';
import { moverOf, turnerOf } from './march';
import { soleOf, type Piece } from './pieces';
import { targetTool } from './target';
import type { Colors, Desk, Order } from './tool';

const NO_ONE = refusing('C3.1', 'Choose a company or the battalion first.');

/** Enter: ends a deployment, seals a sheet, or carries on. */
export function proceed(pad: Pad, desk: Desk): void {
  const through = !useApp.getState().settings.stepwise;
  if (desk.decision === 'deploy') desk.commit(doing({ type: 'end' }));
  else if (desk.decision === 'watch') desk.commit(doing({ type: 'carry-on', through, pursue: pad.state.pursue }));
  else pad.seal(desk);
}

/** C1.6, C8: officers, reserves and garrisons have some freedom whatever their orders. */
export function moveRefusal(desk: Desk, piece: Piece | undefined): Refusal | null {
  if (!piece) return NO_ONE;
  const company = soleOf(piece);
  const free = desk.decision === 'deploy' || piece.kind === 'officer' || company?.reserve === true || company?.post;
  return free ? null : rowRefusal(desk, piece);
}

function sheetOrders(pad: Pad, desk: Desk): Order[] {
  const writing = writingOf(pad, desk);
  const aside = pad.state.reading || !writing;
  const gapped = Boolean(pad.state.preview?.forecast?.gaps.length);
  const sealed = desk.decision === 'adjust' ? refusing('C2.2', 'This turn’s orders are sealed.') : null;
  return [
    {
      tool: 'target',
      key: 'V',
      label: 'Target',
      icon: <Crosshair />,
      refusal: writing && writing.piece.kind !== 'officer' ? null : NO_ONE,
      give() {
        pad.store.setState({ tab: 'Fire', reading: false });
        desk.take(writing && targetTool(writing));
      },
    },
    {
      tool: 'repeat',
      key: 'T',
      label: 'Repeat last turn',
      icon: <Repeat />,
      refusal: sealed ?? (desk.view.lastSheets[desk.seat] ? null : refusing('C2.1', 'No orders have been given yet.')),
      give: () => pad.edit(desk, { type: 'repeat' }),
    },
    {
      tool: 'close-gaps',
      key: 'J',
      label: 'Close gaps',
      icon: <ArrowRightToLine />,
      refusal: sealed ?? (gapped || desk.options.gaps.length > 0 ? null : refusing('C1.4', 'The line has no gaps.')),
      likeliest: pad.state.preview?.refusal?.code === 'gap',
      give: () => pad.edit(desk, { type: 'close-gaps' }),
    },
    {
      tool: 'log',
      key: 'Y',
      label: aside ? 'Sheet' : 'Log',
      icon: aside ? <NotebookPen /> : <ScrollText />,
      refusal: null,
      give() {
        pad.store.setState({ reading: !aside });
        if (!writing) desk.select(desk.orderable.slice(0, 1).map(({ id }) => id));
      },
    },
  ];
}

export function ordersOf(pad: Pad, desk: Desk | null): Order[] {
  if (!desk || desk.decision === 'watch') return [];
  const [piece] = desk.selection;
  const refusal = moveRefusal(desk, piece);
  const unturnable = piece?.kind === 'officer' || piece?.indoors;
  return [
    {
      tool: 'move',
      key: 'M',
      label: desk.decision === 'deploy' ? 'Place' : 'March',
      icon: <Move />,
      refusal,
      give: taking<Colors>((now, unit) => moveTool(now, moverOf(pad, now, unit))),
    },
    {
      tool: 'turn',
      key: 'W',
      label: 'Face',
      icon: <RotateCw />,
      refusal: unturnable ? refusing(piece.indoors ? 'C8.3' : 'C1.6', `${piece.name} has no front to turn.`) : refusal,
      give: taking<Colors>((_, unit) => turnTool(turnerOf(pad, unit))),
    },
    ...(desk.decision === 'deploy' ? [] : sheetOrders(pad, desk)),
  ];
}

/** From the whole row to its first cell, and on along it. */
function stepCursor({ pad, desk, cursor }: Writing, by: number): void {
  const first = desk.view.impulse;
  const impulse = cursor.impulse + (cursor.onward && cursor.impulse === first && by > 0 ? 0 : by);
  const next = { ...cursor, impulse: clamp(impulse, first, IMPULSES), onward: impulse < first, place: 0 };
  pad.store.setState({ cursor: next, tab: 'Orders' });
}

/** Returns whether it took the key. */
export function sheetKey(pad: Pad, desk: Desk, key: string): boolean {
  const writing = writingOf(pad, desk);
  if (!writing) return false;
  const type = ORDER_TYPES.find((each) => ORDERS[each].key.toLowerCase() === key);
  const refusal = type && orderRefusal(writing, type);
  const firers = writing.piece.companies.map(({ id }) => id);
  const holding = firers.every((id) => entryOf(writing.sheet.fire, id)?.hold);
  if (refusal) desk.refuse(refusal);
  else if (type) give(writing, type);
  else if (key === ',' || key === '.') stepCursor(writing, key === '.' ? 1 : -1);
  else if (key === 'Delete' || key === 'Backspace') strikeOut(writing);
  else if (key === 'x') pad.change(firing(firers, { hold: holding ? undefined : true }));
  else if (key === 'd') pad.store.setState({ tab: after(TABS, pad.state.tab), reading: false });
  else return false;
  return true;
}
