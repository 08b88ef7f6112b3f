// Whether a move could have found a hidden enemy, judged only from what its player knows.
import { linesSheltering } from '@shared/geometry/cover';
import { areasNear } from '@shared/geometry/ground';
import { covers } from '@shared/geometry/indexed-path';
import { bearing, between, distance, step } from '@shared/geometry/point';
import { areWithin, boxOf, rectangle, type Polygon } from '@shared/geometry/polygon';
import { sees } from '@shared/geometry/sight';
import { neighbours, nth, upTo } from '@shared/lists';
import type { Setup } from '@shared/scenario/scenario';
import type { Action } from '@shared/systems/frontier/actions';
import { bodyOf, footprintOf, middleOf, sizeOf } from '@shared/systems/frontier/formations';
import { CONTACT, SEEN_OVER_WALLS, WOODS_DEPTH } from '@shared/systems/frontier/tables';
import type { Unit } from '@shared/systems/frontier/units';
import type { FrontierView } from '@shared/systems/frontier/view';
import { boardOf, COVERING, type Board } from './board';
import { planOrders } from './check';
import { stanceAlong } from './movement/pieces';

/** A unit half in a wood may stand 2" out of it, and is found from 1" farther. */
const REACH = 2 + CONTACT;

/** A man's place every 2" along each side of every fence, hedge and wall. */
function placesBehindLines({ ground }: Board): Polygon[] {
  return ground.lines
    .flatMap(({ path }) => neighbours(path.points))
    .flatMap(([a, b]) => {
      const count = Math.ceil(distance(a, b) / 2);
      return upTo(count).flatMap((n) =>
        [90, -90].map((side) => {
          const facing = bearing(a, b) + side;
          return rectangle({ at: step(between(a, b, (n + 0.5) / count), facing, -0.5), facing }, 1, 1);
        }),
      );
    });
}

function passesCover({ ground }: Board, unit: Unit): boolean {
  const { frontage, depth } = sizeOf(unit);
  const front = { at: step(unit.at, unit.facing, REACH), facing: unit.facing };
  const reach = rectangle(front, frontage + 2 * REACH, depth + 2 * REACH);
  return areasNear(ground, boxOf(reach)).some(({ kind, outline }) => COVERING.includes(kind) && covers(outline, reach));
}

/** `stances` are the mover's, from first to last, no more than an inch or two apart. */
function couldFindAnyone(board: Board, stances: Unit[]): boolean {
  const { ground } = board;
  const friends = board.units.filter(({ side }) => side === nth(stances, 0).side);
  const overlooks = (unit: Unit, place: Polygon): boolean =>
    (areWithin(footprintOf(unit), place, SEEN_OVER_WALLS) ||
      linesSheltering(ground, place, middleOf(unit)).length === 0) &&
    sees(ground, bodyOf(unit), { footprint: place, building: null }, WOODS_DEPTH);
  const nears = (place: Polygon, inches: number): boolean =>
    stances.some((unit) => areWithin(footprintOf(unit), place, inches));
  return (
    stances.some((unit) => passesCover(board, unit)) ||
    ground.buildings.some(
      ({ id, outline }) => nears(outline, CONTACT) && !board.units.some((u) => u.indoors?.id === id),
    ) ||
    placesBehindLines(board).some(
      (place) =>
        (nears(place, CONTACT) || overlooks(nth(stances, -1), place)) &&
        !friends.some((unit) => overlooks(unit, place)),
    )
  );
}

export function couldReveal(setup: Setup, view: FrontierView, action: Action): boolean {
  if (['end', 'follow-up', 'look', 'evade', 'choose-victim'].includes(action.type)) return true;
  if (action.type !== 'move' || !view.enemyHidden) return false;
  const board = boardOf(setup, view);
  const walks = planOrders(board, view, action.orders);
  return (
    Array.isArray(walks) &&
    walks.some(({ pieces }) =>
      couldFindAnyone(
        board,
        pieces.flatMap((piece) => {
          const count = Math.max(1, Math.ceil(piece.inches));
          return Array.from({ length: count }, (_, n) => stanceAlong(board.ground, piece, (n + 1) / count));
        }),
      ),
    )
  );
}
