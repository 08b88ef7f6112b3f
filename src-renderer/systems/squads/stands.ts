// S1.4, S4.3: a squad as a loose knot of men, and the casualty figures that lie beside it.
import { bearing, between, distance, step, type Point, type Pose } from '@shared/geometry/point';
import { nth, upTo } from '@shared/lists';
import type { Table } from '@shared/scenario/terrain';
import { KNOT } from '@shared/systems/squads/tables';
import type { Squad } from '@shared/systems/squads/units';
import { seeded, seedOf } from '../../table/paint/chance';
import type { Casualty, Figure, Singles } from '../../table/scene';

const BASE = 0.82;
/** A stand is square, so it is made smaller than the knot, or the corners of neighbours would overlap. */
const ACROSS = 1.65 * KNOT;
const BESIDE = 1.15;
const STRAY = 0.03;

/** Each man's place, ahead and to the right of the centre. He keeps it all battle, so a loss leaves a gap. */
const PLACES: Record<'five' | 'four', readonly Point[]> = {
  five: [
    [0.9, 0.42],
    [0.68, -0.7],
    [-0.2, 0.88],
    [-0.22, -0.05],
    [-0.86, -0.92],
  ],
  four: [
    [0.82, -0.3],
    [0.3, 0.8],
    [-0.22, -0.8],
    [-0.8, 0.28],
  ],
};

/** The centre of the front edge of a squad that stands at `at`. */
export const poseAt = (at: Point, facing: number): Pose => ({ at: step(at, facing, ACROSS / 2), facing });

function groundUnder({ at, facing, indoors }: Squad): Pick<Singles, 'pose' | 'frontage' | 'depth' | 'round'> {
  if (!indoors) return { pose: poseAt(at, facing), frontage: ACROSS, depth: ACROSS, round: true };
  const corner = (n: number): Point => nth(indoors.outline, n);
  const front = between(corner(0), corner(1), 0.5);
  return {
    pose: { at: front, facing: bearing(between(corner(0), corner(2), 0.5), front) },
    frontage: distance(corner(0), corner(1)),
    depth: distance(corner(1), corner(2)),
  };
}

export function standOf(squad: Squad): Singles {
  const { id, side, uniform, startingMen, fallen, indoors } = squad;
  const ground = groundUnder(squad);
  const chance = seeded(seedOf(id));
  const hand = chance.pick([-1, 1]);
  const places = PLACES[startingMen > PLACES.four.length ? 'five' : 'four'];
  const men = places.slice(0, startingMen).map(([ahead, right], n): Figure => ({
    ahead: ((ahead + chance.spread(STRAY)) / ACROSS - 0.5) * ground.depth,
    right: ((hand * right + chance.spread(STRAY)) / ACROSS) * ground.frontage,
    role: 'private',
    weapon: 'musket',
    seed: seedOf(id) * 20 + n,
  }));
  const figures = men.filter((_, n) => !fallen.includes(n));
  return { id, side, uniform, ...ground, base: BASE, figures, indoors: indoors !== null };
}

/** They lie in a row beside it, and go where it goes: behind it, unless another squad or the table's edge is there. */
export function casualtyFiguresOf(squad: Squad, squads: readonly Squad[], { width, height }: Table): Casualty[] {
  if (squad.casualtyFigures === 0) return [];
  const { pose, frontage, depth } = groundUnder(squad);
  const centre = step(pose.at, pose.facing, -depth / 2);
  const rows = [180, 90, 270, 0].map((turn): Pose => {
    const facing = pose.facing + turn;
    return { at: step(centre, facing, (turn % 180 ? frontage : depth) / 2 + BESIDE), facing };
  });
  const isClear = ({ at: [x, y] }: Pose): boolean =>
    Math.min(x, y, width - x, height - y) > BASE &&
    squads.every((other) => other === squad || distance(other.at, [x, y]) > KNOT + BASE);
  const row = rows.find(isClear) ?? nth(rows, 0);
  return upTo(squad.casualtyFigures).map((n) => ({
    at: step(row.at, row.facing, 0, (n - (squad.casualtyFigures - 1) / 2) * 1.5),
    facing: row.facing - 20 + 35 * (n % 2),
    uniform: squad.uniform,
    seed: seedOf(squad.id) + n,
  }));
}
