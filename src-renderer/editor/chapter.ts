// What a chapter of the editor (ground, forces, sides, victory) gives to the table and to the screen.
import type { Draft as Writable } from 'immer';
import type { ComponentType, ReactNode } from 'react';
import type { Point } from '@shared/geometry/point';
import type { Polygon } from '@shared/geometry/polygon';
import type { Scenario } from '@shared/scenario/scenario';
import type { Overlay, Stand } from '../table/scene';

/** A copy of the draft, to be changed in place. */
export type Copy = Writable<Scenario>;

/** A point by which a selected piece is reshaped. Each step of a drag is given the draft as the drag found it. */
export interface Grip {
  at: Point;
  /** An `insert` lies between two corners, and dragging it adds one. */
  kind: 'corner' | 'insert' | 'turn' | 'size';
  drag(copy: Copy, to: Point): void;
  remove?(copy: Copy): void;
}

/** Something on the editor's table that can be picked up. */
export interface Piece {
  /** Its place in the file, as a `Problem` names it: `table.terrain[3]`. A problem within it is marked on it. */
  field: string;
  name: string;
  /** Where it is picked and outlined. Of those under the pointer, the smallest is picked. */
  shape: { outline: Polygon } | { path: readonly Point[]; width: number };
  /** They are outlined in place of its shape, whose edge would run through their plates. */
  parts?: readonly Polygon[];
  /** The id of a `group` of stands, whose plate picks it. */
  plate?: string;
  /** The point that the file gives as its place. A drag with Shift puts it on whole inches. */
  anchor?: Point;
  /** Its size or facing in a few words, which are shown while a grip changes them. */
  reading?: string;
  /** Asked for only while it is selected. */
  grips(): Grip[];
  move?(copy: Copy, by: Point): void;
  turn?(copy: Copy, degrees: number): void;
  remove: (copy: Copy) => void;
  /** Returns the field of its twin. */
  duplicate?: (copy: Copy) => string;
}

/** Something that the next clicks on the table will put down. */
export interface Placing {
  /** Tells the button that began it. */
  id: string;
  /** The one sentence under the table. */
  prompt: string;
  /** A `line` is two points. A `path` or an `outline` is clicked out corner by corner, or drawn freehand. */
  shape: 'point' | 'line' | 'path' | 'outline';
  /** It stays in hand for another. */
  repeats?: boolean;
  /** Whether this one point will do: a `line` is then placed at once, and a `path` or `outline` can be finished. */
  alone?(draft: Scenario, at: Point): boolean;
  /** What to show under the pointer, which is the last point. */
  ghost?(draft: Scenario, points: readonly Point[]): Overlay[];
  /** Returns the field to select. */
  place(copy: Copy, points: readonly Point[]): string | null;
}

export interface Chapter {
  id: 'ground' | 'forces' | 'sides' | 'victory';
  label: string;
  icon: ReactNode;
  /** The sentence under the table while nothing is in hand. */
  prompt: string;
  /** Whether a problem with this field is put right here. */
  owns(field: string): boolean;
  /** Its tools, its lists, and the form for its selected piece. */
  Panel: ComponentType;
  /** Called for each step of a drag. */
  pieces(draft: Scenario): Piece[];
  /** What it adds to the table, whichever chapter is open. Likewise. */
  scene(draft: Scenario): { stands?: Stand[]; overlays?: Overlay[] };
}
