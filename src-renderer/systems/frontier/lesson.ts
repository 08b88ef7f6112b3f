// The Frontier lesson, for the scenario `the-traders-post`.
import { bearing, step, turnBetween } from '@shared/geometry/point';
import { entryOf } from '@shared/scenario/ids';
import type { Action } from '@shared/systems/frontier/actions';
import type { FrontierEvent } from '@shared/systems/frontier/events';
import { footprintOf, middleOf } from '@shared/systems/frontier/formations';
import { COST, INCHES_PER_IP } from '@shared/systems/frontier/tables';
import type { Unit } from '@shared/systems/frontier/units';
import type { UnitOptions } from '@shared/systems/frontier/view';
import { counted } from '@shared/wording';
import * as guide from '../../guide/lesson';
import * as steps from '../../guide/steps';
import { PUPIL } from '../../guide/terms';
import { doing } from '../../play/desk';
import { unitName } from './names';
import type { FrontierTypes } from './tools/tool';

type Subject = FrontierTypes & { event: FrontierEvent; draft: unknown };
type Moment = guide.Moment<Subject>;
type Advice = guide.Advice<Subject>;

/** A unit of the card, and the enemy nearest to it. */
interface Case {
  moment: Moment;
  unit: Unit & { name: string };
  can: UnitOptions;
  ips: number;
  enemy: Unit & { name: string };
  range: number;
}
type Counsel = (each: Case) => Advice | false | undefined;

const on = guide.watching<Subject>();

/** F5.4: within 12″ a volley has all its dice. This leaves room for a drag that is a little off. */
const CLOSE = 10;
const LEAST_MOVE = 2;
const GOOD_ODDS = 0.6;

function marching({ unit }: Case, heading: number, inches: number, why: string, rule: string): Advice | false {
  const by = step([0, 0], heading, inches);
  return (
    inches >= LEAST_MOVE && {
      title: 'Moving',
      why,
      rule,
      gesture: { type: 'drag', units: [unit.id], waypoints: [steps.shifted(unit.at, by)], keepFacing: false },
      worthwhile: ({ action, moves: [made] }) => action !== null && (made?.track.inches ?? 0) >= 1,
      steps: steps.dragging(unit, by),
    }
  );
}

const paceOf = ({ unit, can }: Case): number => INCHES_PER_IP[unit.formation][can.going];

const marchUp: Counsel = (each) => {
  const { unit, enemy, ips, range } = each;
  const inches = Math.min(range - CLOSE, (ips - COST.formation - 1) * paceOf(each));
  const why =
    'A column goes twice as far as a line for each impulse point (IP). Stop short, with 4 IP left to form line.';
  return unit.formation !== 'line' && range > CLOSE && marching(each, bearing(unit.at, enemy.at), inches, why, 'F4.1');
};

const formLine: Counsel = ({ moment, unit, can }) =>
  unit.formation !== 'line' &&
  !can.form.line && {
    title: 'Formation',
    why: 'In column only the front rank can fire. In line all eight men do. The change costs 4 IP.',
    rule: 'F5.4',
    gesture: doing<Action>({ type: 'move', orders: [{ unit: unit.id, steps: [{ do: 'form', formation: 'line' }] }] }),
    first: steps.selecting(moment, unit),
    steps: { idle: steps.press('Formation'), form: { ...steps.press('Confirm'), say: 'Press Confirm, to form line.' } },
  };

const wheel: Counsel = ({ moment, unit, can, enemy, ips }) => {
  const degrees = turnBetween(unit.facing, bearing(middleOf(unit), middleOf(enemy)));
  if (unit.formation !== 'line' || can.fire?.code !== 'out-of-arc' || can.turn || ips < 2) return false;
  return {
    title: 'The fire arc',
    why: `A unit fires only into the wedge drawn before it, and ${enemy.name} is outside. A line wheels 45° for 6 IP.`,
    rule: 'F5.1',
    gesture: { type: 'turn', unit: unit.id, degrees: Math.round(degrees) },
    first: steps.selecting(moment, unit),
    steps: { idle: steps.press('Wheel'), turn: steps.click(enemy, 'to face it') },
  };
};

