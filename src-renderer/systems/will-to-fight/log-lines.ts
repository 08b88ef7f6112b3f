// Events in words: the turn, and movement. Fighting is in combat-lines.ts.
import { pathLength } from '@shared/geometry/point';
import type { Setup } from '@shared/scenario/scenario';
import type { EventOf, WillToFightEvent } from '@shared/systems/will-to-fight/events';
import { EVENT_CARDS } from '@shared/systems/will-to-fight/random-events';
import { isUnit } from '@shared/systems/will-to-fight/units';
import { agreeing, counted, lengthText, signed } from '@shared/wording';
import { dice } from '../../play/lines';
import { cardName } from '../../ui/PlayingCard';
import type { LogLine } from '../face';
import { describeCommon } from '../objectives';
import { about, describeCharge, describeShot, describeStrike, describeTest, rollText } from './combat-lines';
import { FATES, floorName, HALTS } from './names';
import { costSums } from './sums';

const FACE_DOWN = 'A face-down marker';

function describeActivation({ side, die, activations, eventDie }: EventOf<'activation'>, setup: Setup): LogLine {
  const { full, move, shoot } = activations;
  const extras = [
    { label: 'A recon force, for anything', value: full - die, words: '' },
    { label: 'An attacker, for moving only', value: move, words: `, and ${move} more may only move` },
    { label: 'A defender, for shooting only', value: shoot, words: `, and ${shoot} more may only shoot` },
  ].filter(({ value }) => value > 0);
  const card = eventDie === 6 ? 'a card is drawn' : 'no card';
  return {
    subject: setup.sides[side].name,
    text: `rolled ${die}: ${counted(full, 'unit')} may act${extras.map(({ words }) => words).join('')}.`,
    detail: eventDie === null ? undefined : `Event die ${eventDie}: ${card}.`,
    dice: [dice(6, eventDie === null ? [die] : [die, eventDie])],
    routine: true,
    sums: [
      { label: 'Activations', rule: 'W2.1', value: `${die}` },
      ...extras.map(({ label, value }) => ({ label, rule: 'W2.1', value: signed(value) })),
      ...(eventDie === null ? [] : [{ label: 'A random event, on a 6', rule: 'W2.2', value: `${eventDie}` }]),
    ],
    rule: 'W2.1',
  };
}

/** Those that a random event fell on. */
export const fallenOn = ({ units, unseen }: EventOf<'random-event'>): string =>
  new Intl.ListFormat('en-GB').format([
    ...units.map(({ name }) => name),
    ...(unseen > 0 ? [counted(unseen, 'unseen unit')] : []),
  ]);

function describeCard(card: EventOf<'random-event'>, setup: Setup): LogLine {
  const { title, text } = EVENT_CARDS[card.event];
  const whom = fallenOn(card);
  return {
    subject: setup.sides[card.side].name,
    text: `drew the ${cardName(card.rank, card.suit)}: ${title}.`,
    detail: whom ? `${text} It falls on ${whom}.` : text,
    find: card.units.flatMap((unit) => about(unit).find ?? []),
    rule: card.event === card.rank ? 'W2.2' : 'W2.3',
  };
}

function describeMove({ unit, order, track }: EventOf<'moved'>): Partial<LogLine> {
  const [text, rule] = {
    move: [track.inches > 0 ? `moves ${lengthText(track.inches)}.` : 'turns.', 'W4.1'],
    cross: ['crosses the obstacle.', 'W4.4'],
    enter: ['enters the building.', 'W4.4'],
    leave: ['comes out of the building.', 'W4.4'],
    'change-floor': [`goes to the ${floorName(unit.indoors?.floor ?? 0)}.`, 'W4.4'],
    limber: ['limbers up.', 'W4.1'],
    unlimber: ['unlimbers.', 'W4.1'],
    'fall-back': [`falls back ${lengthText(track.inches)}.`, 'W6.3'],
    exit: ['makes for the exit.', 'T4.2'],
  }[order];
  return { text, rule, detail: track.halt ? HALTS[track.halt] : undefined, sums: costSums(track.costs) };
}

const REVEALED = {
  shooting: 'turns face up to shoot.',
  charging: 'turns face up to charge.',
  sight: 'is seen, and turned face up.',
  objective: 'turns face up at the objective.',
  test: 'turns face up to test morale.',
  loss: 'turns face up, being lost.',
};

function describeUnit(event: Extract<WillToFightEvent, { unit: object }>): Partial<LogLine> {
  switch (event.type) {
    case 'moved':
      return describeMove(event);
    case 'revealed':
      return event.unit.dummy
        ? { subject: 'A marker', text: 'turns over, and is only a dummy.', rule: 'W1.4' }
        : { text: REVEALED[event.by], rule: 'W1.4' };
    case 'charge-declared':
      return { ...about(event.unit, event.target), text: `declares a charge on ${event.target.name}.`, rule: 'W4.2' };
    case 'charged':
      return describeCharge(event);
    case 'rallied':
      return {
        text: event.passed ? `rallies, to morale ${event.unit.morale}.` : 'fails to rally.',
        detail: rollText(event.dice, event.needs),
        dice: [dice(6, event.dice)],
        rule: 'W4.5',
      };
    case 'shot':
      return describeShot(event);
    case 'strike':
      return describeStrike(event);
    case 'tested':
      return describeTest(event);
    case 'compelled':
      return event.why === 'turns-to-face'
        ? { text: 'turns to face the attack.', rule: 'W6.3' }
        : {
            text: `${event.why === 'retreats' ? 'retreats' : 'is driven back'} ${lengthText(event.inches)}.`,
            rule: 'W7.2',
          };
    case 'removed':
      return { text: FATES[event.fate][1], rule: FATES[event.fate][2] };
  }
}

function wordsFor(event: WillToFightEvent, setup: Setup): LogLine {
  if ('unit' in event) return { text: '', ...about(event.unit), ...describeUnit(event) };
  switch (event.type) {
    case 'deployed':
      return { subject: setup.sides[event.side].name, text: 'finished setting up.', rule: 'T4.1' };
    case 'flank-card': {
      const text = event.red ? 'drew a red card, and sent a flank march.' : 'drew a black card: no flank march.';
      return { subject: setup.sides[event.side].name, text, rule: 'W3.2' };
    }
    case 'activation':
      return describeActivation(event, setup);
    case 'random-event':
      return describeCard(event, setup);
    case 'arrived': {
      const { piece } = event;
      const subject = isUnit(piece) ? piece.name : FACE_DOWN;
      return { subject, text: 'comes onto the table.', rule: 'W3.2', find: [piece] };
    }
    case 'marker-moved': {
      const inches = pathLength(event.poses.map(({ at }) => at));
      const text = inches < 0.05 ? 'shifts where it stands.' : `moves ${lengthText(inches)}.`;
      return { subject: FACE_DOWN, text, rule: 'W1.4', find: [event.marker] };
    }
    default:
      return describeCommon(event, setup);
  }
}

/** A unit's name is often a plural. */
export function describe(event: WillToFightEvent, setup: Setup): LogLine {
  const line = wordsFor(event, setup);
  return 'unit' in event || 'piece' in event ? { ...line, text: agreeing(line.subject ?? '', line.text) } : line;
}
