// A tool is a small state machine. Its state is fixed when it is made, and it moves on by handing the desk a new one.
import type { Refusal } from '@shared/protocol/battle';
import type { Side } from '@shared/protocol/side';
import type { Setup } from '@shared/scenario/scenario';
import type { Action, Gesture } from '@shared/systems/frontier/actions';
import type { Unit } from '@shared/systems/frontier/units';
import type { DecisionKind, FrontierOptions, FrontierView } from '@shared/systems/frontier/view';
import type { Point } from '@shared/geometry/point';
import type { KeyPress } from '../../../screens/battle/stage';
import type { Overlay, Pointing } from '../../../table/scene';
import type { ButtonProps } from '../../../ui/Button';

/** With no tool in hand: the stand under the pointer, and the press that may become a drag. */
export interface Pointer {
  hover: string | null;
  pressed: Pointing | null;
}

/** What a tool can see and do. */
export interface Desk {
  setup: Setup;
  view: FrontierView;
  options: FrontierOptions;
  seat: Side;
  decision: DecisionKind;
  /** The units that can be given orders now. */
  orderable: Unit[];
  /** Those of them that are selected, the leading one first. */
  selection: Unit[];
  select: (ids: string[]) => void;
  /** Null puts the tool down. */
  take: (tool: Tool | null) => void;
  track: (pointer: Pointer) => void;
  commit: (gesture: Gesture) => void;
  refuse: (refusal: Refusal) => void;
  keepInView: (point: Point) => void;
}

export interface Tool {
  name: 'idle' | 'move' | 'turn' | 'about-face' | 'form' | 'fire' | 'charge' | 'leader' | 'end';
  /** What is previewed, and what Enter commits. */
  gesture: Gesture | null;
  /** Previews on one subject may stand in for each other while the next is on its way. */
  subject?: string;
  prompt: string;
  choices?: (desk: Desk) => ButtonProps[];
  overlays?: Overlay[];
  cursor?: string;
  point?: (desk: Desk, pointing: Pointing) => void;
  /** Returns whether it took the key. */
  key?: (desk: Desk, press: KeyPress) => boolean;
}

export const doing = (action: Action): Gesture => ({ type: 'action', action });

/** T4.1: a unit set down as it is, but for the changes. */
export const deploying = (
  unit: Unit,
  changes: Partial<Pick<Extract<Action, { type: 'deploy' }>, 'at' | 'facing' | 'formation'>>,
): Gesture => doing({ type: 'deploy', unit: unit.id, at: unit.at, facing: unit.facing, ...changes });

/** For a tool worked by keys or buttons: a click on the table puts it down. */
export const downOnClick = (desk: Desk, { type }: Pointing): void => {
  if (type === 'up') desk.take(null);
};

/** The item after this one, going round. */
export const after = <T>(list: readonly T[], item: T | undefined): T | undefined =>
  list[(item === undefined ? 0 : list.indexOf(item) + 1) % list.length];
