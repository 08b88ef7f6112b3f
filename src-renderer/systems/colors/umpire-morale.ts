// C6 on the umpire screen: a morale check, and the rolls that follow a failure.
import { nth } from '@shared/lists';
import { without } from '@shared/records';
import type { Rulings } from '@shared/systems/colors/rulings';
import { FLIGHT, SEEN_WITHIN } from '@shared/systems/colors/tables';
import { counted } from '@shared/wording';
import { modifierSum } from '../../play/lines';
import {
  amount,
  chancesBy,
  chancesFor,
  choice,
  flag,
  form,
  houseRule,
  modified,
  sentences,
  under,
} from '../../umpire/form';
import { GRADE_NAMES, RESULTS } from './names';

export const grade = choice('Grade', 'veteran', GRADE_NAMES);
export const skill = amount('Commander’s skill', 1, [0, 5]);
const mounted = flag('Mounted');

/** C5.4, C6.6. There is no `d100` when nothing is left over. */
export const hundredsText = (percent: number, each: string, d100: number | undefined): string =>
  sentences(
    `Each 100% is a ${each}, which makes ${Math.floor(percent / 100)}.`,
    d100 !== undefined && `For one more it rolls ${d100}, needing ${percent % 100} or less.`,
  );

const NEIGHBOURS = 'Companies within 1″ of its flanks must check.';

export const morale = form({
  id: 'morale',
  name: 'Morale check',
  key: 'M',
  rule: 'C6.2',
  fields: {
    ...under('The company', { grade, skill, mounted, crackAsPrinted: houseRule('crack as printed') }),
    ...under('Its plight', {
      lostPercent: amount('Lost in all, %', 10, [0, 100], { step: 5 }),
      lostThisImpulsePercent: amount('Lost this impulse, %', 10, [0, 100], { step: 5 }),
      flankFire: flag('Flank fire'),
      charged: flag('Charged while not charging'),
      artilleryOnly: flag('Artillery fire is the only cause'),
      heldInMelee: flag('Held its own in melee'),
      seesFlight: flag('Sees friends routing or retreating'),
    }),
  },
  hides: ({ grade }) => ({ crackAsPrinted: grade !== 'crack' }),
  request: (plight) => ({ rule: 'colors.morale', ...without<unknown>(plight, 'mounted') }),
  weigh: ({ working: { toFail, toResult, chance }, odds }: Rulings['morale']['forecast']) => ({
    sums: [
      ...toFail.map(modifierSum),
      { label: 'It fails on a d100 of', value: `${chance} or less`, total: true },
      { label: 'Then, for the result', rule: 'C6.3', value: 'd100' },
      ...toResult.map((by) => ({ ...modifierSum(by), under: true })),
    ],
    chances: chancesFor(odds, (result) => RESULTS[result]),
  }),
  why: ({ working: { chance, toResult } }: Rulings['morale']['rolled'], dice) =>
    sentences(
      `It rolls ${nth(dice, 0)}, needing over ${chance}.`,
      dice.length > 1 &&
        `The result is ${modified(nth(dice, 1), toResult)}: up to 50 retires, up to 75 retreats, and more routs.`,
    ),
  tell({ result }: Rulings['morale']['rolled'], { grade, skill, mounted }) {
    const flight = (how: keyof typeof FLIGHT): string => `${FLIGHT[how][mounted ? 'mounted' : 'foot']}″`;
    switch (result) {
      case 'holds':
        return { rule: 'C6.2', text: 'The company holds, and keeps its orders.' };
      case 'retire':
        return {
          rule: 'C6.4',
          text: `The company retires, facing the enemy, and loses the rest of its orders. ${NEIGHBOURS}`,
          next: [{ label: 'How far', form: 'retire', values: { mounted } }],
        };
      case 'retreat':
        return {
          rule: 'C6.4',
          text: `The company retreats ${flight('retreat')}, backs turned and disordered, and loses its orders. ${NEIGHBOURS}`,
          next: [
            { label: 'Its disorder', form: 'disorder', values: { grade, skill } },
            { label: 'Its stragglers', form: 'stragglers', values: { grade, move: 'retreat' } },
          ],
        };
      case 'rout':
        return {
          rule: 'C6.4',
          text: `The company routs ${flight('rout')}. Friends within ${SEEN_WITHIN}″ who see it must check; then take it off the table.`,
          next: [
            { label: 'A friend’s check', form: 'morale', values: { seesFlight: true, lostThisImpulsePercent: 0 } },
          ],
        };
    }
  },
});

export const retire = form({
  id: 'retire',
  name: 'Retiring',
  key: 'B',
  rule: 'C6.4',
  fields: under('The company', { mounted }),
  request: (values) => ({ rule: 'colors.retire', ...values }),
  weigh: ({ odds }: Rulings['retire']['forecast'], { mounted }) => ({
    sums: [{ label: 'It retires', rule: 'C6.4', value: mounted ? '2 × d10″' : 'd10″' }],
    chances: chancesFor(odds, (inches) => `${inches}″`),
  }),
  why: (_, dice, { mounted }) => `It goes ${mounted ? 'twice ' : ''}its roll of ${nth(dice, 0)}.`,
  tell: ({ inches }: Rulings['retire']['rolled']) => ({
    rule: 'C6.4',
    text: `Move the company back ${inches}″, facing the enemy.`,
  }),
});

export const disorder = form({
  id: 'disorder',
  name: 'Disorder',
  key: 'D',
  rule: 'C6.5',
  fields: under('The company', { grade, skill }),
  request: (values) => ({ rule: 'colors.disorder', ...values }),
  weigh: ({ odds, working }: Rulings['disorder']['forecast']) => ({
    sums: [{ label: 'Impulses, never under 2', rule: 'C6.5', value: 'd10' }, ...working.map(modifierSum)],
    chances: chancesBy(odds.impulses, (impulses) => counted(impulses, 'impulse')),
  }),
  why: ({ working }: Rulings['disorder']['rolled'], dice) =>
    `It rolls ${modified(nth(dice, 0), working)}. Disorder never lasts under 2 impulses.`,
  tell: ({ impulses }: Rulings['disorder']['rolled']) => ({
    rule: 'C6.5',
    text: `Mark the company disordered for ${impulses} impulses, counting from the next.`,
  }),
});

export const stragglers = form({
  id: 'stragglers',
  name: 'Stragglers',
  key: 'G',
  rule: 'C6.6',
  fields: under('The company', {
    grade,
    move: choice('After a', 'charge', { 'double-quick': 'Double quick', charge: 'Charge', retreat: 'Retreat' }),
  }),
  request: (values) => ({ rule: 'colors.stragglers', ...values }),
  weigh: ({ working, odds }: Rulings['stragglers']['forecast']) => ({
    sums: [{ label: 'Each 100% is a straggler', rule: 'C6.6', value: `${working.percent}%` }],
    chances: chancesBy(odds.stragglers, (men) => counted(men, 'straggler')),
  }),
  why: ({ working }: Rulings['stragglers']['rolled'], dice) => hundredsText(working.percent, 'straggler', dice[0]),
  tell: ({ stragglers: men }: Rulings['stragglers']['rolled']) => ({
    rule: 'C6.6',
    text: men > 0 ? `Take ${counted(men, 'straggler')} from the ranks, lost for the battle.` : 'No one straggles.',
  }),
});
