// G4: the weights that a stance may change. Those that are 0 here are things that only the General thinks of.
import type { Mind } from '@main/opponent/mind';
import { emphasisOf, type Stance } from '@main/opponent/temperament';

export const USUAL = {
  /** Ground gained, until time presses. */
  march: 1,
  /** The fire that it should draw, and the range that it likes. */
  danger: 1,
  range: 1,
  /** A reaction point kept. */
  thrift: 1,
  /** What a charge should cost it. */
  wariness: 1,
  /** Cover, when setting up. */
  cover: 1,
  /** T1.6: that a squad which falls back off the table is lost. */
  flight: 0,
  /** In inches out of its way: setting up with room to fall back. */
  footing: 0,
  /** That an enemy fires anyway, so that all a squad can do is offer him a better mark than he has. */
  marks: 0,
  /** The charges that it lies open to, and those that it could make on its next card. */
  threat: 0,
  menace: 0,
  /** Where a charge would leave it standing. */
  aftermath: 0,
  /** More places to move to. */
  breadth: 0,
};

export type Weights = typeof USUAL;

const known = new WeakMap<Stance, Weights>();

export function weightsOf(mind: Mind): Weights {
  if (!mind.stance) return USUAL;
  let weights = known.get(mind.stance);
  if (!weights) {
    known.set(mind.stance, (weights = { ...USUAL }));
    for (const name of Object.keys(USUAL) as (keyof Weights)[]) weights[name] = emphasisOf(mind, name, USUAL[name]);
  }
  return weights;
}
