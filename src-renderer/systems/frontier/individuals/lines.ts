// F5.7, F5.8, F7.3 and F8: individuals' events in words.
import type { EventOf } from '@shared/systems/frontier/events';
import { AIM_BONUS, braveryOf, FATAL_HITS } from '@shared/systems/frontier/individuals';
import type { FrontierView } from '@shared/systems/frontier/view';
import { counted, inchesText, lengthText } from '@shared/wording';
import { dice } from '../../../play/lines';
import type { Sum } from '../../../ui/Sums';
import type { LogLine } from '../../face';
import { about, fallOf, wornSums } from '../combat-lines';
import { listed, unitName } from '../names';
import { fireSums } from '../sums';
import { hitsText, quarryName, shotSums } from './words';

export function describeLoading({ unit: { man }, ips }: EventOf<'loaded'>): Partial<LogLine> {
  const weapon = man?.weapon ?? 'weapon';
  return {
    text: man?.toLoad
      ? `puts ${ips}\u00a0IP into loading his ${weapon}, and needs ${man.toLoad} more.`
      : `loads his ${weapon}, for ${ips}\u00a0IP.`,
    rule: 'F8.2',
  };
}

/** The dice of a look that fails are not shown, since they would tell how many lie hidden. */
export function describeLook({ unit, found }: EventOf<'looked'>, view: FrontierView): Partial<LogLine> {
  if (found.length === 0) return { text: 'looks for hidden enemies, and finds none.', rule: 'F8.7' };
  const enemies = found.map((each) => each.unit);
  return {
    ...about(view, unit, ...enemies),
    text: `looks, and finds ${listed(enemies.map(({ id }) => unitName(view, id)))}.`,
    detail: 'Units within 6″ of him may fire at what he has found.',
    dice: [
      dice(
        10,
        found.map(({ die }) => die),
      ),
    ],
    sums: found.map(({ unit: { id }, die, needs }) => ({
      label: `${unitName(view, id)}: he needs ${needs} or more`,
      rule: 'F8.7',
      value: `${die}`,
    })),
    rule: 'F8.7',
  };
}

export function shotOutcome({ shot, rolls, hits, uspLost, fallen }: EventOf<'shot'>): string {
  if (!shot.toHit) return `−${uspLost} USP`;
  if (rolls.length === 0) return 'A miss';
  if (fallen.length > 0 || hits >= FATAL_HITS) return 'A mortal wound';
  return hits > 0 ? hitsText(hits) : shot.leader ? 'A near miss' : 'A graze';
}

export function describeShot(event: EventOf<'shot'>, view: FrontierView): Partial<LogLine> {
  const { unit, target, shot, die, rolls, result, fallen, names } = event;
  const bonus = shot.aimed ? ` + ${AIM_BONUS}` : '';
  const rule = shot.leader ? 'F8.6' : shot.toHit ? 'F8.4' : 'F8.5';
  const results = rolls.map((roll, n): Sum => {
    const label = `${n > 0 ? 'Rolled again' : 'Die for effect'}: ${roll}${bonus}`;
    return { label, rule, value: n < rolls.length - 1 ? 'Roll again' : `${result}: ${shotOutcome(event)}` };
  });
  const toll = fallen.length > 0 && !names ? `, and kills ${shot.leader ? 'him' : fallen.length}` : '';
  const deed = `${shot.aimed ? 'takes careful aim and ' : ''}${shot.leader ? 'snipes' : 'shoots'}`;
  return {
    ...about(view, unit, target),
    text: `${deed} at ${quarryName(view, shot)} at ${inchesText(shot.line.inches)}${toll}.${fallOf(names)}`,
    dice: [
      ...(die === null ? [] : [{ ...dice(10, [die]), caption: rolls.length > 0 ? 'a hit' : undefined }]),
      { ...dice(10, rolls), caption: shot.toHit && rolls.length > 0 ? 'for effect' : undefined },
    ],
    upshot: shotOutcome(event),
    sums: [
      ...shotSums(shot),
      ...(die === null ? [] : [{ label: `He rolls ${die}`, rule: 'F8.3', value: rolls.length > 0 ? 'Hit' : 'Miss' }]),
      ...results,
      ...(shot.toHit ? [] : wornSums(view, target, fallen, names)),
    ],
    rule: rolls.length > 0 ? rule : 'F8.3',
  };
}

export function describeDeal(
  { unit, target, order, hands, sets }: EventOf<'dealt'>,
  view: FrontierView,
): Partial<LogLine> {
  const rule = target.man ? 'F5.7' : 'F5.8';
  const men = listed(hands.map(({ man }) => unitName(view, man)));
  const dealt = hands.flatMap((hand) => hand.dice);
  return {
    ...about(view, unit, target),
    text: target.man
      ? `fires on ${men || unitName(view, target.id)} at ${inchesText(order.range)}.`
      : `catches ${men} in its line of fire: ${dealt.length} of its ${counted(order.dice, 'die', 'dice')} ${dealt.length === 1 ? 'is' : 'are'} rolled against ${hands.length === 1 ? 'him' : 'them'}.`,
    detail: hands.map((hand) => `Rolled against ${unitName(view, hand.man)}: ${hand.dice.join(', ')}`).join('; '),
    dice: [
      ...sets.map(({ face }) => ({
        ...dice(
          10,
          dealt.filter((die) => die === face),
        ),
        caption: 'kills one',
      })),
      dice(
        10,
        dealt.filter((die) => !sets.some(({ face }) => face === die)),
      ),
    ],
    sums: [
      ...fireSums(order),
      ...hands.map((hand) => ({ label: `Dealt to ${unitName(view, hand.man)}`, rule, value: hand.dice.join(', ') })),
      ...sets.map(({ face, holders }) => ({
        label: `Matching ${face}s, held by ${listed(holders.map((id) => unitName(view, id)))}`,
        rule: 'F5.7',
        value: 'kills one',
      })),
    ],
    rule,
  };
}

const WOUNDS = {
  set: ['by matching dice', 'F5.7'],
  volley: ['in the volley', 'F8.4'],
  shot: ['by the shot', 'F8.4'],
  evading: ['as he runs', 'F7.3'],
  melee: ['in the melee', 'F7.4'],
} as const;

export function describeWound({ unit: { man }, by, dice: rolled, hits, killed }: EventOf<'wounded'>): Partial<LogLine> {
  const [how, rule] = WOUNDS[by];
  const results = rolled.map((roll, n): Sum => ({
    label: `${n > 0 ? 'Rolled again' : 'His worst unmatched die'}: ${roll}`,
    rule: 'F8.4',
    value: n < rolled.length - 1 ? 'Roll again' : hits > 0 ? hitsText(hits) : 'No harm',
  }));
  return {
    text: killed ? `is killed ${how}.` : hits > 0 ? `takes ${hitsText(hits)}.` : `is unharmed ${how}.`,
    detail: man && !killed && hits > 0 ? `${man.hits} of ${FATAL_HITS} wounds; bravery ${braveryOf(man)}` : undefined,
    dice: rolled.length > 0 ? [dice(10, rolled)] : undefined,
    sums: by === 'volley' ? results : undefined,
    rule,
  };
}

export const describeEvasion = ({ from, die, inches }: EventOf<'evaded'>, view: FrontierView): Partial<LogLine> => ({
  text: `evades ${unitName(view, from)}.`,
  dice: [dice(10, [die])],
  upshot: lengthText(inches),
  sums: [{ label: `2 × ${die}, ignoring terrain`, rule: 'F7.3', value: lengthText(inches) }],
  rule: 'F7.3',
});
