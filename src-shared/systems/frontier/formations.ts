// F1.4: how figures stand, and the ground they cover.
import { distance, step, type Point } from '../../geometry/point';
import { rectangle, type Polygon } from '../../geometry/polygon';
import type { Body } from '../../geometry/sight';
import { upTo } from '../../lists';
import { GUN, HORSE } from './tables';
import { figuresOf, type Command, type Leader, type Unit } from './units';

const WAR_PARTY_RANKS = [[1], [1], [2], [1, 2], [1, 2, 1], [1, 2, 2], [1, 2, 2, 1]];

const partyRanksOf = (unit: Unit, figures: number): number[] | undefined =>
  unit.formation === 'war-party' && unit.narrowedTo === null ? WAR_PARTY_RANKS[figures] : undefined;

function filesOf(unit: Unit, figures: number): number {
  if (unit.narrowedTo !== null) return Math.min(unit.narrowedTo, figures);
  if (unit.formation === 'line') return Math.ceil(figures / 2);
  if (unit.formation === 'war-party') return figures > 1 ? 2 : 1;
  return Math.min(unit.formation === 'field-column' ? 4 : 2, figures);
}

/** The figures in each rank, front first. Ranks close up as figures fall. */
export function ranksOf(unit: Unit): number[] {
  const figures = Math.max(1, figuresOf(unit));
  const party = partyRanksOf(unit, figures);
  if (party) return party;
  const files = filesOf(unit, figures);
  return upTo(Math.ceil(figures / files)).map((rank) => Math.min(files, figures - rank * files));
}

export function sizeOf(unit: Unit): { frontage: number; depth: number } {
  if (unit.indoors) return unit.indoors;
  if (unit.arm === 'gun') return { frontage: GUN.frontage, depth: GUN.depth };
  const figures = Math.max(1, figuresOf(unit));
  const files = filesOf(unit, figures);
  const ranks = partyRanksOf(unit, figures)?.length ?? Math.ceil(figures / files);
  return { frontage: files * unit.base, depth: ranks * (unit.mounted ? HORSE.depth : unit.base) };
}

export function footprintOf(unit: Unit): Polygon {
  const { frontage, depth } = sizeOf(unit);
  return rectangle(unit, frontage, depth);
}

/** No part of a unit is farther than this from the centre of its front, in any formation. */
export const spanOf = (unit: Unit): number =>
  unit.indoors
    ? unit.indoors.frontage + unit.indoors.depth
    : (figuresOf(unit) + 1) * (unit.mounted ? HORSE.depth : unit.base) * (unit.narrowedTo === null ? 0.5 : 1) +
      GUN.depth;

/** False only if two units are sure to be farther apart than this. It is far quicker than measuring. */
export const mayBeWithin = (one: Unit, other: Unit, inches: number): boolean =>
  distance(one.at, other.at) <= inches + spanOf(one) + spanOf(other);

export const middleOf = (unit: Unit): Point => step(unit.at, unit.facing, -sizeOf(unit).depth / 2);

export const bodyOf = (unit: Unit): Body => ({ footprint: footprintOf(unit), building: unit.indoors?.id ?? null });

export const leaderBase = ({ base }: Pick<Command, 'base'>, at: Point, facing: number): Polygon =>
  rectangle({ at: step(at, facing, base / 2), facing }, base, base);

/** Null if he is not on the table. */
export const baseOf = (command: Command, leader: Leader | undefined): Polygon | null =>
  leader?.at ? leaderBase(command, leader.at, leader.facing) : null;
