import type { SquadsEvent } from '@shared/systems/squads/events';
import type { Squad } from '@shared/systems/squads/units';
import type { SquadsView } from '@shared/systems/squads/view';
import { percent } from '@shared/wording';
import rulebook from '../../../docs/rules/squads.md?raw';
import { dueOf } from '../../play/lines';
import type { Face } from '../face';
import { cover } from './cover';
import { Decks } from './Decks';
import { describe } from './log-lines';
import { commandOf, FATES, menText, namedText } from './names';
import { Pairs } from './Pairs';
import { Play } from './Play';
import { rollsIn } from './rolls';
import { sceneOf } from './scene';
import { stage } from './staging';

function stateOf(view: SquadsView, { status, command, rating, ml }: Squad): string {
  if (status === 'to-arrive') return dueOf(commandOf(view, command)?.arrives);
  return status === 'on-table' ? `Rated ${rating}, ML ${ml}` : FATES[status].state;
}

export const squads: Face<SquadsView, SquadsEvent> = {
  ...cover,
  rulebook,
  switches: {
    oneRp: { label: 'One reaction point', detail: 'A 7 or 8 gives its command 1 RP, not 2 (S2.2).' },
    d6s: { label: 'Six-sided hit dice', detail: 'Hit dice are d6s, not d10s, so fire is much deadlier (S4.1).' },
    nativesFromFour: {
      label: 'Native squads count from four',
      detail: 'A full Native squad tests morale without the −5 for being under five men (S5.1).',
    },
  },
  keys: [
    ['Select', 'Click; Shift+click looks at an enemy; N for the next squad that can act'],
    [
      'Move',
      'Drag the squad; or M, then click the ground or steer with the arrows and Enter; or 1–9 for that many inches towards the nearest enemy',
    ],
    ['While moving', 'Shift+click or Shift+Enter for a waypoint'],
    ['Fire', 'Click the target; or V to show it, again for the next, then Enter'],
    ['Charge', 'Drag the squad onto the enemy; or C to show it, again for the next, then Enter'],
    ['React', 'Move or fire as above; E passes'],
    ['Reserve ML', 'Up and down for the squad, left and right for its share (by ones with Shift); H hands it out'],
    ['Leave by an exit', 'X, then Enter'],
    ['End', 'E or Ctrl+Enter'],
  ],
  Play,
  Sideboard: Decks,
  losses: {
    strength: 'Men',
    amount: menText,
    standing: ({ lost, of }) => `lost ${lost} of ${of} men`,
    breaking: (share, losses) =>
      losses
        ? `withdraws on losing ${losses.breaksAt} of its ${losses.of} men${losses.lost > 0 ? `, and has lost ${losses.lost}` : ''}.`
        : `withdraws on losing ${percent(share)} of its men.`,
    columns: ['Began', 'Killed'],
    campaignColumns: ['Began', 'Hit'],
  },
  noticeOf: (event) => (event.type === 'melee' ? <Pairs event={event} /> : null),
  // A map before the battle has no log, and shows no card's squads.
  sceneOf: (setup, view, log) => sceneOf(setup, log ? view : { ...view, bound: null }),
  momentOf: ({ bound, verdict }) =>
    bound?.card && !verdict
      ? { label: 'Card drawn', name: `${bound.card.number}`, detail: namedText(bound.card.number) }
      : null,
  statusOf: ({ pending: [decision] }, name) =>
    decision?.kind === 'react'
      ? `${name} may react`
      : decision?.kind === 'reserve'
        ? `${name} may hand out ML`
        : undefined,
  describe,
  stage,
  chronicler: async () => (await import('./chronicler')).chronicler,
  rollsIn,
  returnOf: (view, side) =>
    view.squads
      .filter((squad) => squad.side === side)
      .map((squad) => ({
        name: squad.name,
        leader: null,
        began: squad.startingMen,
        remaining: squad.men,
        state: stateOf(view, squad),
      })),
};
