import type { BattleState, Context as EngineContext } from '@main/engine/system';
import type { Side } from '@shared/protocol/side';
import type { Action, Gesture } from '@shared/systems/squads/actions';
import type { SquadsEvent } from '@shared/systems/squads/events';
import type { SquadsScenario } from '@shared/systems/squads/scenario';
import type { Command, Squad } from '@shared/systems/squads/units';
import type { Bound, SquadsOptions, SquadsPreview, SquadsView } from '@shared/systems/squads/view';

export interface State extends BattleState {
  squads: Squad[];
  commands: Command[];
  reserve: Record<Side, number>;
  fallen: SquadsView['fallen'];
  /** The sides that have yet to set up, the next first. */
  deploying: Side[];
  bound: Bound | null;
  /** What comes next in the bound. `orders`, `reserve` and `react` wait for a player. */
  step: 'begin' | 'draw' | 'orders' | 'discard' | 'reserve' | 'react';
  /** T4.4: the plain cards gone from each side's pack. */
  plainDrawn: Record<Side, number>;
}

export interface Squads {
  scenario: SquadsScenario;
  state: State;
  action: Action;
  event: SquadsEvent;
  view: SquadsView;
  options: SquadsOptions;
  gesture: Gesture;
  preview: SquadsPreview;
}

export type Context = EngineContext<Squads>;
