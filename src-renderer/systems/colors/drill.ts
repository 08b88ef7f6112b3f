import { OBSTACLE } from '@shared/systems/colors/tables';
import { isOnField } from '@shared/systems/colors/units';
import type { Drill } from '../../play/desk';
import type { GroundWords } from '../../play/ground-words';
import { aheadTool } from '../../play/tools/move';
import type { Pad } from './sheet/pad';
import { idleTool } from './tools/idle';
import { gripOf, moverOf } from './tools/march';
import { ordersOf, sheetKey } from './tools/orders';
import { piecesOf } from './tools/pieces';
import { promptsOf } from './tools/prompts';
import type { Colors } from './tools/tool';

const CROSSING = `−${OBSTACLE}″ to cross`;

const GROUND: GroundWords = {
  road: 'Road: +1″, or +2″ in column',
  bridge: 'Bridge',
  ford: 'Ford',
  river: 'River: impassable',
  stream: `Stream: ${CROSSING}`,
  woods: 'Woods: fire ×.66, a third slower',
  rough: 'Rough: fire ×.66, half pace',
  scrub: 'Brush: fire ×.66, a third slower',
  crops: 'Crops: fire ×.66, a third slower',
  marsh: 'Marsh: half pace',
  hill: 'Hill: a third slower up',
  building: 'Building: fire ×.5',
  fence: `Fence: fire ×.66, ${CROSSING}`,
  hedge: `Hedge: fire ×.66, ${CROSSING}`,
  wall: `Wall: fire ×.5, ${CROSSING}`,
  works: `Works: fire ×.5, ${CROSSING}`,
};

export const drillOf = (pad: Pad): Drill<Colors> => ({
  ground: GROUND,
  piecesOf: (view) => view.companies.filter(isOnField),
  outlineOf: (piece) => piece.outline,
  orderable(view, _, { side, kind }) {
    if (kind === 'watch') return [];
    const pieces = piecesOf(view, side, pad.state.page?.sheet);
    return kind === 'deploy' ? pieces.filter((piece) => piece.kind !== 'officer') : pieces;
  },
  isReady: () => true,
  wanted(desk) {
    if (desk.decision === 'deploy') return undefined;
    const [prompt] = promptsOf(desk);
    const concerned = prompt?.kind === 'in-range' || desk.decision === 'orders' ? undefined : prompt?.companies[0];
    return desk.orderable.find(({ id }) => id === concerned) ?? desk.orderable[0];
  },
  toolOf: (desk, held, pointer) => held ?? idleTool(pad, desk, pointer),
  ordersOf: (desk) => ordersOf(pad, desk),
  aheadTool: (desk, piece, inches) => aheadTool(desk, moverOf(pad, desk, piece), inches),
  key: (desk, key) => sheetKey(pad, desk, key),
  destined: (piece) => gripOf(pad, piece),
  write(desk, gesture) {
    if (gesture.type === 'edit') {
      if (gesture.edit.type === 'drag') pad.store.setState({ tab: 'Orders', cursor: null });
      pad.edit(desk, gesture.edit);
    } else if (gesture.action.type === 'seal') {
      const { sheet } = gesture.action;
      pad.change(() => sheet);
      // G4: between impulses, advice that was only written would leave him at the same question.
      if (desk.decision === 'adjust') pad.seal(desk);
    } else return false;
    desk.take(null);
    return true;
  },
});
