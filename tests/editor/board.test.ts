import { describe, expect, it } from 'vitest';
import { shapeProblems } from '@main/scenarios/shape-problems';
import { terrainProblems } from '@main/scenarios/layout-problems';
import { gripAt, pieceAt, areaOf } from '@renderer/editor/board/picking';
import { simplified } from '@renderer/editor/board/strokes';
import { changed } from '@renderer/editor/draft';
import { AREAS, SCENERY, SCENERY_KINDS, TERRAIN } from '@renderer/editor/ground/kinds';
import { featureFrom } from '@renderer/editor/ground/laying';
import { groundPieces } from '@renderer/editor/ground/pieces';
import { spanAt } from '@renderer/editor/ground/spanning';
import { calibrated, fittedTo, pictureTypeOf } from '@renderer/editor/ground/tracing';
import { seeded } from '@renderer/table/paint/chance';
import { Picture } from '@renderer/table/terrain/picture';
import { changesBetween } from '@renderer/table/terrain/revision';
import { siteOf } from '@renderer/table/terrain/site';
import { plantTrees } from '@renderer/table/terrain/trees';
import { currentsAndRuts } from '@renderer/table/terrain/ways';
import { groundOf } from '@shared/geometry/ground';
import { distance } from '@shared/geometry/point';
import { neighbours, upTo } from '@shared/lists';
import { featureSchema, scenerySchema, tableSchema } from '@shared/scenario/terrain';

/** "1,2 3,4" */
const points = (text) => text.split(' ').map((point) => point.split(',').map(Number));
const tableOf = (...terrain) => ({ width: 48, height: 36, season: 'autumn', seed: 1, terrain, scenery: [] });
const piecesOf = (...terrain) => groundPieces({ table: tableOf(...terrain) });
const shapeFaults = (table) => shapeProblems({ table, sides: { a: { zones: [] }, b: { zones: [] } } });
const after = (feature, change) =>
  changed({ table: tableOf(feature) }, (copy) => change(piecesOf(feature)[0], copy)).table.terrain;
const dragged = (feature, kind, to) =>
  after(feature, (piece, copy) =>
    piece
      .grips()
      .find((grip) => grip.kind === kind)
      .drag(copy, to),
  )[0];

const field = { kind: 'crops', crop: 'corn', outline: points('0,0 20,0 20,20 0,20') };
const barn = { kind: 'building', id: 'barn-1', style: 'barn', centre: [10, 10], facing: 0, length: 4, width: 2 };
const fence = { kind: 'fence', path: points('0,5 30,5') };
const river = { kind: 'river', path: points('24,-1 24,37'), width: 4 };

describe('picking', () => {
  it('takes the smallest piece under the pointer, and a thin one from a few pixels off', () => {
    const nameAt = (at, scale = 20) => pieceAt(piecesOf(barn, fence, field), at, scale)?.name;
    expect(points('10,10 10,15 10,5.4 25,15').map((at) => nameAt(at))).toEqual(['Barn', 'Corn', 'Fence', undefined]);
    expect(nameAt([10, 5.4], 100)).toBe('Corn');
  });

  it('keeps the selected one of two that lie on each other', () => {
    const pieces = piecesOf(field, field);
    expect(pieceAt(pieces, [5, 5], 20).field).toBe('table.terrain[1]');
    expect(pieceAt(pieces, [5, 5], 20, 'table.terrain[0]').field).toBe('table.terrain[0]');
  });

  it('finds a grip, but leaves the middle of a far-off piece to be dragged whole', () => {
    const [{ grips, shape }] = piecesOf(barn);
    expect(grips()[gripAt(grips(), shape, [12.2, 11], 20)].kind).toBe('size');
    expect(gripAt(grips(), shape, [10.2, 10], 2)).toBeNull();
  });
});

