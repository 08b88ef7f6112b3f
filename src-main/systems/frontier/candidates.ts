// The actions that a computer player chooses among.
import type { Setup } from '@shared/scenario/scenario';
import type { Action } from '@shared/systems/frontier/actions';
import type { FrontierView } from '@shared/systems/frontier/view';
import { boardOf, type Board } from './board';
import { check, decisionOf } from './check';
import { choicesFor } from './doctrine/choices';
import { deedsInPlace, movesFor } from './doctrine/individuals/choices';
import { placingsFor } from './doctrine/leading';
import { actorsOf, END, manInHand } from './doctrine/orders';
import { sitesFor, unitInHand } from './doctrine/sites';
import { takeOversOf } from './impulse';

function actionsFor(board: Board, view: FrontierView): Action[] {
  switch (decisionOf(view)) {
    case 'choose-command':
      return view.yetToAct.map((command) => ({ type: 'choose-command', command }));
    case 'deploy': {
      const unit = unitInHand(board, view);
      return [END, ...(unit ? sitesFor(board, view, unit) : []).map(({ action }) => action)];
    }
    case 'take-over':
      return [
        END,
        ...takeOversOf(board, view.card?.command ?? '').map((choice): Action => ({ type: 'take-over', ...choice })),
      ];
    case 'follow-up':
      return [END, { type: 'follow-up' }];
    case 'evade':
      return [END, { type: 'evade' }];
    case 'choose-victim':
      return (view.victims?.holders ?? []).map((victim) => ({ type: 'choose-victim', victim }));
    default: {
      const man = manInHand(board, view);
      if (man) {
        return [
          END,
          ...[...deedsInPlace(board, view, ...man), ...movesFor(board, view, ...man)].map(({ action }) => action),
        ];
      }
      return [
        END,
        ...actorsOf(board, view)
          .flatMap(({ unit, allowance }) => choicesFor(board, view, unit, allowance))
          .map(({ action }) => action),
        ...placingsFor(board, view).map(({ action }) => action),
      ];
    }
  }
}

export function candidates(setup: Setup, view: FrontierView): Action[] {
  const distinct = new Map(actionsFor(boardOf(setup, view), view).map((action) => [JSON.stringify(action), action]));
  return [...distinct.values()].filter((action) => !check(setup, view, action));
}
