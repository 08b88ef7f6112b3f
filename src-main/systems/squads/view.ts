// What a side may see, built by listing it.
import type { BattleView } from '@shared/protocol/battle';
import type { SquadsScenario } from '@shared/systems/squads/scenario';
import type { SquadsView } from '@shared/systems/squads/view';
import type { State } from './state';

export function view({ sides }: SquadsScenario, state: State, common: BattleView): SquadsView {
  const { viewer } = common;
  // T4.1: a side that may yet move its troops shows none of them until the battle opens.
  const squads = state.squads.filter(
    ({ side, status }) =>
      viewer === 'open' ||
      side === viewer ||
      ((state.turn > 0 || sides[side].zones.length === 0) && status !== 'to-arrive' && status !== 'lost-on-the-road'),
  );
  const commands = state.commands.filter(({ id }) => squads.some(({ command }) => command === id));
  return { ...common, squads, commands, reserve: state.reserve, bound: state.bound, fallen: state.fallen };
}

export const hasSecrets = (_: SquadsScenario, { turn, squads }: State): boolean =>
  turn === 0 || squads.some(({ status }) => status === 'to-arrive');
