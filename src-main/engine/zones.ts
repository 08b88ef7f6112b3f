// T4.1: deployment zones.
import { between } from '@shared/geometry/point';
import { contains, edgesOf, gapBetween, type Polygon } from '@shared/geometry/polygon';
import { least } from '@shared/lists';
import type { Refusal } from '@shared/protocol/battle';
import type { Side } from '@shared/protocol/side';
import type { Setup } from '@shared/scenario/scenario';

/** The defender sets up first. */
export const deploymentOrder = ({ sides }: Setup): Side[] => (sides.a.posture === 'defend' ? ['a', 'b'] : ['b', 'a']);

/** `shape` is a footprint, or the one point that stands for a garrison. A side with no zones may stand anywhere. */
export function checkZone(setup: Setup, side: Side, shape: Polygon): Refusal | null {
  const { zones } = setup.sides[side];
  const sides = edgesOf(shape).map(([a, b]) => between(a, b, 0.5));
  const outside = [...shape, ...sides].filter((point) => !zones.some((zone) => contains(zone, point)));
  const strays = outside.flatMap(
    (point) =>
      least(
        zones.map((zone) => gapBetween([point], zone)),
        ({ inches }) => inches,
      ) ?? [],
  );
  const measure = least(strays, ({ inches }) => -inches);
  return measure && measure.inches > 0.002
    ? { code: 'outside-zone', rule: 'T4.1', message: 'It must set up wholly inside a deployment zone.', measure }
    : null;
}
