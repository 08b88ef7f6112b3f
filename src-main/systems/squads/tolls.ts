// The men that each squad has had killed.
import type { Toll } from '@main/simulation/falls';
import { isOnField } from '@shared/systems/squads/units';
import type { State } from './state';

export const tolls = ({ squads }: State): Toll[] =>
  squads.map((squad) => ({
    id: squad.id,
    side: squad.side,
    at: isOnField(squad) ? squad.at : null,
    lost: squad.fallen.length,
  }));
