// F3.1, F8.2: the IPs on a card, and how they were come by.
import type { CSSProperties, ReactNode } from 'react';
import { clamp } from '@shared/geometry/point';
import { upTo } from '@shared/lists';
import type { Allowance } from '@shared/systems/frontier/units';
import { costText, counted, remainderText } from '@shared/wording';
import { DIE_REASONS } from './log-lines';

export const filled = (shares: Record<string, number>): CSSProperties =>
  Object.fromEntries(Object.entries(shares).map(([name, share]) => [`--${name}`, `${clamp(share, 0, 1) * 100}%`]));

/** `due` is what the previewed order would spend. */
export function Impulses({ allowance: { impulse, left }, due }: { allowance: Allowance; due: number }): ReactNode {
  if (!impulse) return <p className="ruled">It may do nothing on this card.</p>;
  const { ability, roll, why, lost, handed, ips } = impulse;
  return (
    <>
      <div className="between ruled">
        <b>{left === ips ? counted(ips, 'impulse point') : `${remainderText(left)} of ${ips} IP`}</b>
        <small>
          {ability} + {roll} ({DIE_REASONS[why]}){lost > 0 && ` − ${lost} (morale)`}
          {handed ? ` + ${handed} handed on` : ''}
        </small>
      </div>
      <div className="ips" aria-hidden>
        {upTo(ips).map((n) => (
          <i
            key={n}
            className={left - due - n >= 0.5 ? 'kept' : ''}
            style={filled({ kept: left - due - n, due: left - n })}
          >
            {n + 1}
          </i>
        ))}
      </div>
      <div className="between tall-only">
        <small>
          {due > 0
            ? `${remainderText(Math.max(0, left - due))} left afterwards`
            : why === 'individual'
              ? 'Any left over go into loading'
              : 'They cannot be saved'}
        </small>
        {due > 0 && <small>This spends {costText(Math.min(due, left))}</small>}
      </div>
    </>
  );
}
