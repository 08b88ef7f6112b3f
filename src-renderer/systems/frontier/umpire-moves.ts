// Frontier's smaller rolls on the umpire screen: impulse points, a move, an evasion and a look.
import { nth } from '@shared/lists';
import type { Rulings } from '@shared/systems/frontier/rulings';
import { counted, signed } from '@shared/wording';
import { amount, chancesFor, choice, either, flag, form, inches, modified, under } from '../../umpire/form';

export const ips = form({
  id: 'ips',
  name: 'Impulse points',
  key: 'P',
  rule: 'F3.1',
  fields: under('The unit', {
    ability: amount('Ability or bravery', 6, [0, 12]),
    die: choice('It is', 'd10', {
      d10: 'Within 6″ of its commander',
      d6: 'Farther off, under a lesser leader, or an individual',
      none: 'Without leaders',
    }),
    lost: amount('IPs lost to morale', 0, [0, 20]),
  }),
  request: (values) => ({ rule: 'frontier.ips', ...values }),
  weigh: ({ odds, ips = 0 }: Rulings['ips']['forecast'], { ability, die, lost }) => ({
    sums: [
      { label: 'Ability', rule: 'F3.1', value: `${ability}` },
      ...(die === 'none' ? [] : [{ label: 'Its die', rule: 'F3.1', value: `+${die}` }]),
      ...(lost > 0 ? [{ label: 'Lost to morale', rule: 'F6.2', value: signed(-lost) }] : []),
    ],
    chances: chancesFor(odds ?? { [ips]: 1 }, (points) => counted(Number(points), 'IP')),
  }),
  why: (_, dice, { ability, lost }) =>
    `Its ability and its die${lost > 0 ? ', less what it lost' : ''}: ${modified(ability, [{ value: nth(dice, 0) }, { value: -lost }])}.`,
  tell: ({ ips }: Rulings['ips']['rolled']) => ({
    rule: 'F3.1',
    text: `It has ${counted(ips, 'IP')} to spend on this card.`,
  }),
});

export const move = form({
  id: 'move',
  name: 'Move',
  key: 'G',
  rule: 'F4.1',
  fields: under('The unit', {
    formation: choice('Formation', 'line', {
      line: 'Line',
      'field-column': 'Field column',
      'road-column': 'Road column',
      'war-party': 'War party',
      gun: 'Gun',
      individual: 'Individual',
    }),
    ground: choice('Ground', 'open', { road: 'Road', open: 'Open', hill: 'Hill', woods: 'Woods', marsh: 'Marsh' }),
    ips: amount('IPs spent', 10, [0, 30]),
    mounted: flag('Mounted'),
  }),
  hides: ({ formation, ground }) => ({
    mounted: ground === 'marsh' || !(formation === 'line' || formation.endsWith('column')),
  }),
  request: (values) => ({ rule: 'frontier.move', ...values }),
  weigh: ({ working, inches }: Rulings['move'], { mounted }) => ({
    sums: [{ label: 'For each IP', rule: mounted ? 'F9.1' : 'F4.1', value: `${working.rate}″` }],
    chances: [{ label: `${inches}″`, chance: 1 }],
  }),
  tell: ({ inches }: Rulings['move']) => ({ rule: 'F4.1', text: `Move it up to ${inches}″.` }),
});

export const evade = form({
  id: 'evade',
  name: 'Evading',
  key: 'E',
  rule: 'F7.3',
  fields: {},
  request: () => ({ rule: 'frontier.evade' }),
  weigh: ({ odds }: Rulings['evade']['forecast']) => ({
    sums: [{ label: 'He takes a hit, and runs', rule: 'F7.3', value: '2 × d10″' }],
    chances: chancesFor(odds, (inches) => `${inches}″`),
  }),
  why: (_, dice) => `He runs twice his roll of ${nth(dice, 0)}.`,
  tell: ({ inches }: Rulings['evade']['rolled']) => ({
    rule: 'F7.3',
    text: `Move him ${inches}″ away, ignoring terrain. He then takes one hit.`,
  }),
});

export const look = form({
  id: 'look',
  name: 'Looking',
  key: 'L',
  rule: 'F8.7',
  fields: under('The individual', { range: inches('Range to the hidden enemy', 10), native: flag('A Native scout') }),
  request: (values) => ({ rule: 'frontier.look', ...values }),
  weigh: ({ working, odds }: Rulings['look']['forecast']) => ({
    sums: [{ label: 'He finds it on a d10 of', rule: 'F8.7', value: `${working.needs} or more` }],
    chances: either(odds.found, 'Finds it', 'Sees nothing'),
  }),
  why: ({ working }: Rulings['look']['rolled'], dice) => `He rolls ${nth(dice, 0)}, needing ${working.needs} or more.`,
  tell: ({ found }: Rulings['look']['rolled']) => ({
    rule: 'F8.7',
    text: found ? 'He finds the enemy. He, and friends within 6″ of him, may fire at it.' : 'He sees nothing.',
  }),
});