const fire: Counsel = ({
  moment,
  unit,
  can: {
    fire: barred,
    targets: [best],
  },
}) => {
  const ips = best?.ips.at(-1);
  if (barred || !best || ips === undefined) return false;
  const aim = steps.click({ id: best.id, name: unitName(moment.view, best.id) }, 'to fire');
  return {
    title: 'Volleys',
    why: `A volley costs 6 IP: a die a man within 12″, and half as many to 25″. This order rolls ${counted(best.dice, 'die', 'dice')}.`,
    rule: 'F5.4',
    gesture: doing<Action>({ type: 'fire', unit: unit.id, target: best.id, ips }),
    first: steps.selecting(moment, unit),
    steps: { idle: aim, fire: aim },
  };
};

const charge: Counsel = ({ moment, unit, can, enemy, range }) =>
  moment.view.turn > 1 &&
  range > 1 &&
  can.charges.includes(enemy.id) && {
    title: 'Charging',
    why: `${enemy.name} is within reach, and the odds are with you. The melee is fought when the card ends.`,
    rule: 'F7.1',
    gesture: { type: 'charge', unit: unit.id, target: enemy.id },
    worthwhile: ({ action, moves: [made] }) => action !== null && (made?.melees[0]?.odds.win ?? 0) >= GOOD_ODDS,
    first: steps.selecting(moment, unit),
    steps: steps.charging(enemy),
  };

const advance: Counsel = (each) => {
  const { moment, unit, can, ips, enemy, range } = each;
  const prize = steps.prizeOf(moment.setup);
  const seizing = moment.view.turn >= moment.setup.turns - 1 && !steps.holdsPrize(moment);
  const heading = bearing(unit.at, seizing ? prize.at : middleOf(enemy));
  const ahead = Math.abs(turnBetween(unit.facing, heading)) < 20;
  const why = seizing
    ? `Time is short. ${steps.howToTake(moment.setup)}`
    : 'IPs cannot be saved, so spend the rest on closing in. A line moves ½″ for each.';
  const inches = Math.min(ips * paceOf(each), range - 2);
  return !can.move && marching(each, ahead ? unit.facing : heading, inches, why, seizing ? 'T4.2' : 'F3.1');
};

/** Until there has been a melee, a platoon that is near enough gives up its volley to come within a charge. */
const closeIn: Counsel = (each) => {
  const { moment, unit, can, ips, enemy, range } = each;
  const due = moment.view.turn > 1 && range <= CLOSE + 1 && !moment.log.some(({ event }) => event.type === 'melee');
  const outdone = casesOf(moment).some((other) => other.range < range);
  const why = `${enemy.name} is too far off to charge. Close in now, and give it the bayonet on your next card.`;
  const inches = Math.min(ips * paceOf(each), range - 2);
  return (
    due && !outdone && !can.move && can.fire?.code !== 'out-of-arc' && marching(each, unit.facing, inches, why, 'F4.1')
  );
};

const answer = (title: string, why: string, rule: string, action: Action, say: string): Advice => ({
  title,
  why,
  rule,
  gesture: doing(action),
  steps: { idle: { say, mark: { part: '.choices .primary' } } },
});

function casesOf(moment: Moment): Case[] {
  const { view, options } = moment;
  const units = view.units
    .filter(({ status }) => status === 'on-table')
    .map((unit) => ({ ...unit, name: unitName(view, unit.id) }));
  return steps.selectedFirst(moment, units).flatMap((unit) => {
    const [can, nearest] = [entryOf(options.units, unit.id), steps.nearestEnemy(unit, units, footprintOf)];
    const ips = entryOf(view.card?.allowances, unit.id)?.left ?? 0;
    return can && nearest ? [{ moment, unit, can, ips, ...nearest }] : [];
  });
}

function advise(moment: Moment): Advice[] {
  const takeOver = moment.options.takeOvers.at(-1);
  if (takeOver) {
    const why = 'A platoon that has lost its officer and its sergeant goes home, unless someone takes it over.';
    return [answer('Leaders', why, 'F3.2', { type: 'take-over', ...takeOver }, 'Press the first name offered.')];
  }
  if (moment.view.pending[0]?.kind === 'follow-up') {
    const why = 'The winner of a melee may step into the loser’s ground, for nothing.';
    return [answer('Charging', why, 'F7.2', { type: 'follow-up' }, 'Press Follow up.')];
  }
  const end: Advice = {
    title: 'The card',
    why: 'Morale checks and melees come as the card ends, and then the next is drawn.',
    rule: 'F2.2',
    gesture: doing<Action>({ type: 'end' }),
    steps: steps.confirming('End card', 'end'),
  };
  const cases = casesOf(moment);
  const counsels = [marchUp, formLine, wheel, closeIn, fire, advance];
  // Any charge comes first, or the other platoon's volley might leave no one to charge.
  const charges = cases.flatMap((each) => charge(each) || []);
  return [...charges, ...cases.flatMap((each) => counsels.flatMap((counsel) => counsel(each) || [])), end];
}

