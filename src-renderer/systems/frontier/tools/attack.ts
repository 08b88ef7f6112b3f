import { clamp } from '@shared/geometry/point';
import { entryOf } from '@shared/scenario/ids';
import type { Gesture } from '@shared/systems/frontier/actions';
import { COST } from '@shared/systems/frontier/tables';
import type { Unit } from '@shared/systems/frontier/units';
import type { Pointing } from '../../../table/scene';
import { unitName } from '../names';
import { after, doing, type Desk, type Tool } from './tool';

export const isEnemy = ({ view, seat }: Desk, id: string | null): id is string =>
  view.units.some((unit) => unit.id === id && unit.side !== seat);

const outlaysOf = ({ options }: Desk, unit: Unit, target: string): number[] =>
  entryOf(options.units, unit.id)?.targets.find(({ id }) => id === target)?.ips ?? [];

/** The heaviest volley it can give. At a target that it cannot fire on, the gesture fetches the reason. */
export function volleyAt(desk: Desk, unit: Unit, target: string, chosen?: number): Gesture {
  const left = entryOf(desk.view.card?.allowances, unit.id)?.left ?? 0;
  const ips = chosen ?? outlaysOf(desk, unit, target).at(-1) ?? Math.max(COST.bowShot, left - (left % COST.bowShot));
  return doing({ type: 'fire', unit: unit.id, target, ips });
}

export const chargeAt = (unit: Unit, target: string): Gesture => ({ type: 'charge', unit: unit.id, target });

/** The pointer aims at whichever enemy it is over, and a click commits. */
function aim(desk: Desk, { type, stand }: Pointing, target: string, toolAt: (id: string) => Tool): void {
  if (!isEnemy(desk, stand)) {
    if (type === 'up') desk.take(null);
  } else if (type === 'up') {
    const { gesture } = toolAt(stand);
    if (gesture) desk.commit(gesture);
  } else if (stand !== target) {
    desk.take(toolAt(stand));
  }
}

export function fireTool(desk: Desk, unit: Unit, target: string, chosen?: number): Tool {
  const outlays = outlaysOf(desk, unit, target);
  const ips = chosen ?? outlays.at(-1);
  const spend = (now: Desk, more: number): void => {
    const index = clamp(outlays.indexOf(ips ?? 0) + more, 0, outlays.length - 1);
    now.take(fireTool(now, unit, target, outlays[index]));
  };
  const targets = entryOf(desk.options.units, unit.id)?.targets.map(({ id }) => id) ?? [];
  const next = (now: Desk): void => now.take(fireTool(now, unit, after(targets, target) ?? target));
  return {
    name: 'fire',
    gesture: volleyAt(desk, unit, target, ips),
    subject: target,
    cursor: 'crosshair',
    prompt: `Press Enter, or click ${unitName(desk.view, target)}, to fire for ${ips ?? 0} IP.`,
    choices: (now) => [
      ...(targets.length > 1 ? [{ label: 'Other target', shortcut: 'V', onPress: () => next(now) }] : []),
      ...(ips === outlays[0] ? [] : [{ label: 'Spend less', shortcut: '↓', onPress: () => spend(now, -1) }]),
      ...(ips === outlays.at(-1) ? [] : [{ label: 'Spend more', shortcut: '↑', onPress: () => spend(now, 1) }]),
    ],
    point: (now, pointing) =>
      aim(now, pointing, target, (id) => fireTool(now, unit, id, id === target ? ips : undefined)),
    key(now, { key }) {
      if (key === 'v') next(now);
      else if (key === 'ArrowUp' || key === 'ArrowDown') spend(now, key === 'ArrowUp' ? 1 : -1);
      else return false;
      return true;
    },
  };
}

export function chargeTool(desk: Desk, unit: Unit, target: string): Tool {
  const targets = entryOf(desk.options.units, unit.id)?.charges ?? [];
  const next = (now: Desk): void => now.take(chargeTool(now, unit, after(targets, target) ?? target));
  return {
    name: 'charge',
    gesture: chargeAt(unit, target),
    subject: target,
    cursor: 'crosshair',
    prompt: `Press Enter, or click ${unitName(desk.view, target)}, to charge. The melee is fought when the card ends.`,
    choices: (now) => (targets.length > 1 ? [{ label: 'Other target', shortcut: 'C', onPress: () => next(now) }] : []),
    point: (now, pointing) => aim(now, pointing, target, (id) => chargeTool(now, unit, id)),
    key(now, { key }) {
      if (key === 'c') next(now);
      return key === 'c';
    },
  };
}
