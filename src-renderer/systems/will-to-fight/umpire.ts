// Will to Fight at a real table: its forms for the umpire screen.
import { nth, sum } from '@shared/lists';
import type { BlowResult, Odds, TestOutcome } from '@shared/systems/will-to-fight/reckonings';
import type { Rulings } from '@shared/systems/will-to-fight/rulings';
import { MOVES, ROUT_ALARM, STAND_OFF, WEAPONS, type Weapon } from '@shared/systems/will-to-fight/tables';
import { capitalised, lengthText, signed } from '@shared/wording';
import { modifierSum } from '../../play/lines';
import {
  amount,
  chancesFor,
  choice,
  either,
  flag,
  form,
  inches,
  modified,
  sentences,
  under,
  type Chance,
  type Form,
  type Ruling,
  type ValuesOf,
} from '../../umpire/form';
import { CHARGE_RESULTS, rollText } from './combat-lines';
import { rangesOf, RESULTS } from './names';
import { blowSums, plain } from './sums';

const WEAPON_NAMES = Object.fromEntries(
  WEAPONS.map((weapon) => [weapon, capitalised(weapon.replace('machine-gun', 'MG').replace('-', ' '))]),
) as Record<Weapon, string>;

const morale = amount('Morale', 8, [1, 15]);

const TESTED = {
  type: choice('Troops', 'infantry', {
    infantry: 'Infantry',
    skirmishers: 'Skirmishers',
    'mounted-infantry': 'Mounted infantry',
    cavalry: 'Cavalry',
    unlimbered: 'Gun',
    artillery: 'Limbered gun',
    tank: 'Tank',
  }),
  morale,
  testEvent: amount('Event card, on its test', 0, [-2, 2]),
};
type Tested = ValuesOf<typeof TESTED>;

const testedOf = ({ type, morale, testEvent }: Tested): object => ({
  morale,
  testEvent,
  targetUnlimbered: type === 'unlimbered',
});

const chancesIn = (odds: Odds): Chance[] => chancesFor(odds, (result) => RESULTS[result]);

/** W7.2. `who` is the unit that tested. */
function outcomeOf(who: string, result: BlowResult, lost: number, { type, morale }: Tested): Ruling {
  const move = type === 'unlimbered' ? 0 : MOVES[type];
  const deeds: Record<BlowResult, string> = {
    none: 'is untroubled, and takes no test.',
    passed: 'passes its test, and stands.',
    checked: 'is checked: in its next turn it may not charge or move nearer the enemy.',
    'driven-back': `is driven back ${lengthText(move / 2)}, facing the enemy. Its morale falls to ${morale - lost}.`,
    retreats: `retreats ${lengthText(move)}, back turned, and does nothing in its next turn. Its morale falls to ${morale - lost}.`,
    abandoned: 'is abandoned by its crew. Take it off the table.',
    routs: `routs. Take it off the table. Its friends within ${ROUT_ALARM}″ test in the morale phase, unless this was that phase.`,
    disabled: 'is knocked out by a second 6. Take it off the table.',
  };
  return {
    rule: result === 'disabled' ? 'W5.3' : 'W7.2',
    text: `The ${who} ${deeds[result]}`,
    next: result === 'routs' ? [{ label: 'A friend’s test', form: 'test', values: {} }] : [],
  };
}

/** W7.1, W7.2 */
function testWorking({ needs, impact }: Pick<TestOutcome, 'needs' | 'impact'>, dice: readonly number[]): string {
  const over = sum(dice) - needs;
  return sentences(
    impact > 0 && `Morale less the impact: ${modified(needs + impact, [{ value: -impact }])}.`,
    rollText(dice, needs),
    over > 0 && `It fails by ${over}.`,
  );
}

function blowWorking({ impact, working: { blow, test } }: Rulings['blow']['rolled'], dice: readonly number[]): string {
  const die = nth(dice, 0);
  const halving = blow?.halved ? `${die}, halved to ` : '';
  return sentences(
    `Impact: ${halving}${modified(blow?.halved ? Math.floor(die / 2) : die, blow?.modifiers ?? [])}.`,
    impact < 1 && 'Under 1, it calls for no test.',
    test ? testWorking(test, test.dice) : false,
  );
}

function landed({ result, working: { test } }: Rulings['blow']['rolled'], target: Tested): Ruling {
  return outcomeOf('target', result, test?.moraleLost ?? 0, target);
}

const shoot = form({
  id: 'shoot',
  name: 'Shooting',
  key: 'F',
  rule: 'W5.2',
  fields: {
    ...under('Shooting', {
      weapon: choice('Weapon', 'musket', WEAPON_NAMES),
      range: inches('Range', 10),
      shotEvent: amount('Event card, on the shot', 0, [-2, 2]),
    }),
    ...under('Target', { cover: choice('Cover', 'none', { none: 'None', light: 'Light', hard: 'Hard' }), ...TESTED }),
  },
  request: ({ weapon, range, cover, shotEvent, ...target }) => ({
    rule: 'will-to-fight.shoot',
    ...{ weapon, range, cover, shotEvent },
    ...testedOf(target),
    targetArtillery: target.type === 'artillery' || target.type === 'tank',
  }),
  weigh: ({ working: { blow }, odds }: Rulings['blow']['forecast'], { weapon }) => ({
    sums: [
      { label: `${WEAPON_NAMES[weapon]}: ${rangesOf(weapon)}`, rule: 'W5.1', value: blow ? '' : 'Out of range' },
      ...(blow ? blowSums(blow, 'W5.2') : []),
    ],
    chances: chancesIn(odds),
  }),
  why: blowWorking,
  tell: (rolled: Rulings['blow']['rolled'], values) =>
    rolled.working.blow ? landed(rolled, values) : { rule: 'W5.1', text: 'The target is out of range.' },
});

