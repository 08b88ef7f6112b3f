// G4: the computer players.
import { copy } from '@main/engine/copy';
import { pickFrom, seededDice } from '@main/engine/dice';
import type { RuleSystem, Types } from '@main/engine/system';
import { effortOf, type Computer } from '@shared/protocol/players';
import type { Setup } from '@shared/scenario/scenario';
import type { Doctrine } from './doctrine';
import type { Mind, Reason } from './mind';
import type { Foresight } from './search/foresight';
import { search } from './search/search';

export { newMind, type Mind } from './mind';

export interface Playable<T extends Types = Types> {
  rules: RuleSystem<T>;
  doctrine: Doctrine<T>;
  /** Without one, the General plays as doctrine does. */
  foresight?: Foresight<T>;
}

export interface Answer<T extends Types = Types> {
  action: T['action'];
  mind: Mind;
  /** G3: why it gave this order, if it is one. */
  reason?: Reason;
  /** G3: the plan that it made at this decision, if it made one. */
  plan?: string;
  /** G4: why the General's look-ahead failed, so that doctrine answered instead. */
  fault?: string;
}

/** G2: the yardsticks have none. */
export const hasTemperament = (player: Computer): boolean => player !== 'random' && player !== 'passive';

function answerOf<T extends Types>(action: T['action'], before: Mind, { reason, ...mind }: Mind): Answer<T> {
  const plan = mind.plan?.text === before.plan?.text ? undefined : mind.plan?.text;
  return { action, mind, ...(reason && { reason }), ...(plan && { plan }) };
}

/** The answer to the decision that the view is waiting for. The mind that is given is not changed. */
export function decide<T extends Types>(
  module: Playable<T>,
  player: Computer,
  setup: Setup,
  view: T['view'],
  before: Mind,
): Answer<T> {
  const { rules, doctrine, foresight } = module;
  const effort = effortOf(player);
  if (effort > 0 && foresight) {
    try {
      const { action, mind } = search({ rules, doctrine, foresight }, setup, view, before, effort);
      return answerOf(action, before, mind);
    } catch (error) {
      const fault = error instanceof Error ? error.message : String(error);
      return { ...decide(module, 'doctrine', setup, view, { ...before, stance: undefined }), fault };
    }
  }
  const mind = copy(before);
  if (player === 'random') return { action: pickFrom(seededDice(mind.stream), rules.candidates(setup, view)), mind };
  if (player === 'passive') return { action: doctrine.holdGround(setup, view), mind };
  return answerOf(doctrine.choose(setup, view, mind), before, mind);
}

/** A legal action that moves play on, for when a player's own is refused. */
export const standFast = <T extends Types>({ doctrine }: Playable<T>, setup: Setup, view: T['view']): T['action'] =>
  doctrine.standFast(setup, view);
