import type { BattleState, Context as EngineContext } from '@main/engine/system';
import type { Side } from '@shared/protocol/side';
import type { Action, Gesture } from '@shared/systems/colors/actions';
import type { ColorsEvent } from '@shared/systems/colors/events';
import type { Orders, Sheet } from '@shared/systems/colors/orders';
import type { ColorsScenario } from '@shared/systems/colors/scenario';
import type { Company, Melee, Officer, Regiment } from '@shared/systems/colors/units';
import type { ColorsOptions, ColorsPreview, ColorsView, DecisionKind, Prompt } from '@shared/systems/colors/view';

/** A company's lists and objects are replaced and never changed, so that a shallow copy of it is a true one. */
export interface State extends BattleState {
  regiments: Regiment[];
  companies: Company[];
  officers: Officer[];
  melees: Melee[];

  /** C2.1: what comes next, once no one is being asked. */
  step: 'turn' | 'pause' | 'impulse';
  impulse: number;
  /** The sides that have yet to answer, the next first. */
  asking: { kind: DecisionKind; sides: Side[] } | null;
  /** C2.2: the order in which the sides write, and whether they are two players at one screen. */
  writers: Side[];
  hotSeat: boolean;
  through: Record<Side, boolean>;
  prompts: Prompt[];
  /** The range column, of those that prompt, in which the nearest enemies last stood. */
  nearest: number | null;
  /** The sides that had a company give way, or in a melee, in the last impulse. */
  pressed?: Side[];

  /** Sealed, and waiting for the other side's. */
  sealed: Record<Side, Sheet | null>;
  /** This turn's, and the last's. */
  sheets: Record<Side, Sheet | null>;
  lastSheets: Record<Side, Sheet | null>;
  orders: Record<Side, Orders>;

  marched: Side[];
  /** C10.3: chargers whose disorder waits on a pursuit. */
  owingDisorder: string[];
  /** T4.4: the plain cards gone from each side's pack. */
  plainDrawn: Record<Side, number>;
}

export interface Colors {
  scenario: ColorsScenario;
  state: State;
  action: Action;
  event: ColorsEvent;
  view: ColorsView;
  options: ColorsOptions;
  gesture: Gesture;
  preview: ColorsPreview;
}

export type Context = EngineContext<Colors>;
