// T2, W4.3: what the ground means under these rules.
import { isHalfIn, linesBeside, linesSheltering } from '@shared/geometry/cover';
import { has, isCleared, levelAt, type Area, type AreaKind, type Ground } from '@shared/geometry/ground';
import { edgesNear } from '@shared/geometry/indexed-path';
import { distance, type Point } from '@shared/geometry/point';
import { areWithin, boxOf, isWithin, type Polygon } from '@shared/geometry/polygon';
import { sees, type WoodsRule } from '@shared/geometry/sight';
import { MOVES, WOODS, type Cover, type TroopType } from '@shared/systems/will-to-fight/tables';
import { bodyOf, footprintOf, middleOf, type Piece } from '@shared/systems/will-to-fight/units';

export type Going = 'open' | 'difficult' | 'woods' | 'stream' | 'river';

const DIFFICULT: readonly AreaKind[] = ['scrub', 'crops', 'rough', 'marsh'];
const COVERING: readonly AreaKind[] = ['woods', 'scrub', 'crops', 'rough'];

export function goingOf(areas: readonly Area[]): Going {
  if (areas.length === 0) return 'open';
  if (has(areas, 'river') && !has(areas, 'bridge') && !has(areas, 'ford')) return 'river';
  if (isCleared(areas)) return 'open';
  if (has(areas, 'stream')) return 'stream';
  if (has(areas, 'woods')) return 'woods';
  return areas.some(({ kind }) => DIFFICULT.includes(kind)) ? 'difficult' : 'open';
}

/** W4.3: the inches of its move that an inch of ground takes. In woods mounted infantry lead their horses. */
export function rateOf(going: Going, type: TroopType): number {
  if (going === 'open' || going === 'river') return 1;
  return going === 'woods' && type === 'mounted-infantry' ? (2 * MOVES[type]) / MOVES.infantry : 2;
}

const isNearWoodsEdge = (ground: Ground, point: Point): boolean =>
  ground.areas.some(
    ({ kind, outline }) =>
      kind === 'woods' &&
      edgesNear(outline, boxOf([point], WOODS.edge)).some((edge) => areWithin([point], edge, WOODS.edge)),
  );

/** W4.3. From the edge a line may slant through twice its depth, or troops lining it could not use their arc. */
export const WOODS_SIGHT: WoodsRule = (wooded, from, to, ground) => {
  const inches = distance(from, to);
  const [starts, ends] = [wooded[0]?.[0] === 0, wooded.at(-1)?.[1] === inches];
  if (starts && ends && isWithin(inches, WOODS.sight)) return true;
  return wooded.every(([start, end]) => {
    const inside = start === 0 ? from : end === inches ? to : null;
    if (!inside) return false;
    return (
      isWithin(end - start, WOODS.edge) || (isWithin(end - start, 2 * WOODS.edge) && isNearWoodsEdge(ground, inside))
    );
  });
};

export const canSee = (ground: Ground, viewer: Piece, target: Piece, screens: readonly Polygon[] = []): boolean =>
  sees(ground, bodyOf(viewer), bodyOf(target), WOODS_SIGHT, screens);

/** In a building or half in a feature, rather than behind a line that shelters it from one side only. */
export const isCoveredAllRound = (ground: Ground, piece: Piece): boolean =>
  piece.indoors !== null || isHalfIn(ground, footprintOf(piece), COVERING);

/** T2: cover against fire from a point, or, given none, the best it could have against any. */
export function coverOf(ground: Ground, piece: Piece, from?: Point): Cover {
  if (piece.indoors) return 'hard';
  const footprint = footprintOf(piece);
  const lines = from
    ? linesSheltering(ground, footprint, from)
    : linesBeside(ground, footprint).map(({ kind }) => kind);
  if (lines.includes('wall') || lines.includes('works')) return 'hard';
  return lines.length > 0 || isHalfIn(ground, footprint, COVERING) ? 'light' : 'none';
}

/** W6.2: how high it stands. */
export const heightOf = (ground: Ground, piece: Piece): number =>
  levelAt(ground, middleOf(piece)) + Number(bodyOf(piece).raised);
