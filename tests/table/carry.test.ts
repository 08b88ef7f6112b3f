import { expect, test } from 'vitest';
import { carriedIn, Carry } from '../../src-renderer/table/carry';

const PIXEL = 0.1;
const ghostAt = (x, id = 'a') => ({
  kind: 'ghost',
  stand: { id, pose: { at: [x, 0], facing: 0 }, frontage: 2, depth: 1 },
});
const pathTo = (x) => ({
  kind: 'path',
  points: [
    [0, 0],
    [x, 0],
  ],
});

/** The pointer goes a tenth of an inch a frame and then rests. Every sixth frame brings a preview two frames old. */
function drag(ruled: (x: number) => number) {
  const carry = new Carry();
  const pointerAt = (frame) => 1 + Math.min(frame, 60) / 10;
  return Array.from({ length: 90 }, (_, frame) => {
    const asked = pointerAt(frame - 2);
    if (frame % 6 === 0) carry.correct([ghostAt(ruled(asked)), pathTo(ruled(asked))], [asked, 0], frame * 16);
    const [ghost, path] = carry.marksAt([pointerAt(frame), 0], PIXEL, frame * 16);
    expect(path.points[0]).toEqual([0, 0]);
    expect(path.points[1][0]).toBeCloseTo(ghost.stand.pose.at[0]);
    return { pointer: pointerAt(frame), ghost: ghost.stand.pose.at[0] };
  });
}

test('a free ghost keeps up with the pointer between previews', () => {
  for (const { pointer, ghost } of drag((x) => x).slice(18)) expect(Math.abs(ghost - pointer)).toBeLessThan(PIXEL);
});

test('a ghost that is cut short goes back without a jump, and stays there', () => {
  const frames = drag((x) => Math.min(x, 3)).map(({ ghost }) => ghost);
  for (const [n, ghost] of frames.slice(1).entries()) expect(Math.abs(ghost - frames[n])).toBeLessThan(0.3);
  for (const ghost of frames.slice(36)) expect(Math.abs(ghost - 3)).toBeLessThan(PIXEL);
});

test('ghosts of orders already written are left where they lie', () => {
  const written = [ghostAt(9, 'b'), pathTo(9)];
  expect(carriedIn([...written, ghostAt(4), pathTo(4)], structuredClone(written))).toEqual([ghostAt(4), pathTo(4)]);
});
