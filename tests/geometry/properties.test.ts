import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { isInArc, sectorOf } from '@shared/geometry/arcs';
import { groundOf, stretchesOf } from '@shared/geometry/ground';
import { encloses, indexOutline } from '@shared/geometry/indexed-path';
import { between, distance, relativeTo, roundPose, step, swing, turnBetween } from '@shared/geometry/point';
import { areWithin, centreOf, contains, gapBetween, overlap, rectangle } from '@shared/geometry/polygon';
import { isLineOpen } from '@shared/geometry/sight';
import { upTo } from '@shared/lists';
import { FIXTURES } from '../conformance/fixtures';

const hundredths = (min, max) => fc.integer({ min: min * 100, max: max * 100 }).map((n) => n / 100);
const point = fc.tuple(hundredths(0, 20), hundredths(0, 20));
const angle = fc.oneof(hundredths(0, 360), fc.constantFrom(0, 45, 90, 180, 270));
const pose = fc.record({ at: point, facing: angle });
const size = hundredths(0.75, 5);
const base = fc.tuple(pose, size, size).map((parts) => rectangle(...parts));
const holds = (...parts) => fc.assert(fc.property(...parts), { seed: 1, numRuns: 300 });

const rim = (shape) => shape.flatMap((corner, i) => upTo(25).map((n) => between(corner, shape[(i + 1) % 4], n / 25)));

test('a gap is the same from either end, and is the least distance between the two rims', async () => {
  await holds(base, base, (a, b) => {
    const { from, to, inches } = gapBetween(a, b);
    expect(gapBetween(b, a).inches).toBeCloseTo(inches, 9);
    if (contains(a, b[0]) || contains(b, a[0])) return inches === 0;
    const others = rim(b);
    const sampled = Math.min(...rim(a).map((p) => Math.min(...others.map((q) => distance(p, q)))));
    expect(inches).toBeLessThanOrEqual(sampled + 1e-9);
    expect(inches).toBeGreaterThan(sampled - 0.2);
    if (inches > 0) expect(distance(from, to)).toBeCloseTo(inches, 9);
  });
});

test('a limit includes its own value, and not a hundredth more', async () => {
  await holds(base, base, (a, b) => {
    const { inches } = gapBetween(a, b);
    expect([areWithin(a, b, inches), areWithin(a, b, inches - 0.01)]).toEqual([true, false]);
  });
});

test('bases set side by side touch without overlapping, even when their places are rounded', async () => {
  await holds(pose, size, size, (stance, frontage, depth) => {
    const beside = (gap) =>
      rectangle(roundPose({ ...stance, at: step(stance.at, stance.facing, 0, frontage + gap) }), frontage, depth);
    const own = rectangle(stance, frontage, depth);
    expect([overlap(own, beside(0)), overlap(own, beside(-0.01)), overlap(own, own)]).toEqual([false, true, true]);
  });
});

test('a base that touches the front is in the arc, and one that touches the rear is not', async () => {
  await holds(pose, size, size, hundredths(-0.3, 0.3), (stance, frontage, depth, right) => {
    const touching = (ahead) => rectangle({ ...stance, at: step(stance.at, stance.facing, ahead, right) }, 1, 1);
    expect([isInArc(stance, frontage, touching(1)), isInArc(stance, frontage, touching(-depth))]).toEqual([
      true,
      false,
    ]);
  });
});

test('a point is in the arc just when trigonometry says so, and is then in the front sector', async () => {
  await holds(pose, size, point, (stance, frontage, target) => {
    const [ahead, right] = relativeTo(stance, target);
    const inside = Math.min(ahead, frontage / 2 + ahead * Math.tan(Math.PI / 6) - Math.abs(right));
    fc.pre(Math.abs(inside) > 0.01);
    expect(isInArc(stance, frontage, [target])).toBe(inside > 0);
    if (inside > 0) expect(sectorOf(stance, frontage, 2, target)).toBe('front');
  });
});

test('swinging a base keeps its distance from the pivot, and turns it by the angle', async () => {
  await holds(pose, point, hundredths(-179, 179), (stance, pivot, degrees) => {
    const swung = swing(stance, pivot, degrees);
    const reach = (one) => distance(centreOf(rectangle(one, 3, 2)), pivot);
    expect(reach(swung)).toBeCloseTo(reach(stance), 9);
    expect(turnBetween(stance.facing, swung.facing)).toBeCloseTo(degrees, 9);
  });
});

test('an indexed outline encloses what the plain one contains', async () => {
  await holds(fc.array(point, { minLength: 3, maxLength: 30, size: 'max' }), point, (outline, at) => {
    expect(encloses(indexOutline(outline), at)).toBe(contains(outline, at));
  });
});

const ground = groundOf(FIXTURES[0].table);
const onTable = fc.tuple(hundredths(0, 40), hundredths(0, 30)).map(([x, y]) => [x + 0.0013, y + 0.0007]);

test('the stretches of a line name the ground under every point of it', async () => {
  await holds(onTable, onTable, hundredths(0.01, 0.99), (a, b, share) => {
    const stretch = stretchesOf(ground, a, b).find(({ from, to }) => from <= share && share <= to);
    expect(stretch.areas).toEqual(ground.areas.filter(({ outline }) => contains(outline.points, between(a, b, share))));
  });
});

test('a line of sight is open both ways, or neither', async () => {
  await holds(onTable, onTable, (a, b) => {
    expect(isLineOpen(ground, a, b, 6)).toBe(isLineOpen(ground, b, a, 6));
  });
});
