// G4: economy of force.
import { objectivesOf } from '@main/engine/objectives';
import { distance } from '@shared/geometry/point';
import { least, sum } from '@shared/lists';
import type { BattleView } from '@shared/protocol/battle';
import type { Side } from '@shared/protocol/side';
import type { Setup } from '@shared/scenario/scenario';

/**
 * The set-up to plan for, without its most outlying area if the rest would win the battle. An area that it has taken
 * from the enemy is not given up, and a defender who has lost one of the others needs them all.
 */
export function economised(setup: Setup, { held }: BattleView, side: Side): Setup {
  const areas = objectivesOf(setup, 'hold');
  if (areas.length < setup.objectives.length || areas.some(({ scored }) => scored !== 'end')) return setup;
  const outlying = least(areas, ({ at }) => -sum(areas.map((other) => distance(other.at, at))));
  const rest = areas.filter((area) => area !== outlying);
  if (!outlying || sum(rest.map(({ points }) => points)) <= outlying.points) return setup;
  const needed = held[outlying.id] === side && (outlying.heldBy !== side || rest.some(({ id }) => held[id] !== side));
  return needed ? setup : { ...setup, objectives: rest };
}
