// G4: the contract between the General's search and a rule system.
import type { Dice } from '@main/engine/dice';
import type { RuleSystem, Types } from '@main/engine/system';
import type { Side } from '@shared/protocol/side';
import type { Setup } from '@shared/scenario/scenario';
import type { Doctrine } from '../doctrine';
import type { Mind } from '../mind';

/** One battle that a view could have come from. */
export interface Sample<T extends Types = Types> {
  scenario: T['scenario'];
  state: T['state'];
}

/** Something that he might do. */
export interface Course<T extends Types = Types> {
  action: T['action'];
  /** His mind once he has given the order: with its reason, and the stance in which he will carry on. */
  mind: Mind;
  /** What sets it apart, to follow "rather than": "standing fast", "firing at Long Knife's party". */
  words: string;
  /** Who would be doing it, where the courses are for different units. */
  who?: string;
  /** What the choice is about, if not the order that is given: "the turn as a whole", or a unit that is passed over. */
  scope?: string;
  /** How it is expected to compare with the first course before any look-ahead, on the scale of `appraise`. */
  prior?: number;
}

export interface Deliberation<T extends Types = Types> {
  /** The first is taken unless another proves better. With only one, the decision does not matter enough to look ahead. */
  courses: Course<T>[];
  /** How many actions he may play on copies, in all, at an effort of 1. */
  work: number;
  /** Whether a copy has been played far enough. It is asked at each decision, and `actions` counts the course's own. */
  until(state: T['state'], actions: number): boolean;
  /** How much such courses truly differ, as a standard deviation on the scale of `appraise`. Less makes him harder to persuade. */
  spread: number;
}

/** G1: it is given only what a player knows. */
export interface Foresight<T extends Types = Types> {
  /** The mind that is given must not be changed. Each course's action passes the system's `check`. */
  deliberate(setup: Setup, view: T['view'], mind: Mind): Deliberation<T>;
  /**
   * What the view does not show is guessed with `dice`. The state waits for the view's decision, or for one that the
   * enemy makes unseen just before it. The scenario keeps the set-up's own `table`, whose ground and routes are cached.
   */
  sample(setup: Setup, view: T['view'], dice: Dice): Sample<T>;
  /** How well a copy stands for a side, from about −1 (lost) to 1 (won). It may have a verdict. */
  appraise(sample: Sample<T>, side: Side): number;
  /** What the rules count casualties in, if not men. */
  lossesIn?: string;
}

export interface Searchable<T extends Types = Types> {
  rules: RuleSystem<T>;
  doctrine: Doctrine<T>;
  foresight: Foresight<T>;
}
