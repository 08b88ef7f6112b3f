import { useState, type ReactNode } from 'react';
import type { Mishap, MishapKind, RecoveryRequest } from '@shared/protocol/recovery';
import { askAboutRecovery } from '../main-process';
import { Button } from '../ui/Button';
import { momentText, putOffRecovery, useCondition } from './condition';

const TITLES: Record<MishapKind, string> = {
  damaged: 'Your saved games are damaged',
  newer: 'Your saved games are from a newer version',
  full: 'The disk is full',
  'read-only': 'The game cannot write to its folder',
  busy: 'Your saved games are in use',
  unopened: 'Your saved games cannot be opened',
};

function Offer({ backup }: Pick<Mishap, 'backup'>): ReactNode {
  return (
    <>
      {backup ? (
        <p>
          The latest sound backup is from <b>{momentText(backup)}</b>. Restoring it takes your battles, campaigns and
          drafts back to that moment.
        </p>
      ) : (
        <p>There is no sound automatic backup. If you have a backup of your own, start afresh and then restore it.</p>
      )}
      <p>The damaged file is set aside in a folder of its own, and never deleted.</p>
    </>
  );
}

export function RecoveryScreen({ mishap }: { mishap: Mishap }): ReactNode {
  const { kind, message, backup, canWait } = mishap;
  const [working, setWorking] = useState(false);
  const [outcome, setOutcome] = useState<string | null>(null);

  async function send(request: RecoveryRequest): Promise<void> {
    setWorking(true);
    try {
      // When all is well, the page is loaded again.
      const { mishap: still } = await askAboutRecovery(request);
      if (!still) return;
      useCondition.setState({ mishap: still });
      setOutcome(request === 'recovery.retry' && still.message === message ? 'It is still the same.' : null);
    } catch (error) {
      useCondition.setState({ mishap: { ...mishap, canWait: false } });
      setOutcome(error instanceof Error ? error.message : String(error));
    }
    setWorking(false);
  }
  const choice = (label: string, request: RecoveryRequest, primary = false): ReactNode => (
    <Button
      {...{ label, primary }}
      autoFocus={primary && !canWait}
      barred={working ? 'One moment…' : null}
      onPress={() => void send(request)}
    />
  );

  return (
    <main className="recovery">
      <p className="wordmark">Muster &amp; Volley</p>
      <section className="paper stack">
        <h1>{TITLES[kind]}</h1>
        <p className="fault" role="alert">
          {message}
        </p>
        {kind === 'damaged' ? <Offer backup={backup} /> : <p>Nothing has been changed or lost.</p>}
        {outcome && (
          <p role="status">
            <b>{outcome}</b>
          </p>
        )}
        <footer className="row">
          {canWait ? (
            // It has the focus, so that a key meant for the battle restores nothing.
            <Button autoFocus label="Not now" onPress={() => putOffRecovery(true)} />
          ) : (
            choice('Quit', 'recovery.quit', kind === 'newer')
          )}
          <span className="push" />
          {kind === 'damaged' && choice('Start afresh', 'recovery.afresh', !backup)}
          {backup && choice('Restore the backup', 'recovery.restore', true)}
          {kind !== 'damaged' && kind !== 'newer' && choice('Try again', 'recovery.retry', true)}
        </footer>
      </section>
    </main>
  );
}
