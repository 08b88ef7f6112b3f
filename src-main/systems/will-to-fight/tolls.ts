// W8.1: units lose morale and not figures. One that is put out of the battle loses all that it had left.
import type { Toll } from '@main/simulation/falls';
import type { Unit } from '@shared/systems/will-to-fight/units';
import type { State } from './state';

const isKept = ({ status }: Unit): boolean => status === 'on-table' || status === 'to-arrive' || status === 'left';

export const tolls = ({ units }: State): Toll[] =>
  units
    .filter(({ dummy }) => !dummy)
    .map((unit) => ({
      id: unit.id,
      side: unit.side,
      at: unit.status === 'on-table' ? unit.at : null,
      lost: unit.startingMorale - (isKept(unit) ? unit.morale : 0),
    }));
