import type { Gesture } from '@shared/systems/will-to-fight/actions';
import type { Unit } from '@shared/systems/will-to-fight/units';
import { counted } from '@shared/wording';
import { doing } from '../../../play/desk';
import { aimTool } from '../../../play/tools/aim';
import { nameOf } from '../names';
import { optionsOf, type Desk, type Tool } from './tool';
import { moversBesides } from './turn-order';

export const attackOn = (type: 'shoot' | 'charge', unit: Unit, target: string): Gesture =>
  doing({ type, unit: unit.id, target });

export function shootTool(desk: Desk, unit: Unit, target: string): Tool {
  const movers = moversBesides(desk, unit);
  const name = nameOf(desk.view, target);
  return aimTool({
    name: 'shoot',
    shortcut: 'V',
    gesture: attackOn('shoot', unit, target),
    prompt:
      movers > 0
        ? `${counted(movers, 'more unit')} could still move, but not after a shot. Shoot anyway?`
        : `Press Enter, or click ${name}, to shoot.`,
    target,
    targets: optionsOf(desk, unit)?.targets ?? [],
    at: (now, id) => shootTool(now, unit, id),
  });
}

export const chargeTool = (desk: Desk, unit: Unit, target: string): Tool =>
  aimTool({
    name: 'charge',
    shortcut: 'C',
    gesture: attackOn('charge', unit, target),
    prompt: `Press Enter, or click ${nameOf(desk.view, target)}, to declare the charge. Nothing is rolled yet.`,
    target,
    targets: optionsOf(desk, unit)?.charges ?? [],
    at: (now, id) => chargeTool(now, unit, id),
  });