const strike = form({
  id: 'strike',
  name: 'Hand to hand',
  key: 'H',
  rule: 'W6.2',
  fields: {
    ...under('Striking', {
      sector: choice('Against the', 'front', { front: 'Front', flank: 'Flank', rear: 'Rear' }),
      slope: choice('It stands', 'level', { uphill: 'Uphill', level: 'Level', downhill: 'Downhill' }),
      charging: flag('Charging'),
      wonLastTurn: flag('Won last turn'),
      turned: flag('Turning to face'),
    }),
    ...under('Target', TESTED),
  },
  request: ({ sector, slope, charging, wonLastTurn, turned, ...target }) => ({
    rule: 'will-to-fight.strike',
    ...{ sector, slope, charging, wonLastTurn, turned },
    ...testedOf(target),
  }),
  weigh: ({ working: { blow }, odds }: Rulings['blow']['forecast']) => ({
    sums: blow ? blowSums(blow, 'W6.2') : [],
    chances: chancesIn(odds),
  }),
  why: blowWorking,
  tell: (rolled: Rulings['blow']['rolled'], target) => landed(rolled, target),
});

const test = form({
  id: 'test',
  name: 'Morale test',
  key: 'M',
  rule: 'W7.1',
  fields: under('The unit', { ...TESTED, impact: amount('Impact, if any', 0, [0, 12]) }),
  request: ({ impact, ...unit }) => ({ rule: 'will-to-fight.test', impact, ...testedOf(unit) }),
  weigh: ({ working, odds }: Rulings['test']['forecast'], { morale, impact, testEvent }) => ({
    sums: [
      { label: 'Its morale', rule: 'W7.1', value: `${morale}` },
      ...working.modifiers.map(modifierSum),
      ...(impact > 0 ? [{ label: 'Less the impact', rule: 'W7.1', value: signed(-impact) }] : []),
      { label: 'It must roll 2d6 at or under', value: plain(morale + testEvent - impact), total: true },
    ],
    chances: chancesIn(odds),
  }),
  why: (rolled: Rulings['test']['rolled'], dice) => testWorking(rolled, dice),
  tell: (rolled: Rulings['test']['rolled'], unit) => outcomeOf('unit', rolled.result, rolled.moraleLost, unit),
});

const charge = form({
  id: 'charge',
  name: 'Charge',
  key: 'C',
  rule: 'W6.1',
  fields: under('Charging', {
    type: choice('Troops', 'infantry', { infantry: 'Infantry', cavalry: 'Cavalry' }),
    needs: inches('Move needed, bad ground counting double', 8, 30),
    morale,
    moveEvent: amount('Event card, on its move', 0, [-3, 3], { step: 3 }),
  }),
  request: (values) => ({ rule: 'will-to-fight.charge', ...values }),
  weigh: ({ working: { move, die }, odds }: Rulings['charge']['forecast'], { needs, morale }) => ({
    sums: [
      { label: `It needs ${needs}″, and has`, rule: 'W4.1', value: `${move}″ + d${die}″` },
      { label: 'It then closes on 2d6 at or under', rule: 'W6.1', value: `${morale}` },
    ],
    chances: chancesFor(odds, (result) => CHARGE_RESULTS[result]),
  }),
  why: ({ working: { move, die }, inches }: Rulings['charge']['rolled'], [, ...nerve], { needs, morale }) =>
    sentences(
      `Its move and its d${die}${die === 3 ? ' (half a d6, rounded up)' : ''}: ${move} + ${inches - move} = ${inches}″, of the ${needs}″ needed.`,
      nerve.length > 0 && rollText(nerve, morale).replace('It', 'To close, it'),
    ),
  tell({ result, inches }: Rulings['charge']['rolled'], { type, morale }) {
    if (result === 'contact') {
      const next = [{ label: 'Its strike', form: 'strike', values: { charging: true } }];
      return { rule: 'W6.1', text: 'The charge goes home. Square it up against the enemy; it strikes first.', next };
    }
    const deed =
      result === 'balked'
        ? `The charge balks. Stop it ${STAND_OFF}″ from the enemy.`
        : `The charge falls short. Move it ${inches}″, but no nearer than ${STAND_OFF}″ to the enemy.`;
    return {
      rule: result === 'balked' ? 'W6.1' : 'W4.2',
      text: `${deed} It tests in the morale phase.`,
      next: [{ label: 'Its morale test', form: 'test', values: { type, morale } }],
    };
  },
});

const rally = form({
  id: 'rally',
  name: 'Rally',
  key: 'L',
  rule: 'W4.5',
  fields: under('The unit', { morale: amount('Morale now', 6, [1, 15]) }),
  request: (values) => ({ rule: 'will-to-fight.rally', ...values }),
  weigh: ({ odds }: Rulings['rally']['forecast'], { morale }) => ({
    sums: [{ label: 'It rallies on 2d6 at or under', rule: 'W4.5', value: `${morale}` }],
    chances: either(odds.passed, 'Rallies', 'Fails'),
  }),
  why: (_, dice, { morale }) => rollText(dice, morale),
  tell: ({ passed }: Rulings['rally']['rolled'], { morale }) => ({
    rule: 'W4.5',
    text: `The unit ${passed ? `rallies, and its morale rises to ${morale + 1}` : 'fails to rally'}. It does nothing else this turn.`,
  }),
});

export const forms: readonly Form[] = [shoot, test, strike, charge, rally];
