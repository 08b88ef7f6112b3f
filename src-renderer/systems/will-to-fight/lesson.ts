// The Will to Fight lesson, for the scenario `the-olive-grove`.
import { sectorOf } from '@shared/geometry/arcs';
import { distance, relativeTo, step, type Point } from '@shared/geometry/point';
import { entryOf } from '@shared/scenario/ids';
import type { Action } from '@shared/systems/will-to-fight/actions';
import type { WillToFightEvent } from '@shared/systems/will-to-fight/events';
import { footprintOf, middleOf, sizeOf, type Unit } from '@shared/systems/will-to-fight/units';
import type { UnitOptions } from '@shared/systems/will-to-fight/view';
import { counted } from '@shared/wording';
import * as guide from '../../guide/lesson';
import * as steps from '../../guide/steps';
import { PUPIL } from '../../guide/terms';
import { doing } from '../../play/desk';
import { nameOf } from './names';
import type { WillToFightTypes } from './tools/tool';

type Subject = WillToFightTypes & { event: WillToFightEvent; draft: unknown };
type Moment = guide.Moment<Subject>;
type Advice = guide.Advice<Subject>;

/** One of his units, and the enemy nearest to it. */
interface Case {
  moment: Moment;
  unit: Unit;
  can: UnitOptions;
  enemy: Unit;
  range: number;
}
type Counsel = (each: Case) => Advice | false | undefined;

const on = guide.watching<Subject>();

/** W5.1: a musket's close range is 12″. This leaves room for a drag that is a little off. */
const CLOSE = 10.5;
/** From the middle of an enemy to where horse wait on his flank. */
const ON_THE_FLANK = 8;

const isFlanking = ({ unit, enemy }: Case): boolean =>
  sectorOf(enemy, sizeOf(enemy).frontage, sizeOf(enemy).depth, middleOf(unit)) !== 'front';

function moving(
  { moment, unit, can }: Case,
  goal: Point,
  inches: number,
  said: Pick<Advice, 'title' | 'why' | 'rule'>,
) {
  const by = steps.towards(middleOf(unit), goal, Math.min(inches, can.reach));
  if (can.move || entryOf(moment.view.bound?.deeds, unit.id) || distance([0, 0], by) < 1.5) return false;
  return {
    ...said,
    gesture: { type: 'drag', unit: unit.id, waypoints: [steps.shifted(middleOf(unit), by)] },
    worthwhile: ({ action, move }) => action?.type === 'move' && (move?.track.inches ?? 0) >= 1,
    steps: steps.dragging(unit, by),
  } satisfies Advice;
}

const charge: Counsel = (each) => {
  const { moment, unit, can, enemy } = each;
  const flanking = isFlanking(each);
  if (moment.view.turn === 1 || can.charge || !can.charges.includes(enemy.id)) return false;
  return {
    title: 'Charging',
    why: `Charges are declared before anything moves. A charge adds 1 to the impact${flanking ? ', and from the flank 1 more' : ''}.`,
    rule: 'W4.2',
    gesture: doing<Action>({ type: 'charge', unit: unit.id, target: enemy.id }),
    worthwhile: ({ action, charge: odds }) => action !== null && odds !== null && odds.reaches * odds.closes > 0.5,
    first: steps.selecting(moment, unit),
    steps: steps.charging(enemy),
  };
};

const rally: Counsel = ({ moment, unit, can }) =>
  !can.rally && {
    title: 'Rallying',
    why: `${unit.name} has lost morale, but is over 12″ from the enemy. It regains a point on 2d6 of ${unit.morale} or less.`,
    rule: 'W4.5',
    gesture: doing<Action>({ type: 'rally', unit: unit.id }),
    first: steps.selecting(moment, unit),
    steps: steps.confirming('Rally', 'rally'),
  };

const seize: Counsel = (each) => {
  const { setup, view } = each.moment;
  const { at } = steps.prizeOf(setup);
  const why = `Time is short. ${steps.howToTake(setup)}`;
  const due = view.turn >= setup.turns - 1 && !steps.holdsPrize(each.moment);
  return due && moving(each, at, Infinity, { title: 'Moving', why, rule: 'T4.2' });
};

const outflank: Counsel = (each) => {
  const { unit, enemy } = each;
  const hand = Math.sign(relativeTo(enemy, unit.at)[1]) || 1;
  const why =
    'Horse move 12″. Ride round the end of his line: he cannot shoot to his flank, and you can charge it next turn.';
  const goal = step(enemy.at, enemy.facing, 0, hand * ON_THE_FLANK);
  return (
    unit.type === 'cavalry' && !isFlanking(each) && moving(each, goal, Infinity, { title: 'Flanks', why, rule: 'W6.2' })
  );
};

const closeIn: Counsel = (each) => {
  const { unit, can, enemy, range } = each;
  const why = 'Foot move 6″. Beyond 12″ a musket’s impact is halved, so close in. All moves come before any shot.';
  const inches = can.targets.length > 0 || range > CLOSE ? range - CLOSE : 2;
  return unit.type !== 'cavalry' && moving(each, middleOf(enemy), inches, { title: 'Moving', why, rule: 'W5.2' });
};

