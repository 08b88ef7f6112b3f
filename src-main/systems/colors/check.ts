import { nth } from '@shared/lists';
import type { Refusal } from '@shared/protocol/battle';
import type { Setup } from '@shared/scenario/scenario';
import type { Action } from '@shared/systems/colors/actions';
import type { ColorsView } from '@shared/systems/colors/view';
import { boardOf } from './board';
import { checkDeploy, checkDeployed } from './deployment';
import { deskOf } from './sheet/desk';
import { faultsOf } from './sheet/faults';
import { checkPursuit } from './sheet/legality';

const ANSWERS: Record<Action['type'], string[]> = {
  deploy: ['deploy'],
  end: ['deploy'],
  seal: ['orders', 'adjust'],
  'carry-on': ['watch'],
  'call-curtain': ['watch'],
};

export const NOT_NOW: Refusal = {
  code: 'not-now',
  rule: 'C2.1',
  message: 'This is not the time in the turn for that.',
};

export const isAwaited = ({ pending }: ColorsView, type: Action['type']): boolean =>
  ANSWERS[type].includes(pending[0]?.kind ?? '');

export function check(setup: Setup, view: ColorsView, action: Action): Refusal | null {
  if (!isAwaited(view, action.type)) return NOT_NOW;
  const { side } = nth(view.pending, 0);
  const board = boardOf(setup, view);
  switch (action.type) {
    case 'deploy':
      return checkDeploy(board, side, action);
    case 'end':
      return checkDeployed(board, side);
    case 'seal':
      return faultsOf(deskOf(setup, view), action.sheet).faults[0]?.refusal ?? null;
    case 'carry-on':
      return action.pursue.map((id) => checkPursuit(board, id)).find((refusal) => refusal !== null) ?? null;
    case 'call-curtain':
      return null;
  }
}

/** A sealed sheet cannot be taken back: in hot-seat the other player could then read it. */
export const couldReveal = (_: Setup, __: ColorsView, { type }: Action): boolean => type !== 'deploy';
