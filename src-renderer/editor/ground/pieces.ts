// Terrain and scenery, as things to pick up.
import { courseOf, isLinear, outlineOf } from '@shared/geometry/feature-shapes';
import { distance, pathLength, step, type Point } from '@shared/geometry/point';
import { boxOf, type Polygon } from '@shared/geometry/polygon';
import { nth, upTo } from '@shared/lists';
import type { Scenario } from '@shared/scenario/scenario';
import { MOST_FEATURES, type Feature, type Scenery, type Table } from '@shared/scenario/terrain';
import { lengthText } from '@shared/wording';
import { facingText } from '../../report/bearings';
import { snapped } from '../board/strokes';
import type { Copy, Piece } from '../chapter';
import { setValue } from '../field-paths';
import { reshapingsOf } from './grips';
import { featureName, SCENERY } from './kinds';
import { freeId } from './laying';
import { moved, pointsIn, turned, type Thing } from './shaping';

const BARRIER_WIDTH = 0.5;
const TWIN_OFFSET: Point = [2, 2];

function added(copy: Copy, list: 'terrain' | 'scenery', thing: Thing): string | null {
  const { length } = copy.table[list];
  if (length >= MOST_FEATURES) return null;
  const field = `table.${list}[${length}]`;
  setValue(copy, field, thing);
  return field;
}

/** Each returns the new field, or null if the table is full. */
export const addFeature = (copy: Copy, feature: Feature): string | null => added(copy, 'terrain', feature);
export const addScenery = (copy: Copy, scenery: Scenery): string | null => added(copy, 'scenery', scenery);

export const sceneryOutline = ({ at, size }: Pick<Scenery, 'at' | 'size'>): Polygon =>
  upTo(20).map((n) => step(at, n * 18, size));

function shapeOf(thing: Thing): Piece['shape'] {
  if ('at' in thing) return { outline: sceneryOutline(thing) };
  if (isLinear(thing)) return { path: thing.path, width: BARRIER_WIDTH };
  if ('path' in thing && 'width' in thing) return { path: courseOf(thing), width: thing.width };
  return { outline: outlineOf(thing) };
}

function readingOf(thing: Thing, shape: Piece['shape']): string {
  if ('at' in thing) return `${lengthText(thing.size * 2)} across, facing ${facingText(thing.facing)}`;
  if (thing.kind === 'building')
    return `${lengthText(thing.length)} × ${lengthText(thing.width)}, facing ${facingText(thing.facing)}`;
  const wide = 'width' in thing ? `, ${lengthText(thing.width)} wide` : '';
  if ('from' in thing) return `${lengthText(distance(thing.from, thing.to))} long${wide}`;
  if ('path' in shape) return `${lengthText(pathLength(shape.path))} long${wide}`;
  const { left, top, right, bottom } = boxOf(shape.outline);
  return `${lengthText(right - left)} × ${lengthText(bottom - top)}`;
}

/** An edit leaves every other thing the same object, so a drag measures only what it moves. */
const measured = new WeakMap<Thing, Required<Pick<Piece, 'shape' | 'reading'>>>();

function measure(thing: Thing): Required<Pick<Piece, 'shape' | 'reading'>> {
  const known = measured.get(thing);
  if (known) return known;
  const shape = shapeOf(thing);
  const measures = { shape, reading: readingOf(thing, shape) };
  measured.set(thing, measures);
  return measures;
}

function addTwin(copy: Copy, thing: Thing, table: Table): string | null {
  if ('at' in thing) return addScenery(copy, moved(thing, TWIN_OFFSET, table));
  if (thing.kind !== 'building') return addFeature(copy, moved(thing, TWIN_OFFSET, table));
  const nextDoor = snapped(step([0, 0], thing.facing, thing.length + 1));
  return addFeature(copy, { ...moved(thing, nextDoor, table), id: freeId(table, thing.style) });
}

export function pieceOf(thing: Thing, field: string, table: Table): Piece & Required<Pick<Piece, 'duplicate'>> {
  return {
    field,
    name: 'at' in thing ? SCENERY[thing.kind].name : featureName(thing),
    ...measure(thing),
    anchor: nth(pointsIn(thing), 0),
    grips: () =>
      reshapingsOf(thing, table).map(({ at, kind, dragged, without }) => ({
        ...{ at, kind },
        drag: (copy, to) => setValue(copy, field, dragged(to)),
        remove: without && ((copy) => setValue(copy, field, without())),
      })),
    move: (copy, by) => setValue(copy, field, moved(thing, by, table)),
    turn: (copy, degrees) => setValue(copy, field, turned(thing, degrees, table)),
    remove: (copy) => setValue(copy, field, undefined),
    duplicate: (copy) => addTwin(copy, thing, table) ?? field,
  };
}

export const groundPieces = ({ table }: Pick<Scenario, 'table'>): Piece[] => [
  ...table.terrain.map((feature, n) => pieceOf(feature, `table.terrain[${n}]`, table)),
  ...table.scenery.map((scenery, n) => pieceOf(scenery, `table.scenery[${n}]`, table)),
];
