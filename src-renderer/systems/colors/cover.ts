import type { Cover } from '../face';

export const cover: Cover = {
  id: 'colors',
  name: 'Colors',
  about: 'American Civil War regiments under written orders. Both sides move at once.',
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
};
