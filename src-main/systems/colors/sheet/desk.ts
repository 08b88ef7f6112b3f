// All that a player has before him as he writes, and the sheet played out on a copy of it.
import { copy } from '@main/engine/copy';
import { nth } from '@shared/lists';
import type { Side } from '@shared/protocol/side';
import { entryOf } from '@shared/scenario/ids';
import type { Setup } from '@shared/scenario/scenario';
import { HALT, type Orders, type Sheet } from '@shared/systems/colors/orders';
import type { ColorsView, Leg } from '@shared/systems/colors/view';
import { boardOf, companiesOf, findCompany, scratchOf, type Board } from '../board';
import { byCompany, move, pursue, type Contact } from '../movement/phase';
import { giveOrders, impulsesLeft, noOrders } from './queues';

export interface Desk {
  board: Board;
  side: Side;
  orders: Orders;
  /** He is writing the turn's orders, and not adjusting them. */
  newTurn: boolean;
  last: Sheet | null;
}

export function deskOf(setup: Setup, view: ColorsView): Desk {
  const { side, kind } = nth(view.pending, 0);
  const orders = view.orders[side] ?? noOrders();
  return { board: boardOf(setup, view), side, orders, newTurn: kind === 'orders', last: view.lastSheets[side] };
}

/** No new orders, and the standing ones that still mean anything. */
export function blankSheet({ board, side, orders, newTurn }: Desk): Sheet {
  const isHere = (id: string): boolean => findCompany(board, id) !== undefined;
  const kept = <T>(record: Record<string, T>, keeps: (id: string, value: T) => boolean): Record<string, T> =>
    Object.fromEntries(Object.entries(record).filter(([id, value]) => keeps(id, value)));
  return {
    rows: {},
    fire: kept(orders.fire, isHere),
    staff: kept(
      orders.staff,
      (id, errand) =>
        board.officers.some((officer) => officer.id === id && officer.status === 'present') &&
        (!('company' in errand) || isHere(errand.company)),
    ),
    split: board.regiments.filter((regiment) => regiment.side === side && regiment.split).map(({ id }) => id),
    reserves: [],
    posts: newTurn ? kept(orders.posts, isHere) : {},
    moves: {},
    supports: {},
    pause: [],
    pursue: [],
  };
}

export interface Rehearsal {
  /** As the last impulse that was played leaves it. */
  board: Board;
  orders: Orders;
  battalions: Map<string, string[]>;
  legs: Record<string, Leg[]>;
  reached: (Contact & { impulse: number })[];
  /** After each impulse, the posts that are still to be reached. */
  posts: Orders['posts'][];
}

export interface Watching {
  /** It stops before this impulse. */
  until?: number;
  before?(board: Board, orders: Orders): void;
}

/** The side's own movement, with the enemy standing still and no dice. */
export function rehearse(desk: Desk, sheet: Sheet, watching: Watching = {}): Rehearsal {
  const { side } = desk;
  const board = scratchOf(desk.board);
  const orders = copy(desk.orders);
  const battalions = giveOrders(board, side, sheet, orders, desk.newTurn);
  const own = companiesOf(board, side);
  const rehearsal: Rehearsal = {
    board,
    orders,
    battalions,
    legs: Object.fromEntries(own.map(({ id }) => [id, []])),
    reached: [],
    posts: [],
  };
  for (const impulse of impulsesLeft(desk.board)) {
    board.impulse = impulse;
    if (impulse === watching.until) break;
    watching.before?.(board, orders);
    const steps = own.map((company) => ({
      company,
      from: { at: company.at, facing: company.facing },
      quarry: company.quarry,
      step: entryOf(orders.queues, company.id)?.[0],
    }));
    const pursuit = pursue(board, { [side]: orders });
    orders.pursuing = [];
    const movement = move(
      board,
      { [side]: orders },
      pursuit.marches.map(({ company }) => company.id),
    );
    const marches = byCompany([...pursuit.marches, ...movement.marches]);
    rehearsal.reached.push(...[...pursuit.reached, ...movement.reached].map((contact) => ({ ...contact, impulse })));
    // C3.3: a charge ends with contact, which an enemy who stands still cannot avoid.
    for (const { charger } of rehearsal.reached) orders.queues[charger] = [];
    for (const { company, from, quarry, step } of steps) {
      const march = marches.get(company);
      // C10.3: a pursuit is a charge move, in place of whatever was written.
      const pursues = quarry !== null && march?.by === 'pursuit';
      entryOf(rehearsal.legs, company.id)?.push({
        cell: pursues ? [{ type: 'charge', target: quarry }] : (step?.cell ?? HALT),
        follows: !pursues && typeof step?.battalion === 'string',
        poses: march?.poses ?? [from],
        ghost: { ...company },
        stopped: march?.stopped ?? null,
        silent: march?.silent ?? false,
        short: march?.short ?? false,
      });
    }
    rehearsal.posts.push(orders.posts);
  }
  return rehearsal;
}
