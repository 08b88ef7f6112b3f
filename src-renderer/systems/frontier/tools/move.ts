import { nth } from '@shared/lists';
import { FORMATION_NAMES, type PlatoonFormation } from '@shared/systems/frontier/tables';
import type { Unit } from '@shared/systems/frontier/units';
import { after } from '../../../play/desk';
import type { Mover } from '../../../play/tools/move';
import { unitName } from '../names';
import { otherFormations } from './form';
import { deploying, type Desk, type FrontierTypes } from './tool';

/** The rest of the selection keeps station on `unit`. */
export function moverOf(desk: Desk, unit: Unit, thenForm?: PlatoonFormation): Mover<FrontierTypes> {
  const { view, decision, selection } = desk;
  const formations = otherFormations(unit);
  const variant = {
    label: thenForm ? `Then ${FORMATION_NAMES[thenForm]}` : 'Then form…',
    shortcut: 'F',
    pressed: Boolean(thenForm),
    next: () => moverOf(desk, unit, thenForm === formations.at(-1) ? undefined : after(formations, thenForm)),
  };
  return {
    unit,
    who: selection.length > 1 ? 'the command' : unitName(view, unit.id),
    anchor: unit.at,
    gestureOf: (waypoints, keepFacing) =>
      decision === 'deploy'
        ? deploying(unit, { at: nth(waypoints, -1), formation: thenForm })
        : { type: 'drag', units: selection.map(({ id }) => id), waypoints, keepFacing, thenForm },
    modifier: unit.man && null,
    variant: unit.kind === 'platoon' && unit.arm !== 'gun' ? variant : undefined,
  };
}
