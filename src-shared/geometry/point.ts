import { neighbours, sum } from '../lists';

/** Table inches from the top left corner; y runs down. */
export type Point = readonly [x: number, y: number];

/** The centre of a front edge, and its facing in degrees: 0 is east, 90 is south. */
export interface Pose {
  at: Point;
  facing: number;
}

export const radians = (degrees: number): number => (degrees * Math.PI) / 180;

export const clamp = (value: number, low: number, high: number): number => Math.min(high, Math.max(low, value));

export function distance(a: Point, b: Point): number {
  const dx = a[0] - b[0];
  const dy = a[1] - b[1];
  return Math.sqrt(dx * dx + dy * dy);
}

/** Any angle as 0 up to 360. */
export const compass = (degrees: number): number => ((degrees % 360) + 360) % 360;

export const bearing = (from: Point, to: Point): number =>
  compass((Math.atan2(to[1] - from[1], to[0] - from[0]) * 180) / Math.PI);

/** The shorter turn from one facing to another: positive is to the right. */
export const turnBetween = (from: number, to: number): number => compass(to - from + 180) - 180;

/** The point `ahead` inches along a facing and `right` inches to the right of it. */
export function step(from: Point, facing: number, ahead: number, right = 0): Point {
  const cos = Math.cos(radians(facing));
  const sin = Math.sin(radians(facing));
  return [from[0] + cos * ahead - sin * right, from[1] + sin * ahead + cos * right];
}

/** The inverse of `step`: where a point lies as seen from a pose. */
export function relativeTo({ at, facing }: Pose, point: Point): [ahead: number, right: number] {
  const turned = step([0, 0], -facing, point[0] - at[0], point[1] - at[1]);
  return [turned[0], turned[1]];
}

export const between = (a: Point, b: Point, share: number): Point => [
  a[0] + (b[0] - a[0]) * share,
  a[1] + (b[1] - a[1]) * share,
];

/** A pose swung round a pivot. */
export const swing = (pose: Pose, pivot: Point, degrees: number): Pose => ({
  at: step(pivot, degrees, pose.at[0] - pivot[0], pose.at[1] - pivot[1]),
  facing: compass(pose.facing + degrees),
});

export const pathLength = (path: readonly Point[]): number => sum(neighbours(path).map(([a, b]) => distance(a, b)));

const SCALES = [1, 10, 100, 1000];

/** Adding 0 turns −0, which JSON cannot keep, into 0. */
export function roundTo(value: number, places: number): number {
  const scale = SCALES[places] ?? 10 ** places;
  return Math.round(value * scale) / scale + 0;
}

/** Stored positions are rounded, so that a battle replays alike on every machine. */
export const roundPoint = (point: Point): Point => [roundTo(point[0], 3), roundTo(point[1], 3)];

export const roundPose = ({ at, facing }: Pose): Pose => ({
  at: roundPoint(at),
  facing: roundTo(compass(facing), 2) % 360,
});
