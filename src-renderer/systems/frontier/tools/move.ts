import { buildingAt, groundOf } from '@shared/geometry/ground';
import { clamp, step, type Point } from '@shared/geometry/point';
import type { Gesture } from '@shared/systems/frontier/actions';
import { FORMATION_NAMES, PLATOON_FORMATIONS, type PlatoonFormation } from '@shared/systems/frontier/tables';
import type { Unit } from '@shared/systems/frontier/units';
import { nudged } from '../../../screens/battle/camera-keys';
import type { Pointing } from '../../../table/scene';
import { unitName } from '../names';
import { after, deploying, type Desk, type Tool } from './tool';

interface Moving {
  /** Dragged; following the pointer after M; or set by the keys, when the pointer is ignored until it clicks. */
  by: 'drag' | 'pointer' | 'keys';
  /** From the pointer to the centre of the front edge. */
  grip: Point;
  waypoints: Point[];
  goal: Point | null;
  keepFacing: boolean;
  alt: boolean;
  thenForm?: PlatoonFormation;
}

const MOST_WAYPOINTS = 20;
/** A goal this far off the table is enough to ask for an exit. */
const MARGIN = 12;

function gestureOf({ decision, selection }: Desk, unit: Unit, moving: Moving): Gesture | null {
  const { goal, waypoints, keepFacing, alt, thenForm } = moving;
  if (!goal) return null;
  if (decision === 'deploy') return deploying(unit, { at: goal, formation: thenForm });
  return {
    type: 'drag',
    units: selection.map(({ id }) => id),
    waypoints: [...waypoints, goal],
    keepFacing: keepFacing || alt,
    thenForm,
  };
}

function goalOf({ setup: { table } }: Desk, unit: Unit, { grip }: Moving, { at }: Pointing): Point {
  const direct = unit.indoors !== null || buildingAt(groundOf(table), at);
  const [x, y] = direct ? at : [at[0] + grip[0], at[1] + grip[1]];
  return [clamp(x, -MARGIN, table.width + MARGIN), clamp(y, -MARGIN, table.height + MARGIN)];
}

function promptOf(desk: Desk, unit: Unit, { by }: Moving): string {
  const who = desk.selection.length > 1 ? 'the command' : unitName(desk.view, unit.id);
  if (by === 'drag') return `Let go to ${desk.decision === 'deploy' ? 'set' : 'move'} ${who} there, or press Esc.`;
  if (by === 'keys') return `Press Enter to move ${who}, or steer with the arrow keys.`;
  return desk.decision === 'deploy'
    ? `Click where ${who} should stand.`
    : `Click where ${who} should go. Shift+click sets a waypoint.`;
}

export function moveTool(desk: Desk, unit: Unit, changes: Partial<Moving> = {}): Tool {
  const moving: Moving = {
    by: 'pointer',
    grip: [0, 0],
    waypoints: [],
    goal: null,
    keepFacing: false,
    alt: false,
    ...changes,
  };
  const { by, goal, waypoints, keepFacing, thenForm } = moving;
  const change = (now: Desk, more: Partial<Moving>): void => now.take(moveTool(now, unit, { ...moving, ...more }));
  const ordering = desk.decision === 'orders';
  const formations = PLATOON_FORMATIONS.filter((formation) => formation !== unit.formation);
  const nextForm = (now: Desk): void =>
    change(now, { thenForm: thenForm === formations.at(-1) ? undefined : after(formations, thenForm) });
  const withWaypoint = (at: Point): Partial<Moving> =>
    ordering && waypoints.length < MOST_WAYPOINTS ? { waypoints: [...waypoints, at], goal: null } : {};
  return {
    name: 'move',
    gesture: gestureOf(desk, unit, moving),
    prompt: promptOf(desk, unit, moving),
    cursor: by === 'drag' ? 'grabbing' : 'crosshair',
    overlays: [...waypoints, ...(goal && by === 'keys' ? [goal] : [])].map((at) => ({ kind: 'cursor', at })),
    choices: (now) => [
      ...(ordering
        ? [
            {
              label: 'Keep facing',
              shortcut: 'K',
              pressed: keepFacing,
              onPress: () => change(now, { keepFacing: !keepFacing }),
            },
          ]
        : []),
      ...(unit.kind === 'platoon'
        ? [
            {
              label: thenForm ? `Then ${FORMATION_NAMES[thenForm]}` : 'Then form…',
              shortcut: 'F',
              pressed: Boolean(thenForm),
              onPress: () => nextForm(now),
            },
          ]
        : []),
    ],
    point(now, pointing) {
      const here = { goal: goalOf(now, unit, moving, pointing), alt: pointing.alt };
      if (pointing.type === 'leave' && by === 'drag') now.take(null);
      else if (pointing.type === 'move' && by !== 'keys') change(now, here);
      else if (pointing.type === 'down' && by === 'keys') change(now, { ...here, by: 'pointer' });
      else if (pointing.type === 'up' && pointing.shift && ordering)
        change(now, { ...withWaypoint(here.goal), by: 'pointer' });
      else if (pointing.type === 'up') {
        const gesture = gestureOf(now, unit, { ...moving, ...here });
        if (by === 'drag') now.take(null);
        if (gesture) now.commit(gesture);
      }
    },
    key(now, press) {
      const steered = nudged(goal ?? waypoints.at(-1) ?? unit.at, press);
      if (steered) {
        change(now, { by: 'keys', goal: steered });
        now.keepInView(steered);
      } else if (press.key === 'k' && ordering) change(now, { keepFacing: !keepFacing });
      else if (press.key === 'f' && unit.kind === 'platoon') nextForm(now);
      else if (press.key === 'Enter' && press.shift && goal) change(now, withWaypoint(goal));
      else return false;
      return true;
    },
  };
}

export const dragTool = (desk: Desk, unit: Unit, from: Point): Tool =>
  moveTool(desk, unit, { by: 'drag', grip: [unit.at[0] - from[0], unit.at[1] - from[1]] });

export const aheadTool = (desk: Desk, unit: Unit, inches: number): Tool =>
  moveTool(desk, unit, { by: 'keys', goal: step(unit.at, unit.facing, inches) });
