import { poseAlong } from '@renderer/table/cues/glide';
import { CuePlayer, performed } from '@renderer/table/cues/player';
import type { Stand } from '@renderer/table/scene';
import type { Pose } from '@shared/geometry/point';
import { afterEach, describe, expect, it, vi } from 'vitest';

const pose = (x: number, facing = 0): Pose => ({ at: [x, 0], facing });
const stand: Stand = {
  id: 'first',
  side: 'a',
  pose: pose(0),
  frontage: 4,
  depth: 2,
  uniform: 'militia',
  base: 1,
  figures: [],
};

afterEach(() => vi.unstubAllGlobals());

describe('a glide', () => {
  it('keeps an even speed over uneven legs', () => {
    expect(poseAlong([pose(0), pose(1), pose(1), pose(10)], 0.5, 2).at[0]).toBeCloseTo(5);
  });

  it('turns the short way, even on the spot', () => {
    expect(poseAlong([pose(0, 350), pose(0, 30)], 0.5, 2).facing).toBeCloseTo(10);
  });

  it('leaves the stand at its last pose until the scene gives it a new one', async () => {
    const player = new CuePlayer();
    player.follow([stand]);
    await player.play({ kind: 'glide', stand: 'first', poses: [pose(0), pose(6)] }, 0);
    player.follow([{ ...stand, mark: 'ready' }]);
    expect(performed(stand, player.current()).pose).toEqual(pose(6));
    player.follow([{ ...stand, pose: pose(6) }]);
    player.follow([stand]);
    expect(performed(stand, player.current()).pose).toEqual(pose(0));
  });
});

describe('the cue player', () => {
  it('resolves every cue on skip', async () => {
    vi.stubGlobal('requestAnimationFrame', () => 1);
    const player = new CuePlayer();
    const cues = [1, 2].map((x) => player.play({ kind: 'clash', at: [x, 0] }, 600_000));
    expect(player.current().playing).toHaveLength(2);
    player.skip();
    await Promise.all(cues);
    expect(player.current().playing).toEqual([]);
  });
});
