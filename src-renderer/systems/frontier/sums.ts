// The arithmetic of a move, volley, check or melee. The odds panel and the log show the very same lines.
import { sum } from '@shared/lists';
import type { FireOrder, MeleeForecast, MeleeHand, Track } from '@shared/systems/frontier/reckonings';
import type { FrontierView } from '@shared/systems/frontier/view';
import { costText, lengthText, signed } from '@shared/wording';
import { modifierSum } from '../../play/lines';
import type { Sum } from '../../ui/Sums';
import { unitName } from './names';

/** `rolled` is false while a stream's d6 is still to come. */
export function costSums({ costs }: Track, rolled: boolean): Sum[] {
  // The running total is rounded, not each cost, so that the lines add up to the total shown.
  const spentOn = (count: number): number => Number(costText(sum(costs.slice(0, count).map(({ ips }) => ips))));
  return costs.map(({ act, label, rule, inches, ips }, n) => ({
    label: inches > 0 ? `${label}, ${lengthText(inches)}` : label,
    rule,
    value: !rolled && act === 'stream' ? `${ips > 1 ? ips : ''}d6 IP` : `${costText(spentOn(n + 1) - spentOn(n))} IP`,
  }));
}

/** Volleys that are alike are given once, and multiplied. */
export function fireSums({ volleys, dice }: FireOrder): Sum[] {
  const unlike = volleys.filter((volley, n) => volleys.findIndex(({ ips }) => ips === volley.ips) === n);
  const lines = unlike.flatMap((volley, n): Sum[] => {
    const times = volleys.filter(({ ips }) => ips === volley.ips).length;
    const { label, rule, value } = volley.base;
    return [
      { label: n > 0 ? `Bows alone: ${label}` : label, rule, value: n > 0 ? signed(value) : `${value}` },
      ...volley.modifiers.map(modifierSum),
      ...(times > 1 ? [{ label: `${times} such volleys`, rule: 'F5.3', value: `× ${times}` }] : []),
    ];
  });
  return [...lines, { label: 'Dice to roll', value: `${dice} d10`, total: true }];
}

export const handSums = ({ ability, modifiers, multiplier }: MeleeHand, name: string, alone: boolean): Sum[] => [
  { label: `${name}: d10 + ${alone ? 'bravery' : 'ability'}`, rule: alone ? 'F7.4' : 'F7.1', value: signed(ability) },
  ...modifiers.map((modifier) => ({ ...modifierSum(modifier), under: true })),
  ...(multiplier > 1
    ? [
        {
          label: multiplier === 2 ? 'Began on the flank or rear' : 'Against an individual in the open',
          rule: 'F7.1',
          value: `× ${multiplier}`,
          under: true,
        },
      ]
    : []),
];

export function meleeSums(view: FrontierView, { unit, target, melee }: MeleeForecast): Sum[] {
  const sumsOf = (hand: MeleeHand, id: string): Sum[] =>
    handSums(
      hand,
      unitName(view, id),
      view.units.some((each) => each.id === id && each.man),
    );
  return [...sumsOf(melee.attacker, unit), ...sumsOf(melee.defender, target)];
}
