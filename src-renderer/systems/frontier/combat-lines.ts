// Volleys, morale checks and melees in words.
import { nth, sum } from '@shared/lists';
import type { EventOf } from '@shared/systems/frontier/events';
import type { Victim } from '@shared/systems/frontier/reckonings';
import { MORALE_RESULTS } from '@shared/systems/frontier/tables';
import type { Unit } from '@shared/systems/frontier/units';
import type { FrontierView } from '@shared/systems/frontier/view';
import { inchesText, lengthText, signed } from '@shared/wording';
import { dice, modifierSum } from '../../play/lines';
import type { Sum } from '../../ui/Sums';
import type { LogLine } from '../face';
import { listed, unitName, victimName } from './names';
import { fireSums, handSums } from './sums';

export const about = (view: FrontierView, unit: Unit, ...others: Unit[]): Partial<LogLine> => ({
  subject: unitName(view, unit.id),
  find: [unit, ...others].map(({ id, at }) => ({ id, at })),
});

/** K1.3. A named man is only said to fall, since his fate is rolled after the battle (K2.1). */
export const fallOf = (names: readonly string[] = []): string =>
  names.length > 0 ? ` ${listed(names)} ${names.length > 1 ? 'fall' : 'falls'}.` : '';

/** The worn are the last of an event's `names`. */
export const wornSums = (view: FrontierView, unit: Unit, worn: readonly Victim[], names?: readonly string[]): Sum[] =>
  worn.map((victim, n) => ({
    label: `A point of ability lost, and ${names?.at(n - worn.length) ?? victimName(view, unit, victim)}`,
    rule: 'F1.3',
    value: names ? '1 hit' : '1 killed',
  }));

export function describeVolley(
  { unit, target, order, result, names }: EventOf<'volley'>,
  view: FrontierView,
): Partial<LogLine> {
  const { sets, unmatched, uspLost, worn } = result;
  const killed = worn.length + sets.filter(({ victim }) => victim).length;
  const toll = killed > 0 && !names ? `, and kills ${killed}` : '';
  const kills = (victim: Victim | null): string => {
    if (victim === null) return 'no one left';
    return `${victim === 'enlisted' ? 1 : victimName(view, target, victim)} ${names ? 'hit' : 'killed'}`;
  };
  return {
    ...about(view, unit, target),
    text: `fires on ${unitName(view, target.id)} at ${inchesText(order.range)}${toll}.${fallOf(names)}`,
    dice: [
      ...sets.map(({ face, count, victim }) => ({
        ...dice(10, Array<number>(count).fill(face)),
        caption: kills(victim),
      })),
      dice(10, unmatched),
    ],
    upshot:
      uspLost === 0
        ? ''
        : `−${uspLost} USP${worn.length > 0 ? `, which ${names ? 'fells' : 'kills'} ${worn.length}` : ''}`,
    sums: [
      ...fireSums(order),
      ...sets.map(({ face, count, victim }) => ({
        label: `${count} alike (${face}s)`,
        rule: 'F5.6',
        value: kills(victim),
      })),
      { label: `Unmatched: ${unmatched.join(' + ') || 'none'}`, rule: 'F5.6', value: `${signed(-uspLost)} USP` },
      ...wornSums(view, target, worn, names),
      { label: `${unitName(view, target.id)} has`, value: `${target.usp} USP`, total: true },
    ],
    rule: 'F5.6',
  };
}

