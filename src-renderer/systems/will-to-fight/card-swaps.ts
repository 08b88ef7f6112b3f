// W2.3: what a scenario may swap each card for.
import { EVENT_CARDS, PERIOD_EVENTS, RANKS } from '@shared/systems/will-to-fight/random-events';
import type { Variants } from '../face';

const NAMES: Record<string, string | undefined> = { A: 'Ace', J: 'Jack', Q: 'Queen', K: 'King', joker: 'Joker' };

export const CARD_SWAPS: Variants = {
  title: 'Event cards',
  rule: 'W2.3',
  detail: PERIOD_EVENTS.map((event) => `${EVENT_CARDS[event].title}: ${EVENT_CARDS[event].text}`).join(' '),
  fields: RANKS.map((rank) => ({
    field: `events.${rank}`,
    label: NAMES[rank] ?? rank,
    choices: [
      { value: undefined, label: EVENT_CARDS[rank].title },
      ...PERIOD_EVENTS.map((value) => ({ value, label: EVENT_CARDS[value].title })),
    ],
  })),
};
