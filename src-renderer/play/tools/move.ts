import { buildingAt, groundOf } from '@shared/geometry/ground';
import { clamp, step, type Point } from '@shared/geometry/point';
import { nudged } from '../../screens/battle/camera-keys';
import type { Pointing } from '../../table/scene';
import type { Desk, Tool, Types } from '../desk';

/** A system's part in a move. */
export interface Mover<T extends Types> {
  unit: T['unit'];
  /** Who is moving, in words. */
  who: string;
  /** The point of the unit that a waypoint is for. */
  anchor: Point;
  /** `route` is the waypoints, and then the goal. */
  gestureOf: (route: Point[], modified: boolean) => T['gesture'];
  /** What Alt does to the move, if not to keep its facing. Null for nothing. */
  modifier?: { label: string; shortcut: string } | null;
  /** The goal that is meant by pointing at this stand, if it has one. */
  goalAt?: (stand: string) => Point | undefined;
  /** A choice of its own, which swaps it for another mover. */
  variant?: { label: string; shortcut: string; pressed: boolean; next: () => Mover<T> };
}

interface Moving {
  /** Dragged; following the pointer after M; or set by the keys, when the pointer is ignored until it clicks. */
  by: 'drag' | 'pointer' | 'keys';
  /** From the pointer to the anchor. */
  grip: Point;
  waypoints: Point[];
  goal: Point | null;
  pointer?: Point;
  modified: boolean;
  alt: boolean;
}

const UNMOVED: Moving = { by: 'pointer', grip: [0, 0], waypoints: [], goal: null, modified: false, alt: false };

const KEEP_FACING = { label: 'Keep facing', shortcut: 'K' };

const MOST_WAYPOINTS = 20;
/** A goal this far off the table is enough to ask for an exit. */
const MARGIN = 12;

function goalOf<T extends Types>({ setup: { table } }: Desk<T>, unit: T['unit'], grip: Point, { at }: Pointing): Point {
  const direct = unit.indoors !== null || buildingAt(groundOf(table), at);
  const [x, y] = direct ? at : [at[0] + grip[0], at[1] + grip[1]];
  return [clamp(x, -MARGIN, table.width + MARGIN), clamp(y, -MARGIN, table.height + MARGIN)];
}

function promptOf(who: string, by: Moving['by'], ordering: boolean): string {
  if (by === 'drag') return `Let go to ${ordering ? 'move' : 'set'} ${who} there, or press Esc.`;
  if (by === 'keys') return `Press Enter to move ${who}, or steer with the arrow keys.`;
  return ordering
    ? `Click where ${who} should go, or use the arrow keys. Shift+click sets a waypoint.`
    : `Click where ${who} should stand, or use the arrow keys.`;
}

export function moveTool<T extends Types>(desk: Desk<T>, mover: Mover<T>, moving = UNMOVED): Tool<T> {
  const { unit, who, anchor, variant, modifier = KEEP_FACING } = mover;
  const { by, grip, goal, waypoints, modified } = moving;
  const ordering = desk.decision !== 'deploy';
  const change = (now: Desk<T>, more: Partial<Moving>): void => now.take(moveTool(now, mover, { ...moving, ...more }));
  const gestureTo = (end: Point, alt: boolean): T['gesture'] => mover.gestureOf([...waypoints, end], modified || alt);
  const withWaypoint = (at: Point): Partial<Moving> =>
    ordering && waypoints.length < MOST_WAYPOINTS ? { waypoints: [...waypoints, at], goal: null } : {};
  const modify = (now: Desk<T>): void => change(now, { modified: !modified });
  const vary = (now: Desk<T>): void => variant && now.take(moveTool(now, variant.next(), moving));
  return {
    name: 'move',
    gesture: goal && gestureTo(goal, moving.alt),
    pointer: by === 'keys' ? undefined : moving.pointer,
    prompt: promptOf(who, by, ordering),
    cursor: by === 'drag' ? 'grabbing' : 'crosshair',
    overlays: [...waypoints, ...(goal && by === 'keys' ? [goal] : [])].map((at) => ({ kind: 'cursor', at })),
    choices: (now) => [
      ...(ordering && modifier ? [{ ...modifier, pressed: modified, onPress: () => modify(now) }] : []),
      ...(variant ? [{ ...variant, onPress: () => vary(now) }] : []),
    ],
    point(now, pointing) {
      const meant = pointing.stand === null ? undefined : mover.goalAt?.(pointing.stand);
      const here = { goal: meant ?? goalOf(now, unit, grip, pointing), pointer: pointing.at, alt: pointing.alt };
      if (pointing.type === 'leave' && by === 'drag') now.take(null);
      else if (pointing.type === 'move' && by !== 'keys') change(now, here);
      else if (pointing.type === 'down' && by === 'keys') change(now, { ...here, by: 'pointer' });
      else if (pointing.type === 'up' && pointing.shift && ordering)
        change(now, { ...withWaypoint(here.goal), by: 'pointer' });
      else if (pointing.type === 'up') {
        if (by === 'drag') now.take(null);
        now.commit(gestureTo(here.goal, here.alt));
      }
    },
    key(now, press) {
      const steered = nudged(goal ?? waypoints.at(-1) ?? anchor, press);
      if (steered) {
        change(now, { by: 'keys', goal: steered });
        now.keepInView(steered);
      } else if (press.key === modifier?.shortcut.toLowerCase() && ordering) modify(now);
      else if (press.key === variant?.shortcut.toLowerCase()) vary(now);
      else if (press.key === 'Enter' && press.shift && goal) change(now, withWaypoint(goal));
      else return false;
      return true;
    },
  };
}

export const dragTool = <T extends Types>(desk: Desk<T>, mover: Mover<T>, from: Point): Tool<T> =>
  moveTool(desk, mover, { ...UNMOVED, by: 'drag', grip: [mover.anchor[0] - from[0], mover.anchor[1] - from[1]] });

export const aheadTool = <T extends Types>(desk: Desk<T>, mover: Mover<T>, inches: number): Tool<T> =>
  moveTool(desk, mover, { ...UNMOVED, by: 'keys', goal: step(mover.anchor, mover.unit.facing, inches) });
