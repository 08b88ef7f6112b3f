import type { ColorsEvent } from '@shared/systems/colors/events';
import { IMPULSES } from '@shared/systems/colors/tables';
import type { ColorsView } from '@shared/systems/colors/view';
import rulebook from '../../../docs/rules/colors.md?raw';
import type { Face } from '../face';
import { cover } from './cover';
import { KEYS } from './keys';
import { describe } from './log-lines';
import { Play } from './Play';
import { LOSSES, returnOf, strengthOf } from './return';
import { rollsIn } from './rolls';
import { sceneOf } from './scene';
import { stage } from './staging';
import { UNDER_WAY } from './staging-views';

function momentOf({ turn, impulse, pending, sealed, verdict, viewer }: ColorsView): ReturnType<Face['momentOf']> {
  const [decision] = pending;
  if (turn === 0 || verdict) return null;
  if (decision?.kind === 'orders') {
    const detail = sealed.some((side) => side !== viewer) ? 'Enemy is ready' : 'In secret';
    return { label: 'Writing', name: 'Orders', detail };
  }
  return { label: decision?.kind === UNDER_WAY ? 'Now' : 'Next', name: 'Impulse', detail: `${impulse} of ${IMPULSES}` };
}

const STATUS: Record<string, string | undefined> = { orders: 'to write orders', adjust: 'may adjust orders' };

function statusOf({ pending: [decision] }: ColorsView, name: string): string | undefined {
  if (decision?.kind === UNDER_WAY) return 'The orders are carried out';
  const awaited = decision && STATUS[decision.kind];
  return decision?.kind === 'watch' ? 'Both sides watch' : awaited && `${name} ${awaited}`;
}

export const colors: Face<ColorsView, ColorsEvent> = {
  ...cover,
  rulebook,
  switches: {
    slowLoading: { label: 'Slow loading', detail: 'Muzzle-loaders fire only every other impulse (C5.1).' },
    crackAsPrinted: { label: 'Crack troops as printed', detail: 'They fail a morale check on 15, not 5 (C6.2).' },
  },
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
  chronicler: async () => (await import('./chronicler')).chronicler,
  rollsIn,
  returnOf,
};
