// The figures that each unit has had killed, and the command figures that have fallen.
import type { Toll } from '@main/simulation/falls';
import { figuresOf } from '@shared/systems/frontier/units';
import type { State } from './state';

export const tolls = ({ units, commands }: State): Toll[] => [
  ...units.map((unit) => ({
    id: unit.id,
    side: unit.side,
    at: unit.status === 'on-table' ? unit.at : null,
    lost: unit.fullFigures - figuresOf(unit),
  })),
  ...commands.flatMap(({ id, side, leaders }) =>
    leaders.map(({ role, at, status, joined }) => ({
      id: `${id}:${role}`,
      side,
      at,
      // F3.2: one who has taken over a platoon falls as its officer.
      lost: Number(status === 'dead' && joined === null),
    })),
  ),
];
