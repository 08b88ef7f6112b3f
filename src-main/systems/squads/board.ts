// The table as the rules read it, whether from the true state or from a side's view.
import { refused } from '@main/engine/refused';
import { groundOf, type Ground } from '@shared/geometry/ground';
import { gapBetween, type Gap } from '@shared/geometry/polygon';
import type { Side } from '@shared/protocol/side';
import type { Setup } from '@shared/scenario/scenario';
import { footprintOf, isOnField, type Squad } from '@shared/systems/squads/units';
import type { State } from './state';

export interface Board extends Pick<State, 'squads' | 'commands' | 'bound' | 'reserve'> {
  setup: Setup;
  ground: Ground;
}

/** It shares its squads with `field`, and lists only those that are now on the table. */
export const boardOf = (
  setup: Setup,
  { squads, commands, bound, reserve }: Omit<Board, 'setup' | 'ground'>,
): Board => ({
  setup,
  ground: groundOf(setup.table),
  squads: squads.filter(isOnField),
  commands,
  bound,
  reserve,
});

export const squadsOf = ({ squads }: Board, side: Side): Squad[] => squads.filter((squad) => squad.side === side);

export const enemiesOf = ({ squads }: Board, { side }: { side: Side }): Squad[] =>
  squads.filter((squad) => squad.side !== side);

export const gapOf = (from: Squad, to: Squad): Gap => gapBetween(footprintOf(from), footprintOf(to));

export { refused };
