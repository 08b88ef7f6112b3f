import type { ReactNode } from 'react';
import { Button } from '../ui/Button';
import { momentText, readAgain, useCondition } from './condition';

function Slip({ title, action, children }: { title: string; action?: ReactNode; children?: ReactNode }): ReactNode {
  return (
    <div className="notice-slip paper row" role="alert">
      <div>
        <h3>{title}</h3>
        {children}
      </div>
      {action}
      <Button small label="Dismiss" onPress={() => useCondition.setState({ notice: null })} />
    </div>
  );
}

/** It stays until it is dismissed, or the player goes to another screen. */
export function NoticeSlip(): ReactNode {
  const notice = useCondition((known) => known.notice);
  switch (notice?.kind) {
    case undefined:
      return null;
    case 'crashed':
      return (
        <Slip title="The window stopped, and has been started again">
          <p>Your battles and campaigns stand as they did after your last action.</p>
        </Slip>
      );
    case 'recovered':
      return (
        <Slip title={notice.backup ? `Restored the backup of ${momentText(notice.backup)}` : 'You have started afresh'}>
          {notice.setAside && <p>The damaged file is kept in {notice.setAside}</p>}
        </Slip>
      );
    case 'outside-change':
      return (
        <Slip
          title="Another program has changed your saved games"
          action={!notice.shown && <Button small primary label="Show the changes" onPress={readAgain} />}
        >
          {notice.shown && <p>This screen is up to date.</p>}
        </Slip>
      );
  }
}
