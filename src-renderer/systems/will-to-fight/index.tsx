import type { WillToFightEvent } from '@shared/systems/will-to-fight/events';
import type { WillToFightView } from '@shared/systems/will-to-fight/view';
import rulebook from '../../../docs/rules/will-to-fight.md?raw';
import type { Face } from '../face';
import { CARD_SWAPS } from './card-swaps';
import { cover } from './cover';
import { EventCard } from './EventCard';
import { describe } from './log-lines';
import { LOSSES, returnOf } from './morale';
import { MoraleTrack } from './MoraleTrack';
import { Play } from './Play';
import { rollsIn } from './rolls';
import { sceneOf } from './scene';
import { Sideboard } from './Sideboard';
import { stage } from './staging';

export const willToFight: Face<WillToFightView, WillToFightEvent> = {
  ...cover,
  rulebook,
  switches: {
    randomEvents: { label: 'Random events', detail: 'On a 6, a side draws a card as its turn begins (W2.2).' },
    openDeployment: { label: 'Open deployment', detail: 'The computer’s units start face up, with no dummies (W1.4).' },
    markersForPlayers: { label: 'Markers for players', detail: 'A player’s units start face down too (W1.4).' },
    flankMarches: { label: 'Flank marches', detail: 'A side may send a third of its force off the table (W3.2).' },
  },
  variants: CARD_SWAPS,
  keys: [
    ['Select', 'Click; Shift+click looks at an enemy; N for the next unit that can act'],
    [
      'Move',
      'Drag the unit; or M, then click the ground or steer with the arrows and Enter; or 1–9 for that many inches ahead',
    ],
    ['While moving', 'Shift+click or Shift+Enter for a waypoint; Alt or K keeps its facing'],
    ['Turn', 'Drag a front-corner handle; or W, then left and right in 5° steps (45° with Shift); A to about-face'],
    ['Charge', 'C to show the target, again for the next, then Enter to declare it; S sends the charges in'],
    ['Shoot', 'Click the target; or V to show it, again for the next, then Enter'],
    ['Rally, fall back', 'Y; F'],
    ['Walls, buildings', 'X to cross; G to go in, O to go out; U and D for the stairs'],
    ['Limber, exit', 'L to limber or unlimber; T to leave the table by an exit'],
    ['Setting up', 'F for a flank march; H to hold a unit at the baseline; O to recall it'],
    ['End', 'E or Ctrl+Enter'],
  ],
  Play,
  losses: LOSSES,
  Standing: MoraleTrack,
  Sideboard,
  noticeOf: (event, setup) =>
    event.type === 'random-event' && <EventCard setup={setup} card={event} state="A random event" />,
  sceneOf: (setup, view) => sceneOf(setup, view),
  momentOf: () => null,
  describe,
  stage,
  chronicler: async () => (await import('./chronicler')).chronicler,
  rollsIn,
  returnOf,
};
