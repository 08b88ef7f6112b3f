// How Frontier's orders are given.
import { entryOf } from '@shared/scenario/ids';
import { footprintOf } from '@shared/systems/frontier/formations';
import type { Drill } from '../../play/desk';
import { aheadTool } from '../../play/tools/move';
import { GROUND } from './ground-words';
import { ordersOf } from './orders';
import { idleTool, wholeCommand } from './tools/idle';
import { leaderTool } from './tools/leader';
import { moverOf } from './tools/move';
import { questionTool } from './tools/questions';
import type { FrontierTypes } from './tools/tool';
import { nextInLine } from './tools/waiting';

export const DRILL: Drill<FrontierTypes> = {
  ground: GROUND,
  piecesOf: ({ units }) => units,
  outlineOf: footprintOf,
  orderable: ({ units }, options, decision) =>
    units.filter(
      ({ id, side, status }) =>
        status === 'on-table' &&
        (decision.kind === 'deploy' ? side === decision.side : Object.hasOwn(options.units, id)),
    ),
  isReady: ({ options }, { id }) => entryOf(options.units, id)?.ready ?? true,
  wanted(desk) {
    const { view, options } = desk;
    const asked = view.evasion ?? view.victims ?? view.followUp ?? options.takeOvers[0];
    return asked ? view.units.find(({ id }) => id === asked.unit) : nextInLine(desk);
  },
  toolOf: (desk, held, pointer) => questionTool(desk) ?? held ?? idleTool(desk, pointer),
  ordersOf,
  aheadTool: (desk, unit, inches) => aheadTool(desk, moverOf(desk, unit), inches),
  key(desk, key) {
    if (key === 'l') desk.take(leaderTool(desk));
    else if (key === 'g' && desk.decision === 'orders') {
      desk.select(wholeCommand(desk));
      desk.take(null);
    } else return false;
    return true;
  },
};
