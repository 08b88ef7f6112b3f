// The actions that a computer player chooses among.
import { nth } from '@shared/lists';
import type { Setup } from '@shared/scenario/scenario';
import type { Action } from '@shared/systems/will-to-fight/actions';
import type { Unit } from '@shared/systems/will-to-fight/units';
import type { WillToFightView } from '@shared/systems/will-to-fight/view';
import { boardOf, type Board } from './board';
import { check } from './check';
import { allowed } from './doctrine/choices';
import { END } from './doctrine/orders';
import { isFree, sendingsFor, sitesFor, unitInHand } from './doctrine/sites';

const ordersFor = (board: Board, unit: Unit): Action[] => [
  ...allowed.charges(board, unit).map(({ target }): Action => ({ type: 'charge', unit: unit.id, target })),
  ...allowed.marches(board, unit).map(({ order }) => order),
  ...allowed.shots(board, unit).map(({ target }): Action => ({ type: 'shoot', unit: unit.id, target })),
  ...(allowed.rallies(board, unit) ? [{ type: 'rally', unit: unit.id } as const] : []),
];

export function candidates(setup: Setup, view: WillToFightView): Action[] {
  const board = boardOf(setup, view);
  const { side } = nth(view.pending, 0);
  const closing = [END, { type: 'send-in-charges' } as const].filter((action) => !check(setup, view, action));
  if (view.bound)
    return [...closing, ...board.units.flatMap((unit) => (unit.side === side ? ordersFor(board, unit) : []))];
  const unit = unitInHand(board, view, side);
  const sites = unit ? sitesFor(board, unit).flatMap((site) => (isFree(board, view, site) ? [site.action] : [])) : [];
  return [...closing, ...sendingsFor(board, view, side), ...sites];
}
