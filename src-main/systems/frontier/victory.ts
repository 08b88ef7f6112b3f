// T4.2, T4.3: Frontier's part in objectives and victory.
import { judgeField } from '@main/engine/judging';
import type { Presence } from '@main/engine/objectives';
import { sum } from '@shared/lists';
import { bySide, type Side } from '@shared/protocol/side';
import { bodyOf } from '@shared/systems/frontier/formations';
import { WOODS_DEPTH } from '@shared/systems/frontier/tables';
import { figuresOf, type Unit } from '@shared/systems/frontier/units';
import { reveal } from './concealment';
import { byId, type Context, type State } from './state';

const isInPlay = ({ status }: Unit): boolean => status === 'on-table' || status === 'to-arrive';

const isLost = ({ status }: Unit): boolean => status === 'destroyed' || status === 'fled' || status === 'surrendered';

/** All figures of a unit that is destroyed, fled or taken count, and so do command figures with no unit left to lead. */
export function casualties(state: State): Record<Side, { lost: number; of: number }> {
  return bySide((side) => {
    let of = 0;
    let remaining = 0;
    for (const command of state.commands) {
      if (command.side !== side) continue;
      const units = state.units.filter((unit) => unit.command === command.id);
      const kept = units.filter((unit) => !isLost(unit));
      const leading = command.leaders.filter(({ status, joined }) => status !== 'dead' && joined === null);
      of += command.leaders.length + sum(units.map(({ fullFigures }) => fullFigures));
      remaining += sum(kept.map(figuresOf)) + (kept.length > 0 ? leading.length : 0);
    }
    return { lost: of - remaining, of };
  });
}

export const presences = ({ units }: State): Presence[] =>
  units
    .filter(({ status }) => status === 'on-table')
    .map((unit) => ({ id: unit.id, side: unit.side, ...bodyOf(unit) }));

/** After each card. */
export function judge(context: Context, state: State): void {
  judgeField(context, state, {
    present: presences(state),
    woods: WOODS_DEPTH,
    casualties: casualties(state),
    hasTroops: (side) => state.units.some((unit) => unit.side === side && isInPlay(unit)),
    reveal: (id) => reveal(context, state, byId(state.units, id), 'objective'),
  });
}