describe('a freehand stroke', () => {
  it('keeps its ends and its corner, and loses the tremor', () => {
    const stroke = upTo(201).map((n) => (n <= 100 ? [n / 10, (n % 2) / 20] : [10 + (n % 2) / 20, (n - 100) / 10]));
    expect(simplified(stroke, 0.2, false)).toEqual(points('0,0 10,0 10,10'));
  });

  it('makes a sound outline of a loop that overshoots its start', () => {
    for (const seed of upTo(30)) {
      const chance = seeded(seed);
      const stroke = upTo(190 + seed * 2).map((n) => {
        const radius = 8 + Math.sin(n / 9 + seed) + chance.spread(0.1);
        return [20 + radius * Math.cos(n / 32), 20 + radius * Math.sin(n / 32)];
      });
      const outline = simplified(stroke, 0.2, true);
      expect(shapeFaults(tableOf({ kind: 'woods', outline }))).toEqual([]);
      expect(outline.length).toBeLessThan(30);
      expect(Math.min(...neighbours(outline).map(([a, b]) => distance(a, b)))).toBeGreaterThan(0.3);
      expect(areaOf(outline) / (Math.PI * 64)).toBeCloseTo(1, 0);
    }
  });
});

describe('grips', () => {
  it('move and add corners, and remove them down to the fewest that a shape needs', () => {
    expect(dragged(fence, 'corner', [1, 1]).path).toEqual(points('1,1 30,5'));
    expect(dragged(fence, 'insert', [9, 9]).path).toEqual(points('0,5 9,9 30,5'));
    const [triangle] = after(field, (piece, copy) => piece.grips()[0].remove(copy));
    expect(triangle.outline).toEqual(points('20,0 20,20 0,20'));
    expect(piecesOf(triangle, fence).flatMap(({ grips }) => grips().filter(({ remove }) => remove))).toEqual([]);
  });

  it('turn and size a building, and widen a river', () => {
    expect(dragged(barn, 'turn', [10, 30]).facing).toBe(90);
    expect(dragged(barn, 'size', [13, 10.2])).toMatchObject({ length: 6, width: 2 });
    expect(dragged(river, 'size', [20.2, 3]).width).toBe(6);
  });

  it('stop a shape whole at the limit of the file', () => {
    expect(after(fence, (piece, copy) => piece.move(copy, [-500, 1]))[0].path).toEqual(points('-50,6 -20,6'));
  });

  it('never take any kind of terrain or scenery outside the schema', () => {
    const chance = seeded(8);
    const terrain = TERRAIN.map(({ pattern }) => featureFrom(pattern, points('5,5 15,6 12,14'), tableOf()));
    const scenery = SCENERY_KINDS.map((kind) => ({ kind, at: [9, 9], size: SCENERY[kind].size, facing: 0 }));
    let draft = { table: { ...tableOf(...terrain), scenery } };
    for (let n = 0; n < 600; n++) {
      const piece = chance.pick(groundPieces(draft));
      const to = [chance.range(-50, 98), chance.range(-50, 86)];
      draft = changed(draft, (copy) =>
        chance.pick([
          () => chance.pick(piece.grips()).drag(copy, to),
          () => chance.pick(piece.grips()).remove?.(copy),
          () => piece.move(copy, to),
          () => piece.turn(copy, chance.spread(180)),
        ])(),
      );
      if (n % 10 === 0) expect(tableSchema.safeParse(draft.table).error).toBeUndefined();
    }
  });
});

