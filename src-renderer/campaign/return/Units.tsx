// K2.3: how each unit bore itself, and what it earned.
import type { ReactNode } from 'react';
import type { Conduct, Corrections, ForceReturn } from '@shared/campaign/returns';
import { entryOf } from '@shared/scenario/ids';
import { signed } from '@shared/wording';
import { RuleLink } from '../../ui/Sums';
import { DEEDS } from './words';

interface UnitsProps {
  returned: ForceReturn;
  countsMen: boolean;
  conduct: Corrections['conduct'];
  onConduct?: (unit: string, conduct: Partial<Conduct>) => void;
}

export function Units({ returned, countsMen, conduct, onConduct }: UnitsProps): ReactNode {
  return (
    <section aria-label="Units">
      <div className="row">
        <h3>Units</h3>
        <small>
          1 experience for fighting, 1 for a win, 1 for an objective or a broken enemy, and −2 for fleeing. At 6 a unit
          rises a step in quality. {!countsMen && 'One that flees or surrenders falls a step. '}
          <RuleLink rule="K2.3" />
        </small>
      </div>
      <table className="return-table">
        <thead>
          <tr>
            <th>Unit</th>
            {DEEDS.map(([deed, label]) => (
              <th key={deed} className="tick">
                {label}
              </th>
            ))}
            <th className="tick">Earned</th>
            <th className="tick">Experience</th>
            <th>Step</th>
          </tr>
        </thead>
        <tbody>
          {returned.units.map((line) => {
            const { unit, name, earned, experience, step } = line;
            const typed = entryOf(conduct, unit);
            return (
              <tr key={unit}>
                <th scope="row">{name}</th>
                {DEEDS.map(([deed, label]) => (
                  <td key={deed} className="tick">
                    {onConduct ? (
                      <input
                        type="checkbox"
                        aria-label={`${label}: ${name}`}
                        checked={typed?.[deed] ?? line[deed]}
                        onChange={({ target }) => onConduct(unit, { ...typed, [deed]: target.checked })}
                      />
                    ) : (
                      line[deed] && 'Yes'
                    )}
                  </td>
                ))}
                <td className="tick">{signed(earned)}</td>
                <td className="tick">{experience} of 6</td>
                <td className={step?.by === 1 ? 'good' : 'grave'}>
                  {step && `${step.by > 0 ? 'Rises' : 'Falls'} to ${step.to} (was ${step.from})`}
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </section>
  );
}
