// G4: the plan that an enemy is taken to have, on a copy that is played forward for a turn.
import { middleOfGoal, goalOf, placesFor } from '@main/opponent/goals';
import type { Plan, Task } from '@main/opponent/mind';
import { mustAct, type Force, type Situation } from '@main/opponent/situation';
import { distance } from '@shared/geometry/point';
import { least } from '@shared/lists';

/** Each squad makes for the nearest place that it needs, or guards the nearest if it is ahead. */
export function roughPlan(situation: Situation): Plan {
  const { setup, view, side, forces } = situation;
  const behind = mustAct(situation);
  const places = placesFor(setup, view.scouted, side).filter(({ id }) => behind !== (view.held[id] === side));
  function taskOf({ at }: Force): Task {
    const place = least(places, (each) => distance(at, middleOfGoal(goalOf(setup, each))));
    if (!place) return { duty: behind ? 'engage' : 'wait', objective: null, via: null };
    return { duty: place.kind !== 'hold' ? place.kind : behind ? 'take' : 'guard', objective: place.id, via: null };
  }
  return { premise: '', tasks: Object.fromEntries(forces.map((force) => [force.id, taskOf(force)])) };
}
