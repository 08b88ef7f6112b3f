import { join } from 'node:path';
import { barrierUnder, groundOf } from '@shared/geometry/ground';
import { distance } from '@shared/geometry/point';

export const RESOURCES = join(import.meta.dirname, '..', '..', 'resources');

/** The areas to hold that side a's first unit could not walk to, an inch at a time. */
export function unreachable({ table, objectives, forces }) {
  const ground = groundOf(table);
  const [first] = forces.a;
  const start = (first.units?.[0] ?? first.squads?.[0] ?? first).at.map(Math.round);
  const reached = new Map([[`${start}`, start]]);
  for (const [x, y] of reached.values()) {
    for (const next of [
      [x + 1, y],
      [x - 1, y],
      [x, y + 1],
      [x, y - 1],
    ]) {
      const inside = next[0] > 0 && next[1] > 0 && next[0] < table.width && next[1] < table.height;
      if (inside && !reached.has(`${next}`) && !barrierUnder(ground, [[x, y], next], next))
        reached.set(`${next}`, next);
    }
  }
  return objectives
    .filter(({ kind, at, radius }) => kind === 'hold' && ![...reached.values()].some((p) => distance(p, at) < radius))
    .map(({ id }) => id);
}
