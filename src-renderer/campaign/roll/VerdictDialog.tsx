// K3.3: the end of a linked campaign: who won it, and what each battle cost.
import type { ReactNode } from 'react';
import type { Engagement } from '@shared/campaign/campaign';
import { dayText } from '@shared/campaign/days';
import type { Verdict } from '@shared/campaign/linked';
import type { OpenBook } from '@shared/protocol/campaign-requests';
import { Dialog } from '../../ui/Dialog';
import { outcomeText } from '../return/words';
import '../between/between.css';

interface VerdictProps {
  book: OpenBook;
  verdict: Verdict;
  onClose: () => void;
}

export function VerdictDialog({ book, verdict, onClose }: VerdictProps): ReactNode {
  const { campaign, forces, engagements, establishment } = book;
  function outcomeFor(force: string, { returns }: Engagement): string {
    const own = returns.find((each) => each.force === force);
    return own ? outcomeText(own, establishment.countsMen) : '–';
  }
  const winner = forces.find(({ id }) => verdict.winner && id === campaign?.sides[verdict.winner].force);
  return (
    <Dialog title={verdict.title} widthRem={46} onClose={onClose}>
      <h3>{winner ? `${winner.name} won the campaign` : 'Neither side won the campaign'}</h3>
      <p className="prose">{verdict.story}</p>
      <table className="muster-list" aria-label="Battles">
        <thead>
          <tr>
            <th>Battle</th>
            <th>Date</th>
            {forces.map(({ id, name }) => (
              <th key={id}>{name}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {engagements.map((engagement) => (
            <tr key={engagement.id}>
              <th className="serif">{engagement.title}</th>
              <td>{dayText(engagement.date)}</td>
              {forces.map(({ id }) => (
                <td key={id}>{outcomeFor(id, engagement)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Dialog>
  );
}
