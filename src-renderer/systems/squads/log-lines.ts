// Every event in words.
import { pathLength } from '@shared/geometry/point';
import type { Setup } from '@shared/scenario/scenario';
import type { EventOf, SquadsEvent } from '@shared/systems/squads/events';
import { isWild, RATED, REACTION, RP } from '@shared/systems/squads/tables';
import type { SquadsView } from '@shared/systems/squads/view';
import { agreeing, lengthText } from '@shared/wording';
import { dice } from '../../play/lines';
import type { LogLine } from '../face';
import { describeCommon } from '../objectives';
import { describeFire, describeMelee, describeSettling, describeTest } from './combat-lines';
import { FATES, listed, namedText, squadName } from './names';
import { costSums } from './sums';

function describeMove({ track, charging }: EventOf<'moved'>, view: SquadsView): LogLine {
  const inches = lengthText(pathLength(track.points));
  const sums = costSums(track);
  if (charging) return { text: `charges ${inches} at ${squadName(view, charging)}.`, sums, rule: 'S6.1' };
  return { text: `moves ${inches}${track.enters ? ', into the building' : ''}.`, sums, rule: 'S2.1' };
}

function describeSquad(event: Extract<SquadsEvent, { squad: unknown }>, view: SquadsView): LogLine {
  const { rating, ml, men } = event.squad;
  switch (event.type) {
    case 'rated':
      return {
        text: `is rated ${rating}.`,
        detail: `ML ${ml}, and ${men + RATED[rating].dice} hit dice`,
        dice: [dice(100, [event.d100])],
        routine: true,
        rule: 'S1.3',
      };
    case 'arrived':
      return { text: 'comes onto the table.', rule: 'T4.4' };
    case 'heartened':
      return {
        text: `gets ${event.ml} ML from the reserve.`,
        detail: `ML ${ml} now; ${event.reserve} left in reserve`,
        rule: 'S2.2',
      };
    case 'reaction':
      return {
        text: `${event.arrived ? 'gets' : 'misses'} a reaction order to ${event.order}.`,
        detail: `It arrives on ${REACTION.arrivesOn} or less; ${event.command.rp} RP left`,
        dice: [dice(100, [event.d100])],
        rule: 'S3.1',
      };
    case 'moved':
      return describeMove(event, view);
    case 'fell-back':
      return { text: `falls back ${lengthText(event.inches)}.`, rule: 'T1.6' };
    case 'removed':
      return { text: FATES[event.fate].deed, rule: FATES[event.fate].rule };
    case 'fired':
      return describeFire(event);
    case 'tested':
      return describeTest(event);
    case 'settled':
      return describeSettling(event);
    case 'melee':
      return describeMelee(event);
  }
}

function describeCard({ command, card, named }: EventOf<'card'>, view: SquadsView): LogLine {
  const names = named.map((id) => squadName(view, id));
  return {
    subject: command.name,
    text: agreeing(command.name, `draws card ${card}: ${namedText(card)}.`),
    detail:
      names.length > 0 ? listed(names, isWild(card) ? 'disjunction' : 'conjunction') : 'No one is there to answer it.',
    rule: 'S2.1',
    find: view.squads.filter(({ id }) => named.includes(id)),
  };
}

export function describe(event: SquadsEvent, setup: Setup, view: SquadsView): LogLine {
  if ('squad' in event) {
    const { name } = event.squad;
    const line = describeSquad(event, view);
    const find = 'target' in event ? [event.squad, event.target] : [event.squad];
    return { ...line, subject: name, text: agreeing(name, line.text), find };
  }
  switch (event.type) {
    case 'deployed':
      return { subject: setup.sides[event.side].name, text: 'finished setting up.', rule: 'T4.1' };
    case 'bound':
      return { text: `${setup.sides[event.side].name} to draw`, heading: true, quiet: true };
    case 'card':
      return describeCard(event, view);
    case 'new-pile': {
      const { command, gained, returned } = event;
      const points = gained > 0 ? `, with ${gained} more RP` : `; ${RP.most} RP is the most`;
      return {
        subject: command.name,
        text: agreeing(command.name, `starts a new discard pile${points}.`),
        detail: returned.length > 0 ? `Back into the deck: ${returned.join(', ')}` : undefined,
        rule: 'S2.2',
      };
    }
    default:
      return describeCommon(event, setup);
  }
}
