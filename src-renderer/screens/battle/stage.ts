// The table outlives a system's panels, which come and go with the curtain. This is how they reach it.
import { useLayoutEffect } from 'react';
import { create } from 'zustand';
import type { Pointing, Scene } from '../../table/scene';
import type { Tape } from './ruler';

export interface KeyPress {
  /** A letter in lower case, or a name such as `Enter`. */
  key: string;
  shift: boolean;
  control: boolean;
}

export interface Direction {
  /** The rule system in play. */
  system?: string;
  scene: Scene;
  /** The pointer has moved on, and its preview has not come. */
  awaiting?: boolean;
  cursor?: string;
  onPointing?: (pointing: Pointing) => void;
  /** Returns whether it took the key. */
  onKey?: (press: KeyPress) => boolean;
  /** Asks for a hint, while it is the player's move. */
  onHint?: () => void;
  /** The name of the tool in his hand, and what he has selected. */
  inHand?: string;
  selected?: readonly string[];
}

interface Stage extends Direction {
  /** The ruler, which takes the pointer and keys while it is out. */
  tape: Tape | null;
  /** The stands that a line of the log has pointed to. */
  found: readonly string[];
  /** Said in place of the prompt, until the next key or click. */
  remark: string | null;
  /** Changes to orders that are still being written, which undo and redo reach before the battle's own steps. */
  drafting: { undo?: () => void; redo?: () => void };
  /** Those orders, for a lesson to read. */
  draft: unknown;
  /** What a coach says to do, in place of the usual prompt. */
  coaching: string | null;
}

const BARE: Stage = {
  system: undefined,
  scene: { stands: [], fallen: [], overlays: [] },
  awaiting: undefined,
  cursor: undefined,
  onPointing: undefined,
  onKey: undefined,
  onHint: undefined,
  inHand: undefined,
  selected: undefined,
  tape: null,
  found: [],
  remark: null,
  drafting: {},
  draft: undefined,
  coaching: null,
};

export const useStage = create(() => BARE);

/** Directs the table for as long as the caller is mounted. */
export function useDirection(direction: Direction): void {
  useLayoutEffect(() => useStage.setState(direction));
  useLayoutEffect(() => () => useStage.setState(BARE), []);
}
