import type { Cover } from '../face';

export const cover: Cover = {
  id: 'will-to-fight',
  name: 'Will to Fight',
  about: 'Battles of any period, from longbows to tanks. Units lose heart, not figures.',
  primer: [
    {
      title: 'Roll for activation',
      rule: 'W2.1',
      text: 'A die says how many of your units may act this turn. An attacker has two more that may only move, and a defender two that may only shoot.',
    },
    {
      title: 'Charge, move, shoot',
      rule: 'W1.3',
      text: 'Always in that order. Drag a unit to move it, or click an enemy to attack. The odds show before you commit. Face-down markers may be dummies.',
    },
    {
      title: 'Test their will',
      rule: 'W7.1',
      text: 'No figures fall. A shot or blow has an impact, and its target must roll 2d6 at or under its morale less that, or halt, give ground or rout.',
    },
    {
      title: 'Break the enemy',
      rule: 'W8.1',
      text: 'A force’s morale is the sum of its units’. The first to fall below its mark on the track withdraws.',
    },
  ],
};
