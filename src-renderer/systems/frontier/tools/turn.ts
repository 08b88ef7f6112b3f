import { bearing, clamp, compass, swing, turnBetween, type Point } from '@shared/geometry/point';
import { nth } from '@shared/lists';
import type { Gesture } from '@shared/systems/frontier/actions';
import { footprintOf, middleOf } from '@shared/systems/frontier/formations';
import type { Unit } from '@shared/systems/frontier/units';
import type { Overlay } from '../../../table/scene';
import { unitName } from '../names';
import { deploying, doing, downOnClick, type Desk, type Tool } from './tool';

const HANDLES = ['left', 'right'];
const STEP = { fine: 5, coarse: 45 };

export const handlesOf = (unit: Unit): Overlay[] =>
  HANDLES.map((id, corner) => ({ kind: 'handle', id, at: nth(footprintOf(unit), corner), facing: unit.facing }));

function gestureOf({ decision }: Desk, unit: Unit, degrees: number): Gesture | null {
  if (degrees === 0) return null;
  if (decision !== 'deploy') return { type: 'turn', unit: unit.id, degrees };
  return deploying(unit, { at: swing(unit, middleOf(unit), degrees).at, facing: compass(unit.facing + degrees) });
}

interface Turning {
  degrees: number;
  /** The handle being dragged, or what else is turning it. */
  by: 'left' | 'right' | 'pointer' | 'keys';
}

/** F4.3: a line swings on the corner opposite the handle. The others turn about their centres. */
function degreesTo({ decision }: Desk, unit: Unit, { by }: Turning, at: Point): number {
  const corner = HANDLES.indexOf(by);
  if (corner < 0) return STEP.fine * Math.round(turnBetween(unit.facing, bearing(middleOf(unit), at)) / STEP.fine);
  const footprint = footprintOf(unit);
  const pivot = unit.formation === 'line' && decision !== 'deploy' ? nth(footprint, 1 - corner) : middleOf(unit);
  return Math.round(turnBetween(bearing(pivot, nth(footprint, corner)), bearing(pivot, at)));
}

export function turnTool(desk: Desk, unit: Unit, turning: Turning = { degrees: 0, by: 'pointer' }): Tool {
  const { degrees, by } = turning;
  const dragged = HANDLES.includes(by);
  const verb = unit.formation === 'line' && desk.decision !== 'deploy' ? 'wheel' : 'turn';
  const deed = `${verb} ${unitName(desk.view, unit.id)} ${Math.abs(degrees)}° ${degrees > 0 ? 'right' : 'left'}`;
  return {
    name: 'turn',
    gesture: gestureOf(desk, unit, degrees),
    cursor: dragged ? 'grabbing' : 'crosshair',
    prompt:
      degrees === 0
        ? 'Point the way it should face and click, or press the left and right arrow keys.'
        : `${dragged ? 'Let go' : by === 'keys' ? 'Press Enter' : 'Click'} to ${deed}.`,
    point(now, { type, at }) {
      const pointed = degreesTo(now, unit, turning, at);
      if (type === 'leave' && dragged) now.take(null);
      else if (type === 'move' && by !== 'keys') now.take(turnTool(now, unit, { by, degrees: pointed }));
      else if (type === 'up') {
        const gesture = by === 'keys' ? null : gestureOf(now, unit, pointed);
        now.take(null);
        if (gesture) now.commit(gesture);
      }
    },
    key(now, { key, shift }) {
      if (key !== 'ArrowLeft' && key !== 'ArrowRight') return false;
      const more = (key === 'ArrowRight' ? 1 : -1) * (shift ? STEP.coarse : STEP.fine);
      now.take(turnTool(now, unit, { by: 'keys', degrees: clamp((by === 'keys' ? degrees : 0) + more, -180, 180) }));
      return true;
    },
  };
}

export const handleTool = (desk: Desk, unit: Unit, handle: string): Tool =>
  turnTool(desk, unit, { degrees: 0, by: handle === 'left' ? 'left' : 'right' });

export function aboutFaceTool(desk: Desk, unit: Unit): Tool {
  const gesture =
    desk.decision === 'deploy'
      ? gestureOf(desk, unit, 180)
      : doing({ type: 'move', orders: [{ unit: unit.id, steps: [{ do: 'about-face' }] }] });
  return {
    name: 'about-face',
    gesture,
    prompt: `Press Enter, or A again, to face ${unitName(desk.view, unit.id)} about.`,
    point: downOnClick,
    key(now, { key }) {
      if (key === 'a' && gesture) now.commit(gesture);
      return key === 'a';
    },
  };
}
