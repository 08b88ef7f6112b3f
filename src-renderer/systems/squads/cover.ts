import type { Cover } from '../face';

export const cover: Cover = {
  id: 'squads',
  name: 'Squads',
  about: 'The ten-minute game, and the easiest to learn. A few squads a side, moved by the turn of a card.',
  primer: [
    {
      title: 'A card names squads',
      rule: 'S2.1',
      text: 'Each command of three squads draws a card. Those it names may move 10″ and fire: drag a squad, or click an enemy.',
    },
    {
      title: 'Low dice hit',
      rule: 'S4.2',
      text: 'Each 1, 2 or 3 hits. Hits cost morale (ML), and two put a man at risk: he fights on until a 7 or 8 settles his fate. A squad with no ML or no men leaves the table.',
    },
    {
      title: 'React',
      rule: 'S3.1',
      text: 'When the enemy has finished, a reaction point (RP) buys a shot or a 5″ move. Four orders in five arrive.',
    },
    {
      title: 'Wait for a 7 or 8',
      rule: 'S2.2',
      text: 'It brings more RP, settles which of the men at risk are lost, and lets you hand out your reserve of ML.',
    },
  ],
};
