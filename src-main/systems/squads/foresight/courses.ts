// G4: the orders that are worth playing forward beside the one that he would give.
import { byId } from '@main/engine/by-id';
import { bearing, distance } from '@shared/geometry/point';
import { nth } from '@shared/lists';
import { isWild } from '@shared/systems/squads/tables';
import type { Board } from '../board';
import type { Choice } from '../doctrine/choices';

/** No order is to end the card, or to keep the reaction points. It gains nothing. */
export type Order = Choice | undefined;

export const worthOf = (order: Order): number => order?.worth ?? 0;

/** In men: an order that seems this much worse than the best is not tried. A charge is harder to judge. */
const DOUBT = { usual: 0.45, charge: 1.2 };
const MOST_RIVALS = 3;

/** Moves that end nearer together than this are one idea. */
const APART = 5;

function areAlike(a: Order, b: Order): boolean {
  if (!a || !b || a.squad !== b.squad) return a === b;
  const [one, other] = [a.action, b.action];
  if (one.type === 'move' && other.type === 'move') return distance(nth(one.path, -1), nth(other.path, -1)) < APART;
  return one.type === other.type && 'target' in one && 'target' in other && one.target === other.target;
}

const isCharge = (order: Order): boolean => order?.action.type === 'charge';

/** Where a card names two squads both will act, so only the orders for the first are rivals. */
export function rivalsOf({ bound }: Board, choices: readonly Choice[], best: Order): Order[] {
  const isEither = !best || !bound?.card || isWild(bound.card.number);
  const open = isEither ? choices : choices.filter(({ squad }) => squad === best.squad);
  const mayEnd = isEither || open.length === choices.length;
  const kept = [best];
  for (const order of [...open, ...(mayEnd ? [undefined] : [])].sort((a, b) => worthOf(b) - worthOf(a))) {
    const doubt = isCharge(order) || isCharge(best) ? DOUBT.charge : DOUBT.usual;
    const isNew = worthOf(order) >= worthOf(best) - doubt && !kept.some((other) => areAlike(order, other));
    if (isNew && kept.length <= MOST_RIVALS) kept.push(order);
  }
  return kept.slice(1);
}

const QUARTERS = ['east', 'south-east', 'south', 'south-west', 'west', 'north-west', 'north', 'north-east'];

export function wordsFor({ squads, bound }: Board, order: Order): string {
  if (!order) return bound?.reactions ? 'keeping the reaction points' : 'standing fast';
  const { squad, action } = order;
  if (action.type === 'fire') return `${squad.name} firing at ${byId(squads, action.target).name}`;
  if (action.type === 'charge') return `${squad.name} charging ${byId(squads, action.target).name}`;
  if (action.type !== 'move') return `${squad.name} leaving the table`;
  const end = nth(action.path, -1);
  const quarter = nth(QUARTERS, Math.round(bearing(squad.at, end) / 45) % QUARTERS.length);
  return `${squad.name} moving ${Math.round(distance(squad.at, end))}″ ${quarter}`;
}
