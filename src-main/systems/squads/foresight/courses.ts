// G4: the orders that are worth playing forward beside the one that he would give.
import { byId } from '@main/engine/by-id';
import { bearing, distance } from '@shared/geometry/point';
import { nth } from '@shared/lists';
import { isWild } from '@shared/systems/squads/tables';
import type { Board } from '../board';
import type { Choice } from '../doctrine/choices';
import { ideasIn, ranked, worthOf, type Order } from '../doctrine/ideas';

/** In men: an order that seems this much worse than the best is not tried. A charge is harder to judge. */
const DOUBT = { usual: 0.45, charge: 1.2 };
const MOST_RIVALS = 3;

const isCharge = (order: Order): boolean => order?.action.type === 'charge';

/** Where a card names two squads both will act, so only the orders for the first are rivals. */
export function rivalsOf({ bound }: Board, choices: readonly Choice[], best: Order): Order[] {
  const isEither = !best || !bound?.card || isWild(bound.card.number);
  const open = isEither ? choices : choices.filter(({ squad }) => squad === best.squad);
  const mayEnd = isEither || open.length === choices.length;
  const isInDoubt = (order: Order): boolean =>
    worthOf(order) >= worthOf(best) - (isCharge(order) || isCharge(best) ? DOUBT.charge : DOUBT.usual);
  const rivals = ranked([...open, ...(mayEnd ? [undefined] : [])]).filter(isInDoubt);
  return ideasIn([best, ...rivals]).slice(1, 1 + MOST_RIVALS);
}

const QUARTERS = ['east', 'south-east', 'south', 'south-west', 'west', 'north-west', 'north', 'north-east'];

export function wordsFor({ squads, bound }: Board, order: Order): string {
  if (!order) return bound?.reactions ? 'keeping the reaction points' : 'standing fast';
  const { squad, action } = order;
  if (action.type === 'fire') return `firing at ${byId(squads, action.target).name}`;
  if (action.type === 'charge') return `charging ${byId(squads, action.target).name}`;
  if (action.type !== 'move') return 'leaving the table';
  const end = nth(action.path, -1);
  const quarter = nth(QUARTERS, Math.round(bearing(squad.at, end) / 45) % QUARTERS.length);
  return `moving ${Math.round(distance(squad.at, end))}″ ${quarter}`;
}
