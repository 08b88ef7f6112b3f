// The arithmetic of a move, shot, test or melee. The odds panel and the log show the very same lines.
import type { Modifier } from '@shared/protocol/battle';
import type { Hand, Shot, Test, Track } from '@shared/systems/squads/reckonings';
import { HITS_ON } from '@shared/systems/squads/tables';
import { counted, lengthText } from '@shared/wording';
import { modifierSum } from '../../play/lines';
import type { Sum } from '../../ui/Sums';

/** The first is what the rest are added to, and has no sign. */
const added = (modifiers: readonly Modifier[]): Sum[] =>
  modifiers.map((modifier, n) => ({ ...modifierSum(modifier), ...(n === 0 && { value: `${modifier.value}` }) }));

export const costSums = ({ costs }: Track): Sum[] =>
  costs.map(({ label, rule, value }) => ({ label, rule, value: lengthText(value) }));

export const shotSums = ({ dice, count, faces }: Shot): Sum[] => [
  ...added(dice),
  { label: `Dice, each hitting on 1–${HITS_ON}`, value: `${count} d${faces}`, total: true },
];

export const testSums = ({ modifiers, chance }: Test): Sum[] => [
  ...added(modifiers),
  { label: 'Passes on a d100 of', value: `${chance} or less`, total: true },
];

export const handSums = ({ modifiers, spare, values }: Hand, name: string): Sum[] => [
  { label: `${name}: d10 ×`, value: new Set(values).size > 1 ? values.join(', ') : `${values[0] ?? 0}` },
  ...added(modifiers).map((line) => ({ ...line, under: true })),
  ...(spare > 0
    ? [{ label: counted(spare, 'spare man', 'spare men'), rule: 'S6.2', value: `+${spare} in all`, under: true }]
    : []),
];