export function describeMorale(
  { unit, cause, check, outcome, worn, names }: EventOf<'morale'>,
  view: FrontierView,
): Partial<LogLine> {
  const { passed, result, uspLost, inches } = outcome;
  const shift = sum(check.modifiers.map(({ value }) => value));
  const roll = nth(outcome.dice, 0);
  const helps = check.modifiers.map(({ label, value }) => `− ${-value} (${label.toLowerCase()})`);
  const row = MORALE_RESULTS[result];
  const lesser = result > 0 ? `loses ${result} IP on its next card` : 'takes no harm';
  const effect = row ? `${row.name === 'Shaken' ? 'is ' : ''}${row.name.toLowerCase()}, losing ${uspLost} USP` : lesser;
  const failure: Sum[] = [
    {
      label: `Result: ${outcome.dice[1] ?? ''}${shift ? ` − ${-shift}` : ''}`,
      rule: 'F6.2',
      value: row ? `${result}, ${row.name}` : `${result}`,
    },
    ...(inches > 0
      ? [
          {
            label: row?.moves === 'd6' ? 'A d6 of inches' : `${row?.moves ?? 1} × its ${check.ips} IP`,
            value: lengthText(inches),
          },
        ]
      : []),
    ...wornSums(view, unit, worn, names),
  ];
  return {
    text: passed ? 'passes its morale check.' : `fails its morale check and ${effect}.${fallOf(names)}`,
    detail: `${shift ? `${roll} ${helps.join(' ')} = ` : ''}${signed(roll + shift).replace('+', '')}, against ability ${check.ability}`,
    dice: [dice(10, outcome.dice.slice(0, 2)), dice(6, outcome.dice.slice(2))],
    sums: [
      {
        label: cause === 'losses' ? 'It lost a figure, and rolls' : 'It is within 1″ of the enemy, and rolls',
        rule: 'F6.1',
        value: `${roll}`,
      },
      ...check.modifiers.map(modifierSum),
      { label: `It needs ${check.ability} or less`, value: passed ? 'Passed' : 'Failed', total: true },
      ...(passed ? [] : failure),
    ],
    rule: 'F6.2',
  };
}

/** F7.4. `usp` is what a unit lost by it, if one did. */
function skirmishSum(margin: number, usp: number | undefined): Sum {
  if (margin === 0) return { label: 'A tie', rule: 'F7.4', value: 'No effect' };
  return usp
    ? { label: 'The unit loses the margin', rule: 'F7.4', value: `−${usp} USP` }
    : { label: 'The loser takes a wound for every 3 of the margin', rule: 'F7.4', value: `by ${margin}` };
}

export function describeMelee(
  { unit, target, melee, dice: rolled, totals, losses }: EventOf<'melee'>,
  view: FrontierView,
): Partial<LogLine> {
  const [attacker, defender] = [unitName(view, unit.id), unitName(view, target.id)];
  const verb = totals[0] === totals[1] ? 'ties with' : totals[0] > totals[1] ? 'beats' : 'is beaten by';
  const toll = losses.map(
    ({ unit: id, usp, fallen, names }) =>
      `${unitName(view, id)} loses ${usp} USP${fallen.length > 0 ? ` and ${fallen.length} ${names ? 'hit' : 'killed'}` : ''}`,
  );
  return {
    ...about(view, unit, target),
    text: `${verb} ${defender} in melee, ${totals[0]} to ${totals[1]}.${fallOf(losses.flatMap(({ names = [] }) => names))}`,
    detail: toll.join('; '),
    dice: [dice(10, rolled)],
    sums: [
      ...handSums(melee.attacker, attacker, Boolean(unit.man)),
      { label: `Its total, with a roll of ${rolled[0]}`, value: `= ${totals[0]}`, under: true },
      ...handSums(melee.defender, defender, Boolean(target.man)),
      { label: `Its total, with a roll of ${rolled[1]}`, value: `= ${totals[1]}`, under: true },
      (unit.man ?? target.man)
        ? skirmishSum(Math.abs(totals[0] - totals[1]), losses[0]?.usp)
        : {
            label: losses.length > 1 ? 'A tie costs each 5 USP' : 'The loser loses a figure, and twice the margin',
            rule: 'F7.2',
            value: `−${nth(losses, 0).usp} USP`,
          },
    ],
    rule: 'F7.1',
  };
}
