// G1–G3 for Squads.
import { preferred } from '@main/opponent/choice';
import type { Doctrine } from '@main/opponent/doctrine';
import { explain } from '@main/opponent/mind';
import { nth } from '@shared/lists';
import type { Action } from '@shared/systems/squads/actions';
import { boardOf, squadsOf } from '../board';
import { checkFirer } from '../check';
import { shotsOf } from '../fire';
import { handingOut } from '../reserve';
import type { Squads } from '../state';
import { giveOrder } from './orders';
import { outlookOf } from './outlook';
import { setUp } from './setting-up';

const END: Action = { type: 'end' };

export const doctrine: Doctrine<Squads> = {
  choose(setup, view, mind) {
    const outlook = outlookOf(setup, view, mind);
    const { kind } = nth(view.pending, 0);
    if (kind === 'deploy') return setUp(outlook);
    if (kind !== 'reserve') return giveOrder(outlook);
    const gifts = handingOut(outlook.board, outlook.side);
    // G4: a novice's second choice is to hoard it.
    const [given = []] = preferred(mind, [gifts, []], ({ length }) => length);
    if (given.length === 0) return END;
    explain(mind, { text: 'The reserve goes to the squads that have the most men for their morale' });
    return { type: 'hand-out', gifts };
  },

  holdGround(setup, view) {
    const { side, kind } = nth(view.pending, 0);
    const board = boardOf(setup, view);
    const firers =
      kind === 'orders' || kind === 'react' ? squadsOf(board, side).filter((squad) => !checkFirer(board, squad)) : [];
    const [shot] = firers.flatMap((squad) => shotsOf(board, squad));
    return shot ? { type: 'fire', squad: shot.squad, target: shot.target } : END;
  },

  standFast: () => END,

  isFighting: ({ type }) => type === 'fired' || type === 'melee',

  isKnown: ({ squads }, id) => squads.some((squad) => squad.id === id),
};
