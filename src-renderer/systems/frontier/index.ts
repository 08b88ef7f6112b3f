import type { FrontierEvent } from '@shared/systems/frontier/events';
import type { FrontierView } from '@shared/systems/frontier/view';
import { counted, percent } from '@shared/wording';
import rulebook from '../../../docs/rules/frontier.md?raw';
import type { Face } from '../face';
import { cover } from './cover';
import { describe } from './log-lines';
import { commandName } from './names';
import { Play } from './Play';
import { returnOf } from './return';
import { rollsIn } from './rolls';
import { sceneOf } from './scene';
import { stage } from './staging';

export const frontier: Face<FrontierView, FrontierEvent> = {
  ...cover,
  rulebook,
  switches: {
    freeChoice: {
      label: 'Free choice',
      detail: 'A card lets its side choose any command or individual that has not acted (F2.1).',
    },
  },
  keys: [
    ['Select', 'Click; Shift+click adds the other unit, or looks at an enemy; N for the next unit that can act'],
    ['A whole command', 'Drag its commander, or press G to select both its units'],
    [
      'Move',
      'Drag the unit; or M, then click the ground or steer with the arrows and Enter; or 1–9 for that many inches ahead',
    ],
    [
      'While moving',
      'Shift+click or Shift+Enter for a waypoint; Alt or K keeps its facing; F to change formation at the end',
    ],
    [
      'Wheel, turn',
      'Drag a front-corner handle; or W, then left and right in 5° steps (45° with Shift); A to about-face',
    ],
    ['Formation', 'F, again for the next one, then Enter'],
    [
      'Fire, charge',
      'Click the target; or V or C to show it, again for the next, up and down for the volleys, then Enter',
    ],
    ['Place a leader', 'L, again for the sergeant, then click the ground or use the arrows and Enter'],
    ['Mount, dismount', 'D, then Enter'],
    [
      'An individual’s shot',
      'Click the target; or V to shoot or S to snipe at a leader, again for the next, A for careful aim, then Enter',
    ],
    ['Load, look', 'L to load, or O to look for hidden enemies, then Enter'],
    ['Hand on IPs', 'H, again for the next man, up and down for how many, then Enter'],
    ['Answer a question', 'The number on its button'],
    ['Choose a command', 'Its number; or Shift+N to one of its units, then C'],
    ['End', 'E or Ctrl+Enter'],
  ],
  Play,
  losses: {
    strength: 'Figures',
    amount: (count) => counted(count, 'figure'),
    standing: ({ lost, of }) => `lost ${lost} of ${of} figures`,
    breaking: (share, losses) =>
      losses
        ? `withdraws on losing ${losses.breaksAt} of its ${losses.of} figures${losses.lost > 0 ? `, and has lost ${losses.lost}` : ''}.`
        : `withdraws on losing ${percent(share)} of its figures.`,
    columns: ['Began', 'Killed'],
    campaignColumns: ['Began', 'Hit'],
  },
  sceneOf: (setup, view, log) => sceneOf(setup, view, undefined, log),
  momentOf: (view) =>
    view.card && {
      label: 'Card drawn',
      name: view.card.command ? commandName(view, view.card.command) : '· · ·',
      detail: `${view.card.drawn} of ${view.card.of}`,
    },
  describe,
  stage,
  chronicler: async () => (await import('./chronicler')).chronicler,
  rollsIn,
  returnOf,
};