describe('the palette', () => {
  it('has every kind of terrain and scenery in the schema', () => {
    const kinds = featureSchema.options.flatMap(({ shape }) => [...(shape.kind.options ?? shape.kind.values)]);
    expect(new Set(TERRAIN.map(({ pattern }) => pattern.kind))).toEqual(new Set(kinds));
    expect(new Set(SCENERY_KINDS)).toEqual(new Set(scenerySchema.shape.kind.options));
  });

  it('makes a sound shape of any area from one point', () => {
    for (const seed of upTo(20)) {
      const terrain = AREAS.map(({ pattern }) => featureFrom(pattern, [[20, 20]], { ...tableOf(), seed }));
      expect(shapeFaults(tableOf(...terrain))).toEqual([]);
    }
  });

  it('runs a river that ends at the edge off the table', () => {
    expect(featureFrom(river, points('20,0.4 22,9 47.5,12'), tableOf()).path).toEqual(points('20,-1 22,9 49,12'));
    expect(featureFrom(river, points('0.5,5 0.5,20'), tableOf()).path).toEqual(points('0.5,5 0.5,20'));
  });

  it('gives a new building, and a twin, an id and a place of its own', () => {
    expect(featureFrom(barn, [[30, 30]], tableOf(barn)).id).toBe('barn-2');
    const table = tableOf(...after(barn, (piece, copy) => piece.duplicate(copy)));
    expect(table.terrain).toHaveLength(2);
    expect(terrainProblems(table, groundOf(table))).toEqual([]);
  });
});

describe('spanning', () => {
  it('goes square across the water, and nowhere on dry land', () => {
    const { from, to } = spanAt(tableOf(river), [25, 10], 3);
    expect([from[1], to[1]]).toEqual([10, 10]);
    expect(Math.abs(from[0] - to[0])).toBeCloseTo(5.1, 0);
    expect(spanAt(tableOf(river), [30, 10], 3)).toBeNull();
  });

  it('carries a slanting road over a winding river, so that the checks pass', () => {
    for (const rise of [-16, -5, 0, 9, 18]) {
      const water = { ...river, path: points('22,-1 27,10 21,26 25,37') };
      const road = { kind: 'road', width: 2, path: points(`0,${18 - rise} 48,${18 + rise}`) };
      const unbridged = tableOf(water, road);
      const table = tableOf(water, road, { kind: 'bridge', ...spanAt(unbridged, [24.5, 18.8], 3) });
      expect(terrainProblems(unbridged, groundOf(unbridged))).toHaveLength(1);
      expect(terrainProblems(table, groundOf(table))).toEqual([]);
    }
  });
});

describe('a picture to trace over', () => {
  it('is fitted to the table, and scaled about the first of two points', () => {
    const place = fittedTo(tableOf(), { width: 500, height: 500 });
    expect(place).toEqual({ at: [6, 0], width: 36 });
    expect(calibrated(place, points('10,10 13,14'), 10)).toEqual({ at: [2, -10], width: 72 });
  });

  it('is known by its bytes, and refused with the reason', async () => {
    const png = Uint8Array.of(0x89, 0x50, 0x4e, 0x47);
    expect(await pictureTypeOf(new File([png], 'map.jpg'))).toBe('image/png');
    await expect(pictureTypeOf(new File(['GIF89a'], 'map.png'))).rejects.toThrow('not a PNG, JPEG or WebP');
    await expect(pictureTypeOf(new File([png, new Uint8Array(20 * 2 ** 20)], 'map.png'))).rejects.toThrow('20.1 MB');
  });
});

describe('painting a table that is being edited', () => {
  it('paints again only near a change, unless the season changes', () => {
    const tile = (left) => ({ left: left * 10, top: 50, width: 80, height: 80, pixelsPerInch: 10 });
    const stale = (next) => [8, 24, 40].map(tile).map(changesBetween(tableOf(barn), next));
    expect(stale(tableOf({ ...barn }))).toEqual([false, false, false]);
    expect(stale(tableOf({ ...barn, centre: [44, 10] }))).toEqual([true, false, true]);
    expect(stale({ ...tableOf(barn), season: 'summer' })).toEqual([true, true, true]);
  });

  it.each(['5,5 5,5 5,5', '5,5 9,5 5,5', '5,5 7,5 9,5', '5,5 9,9 9,5 5,9', '5,5 5.1,5 5,5.1'])(
    'lays out every kind through the points %s',
    (text) => {
      const table = tableOf(...TERRAIN.map(({ pattern }) => featureFrom(pattern, points(text), tableOf())));
      expect(() => [new Picture(table), plantTrees(siteOf(table)), currentsAndRuts(siteOf(table))]).not.toThrow();
    },
  );
});
