import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { goHome } from '../../app-state';
import { Dialog } from '../../ui/Dialog';
import { Briefing } from '../Briefing';
import { General } from '../General';
import { Entries } from './Log';
import type { Session } from './session';

export type Asked = 'briefing' | 'concede' | null;

export function BattleDialogs({
  session,
  asked,
  onClose,
}: {
  session: Session;
  asked: Asked;
  onClose: () => void;
}): ReactNode {
  const { update, log, recap, fault } = useStore(session.store);
  if (!update) return null;
  const { setup, view, seat } = update;
  const side = view.viewer === 'open' ? seat : view.viewer;
  const name = side ? setup.sides[side].name : setup.title;

  if (fault !== null) {
    const buttons = [
      { label: 'Leave for now', onPress: goHome },
      { label: 'Have it stand fast', onPress: () => session.resume(true) },
      { label: 'Try again', primary: true, onPress: () => session.resume(false) },
    ];
    return (
      <Dialog title="The computer could not make its move" buttons={buttons} onClose={() => session.resume(false)}>
        <p className="fault">{fault}</p>
        <p>The battle is saved as it stood before that move.</p>
      </Dialog>
    );
  }
  if (recap?.briefing) {
    const missed = log.slice(recap.from);
    const done = (): void => session.closeRecap();
    return (
      <Dialog
        title={`Briefing: ${name}`}
        widthRem={38}
        onClose={done}
        buttons={[{ label: 'To the table', shortcut: 'Enter', primary: true, onPress: done }]}
      >
        <Briefing {...{ setup, view, side }} />
        {missed.length > 0 && <Entries name="Recap" log={missed} {...{ setup, view }} />}
      </Dialog>
    );
  }
  if (asked === 'briefing') {
    return (
      <Dialog title={`Briefing: ${name}`} widthRem={38} onClose={onClose}>
        <General log={log} />
        <Briefing {...{ setup, view, side }} />
      </Dialog>
    );
  }
  if (asked !== 'concede' || view.verdict) return null;
  const concede = (): void => {
    onClose();
    session.send('battle.concede');
  };
  const buttons = [
    { label: 'Concede', onPress: concede },
    { label: 'Fight on', primary: true, onPress: onClose },
  ];
  return (
    <Dialog title="Concede the battle?" onClose={onClose} buttons={buttons}>
      <p>
        It would be a defeat for <b>{name}</b>. To stop for now, just go home or quit: the battle is already saved.
      </p>
    </Dialog>
  );
}