const shoot: Counsel = ({
  moment,
  unit,
  can: {
    shoot: barred,
    targets: [id],
  },
}) => {
  if (barred || id === undefined) return false;
  const target = { id, name: nameOf(moment.view, id) };
  return {
    title: 'Shooting',
    why: 'A shot kills no one: it tests the target’s will to fight. The panel on the right gives the odds.',
    rule: 'W5.2',
    gesture: doing<Action>({ type: 'shoot', unit: unit.id, target: id }),
    first: steps.selecting(moment, unit),
    steps: { idle: steps.click(target, 'to shoot'), shoot: steps.click(target, 'again, to end your moves and shoot') },
  };
};

function casesOf(moment: Moment): Case[] {
  const units = moment.view.units.filter(({ status }) => status === 'on-table');
  return steps.selectedFirst(moment, units).flatMap((unit) => {
    const [can, nearest] = [entryOf(moment.options.units, unit.id), steps.nearestEnemy(unit, units, footprintOf)];
    return can && nearest ? [{ moment, unit, can, ...nearest }] : [];
  });
}

const SEND_IN: Advice = {
  title: 'Charging',
  why: 'Now the dice: first for the distance, then 2d6 against its morale for the nerve to close.',
  rule: 'W6.1',
  gesture: doing<Action>({ type: 'send-in-charges' }),
  steps: { idle: steps.press('Send in charges') },
};

const END: Advice = {
  title: 'The turn',
  why: 'Units in contact strike as your turn ends. Then the enemy has his.',
  rule: 'W1.3',
  gesture: doing<Action>({ type: 'end' }),
  steps: steps.confirming('End turn', 'end'),
};

/** W1.3: each kind of order for all his units, before the next kind. */
function advise(moment: Moment): Advice[] {
  if (moment.view.bound?.charges.length) return [SEND_IN];
  const cases = casesOf(moment);
  const counsels = [charge, rally, seize, outflank, closeIn, shoot];
  return [...counsels.flatMap((counsel) => cases.flatMap((each) => counsel(each) || [])), END];
}

export const lesson: guide.Lesson<Subject> = {
  opening: {
    text: 'You lead two British battalions and some dragoons, on the left. A French rearguard holds the crossroads: take it in four turns. Follow this card, or try your own ideas.',
    mark: { at: [30, 15] },
  },
  topics: [
    {
      name: 'Activation',
      rule: 'W2.1',
      met: on('activation', ({ side, die, activations: { full, move } }) => {
        const text = `A d6 says how many units may act in your turn. You rolled ${die}, so ${counted(full, 'unit')} may move and shoot. As the attacker you may move ${move} more. The strip on the left keeps count.`;
        return side === PUPIL && { text, mark: { part: '.sideboard > .paper' } };
      }),
    },
    { name: 'Moving', rule: 'W4.1', met: on('moved', ({ unit }) => unit.side === PUPIL) },
    {
      name: 'Impact and the test',
      rule: 'W7.1',
      met: on('shot', ({ unit, target, outcome: { impact, test } }) =>
        test
          ? {
              thrown: {
                lead: `A shot from ${unit.name} had an impact of ${impact}, from a d6. That comes off the target’s morale for one test: ${target.name} needed ${test.needs} or less, and rolled`,
                faces: 6,
                dice: test.dice,
              },
              text: '. The worse a unit fails, the farther it runs.',
              mark: { stand: target.id },
            }
          : false,
      ),
    },
    {
      name: 'Giving ground',
      rule: 'W7.2',
      met: on(
        'compelled',
        ({ unit, why }) =>
          why !== 'turns-to-face' && {
            text: `${unit.name} failed a test by 3 or more, so it gave ground and its morale fell to ${unit.morale}. A unit routs when its morale falls to 3, or when it fails by 7.`,
            mark: { stand: unit.id },
          },
      ),
    },
    { name: 'Rallying', rule: 'W4.5', met: on('rallied', ({ unit }) => unit.side === PUPIL) },
    { name: 'Charging', rule: 'W4.2', met: on('charged', ({ unit }) => unit.side === PUPIL) },
    {
      name: 'Flanks and melee',
      rule: 'W6.2',
      met: on('strike', ({ unit, target, outcome: { die, impact } }) => ({
        thrown: {
          lead: `Hand to hand, only the side whose turn it is strikes. ${unit.name} rolled`,
          faces: 6,
          dice: [die],
        },
        text: ` for an impact of ${impact} on ${target.name}: a charge adds 1, a flank 1 and the rear 2. The test is the same as for a shot.`,
        mark: { stand: unit.id },
      })),
    },
  ],
  advise,
  moral:
    'That is Will to Fight: charge, move, then shoot. Fire from inside 12″, rally the shaken, and send your horse at a flank.',
};
