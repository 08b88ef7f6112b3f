// The arithmetic of a volley, blow or check. The odds panel and the log show the very same lines.
import type { Blow, Hits, Nerve, NerveOutcome, Reckoning, Volley } from '@shared/systems/colors/reckonings';
import { counted, inchesText, signed } from '@shared/wording';
import { modifierSum } from '../../play/lines';
import type { Sum } from '../../ui/Sums';
import { RESULTS, WEAPON_NAMES } from './names';

/** C5.2, C5.3, C10.1. `who` heads the first line, and `rule` gives its figure. */
export const reckoningSums = ({ men, each, multipliers, percent }: Reckoning, who: string, rule: string): Sum[] => [
  { label: who, rule, value: `${men} × ${each}%` },
  ...multipliers.map((by) => ({ label: by.label, rule: by.rule, value: `× ${by.value}`, under: true })),
  { label: 'Each 100% is a hit', value: `${percent}%`, total: true },
];

export function volleySums(volley: Reckoning & Pick<Volley, 'weapon' | 'range'>): Sum[] {
  const { men, weapon, range } = volley;
  const who = weapon === 'canister' || weapon === 'shot' ? 'A gun' : counted(men, 'man', 'men');
  return reckoningSums(volley, `${who} with ${WEAPON_NAMES[weapon]}, at ${inchesText(range)}`, 'C5.2');
}

export const blowSums = (blow: Blow): Sum[] =>
  reckoningSums(blow, `${counted(blow.men, 'man', 'men')} in melee`, 'C10.1');

/** C5.4: what the dice made of `percent`. */
export function hitSums(percent: number, { d10, total, d100 }: Hits): Sum[] {
  const shift = total === percent ? 'no shift' : signed(total - percent);
  const chance = total % 100;
  const sums: Sum[] = [];
  if (d10 !== null)
    sums.push({ label: `The d10: ${shift}`, rule: 'C5.4', value: `${total}%`, dice: [{ faces: 10, value: d10 }] });
  if (d100 !== null) {
    const label = `${total > 100 ? 'One more' : 'A hit'} on ${chance} or less`;
    sums.push({ label, value: d100 <= chance ? 'Hit' : 'Miss', dice: [{ faces: 100, value: d100 }] });
  }
  return sums;
}

/** C6.2, C6.3 */
export function checkSums({ chance, toFail, toResult, d100, second, result }: Nerve & NerveOutcome): Sum[] {
  const test: Sum[] = [
    ...toFail.map((by) => ({ ...modifierSum(by), under: true })),
    { label: `It fails on ${chance} or less`, value: second ? 'Fails' : 'Holds', dice: [{ faces: 100, value: d100 }] },
  ];
  if (!second) return test;
  return [
    ...test,
    { label: 'For the result', rule: 'C6.3', value: `${second.d100}`, dice: [{ faces: 100, value: second.d100 }] },
    ...toResult.map((by) => ({ ...modifierSum(by), under: true })),
    { label: RESULTS[result], rule: 'C6.4', value: signed(second.total).replace('+', ''), total: true },
  ];
}
