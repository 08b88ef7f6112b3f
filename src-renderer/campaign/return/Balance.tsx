// K2.5: every man accounted for.
import type { ReactNode } from 'react';
import { FATE_NAMES, FATES, type Fate, type ForceReturn } from '@shared/campaign/returns';
import { sum } from '@shared/lists';
import { Sums } from '../../ui/Sums';
import { isFatal, isWound } from './words';

const countOf = ({ men }: ForceReturn, counts: (fate: Fate) => boolean): number =>
  men.filter(({ fate }) => counts(fate)).length;

const TALLIES: [label: string, counts: (fate: Fate) => boolean][] = [
  ['Marched', () => true],
  ['Dead', isFatal],
  ['Wounded', isWound],
  ['Missing', (fate) => fate === 'missing'],
  ['Captured', (fate) => fate === 'captured'],
  ['Rejoined', (fate) => fate === 'rejoined'],
];

export function Tallies({ returned }: { returned: ForceReturn }): ReactNode {
  return (
    <dl className="return-tallies">
      {TALLIES.map(([label, counts]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd className="big">{countOf(returned, counts)}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Balance({ returned }: { returned: ForceReturn }): ReactNode {
  const lines = [
    { label: 'Not in the battle', count: returned.inCamp },
    ...FATES.map((fate) => ({ label: FATE_NAMES[fate], count: countOf(returned, (each) => each === fate) })),
  ].filter(({ count }) => count > 0);
  return (
    <section className="return-card paper" aria-label="Balance">
      <h3>Balance</h3>
      <Sums
        sums={[
          { label: 'On the roll before', value: `${returned.onRoll}` },
          ...lines.map(({ label, count }) => ({ label, value: `${count}`, under: true })),
          { label: 'Accounted for', value: `${sum(lines.map(({ count }) => count))}`, rule: 'K2.5', total: true },
        ]}
      />
    </section>
  );
}