const isOwn = ({ view }: Moment, command: string): boolean =>
  view.commands.some(({ id, side }) => id === command && side === PUPIL);

const spent = (act: string): guide.Topic<Subject>['met'] =>
  on('moved', ({ unit, track }) => unit.side === PUPIL && track.costs.some((cost) => cost.act === act));

export const lesson: guide.Lesson<Subject> = {
  opening: {
    text: 'You lead two platoons of regulars, in blue. Take the store yard from the Canadians in four turns. USP is a unit’s strength, and ability is its training and nerve. Follow this card, or try your own ideas.',
    mark: { at: [27, 13] },
  },
  topics: [
    {
      name: 'Impulse points',
      rule: 'F3.1',
      met: on('impulse', ({ command, units }, moment) => {
        const shares = units.map(({ id, impulse }) => `${unitName(moment.view, id)} has ${impulse?.ips ?? 0}`);
        const text = `Each command acts when its card is drawn. Its units get impulse points (IP): their ability plus a die. ${shares.join(' and ')}. Every step, wheel and volley is paid for with them.`;
        return isOwn(moment, command) && { text, mark: { part: '.unit-card' } };
      }),
    },
    { name: 'Formation', rule: 'F1.4', met: spent('form') },
    { name: 'The fire arc', rule: 'F5.1', met: spent('wheel') },
    {
      name: 'Matched dice',
      rule: 'F5.6',
      met: on('volley', ({ unit, dice, result: { sets, uspLost } }, { view }) => ({
        thrown: {
          lead: `In the first volley ${unitName(view, unit.id)} rolled`,
          faces: 10,
          dice: dice.toSorted((a, b) => a - b),
          telling: dice.filter((die, n) => dice.indexOf(die) < n),
        },
        text: `. Each matching set kills a figure: here ${sets.length || 'none'}. The rest add up to ${uspLost} off the target’s USP, and every 20 lost costs a figure and a point of ability.`,
        mark: { stand: unit.id },
      })),
    },
    {
      name: 'Morale',
      rule: 'F6.2',
      met: on('morale', ({ unit, check, outcome }, { view }) => ({
        thrown: {
          lead: `A unit checks morale when it loses a figure or is closed with: a d10 against its ability. ${unitName(view, unit.id)}, of ability ${check.ability}, rolled`,
          faces: 10,
          dice: outcome.dice.slice(0, 1),
        },
        text: ` and ${outcome.passed ? 'passed' : 'failed'}. A failure rolls again, for anything from lost IPs to running away.`,
        mark: { stand: unit.id },
      })),
    },
    {
      name: 'Command radius',
      rule: 'F3.1',
      met: on('impulse', ({ command, units }, moment, turn) => {
        const strayed = units.find(({ impulse }) => impulse?.why === 'out-of-command');
        const now = strayed ? `${unitName(moment.view, strayed.id)} is outside it.` : 'Keep your platoons together.';
        const text = `Within 6″ of the captain, a platoon adds his d10 to its IPs, and takes 2 off its morale rolls. Beyond his dashed ring it has only a d6. ${now}`;
        return turn > 1 && isOwn(moment, command) && { text, mark: { stand: `${command}/commander` } };
      }),
    },
    {
      name: 'Melee',
      rule: 'F7.2',
      met: on('melee', ({ unit, target, totals: [attack, defence] }, { view }) => ({
        text: `Each side rolled a d10 and added its ability: ${attack} for ${unitName(view, unit.id)}, ${defence} for ${unitName(view, target.id)}. The loser loses a figure and twice the margin in USP, and gives ground. A charge from the flank counts double.`,
        mark: { stand: unit.id },
      })),
    },
  ],
  advise,
  moral:
    'That is Frontier: march in column, fight in line, stay near your captain, and keep 6 IP for a volley inside 12″.',
};
