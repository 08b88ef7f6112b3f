// The actions that a computer player chooses among.
import { nth } from '@shared/lists';
import type { Setup } from '@shared/scenario/scenario';
import type { Action } from '@shared/systems/colors/actions';
import type { ColorsView } from '@shared/systems/colors/view';
import { withGapsClosed } from './sheet/closing';
import { blankSheet, deskOf } from './sheet/desk';

export function candidates(setup: Setup, view: ColorsView): Action[] {
  const { kind } = nth(view.pending, 0);
  if (kind === 'deploy') return [{ type: 'end' }];
  if (kind === 'watch') return [{ type: 'carry-on', through: true, pursue: [] }];
  const desk = deskOf(setup, view);
  return [{ type: 'seal', sheet: withGapsClosed(desk, blankSheet(desk)), through: true }];
}
