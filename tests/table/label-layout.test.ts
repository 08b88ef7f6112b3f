import { arrange, cornersOf, obstacle, spotsRound, type Placement } from '@renderer/table/labels/layout';
import type { Pose } from '@shared/geometry/point';
import { polygonsMeet, rectangle, type Polygon } from '@shared/geometry/polygon';
import { nth, upTo } from '@shared/lists';
import { describe, expect, it } from 'vitest';

const size = { width: 110, height: 28 };
const within = { left: 0, top: 0, right: 1200, bottom: 800 };
const outlineAt = (pose: Pose): Polygon => rectangle(pose, 110, 45);
const facingNorth: Pose = { at: [600, 400], facing: 270 };

function lay(poses: Pose[], ghosts: Polygon[] = [], before: Placement[] = [], holding = false): Placement[] {
  const placed = arrange(
    poses.map((pose, i) => ({
      key: `${i}`,
      size,
      within,
      spots: spotsRound(outlineAt(pose), size, pose.facing + 180),
    })),
    [...poses.map(outlineAt), ...ghosts].map((outline) => obstacle(outline)),
    new Map(before.map((placement, i) => [`${i}`, placement])),
    holding,
  );
  return poses.flatMap((_, i) => placed.get(`${i}`) ?? []);
}

describe('label layout', () => {
  it('puts a label just behind its stand', () => {
    expect(nth(lay([facingNorth]), 0).box).toMatchObject({ left: expect.closeTo(545), top: expect.closeTo(453) });
  });

  it('keeps labels clear of stands and of one another in a crowd', () => {
    const poses = upTo(12).map((n): Pose => ({
      at: [300 + (n % 4) * 150, 200 + Math.floor(n / 4) * 130],
      facing: n * 37,
    }));
    const labels = lay(poses).map(({ box }) => cornersOf(box));
    expect(labels).toHaveLength(12);
    for (const label of labels)
      expect(
        [...labels, ...poses.map(outlineAt)].filter((other) => other !== label && polygonsMeet(label, other)),
      ).toEqual([]);
  });

  it('keeps a label on screen, and off its stand, in a corner', () => {
    const pose: Pose = { at: [40, 750], facing: 270 };
    const { box } = nth(lay([pose]), 0);
    expect(box.left).toBeGreaterThanOrEqual(0);
    expect(box.bottom).toBeLessThanOrEqual(800);
    expect(polygonsMeet(cornersOf(box), outlineAt(pose))).toBe(false);
  });

  it('steps aside for a ghost, stays put while the ghost moves on, and goes home afterwards', () => {
    const home = lay([facingNorth]);
    const ghost = outlineAt({ at: [600, 450], facing: 270 });
    const aside = lay([facingNorth], [ghost], home, true);
    expect(polygonsMeet(cornersOf(nth(aside, 0).box), ghost)).toBe(false);
    expect(lay([facingNorth], [outlineAt({ at: [600, 700], facing: 270 })], aside, true)).toEqual(aside);
    expect(lay([facingNorth], [], aside)).toEqual(home);
  });

  it('leaves out an optional plate that has no room, and one whose spots are all out of view', () => {
    const requests = [
      { key: 'crowded', size, optional: true, spots: [{ at: [600, 400] as const, cost: 0 }] },
      { key: 'unseen', size, spots: [{ at: [-600, 400] as const, cost: Infinity }] },
    ];
    expect(arrange(requests, [obstacle(cornersOf(within))], new Map(), false).size).toBe(0);
  });
});

describe('a label that is pushed away from its stand', () => {
  const other = { key: 'other', size, spots: [{ at: [600, 470], cost: 0 }] };
  const spots = [
    { at: [600, 540], cost: 40 },
    { at: [800, 400], cost: 60 },
  ];
  const pushed = { key: 'pushed', size, spots, tether: [600, 400] };

  it('does not run its line under another', () => {
    expect(arrange([other, pushed], [], new Map(), false).get('pushed')?.spot).toBe(1);
  });

  it('has no other laid over its line', () => {
    const free = { ...other, spots: [...other.spots, { at: [300, 470], cost: 20 }] };
    expect(arrange([pushed, free], [], new Map(), false).get('other')?.spot).toBe(1);
  });
});
