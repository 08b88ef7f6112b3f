// Troops for the rulebook's diagrams.
import type { Point } from '@shared/geometry/point';
import { untried } from '@shared/systems/frontier/muster';
import { BASE, RANK_AND_FILE } from '@shared/systems/frontier/tables';
import type { Unit } from '@shared/systems/frontier/units';
import type { Stand } from '../../table/scene';
import { paintedAs } from './stands';

export const platoon = (at: Point, facing: number, more: Partial<Unit> = {}): Unit => ({
  ...untried(),
  ...{ id: at.join(), side: 'a', command: 'company', kind: 'platoon', nation: 'us', status: 'on-table' },
  ...{ usp: 120, enlisted: RANK_AND_FILE.platoon, sergeant: true, officer: true },
  ...{ fullUsp: 120, fullFigures: RANK_AND_FILE.platoon + 2, fullBows: 0 },
  ...{ at, facing, formation: 'line', base: BASE.regular },
  ...more,
});

export const warParty = (at: Point, facing: number): Unit =>
  platoon(at, facing, {
    ...{ side: 'b', kind: 'war-party', formation: 'war-party', nation: 'other', base: BASE.irregular },
    ...{ enlisted: RANK_AND_FILE['war-party'], sergeant: false },
  });

/** One figure on his own. */
export const officer = (at: Point, facing: number): Unit => platoon(at, facing, { enlisted: 0, sergeant: false });

export function shown(unit: Unit, name?: string): Stand {
  const uniform = unit.kind === 'war-party' ? 'shawnee' : unit.side === 'a' ? 'us-regular' : 'british-regular';
  return { ...paintedAs(unit, uniform), label: name === undefined ? undefined : { name } };
}
