import type { ReactNode } from 'react';
import type { LogEntry } from '@shared/protocol/battle';
import type { Computer } from '@shared/protocol/players';
import { rankOf } from '../lab/words';
import { generalsEntries, MANNERS } from '../systems/general';
import { RuleLink } from '../ui/Sums';

/** G2, G3: what the log has told of the enemy general. His plans are in it only after the battle. */
export function General({ log, player }: { log: readonly LogEntry[]; player?: Computer }): ReactNode {
  const temperament = generalsEntries(log, 'temperament')[0]?.event.temperament;
  const plans = generalsEntries(log, 'plan');
  if (!player && !temperament && plans.length === 0) return null;
  return (
    <section className="ruled" aria-label="The enemy general">
      <h3>The enemy general</h3>
      {player && (
        <p>
          You faced the computer’s <b>{rankOf(player)}</b>.
        </p>
      )}
      {temperament && (
        <p>
          <b>He is {temperament}.</b> {MANNERS[temperament]} <RuleLink rule="G2" />
        </p>
      )}
      <ol className="terms">
        {plans.map(({ line, turn, event }) => (
          <li key={line}>
            <b>{turn === 0 ? 'Setting up' : `Turn ${turn}`}:</b> {event.text}
          </li>
        ))}
      </ol>
    </section>
  );
}
