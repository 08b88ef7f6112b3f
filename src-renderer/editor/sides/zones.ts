// T4.1: deployment zones.
import { lengthOfEdge, lineOfEdge, OUTWARD, shiftOntoTable } from '@shared/geometry/edges';
import { roundPoint, step, type Point } from '@shared/geometry/point';
import type { Polygon } from '@shared/geometry/polygon';
import { SIDES, type Side } from '@shared/protocol/side';
import type { Scenario } from '@shared/scenario/scenario';
import type { Table } from '@shared/scenario/terrain';
import { nearTable, shifted } from '../board/strokes';
import type { Copy, Grip, Piece, Placing } from '../chapter';
import { setValue } from '../field-paths';
import { reshapingsOf } from '../ground/grips';
import { pointsIn } from '../ground/shaping';
import { sideName } from './names';

export const MOST_ZONES = 20;

/** Of the way across the table. */
const STRIP_SHARE = 1 / 4;

export const zonesOf = (draft: Scenario, side: Side): { field: string; name: string; outline: Polygon }[] =>
  draft.sides[side].zones.map((outline, index) => ({
    field: `sides.${side}.zones[${index}]`,
    name: `Zone ${index + 1}`,
    outline,
  }));

export function homeStrip({ table, sides }: Scenario, side: Side): Polygon {
  const edge = sides[side].homeEdge;
  const across = table.width + table.height - lengthOfEdge(table, edge);
  const ends = lineOfEdge(table, edge);
  const inside = ends.map((end) => roundPoint(step(end, OUTWARD[edge], -Math.round(across * STRIP_SHARE))));
  return [...ends, ...inside.reverse()];
}

/** Returns its field. */
export const addZone = (copy: Copy, side: Side, outline: Polygon): string =>
  `sides.${side}.zones[${copy.sides[side].zones.push(outline.map(([x, y]) => [x, y])) - 1}]`;

export const placingZone = (side: Side): Placing => ({
  id: `zone-${side}`,
  prompt: 'Click each corner of the zone, then the first again. Or drag round it.',
  shape: 'outline',
  place: (copy, points) =>
    addZone(
      copy,
      side,
      points.map((point) => nearTable(point, copy.table, 0)),
    ),
});

/** Its corners are worked as those of any area of terrain are. */
const gripsOf = (outline: Polygon, table: Table, reshape: (copy: Copy, points: readonly Point[]) => void): Grip[] =>
  reshapingsOf({ kind: 'scrub', outline: [...outline] }, table)
    .filter(({ kind }) => kind === 'corner' || kind === 'insert')
    .map(({ at, kind, dragged, without }) => ({
      ...{ at, kind },
      drag: (copy, to) => reshape(copy, pointsIn(dragged(to))),
      ...(without && { remove: (copy: Copy) => reshape(copy, pointsIn(without())) }),
    }));

export const zonePieces = (draft: Scenario): Piece[] =>
  SIDES.flatMap((side) =>
    zonesOf(draft, side).map(({ field, name, outline }): Piece => {
      const reshape = (copy: Copy, points: readonly Point[]): void =>
        setValue(
          copy,
          field,
          points.map((point) => roundPoint(nearTable(point, draft.table, 0))),
        );
      return {
        field,
        name: `${name} of ${sideName(draft, side)}`,
        shape: { outline },
        grips: () => gripsOf(outline, draft.table, reshape),
        move(copy, by) {
          const moved = outline.map((point) => shifted(point, by));
          const back = shiftOntoTable(draft.table, moved);
          reshape(
            copy,
            moved.map((point) => shifted(point, back)),
          );
        },
        remove: (copy) => setValue(copy, field, undefined),
      };
    }),
  );
