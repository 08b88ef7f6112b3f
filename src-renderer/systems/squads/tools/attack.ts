import type { Action, Gesture } from '@shared/systems/squads/actions';
import type { Squad } from '@shared/systems/squads/units';
import { doing } from '../../../play/desk';
import { aimTool } from '../../../play/tools/aim';
import { squadName } from '../names';
import { optionsOf, type Desk, type Tool } from './tool';

type Attack = 'fire' | 'charge';

export const attacking = (type: Attack, squad: Squad, target: string): Gesture =>
  doing<Action>({ type, squad: squad.id, target });

/** The best first. */
export function targetsOf(desk: Desk, type: Attack, squad: Squad): string[] {
  const can = optionsOf(desk, squad);
  return can?.[type] === null ? (type === 'fire' ? can.targets : can.charges).map(({ target }) => target) : [];
}

export const attackTool = (desk: Desk, type: Attack, squad: Squad, target: string): Tool =>
  aimTool({
    name: type,
    shortcut: type === 'fire' ? 'V' : 'C',
    gesture: attacking(type, squad, target),
    prompt: `Press Enter, or click ${squadName(desk.view, target)}, to ${type}${desk.decision === 'react' ? ' for 1 RP' : ''}.`,
    target,
    targets: targetsOf(desk, type, squad),
    at: (now, id) => attackTool(now, type, squad, id),
  });
