// F9.1
import type { Action } from '@shared/systems/frontier/actions';
import type { Unit } from '@shared/systems/frontier/units';
import { doing } from '../../../play/desk';
import { confirmTool } from '../../../play/tools/confirm';
import { unitName } from '../names';
import type { Desk, Tool } from './tool';

export function mountTool({ view }: Desk, unit: Unit): Tool {
  const deed = unit.mounted ? 'dismount' : 'mount';
  const gain = unit.mounted ? 'it fires every musket, at any range' : 'it moves twice as fast, but fires little';
  return confirmTool(
    'mount',
    'D',
    doing<Action>({ type: 'move', orders: [{ unit: unit.id, steps: [{ do: deed }] }] }),
    `Press Enter, or D again, to ${deed} ${unitName(view, unit.id)}: ${gain}.`,
  );
}
