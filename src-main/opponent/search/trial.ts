// G4: one sampled battle, on which each course is played forward. Nothing is checked, and no event is kept.
import { runOn, setupFor, viewOf } from '@main/engine/battle';
import { copy } from '@main/engine/copy';
import { seededDice, streamOf } from '@main/engine/dice';
import type { Context, Types } from '@main/engine/system';
import { nth } from '@shared/lists';
import { enemyOf, type Side } from '@shared/protocol/side';
import type { Setup } from '@shared/scenario/scenario';
import { newMind, type Mind } from '../mind';
import type { Course, Deliberation, Searchable } from './foresight';
import { sameDice } from './same-dice';

/** The actions that may still be played on copies. */
export interface Budget {
  left: number;
}

/** How a copy stands for his side, on the scale of `appraise`, and what each side has lost on it. */
export interface Ending {
  worth: number;
  lost: number;
  inflicted: number;
}

/** How a course turns out, or null if the budget ran out first. */
export type Trial<T extends Types> = (course: Course<T>, until: Deliberation<T>['until']) => Ending | null;

const unrecorded = (): void => undefined;

/** Samples come in pairs: an odd one has the dice of the one before it, turned over. */
export function trialOf<T extends Types>(
  { rules, doctrine, foresight }: Searchable<T>,
  setup: Setup,
  view: T['view'],
  { seed, sample, budget }: { seed: string; sample: number; budget: Budget },
): Trial<T> {
  const { side } = nth(view.pending, 0);
  const enemy = enemyOf(side);
  const { scenario, state: sampled } = foresight.sample(setup, view, seededDice(streamOf(seed, 'sample', sample)));
  const game = { system: rules, scenario };
  const setups = { [side]: setup, [enemy]: setupFor(scenario, enemy) } as Record<Side, Setup>;
  let state = sampled;

  const contextOf = (): Context<T> => ({
    scenario,
    dice: sameDice(`${seed}/${sample >> 1}`, sample % 2 === 1, () => state.turn),
    emit: unrecorded,
  });
  const toAct = (): Side => nth(rules.pending(state), 0).side;

  function play(context: Context<T>, by: Side, choose: (seen: T['view']) => T['action']): void {
    const seen = viewOf(game, state, by);
    const action = choose(seen);
    // A view shares objects with its state, and `apply` reads the view as it was.
    state = copy(state);
    rules.apply(context, state, by, action, seen);
    runOn(rules, context, state);
    budget.left--;
  }

  // G1: it does not know the enemy's temperament or plan, so each sample has its own guess at them.
  const theirs: Mind = { ...newMind(`${seed}/${sample}`, enemy, 'doctrine'), hurried: true };
  while (toAct() !== side) play(contextOf(), enemy, (seen) => doctrine.choose(setups[enemy], seen, theirs));
  const opening = state;
  const before = rules.casualties(opening);

  return (course, until) => {
    const own: Mind = { ...copy(course.mind), stream: streamOf(seed, 'whims', sample), hurried: true };
    const minds = { [side]: own, [enemy]: copy(theirs) } as Record<Side, Mind>;
    const context = contextOf();
    state = opening;
    play(context, side, () => copy(course.action));
    for (let actions = 1; !state.verdict && !until(state, actions); actions++) {
      if (budget.left <= 0) return null;
      const by = toAct();
      play(context, by, (seen) => doctrine.choose(setups[by], seen, minds[by]));
    }
    const after = rules.casualties(state);
    return {
      worth: foresight.appraise({ scenario, state }, side),
      lost: after[side].lost - before[side].lost,
      inflicted: after[enemy].lost - before[enemy].lost,
    };
  };
}
