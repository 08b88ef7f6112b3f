import { bearing, step, type Point } from '@shared/geometry/point';
import { upTo } from '@shared/lists';
import { muzzleOf } from '../armies/element';
import { CANNON_PLUMES, drawPuff, plume, plumesOf } from '../figures/smoke';
import { firersOf, isElement, placeOf } from '../figures/stand';
import type { Pen } from '../marks/pen';
import { ease, seeded } from '../paint/chance';
import { isRanks, poseOf } from '../ranks/bases';
import { firingBasesOf } from '../ranks/smoke';
import type { Element, Missile, Ranks, Singles, Stand } from '../scene';
import { drawDart, MISSILES, type Shot } from './missiles';

interface Firer {
  muzzle: Point;
  facing: number;
  right: number;
  seed: number;
  plumes: number;
  draw: (pen: Pen, shot: Shot) => void;
}

/** The share of a cue over which the shots run down the line. What is slow to land must leave sooner. */
const RIPPLES: Partial<Record<Missile, number>> = { burst: 0.1, shell: 0.2, rocket: 0.2 };
const RIPPLE = 0.36;

const menOf = (stand: Singles, target: Point, missile: Missile): Firer[] =>
  firersOf(stand)
    .filter(({ role }) => role !== 'ensign')
    .map((man) => {
      const from = placeOf(stand, man);
      const facing = bearing(from, target);
      const muzzle = step(step(from, stand.pose.facing, 0, 0.1), facing, stand.base);
      const bow = man.weapon === 'bow';
      return { ...man, muzzle, facing, plumes: bow ? 0 : 1, draw: bow ? drawDart : MISSILES[missile] };
    });

/** A card that shoots before it is turned over does so from the centre of its front. */
function castingsOf(stand: Element, target: Point, missile: Missile): Firer[] {
  const { pose, powder } = stand;
  const from = (muzzle: Point): Pick<Firer, 'muzzle' | 'facing' | 'draw'> => ({
    muzzle,
    facing: bearing(muzzle, target),
    draw: MISSILES[missile],
  });
  const firers = stand.castings
    .filter(({ shoots }) => shoots)
    .map((casting) => ({
      ...from(step(pose.at, pose.facing, ...muzzleOf(casting))),
      right: casting.right,
      seed: casting.seed,
      plumes: powder ? plumesOf(casting) : 0,
    }));
  if (firers.length === 0) return [{ ...from(pose.at), right: 0, seed: 0, plumes: 0 }];
  // Archers have a second arrow in the air before the first lands.
  if (missile === 'arrow') return [...firers, ...firers.map((firer) => ({ ...firer, seed: firer.seed + 500 }))];
  return firers.slice(0, missile in RIPPLES ? 2 : undefined);
}

const basesOf = (stand: Ranks, target: Point, missile: Missile): Firer[] =>
  firingBasesOf(stand, 1.4).map((base) => {
    const { at, facing } = poseOf(stand.pose, base);
    const muzzle = step(at, facing, 0.3);
    const plumes = base.kind === 'gun' ? 2 : 0;
    return { ...base, muzzle, facing: bearing(muzzle, target), plumes, draw: MISSILES[missile] };
  });

function firersIn(stand: Stand, target: Point, missile: Missile): Firer[] {
  if (isRanks(stand)) return basesOf(stand, target, missile);
  if (isElement(stand)) return castingsOf(stand, target, missile);
  if (!stand.cannon) return menOf(stand, target, missile);
  const muzzle = stand.pose.at;
  return [{ muzzle, facing: bearing(muzzle, target), right: 0, seed: 0, plumes: CANNON_PLUMES, draw: MISSILES.shell }];
}

export function drawVolley(pen: Pen, stand: Stand, target: Point, progress: number, missile: Missile = 'ball'): void {
  const firers = firersIn(stand, target, missile);
  const shots = firers
    .sort((a, b) => a.right - b.right)
    .map((firer, i) => {
      const chance = seeded(firer.seed);
      const strike: Point = [target[0] + chance.spread(0.8), target[1] + chance.spread(0.8)];
      return { ...firer, strike, since: progress - 0.04 - ((RIPPLES[missile] ?? RIPPLE) * i) / firers.length };
    });
  for (const { muzzle, facing, since, seed, plumes } of shots.filter((shot) => shot.since >= 0)) {
    const spread = 1 - (1 - Math.min(1, since / 0.6)) ** 3;
    const thickness = ease(0, 0.08, since) * ease(1, 0.6, progress);
    for (const puff of upTo(plumes).flatMap((n) => plume(muzzle, facing, seed + n * 31, spread)))
      drawPuff(pen.g, { ...puff, alpha: puff.alpha * thickness });
  }
  for (const shot of shots) shot.draw(pen, shot);
}
