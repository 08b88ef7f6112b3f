// The actions that a computer player chooses among.
import { placesFor, goalOf } from '@main/opponent/goals';
import { nth } from '@shared/lists';
import type { Setup } from '@shared/scenario/scenario';
import type { Action } from '@shared/systems/squads/actions';
import type { Squad } from '@shared/systems/squads/units';
import type { SquadsView } from '@shared/systems/squads/view';
import { boardOf, squadsOf } from './board';
import { checkExit, checkFirer } from './check';
import { movesOf } from './doctrine/moves';
import { sitesOf } from './doctrine/setting-up';
import { shotsOf } from './fire';
import { chargesOf } from './options';
import { handingOut } from './reserve';

export function candidates(setup: Setup, view: SquadsView): Action[] {
  const { side, kind } = nth(view.pending, 0);
  const board = boardOf(setup, view);
  const own = squadsOf(board, side);
  const end: Action = { type: 'end' };
  if (kind === 'reserve')
    return ((gifts) => (gifts.length > 0 ? [end, { type: 'hand-out', gifts }] : [end]))(handingOut(board, side));
  if (kind === 'deploy') {
    const squad = nth(own, nth(view.pending, 0).id % own.length);
    return [end, ...sitesOf(board, squad, 6).map(({ at }): Action => ({ type: 'deploy', squad: squad.id, at }))];
  }
  const goals = placesFor(setup, view.scouted, side)
    .slice(0, 2)
    .map((place) => goalOf(setup, place));
  const ordersFor = (squad: Squad): Action[] => [
    ...movesOf(board, squad, goals).map(({ action }) => action),
    ...(checkFirer(board, squad) ? [] : shotsOf(board, squad)).map(({ target }): Action => ({
      type: 'fire',
      squad: squad.id,
      target,
    })),
    ...chargesOf(board, squad).map(({ target }): Action => ({ type: 'charge', squad: squad.id, target })),
    ...(checkExit(board, squad) ? [] : [{ type: 'exit', squad: squad.id } as const]),
  ];
  return [end, ...own.flatMap(ordersFor)];
}
