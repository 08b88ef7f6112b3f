// G4: the General's advice, and his reasons for it.
import type { ReactNode } from 'react';
import type { Hint } from '@shared/protocol/battle';
import { RuleLink } from '../ui/Sums';
import './hint.css';

/** For the actions that come with no reason of their own. */
const PLAIN: Record<string, string | undefined> = {
  deploy: 'Set up where the table shows, to suit the plan',
  send: 'Send this unit round',
  seal: 'Let your orders stand: no change would better them',
  'carry-on': 'Play on',
  'send-in-charges': 'Send in the charges: no other is worth declaring',
};

function adviceOf({ action, reason }: Hint, settingUp: boolean): string {
  const nothingMore = settingUp
    ? 'Your troops stand well enough: finish setting up'
    : 'Do nothing more for now: no order would gain more than it risks';
  return reason ?? PLAIN[action.type] ?? (action.type === 'end' ? nothingMore : 'Give the order that is shown');
}

export function HintCard({ hint, settingUp }: { hint: Hint; settingUp: boolean }): ReactNode {
  return (
    <section className="paper hint" aria-label="Hint" aria-live="polite">
      <h3>
        The General advises <RuleLink rule="G4" />
      </h3>
      {adviceOf(hint, settingUp)
        .split('; ')
        .map((line, n) => (
          <p key={n} className="advice">
            {line}.
          </p>
        ))}
      {hint.foreseen && <p>{hint.foreseen}.</p>}
      {hint.plan && (
        <details open={settingUp}>
          <summary>His plan</summary>
          <p>{hint.plan}.</p>
        </details>
      )}
    </section>
  );
}
