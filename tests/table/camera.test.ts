import { fitted, panned, revealing, toInches, toPixels, zoomed, type Camera } from '@renderer/table/camera';
import type { Point } from '@shared/geometry/point';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';

const bounds = { table: { width: 72, height: 48 }, viewport: { width: 1200, height: 800 } };
const close: Camera = { x: -600, y: -400, scale: 40 };
const onTable = fc.tuple(fc.integer({ min: 0, max: 72 }), fc.integer({ min: 0, max: 48 }));

function shows(camera: Camera, point: Point): boolean {
  const [x, y] = toPixels(camera, point);
  return x > -0.01 && x < 1200.01 && y > -0.01 && y < 800.01;
}

describe('the camera', () => {
  it.each([12, 72, 1000])('fits a table %i inches wide, centred', (width) => {
    const camera = fitted({ ...bounds, table: { width, height: 48 } });
    expect(shows(camera, [0, 0]) && shows(camera, [width, 48])).toBe(true);
    expect(toPixels(camera, [width / 2, 24])).toEqual([expect.closeTo(600), expect.closeTo(400)]);
  });

  it('zooms about the pointer', () => {
    const [x, y] = toInches(close, [200, 700]);
    expect(toPixels(zoomed(close, 1.5, [200, 700], bounds), [x, y])).toEqual([
      expect.closeTo(200),
      expect.closeTo(700),
    ]);
  });

  it('zooms between 8 and 120 pixels per inch', () => {
    expect(zoomed(close, 100, [0, 0], bounds).scale).toBe(120);
    expect(zoomed(close, 0.01, [0, 0], bounds).scale).toBe(8);
  });

  it('cannot lose the table', async () => {
    const far = fc.integer({ min: -9000, max: 9000 });
    const move = fc.tuple(far, far, fc.double({ min: 0.1, max: 10, noNaN: true }));
    await fc.assert(
      fc.property(fc.array(move), (moves) => {
        const camera = moves.reduce(
          (from, [x, y, factor]) => zoomed(panned(from, [x, y], bounds), factor, [y, x], bounds),
          close,
        );
        const [x, y] = toInches(camera, [600, 400]);
        return x > -0.01 && x < 72.01 && y > -0.01 && y < 48.01;
      }),
    );
  });

  it('brings any points into view', async () => {
    await fc.assert(
      fc.property(fc.array(onTable, { minLength: 1, maxLength: 4 }), (points) =>
        [fitted(bounds), close]
          .map((from) => revealing(from, points, bounds))
          .every((camera) => points.every((point) => shows(camera, point))),
      ),
    );
  });

  it('stays still to reveal what is in view already', () => {
    expect(revealing(close, [[30, 20]], bounds)).toEqual(close);
    expect(
      revealing(
        fitted(bounds),
        [
          [0, 0],
          [72, 48],
        ],
        bounds,
      ),
    ).toEqual(fitted(bounds));
  });

  it('pans only as far as it must, without zooming', () => {
    const camera = revealing(close, [[50, 20]], bounds);
    expect(camera).toMatchObject({ y: close.y, scale: close.scale });
    expect(toPixels(camera, [50, 20])[0]).toBeGreaterThan(1100);
  });
});
