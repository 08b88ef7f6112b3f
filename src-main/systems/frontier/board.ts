import { linesBeside, linesSheltering, isHalfIn } from '@shared/geometry/cover';
import type { LinearFeature } from '@shared/geometry/feature-shapes';
import { groundOf, type AreaKind, type Ground } from '@shared/geometry/ground';
import type { Point } from '@shared/geometry/point';
import { areWithin, gapBetween } from '@shared/geometry/polygon';
import type { Side } from '@shared/protocol/side';
import type { Setup } from '@shared/scenario/scenario';
import { footprintOf, mayBeWithin, middleOf, sizeOf } from '@shared/systems/frontier/formations';
import type { Acquired } from '@shared/systems/frontier/individuals';
import { CONTACT } from '@shared/systems/frontier/tables';
import type { Command, Unit } from '@shared/systems/frontier/units';
import type { Cover } from '@shared/systems/frontier/view';
import type { Priced } from './movement/steps';
import type { State } from './state';

/** The table and what stands on it: all of it when made from the state, and only what is known when made from a view. */
export interface Board {
  setup: Setup;
  ground: Ground;
  units: Unit[];
  commands: Command[];
  /** F8.7 */
  acquired?: Acquired[];
  /** The steps already priced from each stance. Only for a board on which nothing will change while orders are drafted. */
  priced?: Map<Unit, Priced[]>;
}

export const boardOf = (
  setup: Setup,
  { units, commands, acquired }: Pick<Board, 'units' | 'commands' | 'acquired'>,
): Board => ({
  setup,
  ground: groundOf(setup.table),
  units: units.filter((unit) => unit.status === 'on-table'),
  commands,
  acquired,
});

export const acquiredBy = ({ acquired, units }: State, owns: (side: Side) => boolean): Acquired[] | undefined =>
  acquired?.filter(({ by }) => units.some(({ id, side }) => id === by && owns(side)));

/** The board without the enemies that are hidden from a side. */
export const boardKnownTo = (setup: Setup, state: State, side: Side): Board =>
  boardOf(setup, {
    units: state.units.filter((unit) => unit.side === side || !state.hidden.includes(unit.id)),
    commands: state.commands,
    acquired: acquiredBy(state, (own) => own === side),
  });

/** The board as it would be with one unit changed. */
export const boardWith = (board: Board, changed: Unit): Board => ({
  ...board,
  priced: undefined,
  units: board.units.map((unit) => (unit.id === changed.id ? changed : unit)).filter((u) => u.status === 'on-table'),
});

export const enemiesOf = (board: Board, { side }: Pick<Unit, 'side'>): Unit[] =>
  board.units.filter((other) => other.side !== side);

export const unitsOf = (board: Board, command: string | null): Unit[] =>
  board.units.filter((unit) => unit.command === command);

export const nearestFirst = (unit: Unit, others: readonly Unit[]): Unit[] =>
  others
    .map((other) => ({ other, inches: gapBetween(footprintOf(unit), footprintOf(other)).inches }))
    .sort((a, b) => a.inches - b.inches)
    .map(({ other }) => other);

/** F7.1: the enemies within 1". */
export function inContactWith(board: Board, unit: Unit): Unit[] {
  return board.units.filter(
    (other) =>
      other.side !== unit.side &&
      mayBeWithin(unit, other, CONTACT) &&
      areWithin(footprintOf(unit), footprintOf(other), CONTACT),
  );
}

/** F7.1: whether the unit of the active card is the attacker. A garrison never is, nor one still holding off an attack. */
export const isAttacking = (active: Unit, enemy: Unit): boolean =>
  Boolean(active.indoors) === Boolean(enemy.indoors) ? !active.attackedBy.includes(enemy.id) : !active.indoors;

/** T2 */
export const COVERING: readonly AreaKind[] = ['woods', 'scrub', 'crops', 'rough'];

interface Footing {
  ground: Ground;
  facing: number;
  frontage: number;
  depth: number;
  inThicket: boolean;
  beside: LinearFeature['kind'][];
}

const footings = new WeakMap<Point, Footing>();

/** The cover that a unit has where it stands. It is asked again for every enemy, so the last answer is kept. */
function footingOf(ground: Ground, unit: Unit): Footing {
  const { at, facing } = unit;
  const { frontage, depth } = sizeOf(unit);
  const known = footings.get(at);
  if (known?.ground === ground && known.facing === facing && known.frontage === frontage && known.depth === depth)
    return known;
  const footprint = footprintOf(unit);
  const beside = linesBeside(ground, footprint).map(({ kind }) => kind);
  const footing = { ground, facing, frontage, depth, inThicket: isHalfIn(ground, footprint, COVERING), beside };
  footings.set(at, footing);
  return footing;
}

/** In a building or half in a feature, rather than behind a line that shelters it from one side only. */
export const isCoveredAllRound = (ground: Ground, unit: Unit): boolean =>
  unit.indoors !== null || footingOf(ground, unit).inThicket;

/** T2: a unit's cover against one enemy, or, given none, the best it could have against any. */
export function coverOf(ground: Ground, unit: Unit, enemy?: Unit): Cover {
  if (unit.indoors) return 'works';
  const { inThicket, beside } = footingOf(ground, unit);
  const lines = enemy && beside.length > 0 ? linesSheltering(ground, footprintOf(unit), middleOf(enemy)) : beside;
  if (lines.includes('wall') || lines.includes('works')) return 'works';
  return lines.length > 0 || inThicket ? 'cover' : 'none';
}
