// G4: orders that truly differ, for a novice to settle for and the General to try.
import { distance } from '@shared/geometry/point';
import { nth } from '@shared/lists';
import type { Choice } from './choices';

/** No order is to end the card, or to keep the reaction points. It gains nothing. */
export type Order = Choice | undefined;

export const worthOf = (order: Order): number => order?.worth ?? 0;

/** The best first. `sort` would put an `undefined` last, whatever its worth. */
export const ranked = (orders: readonly Order[]): Order[] =>
  orders
    .map((order) => ({ order }))
    .sort((a, b) => worthOf(b.order) - worthOf(a.order))
    .map(({ order }) => order);

/** Moves that end nearer together than this are one idea. */
const APART = 5;

function areAlike(a: Order, b: Order): boolean {
  if (!a || a.squad !== b?.squad) return a === b;
  const [one, other] = [a.action, b.action];
  if (one.type === 'move' && other.type === 'move') return distance(nth(one.path, -1), nth(other.path, -1)) < APART;
  return one.type === other.type && (!('target' in one && 'target' in other) || one.target === other.target);
}

/** Both are shots, moves or charges. */
export const areOfAKind = (a: Order, b: Order): boolean => a?.action.type === b?.action.type;

/** The first order of each kind. */
export function ideasIn(orders: readonly Order[], areOne = areAlike): Order[] {
  const kept: Order[] = [];
  for (const order of orders) if (!kept.some((other) => areOne(order, other))) kept.push(order);
  return kept;
}
