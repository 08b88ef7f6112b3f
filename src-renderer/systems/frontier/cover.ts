import type { Cover } from '../face';

export const cover: Cover = {
  id: 'frontier',
  name: 'Frontier',
  about: 'Platoons and war parties in North America, 1755–1815. One figure is one man.',
  primer: [
    {
      title: 'A card is drawn',
      rule: 'F3.1',
      text: 'It names a command. Each of its units gets impulse points (IP): its ability plus a die, a better one within 6″ of its commander.',
    },
    {
      title: 'Spend the points',
      rule: 'F4.1',
      text: 'Drag a unit to move it, or click an enemy to fire. A line is slow but fires every musket. The cost and the odds show before you commit.',
    },
    {
      title: 'Read the dice',
      rule: 'F5.6',
      text: 'Each set of matching dice kills a man. The rest wear down the target’s strength points (USP), and every 20 costs a man and a point of ability.',
    },
    {
      title: 'Break the enemy',
      rule: 'F6.1',
      text: 'A unit that loses a man checks morale, and may run. Units within 1″ fight. A side that loses too many figures withdraws.',
    },
    {
      title: 'Scout ahead',
      rule: 'F8.7',
      text: 'An enemy in cover is hidden until it fires. An individual has his own card, and can look for it: units within 6″ of him may fire at what he finds. He can also snipe at leaders.',
    },
    {
      title: 'Horse and guns',
      rule: 'F9.1',
      text: 'Horse move twice as fast, and add 3 in melee after a straight ride of 4″ in the open. A gun is slow, but for 8 IP it rolls 10 dice at 12″, and reaches 72″.',
    },
  ],
};
