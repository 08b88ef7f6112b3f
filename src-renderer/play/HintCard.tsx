// G4: the General's advice, and his reasons for it.
import type { ReactNode } from 'react';
import type { Hint } from '@shared/protocol/battle';
import { RuleLink } from '../ui/Sums';
import './hint.css';

/** For the actions that come with no reason of their own. */
const PLAIN: Record<string, string | undefined> = {
  deploy: 'Set up where the table shows, to suit the plan',
  send: 'Send this unit round',
  seal: 'Your marching orders stand, with halts and fire as the sheet shows',
  'carry-on': 'Play on',
  'send-in-charges': 'Send in the charges: no other is worth declaring',
};

/** What the action `end` does, by the kind of decision. */
const ENDINGS: Record<string, string | undefined> = {
  deploy: 'Finish setting up',
  orders: 'Give no more orders',
  react: 'Pass this reaction',
  reserve: 'Keep the reserve',
  'take-over': 'Let no one take over',
  'follow-up': 'Do not follow up',
  evade: 'Stand and meet the charge',
};

interface HintCardProps {
  hint: Hint;
  /** The kind of decision that it answers. */
  decision: string;
}

function adviceOf({ hint: { action, reason }, decision }: HintCardProps): string[] {
  const reasons = reason?.split('; ');
  if (action.type !== 'end') return reasons ?? [PLAIN[action.type] ?? 'Give the order that is shown'];
  const why = decision === 'deploy' ? 'Your troops stand well enough' : 'No order would gain more than it risks';
  return [ENDINGS[decision] ?? 'Do nothing more', ...(reasons ?? [why])];
}

export function HintCard(props: HintCardProps): ReactNode {
  const { hint, decision } = props;
  return (
    <section className="paper hint" aria-label="Hint" aria-live="polite">
      <h3>
        The General advises <RuleLink rule="G4" />
      </h3>
      {adviceOf(props).map((line, n) => (
        <p key={n} className="advice">
          {line}.
        </p>
      ))}
      {hint.foreseen && <p>{hint.foreseen}.</p>}
      {hint.action.type === 'seal' && (
        <small>
          Taking the advice writes it on your sheet{decision === 'adjust' ? ', and carries on' : ', for you to seal'}.
        </small>
      )}
      {hint.plan && (
        <details open={decision === 'deploy'}>
          {/* A click must not give it the focus, and with that the Enter key. */}
          <summary onMouseDown={(event) => event.preventDefault()}>His plan</summary>
          <p>{hint.plan}.</p>
        </details>
      )}
    </section>
  );
}
