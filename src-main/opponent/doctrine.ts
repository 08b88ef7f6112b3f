// The contract between the computer players and a rule system.
import type { Types } from '@main/engine/system';
import type { Typed } from '@shared/protocol/battle';
import type { Setup } from '@shared/scenario/scenario';
import type { Mind } from './mind';

/** G1: it is given only what a player knows. Each answer passes the system's `check`. */
export interface Doctrine<T extends Types = Types> {
  /** G2, G3: the best of the system's candidates. It draws on `mind`, and writes its plan and memory there. */
  choose(setup: Setup, view: T['view'], mind: Mind): T['action'];
  /** G4: never moves by choice, but fires and fights whenever it can. */
  holdGround(setup: Setup, view: T['view']): T['action'];
  /** The least that moves play on. */
  standFast(setup: Setup, view: T['view']): T['action'];
  /** Whether an event is a shot or a blow. */
  isFighting(event: Typed): boolean;
}
