import type { Side } from '@shared/protocol/side';
import { braveryOf } from '@shared/systems/frontier/individuals';
import { abilityOf, figuresOf, type Leader, type Unit } from '@shared/systems/frontier/units';
import type { FrontierView } from '@shared/systems/frontier/view';
import { counted } from '@shared/wording';
import { dueOf } from '../../play/lines';
import type { ReturnLine } from '../face';
import { leaderName, unitName } from './names';

const FATES = {
  destroyed: 'Destroyed',
  fled: 'Fled the field',
  surrendered: 'Surrendered',
  left: 'Marched off by the exit',
};

const LEADER_FATES: Record<Leader['status'], string> = {
  present: '',
  joined: 'Leads a platoon',
  dead: 'Killed',
  gone: 'Left the field',
};

function stateOf(view: FrontierView, unit: Unit): string {
  if (unit.status === 'to-arrive') return dueOf(view.roster.commands[unit.command]?.arrives);
  if (unit.man && unit.status === 'destroyed') return isNamed(view, unit) ? 'Hit' : 'Killed';
  if (unit.man && unit.status === 'on-table')
    return `Bravery ${braveryOf(unit.man)}, ${unit.man.hits > 0 ? counted(unit.man.hits, 'wound') : 'unhurt'}`;
  return unit.status === 'on-table' ? `Ability ${abilityOf(unit)}, ${unit.usp} USP` : FATES[unit.status];
}

const isNamed = ({ roster }: FrontierView, { id }: Unit): boolean => roster.units[id]?.named ?? false;

function officerOf(view: FrontierView, unit: Unit): string | null {
  if (unit.man) return null;
  const name = view.roster.units[unit.id]?.leader;
  const replaced = view.commands.some(({ leaders }) => leaders.some(({ joined }) => joined === unit.id));
  if (!unit.officer || replaced) return `${name ?? 'Its leader'} ${isNamed(view, unit) ? 'hit' : 'killed'}`;
  return name && !unitName(view, unit.id).includes(name) ? name : null;
}

/** A leader who took over a platoon (F3.2) keeps his own line, and is not counted in the platoon's. */
export const returnOf = (view: FrontierView, side: Side): ReturnLine[] =>
  view.commands
    .filter((command) => command.side === side)
    .flatMap(({ id, leaders }) => [
      ...leaders.map(({ role, status }) => ({
        name: leaderName(view, id, role),
        leader: null,
        began: 1,
        remaining: status === 'dead' ? 0 : 1,
        state:
          status === 'dead' && view.units.some((unit) => unit.command === id && isNamed(view, unit))
            ? 'Hit'
            : LEADER_FATES[status],
      })),
      ...view.units
        .filter((unit) => unit.command === id)
        .map((unit) => ({
          name: unitName(view, unit.id),
          leader: officerOf(view, unit),
          began: unit.fullFigures,
          remaining:
            figuresOf(unit) - leaders.filter(({ joined, status }) => joined === unit.id && status !== 'dead').length,
          state: stateOf(view, unit),
        })),
    ]);
