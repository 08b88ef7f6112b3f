// G1–G3 for Colors: the enemy colonel.
import type { Doctrine } from '@main/opponent/doctrine';
import { explain } from '@main/opponent/mind';
import { nth } from '@shared/lists';
import type { Setup } from '@shared/scenario/scenario';
import type { Action } from '@shared/systems/colors/actions';
import type { ColorsView } from '@shared/systems/colors/view';
import { blankSheet, deskOf } from '../sheet/desk';
import type { Colors } from '../state';
import { adjustmentsTo } from './adjusting';
import { choicesOf } from './choices';
import { sealing, writeOrders } from './orders';
import { outlookOf } from './outlook';
import { closeDeployment, setUp } from './setting-up';
import { sound } from './sound';

/** It moves only to close a gap, as it must (C1.4), and fires at will. */
function standFast(setup: Setup, view: ColorsView): Action {
  const { kind } = nth(view.pending, 0);
  if (kind === 'watch') return { type: 'carry-on', through: true, pursue: [] };
  const desk = deskOf(setup, view);
  return kind === 'deploy'
    ? closeDeployment(desk)
    : { type: 'seal', sheet: sound(desk, blankSheet(desk)), through: true };
}

export const doctrine: Doctrine<Colors> = {
  choose(setup, view, mind) {
    const { kind } = nth(view.pending, 0);
    if (kind === 'watch') return standFast(setup, view);
    const outlook = outlookOf(setup, view);
    if (kind === 'deploy') return setUp(outlook, mind);
    if (kind === 'orders') return sealing(writeOrders(outlook, mind, choicesOf(outlook, mind)));
    const { sheet, words } = adjustmentsTo(outlook, blankSheet(outlook), mind);
    if (words.length > 0) explain(mind, { text: words.join('; ') });
    // Only a new row can be at fault between impulses.
    return sealing(words.length > 0 ? sound(outlook, sheet) : sheet);
  },

  holdGround: standFast,
  standFast,

  isFighting: ({ type }) => type === 'fire' || type === 'melee',

  isKnown: ({ companies }, id) => companies.some((company) => company.id === id),
};
