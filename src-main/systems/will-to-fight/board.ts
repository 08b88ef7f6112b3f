import { groundOf, type Ground } from '@shared/geometry/ground';
import { distance } from '@shared/geometry/point';
import { inchesApart } from '@shared/geometry/polygon';
import { least } from '@shared/lists';
import type { Refusal } from '@shared/protocol/battle';
import type { Side } from '@shared/protocol/side';
import type { Setup } from '@shared/scenario/scenario';
import { MARKER } from '@shared/systems/will-to-fight/tables';
import {
  footprintOf,
  isFaceUp,
  middleOf,
  type Marker,
  type Piece,
  type Unit,
} from '@shared/systems/will-to-fight/units';
import type { Bound, Effect } from '@shared/systems/will-to-fight/view';

/** The table and what stands on it: all of it when made from the state, and only what is known when made from a view. */
export interface Board {
  setup: Setup;
  ground: Ground;
  turn: number;
  units: Unit[];
  /** The units, and the enemy's markers. */
  pieces: Piece[];
  bound: Bound | null;
  effects: Record<Side, Effect | null>;
}

type Known = Pick<Board, 'turn' | 'units' | 'bound' | 'effects'> & { markers?: Marker[] };

export function boardOf(setup: Setup, { turn, units: all, markers = [], bound, effects }: Known): Board {
  const units = all.filter(({ status }) => status === 'on-table');
  return { setup, ground: groundOf(setup.table), turn, units, pieces: [...units, ...markers], bound, effects };
}

/** The board as it would be with one unit changed. */
export function boardWith(board: Board, changed: Unit): Board {
  const swapped = <T extends Piece>(pieces: T[]): (T | Unit)[] =>
    pieces.map((piece) => (piece.id === changed.id ? changed : piece));
  return { ...board, units: swapped(board.units), pieces: swapped(board.pieces) };
}

export const enemiesOf = ({ pieces }: Board, { side }: Pick<Unit, 'side'>): Piece[] =>
  pieces.filter((other) => other.side !== side);

/** W1.4: a marker cannot be shot at or charged. */
export const targetsFor = (board: Board, unit: Pick<Unit, 'side'>): Unit[] => enemiesOf(board, unit).filter(isFaceUp);

export const rangeBetween = (a: Piece, b: Piece): number => inchesApart(footprintOf(a), footprintOf(b));

type Place = Pick<Piece, 'at' | 'indoors'>;

const spanOf = ({ indoors }: Place): number => (indoors ? indoors.frontage + indoors.depth : MARKER.frontage);

/** A quick test: false only if two pieces are sure to be farther apart than this. */
export const mayBeWithin = (a: Place, b: Place, inches: number): boolean =>
  distance(a.at, b.at) <= inches + spanOf(a) + spanOf(b);

/** The enemies who might be the nearest, going by where their fronts are. */
function nearerEnemies(board: Board, unit: Unit): Piece[] {
  const enemies = enemiesOf(board, unit);
  let nearest = Infinity;
  for (const { at } of enemies) nearest = Math.min(nearest, distance(unit.at, at));
  return enemies.filter((enemy) => mayBeWithin(unit, enemy, nearest));
}

export const nearestEnemy = (board: Board, unit: Unit): Piece | undefined =>
  least(nearerEnemies(board, unit), (enemy) => rangeBetween(unit, enemy));

/** W7.2: measured from its middle, so that turning on the spot is no advance. */
export function distanceFromEnemy(board: Board, unit: Unit): number {
  const middle = [middleOf(unit)];
  return Math.min(...nearerEnemies(board, unit).map((enemy) => inchesApart(middle, footprintOf(enemy))));
}

export const refusal = (code: string, rule: string, message: string, measure?: Refusal['measure']): Refusal => ({
  code,
  rule,
  message,
  ...(measure && { measure }),
});

export const isRefusal = (value: object): value is Refusal => 'code' in value;
