import type { ReactNode } from 'react';
import { showRule } from '../app-state';
import { Die, type Rolled } from './Die';

/** One line of arithmetic. */
export interface Sum {
  label: string;
  value: string;
  rule?: string;
  total?: boolean;
  /** It belongs to the line above. */
  under?: boolean;
  /** What was rolled for it. */
  dice?: Rolled[];
}

export function RuleLink({ rule }: { rule: string }): ReactNode {
  return (
    <button type="button" className="link" aria-label={`Rule ${rule}`} onClick={() => showRule(rule)}>
      {rule}
    </button>
  );
}

export function Sums({ sums }: { sums: readonly Sum[] }): ReactNode {
  return (
    <div className="sums">
      {sums.map(({ label, value, rule, total, under, dice }, index) => (
        <div key={index} className={total ? 'between total' : 'between'}>
          <span className={under ? 'under' : undefined}>
            {label}
            {rule && <RuleLink rule={rule} />}
          </span>
          <b style={{ whiteSpace: 'nowrap' }}>
            {dice?.map((die, n) => (
              <Die key={n} {...die} />
            ))}
            {value}
          </b>
        </div>
      ))}
    </div>
  );
}
