// W8.1: units lose morale and not figures. One that is put out of the battle loses all that it had left.
import type { Toll } from '@main/simulation/falls';
import type { State } from './state';
import { isKept } from './victory';

export const tolls = ({ units }: State): Toll[] =>
  units
    .filter(({ dummy }) => !dummy)
    .map((unit) => ({
      id: unit.id,
      side: unit.side,
      at: unit.status === 'on-table' ? unit.at : null,
      lost: unit.startingMorale - (isKept(unit) ? unit.morale : 0),
    }));
