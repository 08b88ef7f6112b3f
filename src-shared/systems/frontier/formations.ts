// F1.4: how figures stand, and the ground they cover.
import { step, type Point } from '../../geometry/point';
import { rectangle, type Polygon } from '../../geometry/polygon';
import type { Body } from '../../geometry/sight';
import { upTo } from '../../lists';
import { GUN, HORSE } from './tables';
import { figuresOf, type Command, type Leader, type Unit } from './units';

const WAR_PARTY_RANKS = [[1], [1], [2], [1, 2], [1, 2, 1], [1, 2, 2], [1, 2, 2, 1]];

function filesOf(unit: Unit, figures: number): number {
  if (unit.narrowedTo !== null) return Math.min(unit.narrowedTo, figures);
  if (unit.formation === 'line') return Math.ceil(figures / 2);
  if (unit.formation === 'war-party') return figures > 1 ? 2 : 1;
  return Math.min(unit.formation === 'field-column' ? 4 : 2, figures);
}

/** The figures in each rank, front first. Ranks close up as figures fall. */
export function ranksOf(unit: Unit): number[] {
  const figures = Math.max(1, figuresOf(unit));
  const party = unit.formation === 'war-party' && unit.narrowedTo === null ? WAR_PARTY_RANKS[figures] : undefined;
  if (party) return party;
  const files = filesOf(unit, figures);
  return upTo(Math.ceil(figures / files)).map((rank) => Math.min(files, figures - rank * files));
}

export function sizeOf(unit: Unit): { frontage: number; depth: number } {
  if (unit.indoors) return unit.indoors;
  if (unit.arm === 'gun') return { frontage: GUN.frontage, depth: GUN.depth };
  const figures = Math.max(1, figuresOf(unit));
  const files = filesOf(unit, figures);
  const ranks = unit.formation === 'war-party' ? ranksOf(unit).length : Math.ceil(figures / files);
  return { frontage: files * unit.base, depth: ranks * (unit.mounted ? HORSE.depth : unit.base) };
}

export function footprintOf(unit: Unit): Polygon {
  const { frontage, depth } = sizeOf(unit);
  return rectangle(unit, frontage, depth);
}

export const middleOf = (unit: Unit): Point => step(unit.at, unit.facing, -sizeOf(unit).depth / 2);

export const bodyOf = (unit: Unit): Body => ({ footprint: footprintOf(unit), building: unit.indoors?.id ?? null });

export const leaderBase = ({ base }: Pick<Command, 'base'>, at: Point, facing: number): Polygon =>
  rectangle({ at: step(at, facing, base / 2), facing }, base, base);

/** Null if he is not on the table. */
export const baseOf = (command: Command, leader: Leader | undefined): Polygon | null =>
  leader?.at ? leaderBase(command, leader.at, leader.facing) : null;
