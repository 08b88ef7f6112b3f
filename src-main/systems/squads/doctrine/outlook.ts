// The battle as the general takes it in.
import type { Mind, Plan } from '@main/opponent/mind';
import { planFor } from '@main/opponent/plan';
import { costFrom } from '@main/opponent/routes';
import type { Force, Situation } from '@main/opponent/situation';
import { traitsOf, type Traits } from '@main/opponent/temperament';
import { nth } from '@shared/lists';
import type { Side } from '@shared/protocol/side';
import type { Setup } from '@shared/scenario/scenario';
import { MOVE } from '@shared/systems/squads/tables';
import type { Squad } from '@shared/systems/squads/units';
import type { SquadsView } from '@shared/systems/squads/view';
import { boardOf, enemiesOf, squadsOf, type Board } from '../board';
import { routesFor } from './moves';
import { roughPlan } from './rough-plan';
import { weightsOf, type Weights } from './weights';

/** S2.1: the share of turns in which a squad's card comes up, with a 7 or 8 shared among three. */
export const ACTS = 0.46;

export interface Outlook {
  board: Board;
  side: Side;
  mind: Mind;
  situation: Situation;
  /** The plan in force. It is looked to once in a decision, and only if a squad has need of it. */
  plan(): Plan;
  traits: Traits;
  weights: Weights;
}

export const forceOf = (
  { ground }: Board,
  { id, name, at, men, ml, startingMen, startingMl, troops }: Squad,
): Force => ({
  id,
  name,
  strength: Math.min(men / startingMen, ml / startingMl),
  arm: troops === 'warriors' ? 'light' : 'line',
  at,
  units: [{ id, at }],
  turnsTo: (goal, from = at) => costFrom(routesFor(ground, goal), from) / (MOVE.card * ACTS),
});

export function outlookOf(setup: Setup, view: SquadsView, mind: Mind): Outlook {
  const { side } = nth(view.pending, 0);
  const board = boardOf(setup, view);
  const enemies = enemiesOf(board, { side });
  const situation: Situation = {
    setup,
    view,
    side,
    forces: squadsOf(board, side).map((squad) => forceOf(board, squad)),
    enemies: enemies.map(({ at }) => at),
    sightings: [],
    enemyHidden: false,
    openings: enemies.filter(({ men }) => men <= 2).map(({ at }) => at),
  };
  let inForce: Plan | undefined;
  const plan = (): Plan => (inForce ??= mind.hurried ? (mind.plan ??= roughPlan(situation)) : planFor(situation, mind));
  return { board, side, mind, situation, plan, traits: traitsOf(mind), weights: weightsOf(mind) };
}
