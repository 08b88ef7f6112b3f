import { clamp } from '@shared/geometry/point';
import { entryOf } from '@shared/scenario/ids';
import type { Gesture } from '@shared/systems/frontier/actions';
import { COST } from '@shared/systems/frontier/tables';
import type { Unit } from '@shared/systems/frontier/units';
import { doing } from '../../../play/desk';
import { aimTool } from '../../../play/tools/aim';
import { unitName } from '../names';
import type { Desk, FrontierTypes, Tool } from './tool';

const outlaysOf = ({ options }: Desk, unit: Unit, target: string): number[] =>
  entryOf(options.units, unit.id)?.targets.find(({ id }) => id === target)?.ips ?? [];

/** The heaviest volley it can give. At a target that it cannot fire on, the gesture fetches the reason. */
export function volleyAt(desk: Desk, unit: Unit, target: string, chosen?: number): Gesture {
  const left = entryOf(desk.view.card?.allowances, unit.id)?.left ?? 0;
  const ips =
    chosen ??
    outlaysOf(desk, unit, target).at(-1) ??
    (unit.arm === 'gun' ? COST.gunShot : Math.max(COST.bowShot, left - (left % COST.bowShot)));
  return doing({ type: 'fire', unit: unit.id, target, ips });
}

export const chargeAt = (unit: Unit, target: string): Gesture => ({ type: 'charge', unit: unit.id, target });

export function fireTool(desk: Desk, unit: Unit, target: string, chosen?: number): Tool {
  const outlays = outlaysOf(desk, unit, target);
  const ips = chosen ?? outlays.at(-1);
  const spend = (now: Desk, more: number): void => {
    const index = clamp(outlays.indexOf(ips ?? 0) + more, 0, outlays.length - 1);
    now.take(fireTool(now, unit, target, outlays[index]));
  };
  const aim = aimTool<FrontierTypes>({
    name: 'fire',
    shortcut: 'V',
    gesture: volleyAt(desk, unit, target, ips),
    prompt: `Press Enter, or click ${unitName(desk.view, target)}, to fire for ${ips ?? 0} IP.`,
    target,
    targets: entryOf(desk.options.units, unit.id)?.targets.map(({ id }) => id) ?? [],
    at: (now, id) => fireTool(now, unit, id),
  });
  return {
    ...aim,
    choices: (now) => [
      ...(aim.choices?.(now) ?? []),
      ...(ips === outlays[0] ? [] : [{ label: 'Spend less', shortcut: '↓', onPress: () => spend(now, -1) }]),
      ...(ips === outlays.at(-1) ? [] : [{ label: 'Spend more', shortcut: '↑', onPress: () => spend(now, 1) }]),
    ],
    key(now, press) {
      if (press.key !== 'ArrowUp' && press.key !== 'ArrowDown') return aim.key?.(now, press) ?? false;
      spend(now, press.key === 'ArrowUp' ? 1 : -1);
      return true;
    },
  };
}

export const chargeTool = (desk: Desk, unit: Unit, target: string): Tool =>
  aimTool({
    name: 'charge',
    shortcut: 'C',
    gesture: chargeAt(unit, target),
    prompt: `Press Enter, or click ${unitName(desk.view, target)}, to charge it.`,
    target,
    targets: entryOf(desk.options.units, unit.id)?.charges ?? [],
    at: (now, id) => chargeTool(now, unit, id),
  });
