import type { ColorsEvent } from '@shared/systems/colors/events';
import { IMPULSES } from '@shared/systems/colors/tables';
import type { ColorsView } from '@shared/systems/colors/view';
import rulebook from '../../../docs/rules/colors.md?raw';
import type { Face } from '../face';
import { KEYS } from './keys';
import { describe } from './log-lines';
import { Play } from './Play';
import { LOSSES, returnOf, strengthOf } from './return';
import { sceneOf } from './scene';
import { stage } from './staging';
import { UNDER_WAY } from './staging-views';

function momentOf({ turn, impulse, pending, sealed, verdict }: ColorsView): ReturnType<Face['momentOf']> {
  const [decision] = pending;
  if (turn === 0 || verdict) return null;
  if (decision?.kind === 'orders')
    return { label: 'Writing', name: 'Orders', detail: sealed.length > 0 ? 'One sheet is sealed' : 'In secret' };
  return { label: decision?.kind === UNDER_WAY ? 'Now' : 'Next', name: 'Impulse', detail: `${impulse} of ${IMPULSES}` };
}

const STATUS: Record<string, string | undefined> = { orders: 'to write orders', adjust: 'may adjust' };

function statusOf({ pending: [decision] }: ColorsView, name: string): string | undefined {
  if (decision?.kind === UNDER_WAY) return 'The orders are carried out';
  const awaited = decision && STATUS[decision.kind];
  return decision?.kind === 'watch' ? 'Both sides watch' : awaited && `${name} ${awaited}`;
}

export const colors: Face<ColorsView, ColorsEvent> = {
  id: 'colors',
  name: 'Colors',
  rulebook,
  switches: {
    slowLoading: { label: 'Slow loading', detail: 'Muzzle-loaders fire only every other impulse (C5.1).' },
    crackAsPrinted: { label: 'Crack troops as printed', detail: 'They fail a morale check on 15, not 5 (C6.2).' },
  },
  primer: [
    {
      title: 'Write your orders',
      rule: 'C3.1',
      text: 'A turn has five impulses. Give orders for them to the whole regiment or to single companies, or drag them to where they should go. The enemy writes his in secret too.',
    },
    {
      title: 'Watch them carried out',
      rule: 'C2.1',
      text: 'In each impulse both sides move at once, then fire at once. Between impulses you may pause a company, change its target or release a reserve.',
    },
    {
      title: 'Every figure is a man',
      rule: 'C5.2',
      text: 'Companies fire by themselves. Within 20″ a volley is far deadlier, and the first is the best. A wall halves your losses, and a turned flank doubles them.',
    },
    {
      title: 'Keep the line',
      rule: 'C6.1',
      text: 'Losses and charges bring morale checks. A company that gives way shakes its neighbours, and leaves a gap to close. A side that loses too many men withdraws.',
    },
  ],
  keys: KEYS,
  playing: 'Both sides carry out their orders…',
  Play,
  losses: LOSSES,
  strengthOf,
  sceneOf,
  momentOf,
  statusOf,
  describe,
  stage,
  returnOf,
};
