// A tool is a small state machine. Its state is fixed when it is made, and it moves on by handing the desk a new one.
import type { ReactNode } from 'react';
import type { Point, Pose } from '@shared/geometry/point';
import type { Polygon } from '@shared/geometry/polygon';
import type { BattleView, Decision, Preview, Refusal, Typed } from '@shared/protocol/battle';
import type { Side } from '@shared/protocol/side';
import type { Setup } from '@shared/scenario/scenario';
import type { KeyPress } from '../screens/battle/stage';
import type { Overlay, Pointing } from '../table/scene';
import type { ButtonProps } from '../ui/Button';
import type { GroundWords } from './ground-words';

/** A rule system's own types. */
export interface Types {
  unit: Pose & { id: string; indoors: object | null };
  view: BattleView;
  options: unknown;
  decision: string;
  gesture: Typed;
  preview: Preview;
}

/** With no tool in hand: the stand under the pointer, and the press that may become a drag. */
export interface Pointer {
  hover: string | null;
  pressed: Pointing | null;
}

/** What a tool can see and do. */
export interface Desk<T extends Types> {
  drill: Drill<T>;
  setup: Setup;
  view: T['view'];
  options: T['options'];
  seat: Side;
  decision: T['decision'];
  /** The units that can be given orders now. */
  orderable: T['unit'][];
  /** Those of them that are selected, the leading one first. */
  selection: T['unit'][];
  select: (ids: string[]) => void;
  /** Null puts the tool down. */
  take: (tool: Tool<T> | null) => void;
  track: (pointer: Pointer) => void;
  commit: (gesture: T['gesture']) => void;
  refuse: (refusal: Refusal) => void;
  keepInView: (point: Point) => void;
}

export interface Tool<T extends Types> {
  /** `idle`, or the order that it belongs to. */
  name: string;
  /** What is previewed, and what Enter commits. */
  gesture: T['gesture'] | null;
  /** Previews on one subject may stand in for each other while the next is on its way. */
  subject?: string;
  /** Where the pointer was for this gesture, if its ghost follows the pointer. */
  pointer?: Point;
  prompt: string;
  choices?: (desk: Desk<T>) => ButtonProps[];
  overlays?: Overlay[];
  cursor?: string;
  point?: (desk: Desk<T>, pointing: Pointing) => void;
  /** Returns whether it took the key. */
  key?: (desk: Desk<T>, press: KeyPress) => boolean;
}

/** A button, and its key. */
export interface Order<T extends Types> {
  tool: string;
  key: string;
  label: string;
  icon?: ReactNode;
  detail?: string;
  /** It is the likeliest next step, and its button is brass. */
  likeliest?: boolean;
  refusal: Refusal | null;
  give: (desk: Desk<T>) => void;
}

/** How one rule system's orders are given. */
export interface Drill<T extends Types> {
  ground: GroundWords;
  /** Everything on the table that can be selected. */
  piecesOf: (view: T['view']) => { id: string; side: Side }[];
  /** The front corners come first: left, then right. Null for a unit that is off the table. */
  outlineOf: (unit: T['unit']) => Polygon | null;
  orderable: (view: T['view'], options: T['options'], decision: Decision) => T['unit'][];
  /** N goes round these. */
  isReady: (desk: Desk<T>, unit: T['unit']) => boolean;
  /** The unit to select for a new decision, if there is a better than the first that is ready. */
  wanted: (desk: Desk<T>) => T['unit'] | undefined;
  /** `held` is the tool that he has taken up, if any. */
  toolOf: (desk: Desk<T>, held: Tool<T> | null, pointer: Pointer) => Tool<T>;
  /** `desk` is null while it is not the player's move. Those on M and W move and turn, and that on E ends. */
  ordersOf: (desk: Desk<T> | null) => Order<T>[];
  /** For the keys 1 to 9. */
  aheadTool: (desk: Desk<T>, unit: T['unit'], inches: number) => Tool<T>;
  /** The keys that have no button. Returns whether it took the key. */
  key?: (desk: Desk<T>, key: string) => boolean;
  /** Where orders are written before they are given. Returns whether the gesture went onto the page, and no further. */
  write?: (desk: Desk<T>, gesture: T['gesture']) => boolean;
  /** The unit as its orders will leave it, which is where its handles go. */
  destined?: (unit: T['unit']) => T['unit'];
}

export const doing = <Action extends Typed>(action: Action): { type: 'action'; action: Action } => ({
  type: 'action',
  action,
});

/** A refusal that the page can make for itself. */
export const refusing = (rule: string, message: string): Refusal => ({ code: 'not-now', rule, message });

export const isEnemy = <T extends Types>({ drill, view, seat }: Desk<T>, id: string | null): id is string =>
  drill.piecesOf(view).some((piece) => piece.id === id && piece.side !== seat);

/** The item after this one, going round. */
export const after = <Item>(list: readonly Item[], item: Item | undefined): Item | undefined =>
  list[(item === undefined ? 0 : list.indexOf(item) + 1) % list.length];
