// G2, G4: what the general cares about, mostly in points of morale. A stance multiplies these by name.
import type { Mind } from '@main/opponent/mind';
import { emphasisOf } from '@main/opponent/temperament';

const DOCTRINE = {
  /** Its own best blow next turn, which the enemy may spoil. */
  prospect: 0.45,
  /** An enemy who has as good a mark already adds only this share of his menace. */
  shared: 0.3,
  cover: 1,
  holding: 1,
  /** What each point of morale above 8 adds to a unit's claim to lead the way. */
  quality: 0.28,
  /** The haste of a unit that is not among the leaders, and of one that would go in alone. */
  following: 0.7,
  alone: 0.4,
  facingAway: 0.3,
  masking: 0.5,
  huddling: 0.15,
  retracing: 0.7,
  taking: 2.5,
  guarding: 1.5,
  /** What multiplies the harm done to an enemy in an area that it wants. */
  shifting: 1.3,
  clearToRally: 1.2,
  rallying: 1,
  exit: 4,
  relish: 1,
  /** How good a mark a heavy weapon waits for. */
  husbanding: 1,
  /** Choices this close in worth are a matter of taste. */
  taste: 0.06,
  /** Setting up: the troops sent round on a red card, cover, a field of fire, nearness to its post, and whim. */
  sending: 1,
  shelter: 1.6,
  fieldOfFire: 1,
  posting: 1,
  variety: 0.8,
};

export type Weights = typeof DOCTRINE;

const NAMES = Object.keys(DOCTRINE) as (keyof Weights)[];

export function weightsOf(mind: Mind): Weights {
  if (!mind.stance) return DOCTRINE;
  const weights = { ...DOCTRINE };
  for (const name of NAMES) weights[name] *= emphasisOf(mind, name);
  return weights;
}
