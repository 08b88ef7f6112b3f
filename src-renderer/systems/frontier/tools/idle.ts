// With no tool in hand: select, look at the odds, click to attack, or start a drag.
import { entryOf } from '@shared/scenario/ids';
import type { Gesture } from '@shared/systems/frontier/actions';
import { isIndividual } from '@shared/systems/frontier/individuals';
import type { Unit } from '@shared/systems/frontier/units';
import { isEnemy, refusing, type Pointer } from '../../../play/desk';
import { idlePointing } from '../../../play/tools/idle';
import { dragTool } from '../../../play/tools/move';
import { turnTool } from '../../../play/tools/turn';
import type { Pointing } from '../../../table/scene';
import { attackBy, markOf, promptFor } from '../individuals/idle';
import { markAt } from '../individuals/tools';
import { leaderName } from '../names';
import { leaderId } from '../stands';
import { chargeAt, volleyAt } from './attack';
import { activeCommand, leaderTool } from './leader';
import { moverOf } from './move';
import { promptOf } from './prompt';
import type { Desk, Tool } from './tool';
import { turnerOf } from './turn';

/** What a click on an enemy would do: a volley if it can, and otherwise a charge. */
function attackOn(desk: Desk, unit: Unit, target: string): Gesture {
  const options = entryOf(desk.options.units, unit.id);
  const charges = options?.charges.includes(target) && !options.targets.some(({ id }) => id === target);
  return charges ? chargeAt(unit, target) : volleyAt(desk, unit, target);
}

function isActiveLeader(desk: Desk, stand: string | null): boolean {
  const command = activeCommand(desk);
  return command?.leaders.some(({ role }) => leaderId(command.id, role) === stand) ?? false;
}

/** Both units of the card, those that can move first. */
export const wholeCommand = ({ orderable, options }: Desk): string[] =>
  orderable
    .map(({ id }) => id)
    .toSorted((a, b) => Number(!!entryOf(options.units, a)?.move) - Number(!!entryOf(options.units, b)?.move));

function press(desk: Desk, { stand, handle, shift }: Pointing): void {
  const selected = desk.selection.map(({ id }) => id);
  if (handle !== null || stand === null) return;
  if (isActiveLeader(desk, stand)) desk.select(wholeCommand(desk));
  if (!desk.orderable.some(({ id }) => id === stand)) return;
  const others = selected.filter((id) => id !== stand);
  const keepsOthers = desk.decision === 'orders' && (shift || selected.includes(stand));
  desk.select([stand, ...(keepsOthers ? others : [])]);
}

function click(desk: Desk, { stand, handle, shift }: Pointing): void {
  const [unit] = desk.selection;
  const attacking = unit && desk.decision === 'orders' && !shift;
  const mark = unit && markAt(desk, unit, stand);
  if (attacking && isIndividual(unit) && mark) desk.commit(attackBy(desk, unit, mark));
  else if (attacking && isEnemy(desk, stand)) desk.commit(attackOn(desk, unit, stand));
  else if (handle !== null || (shift && desk.orderable.some(({ id }) => id === stand))) return;
  else if (stand !== null && desk.view.units.some(({ id }) => id === stand)) desk.select([stand]);
}

function drag(desk: Desk, { stand, handle, at }: Pointing): Tool | null {
  const [unit] = desk.selection;
  if (!unit) return null;
  if (handle !== null) return turnTool(turnerOf(desk, unit), handle);
  if (stand === unit.id || isActiveLeader(desk, stand)) return dragTool(desk, moverOf(desk, unit), at);
  if (desk.decision === 'deploy' && stand?.includes('/')) {
    desk.refuse(refusing('F2.3', 'Leaders follow their units. Set out the units, and he will take his place.'));
  }
  return null;
}

export function idleTool(desk: Desk, pointer: Pointer): Tool {
  const { hover } = pointer;
  const [unit] = desk.selection;
  const point = idlePointing(pointer, { press, click, drag });
  if (unit && isIndividual(unit) && desk.decision === 'orders') {
    const mark = markOf(desk, unit, hover);
    return {
      name: 'idle',
      gesture: mark ? attackBy(desk, unit, mark) : null,
      subject: [unit.id, mark?.target, mark?.leader].join(),
      prompt: promptFor(desk, unit, mark),
      cursor: hover === unit.id ? 'grab' : markAt(desk, unit, hover) && 'crosshair',
      point,
    };
  }
  const aiming = unit && desk.decision === 'orders' && (desk.selection.length === 1 || isEnemy(desk, hover));
  const target = aiming
    ? isEnemy(desk, hover)
      ? hover
      : entryOf(desk.options.units, unit.id)?.targets[0]?.id
    : undefined;
  const gesture = unit && target ? attackOn(desk, unit, target) : null;
  const grabbable = desk.orderable.some(({ id }) => id === hover) || isActiveLeader(desk, hover);
  const command = activeCommand(desk);
  const placer = desk.selection.length > 1 || desk.orderable.length === 1 ? leaderTool(desk) : null;
  return {
    name: 'idle',
    gesture,
    subject: [unit?.id, target].join(),
    prompt: promptOf(desk, target, gesture),
    cursor: grabbable ? 'grab' : aiming && isEnemy(desk, hover) ? 'crosshair' : undefined,
    choices: (now) => {
      const role = command?.leaders.find(({ at }) => at)?.role;
      return command && role && placer
        ? [{ label: `Place ${leaderName(now.view, command.id, role)}`, shortcut: 'L', onPress: () => now.take(placer) }]
        : [];
    },
    point,
  };
}
