import { Tooltip } from 'radix-ui';
import { Fragment, type ReactNode } from 'react';
import { useCondition } from './condition';
import { NoticeSlip } from './NoticeSlip';
import { RecoveryScreen } from './RecoveryScreen';
import './recovery.css';

/** The game, unless something has befallen the saved games. */
export function Guarded({ children }: { children: ReactNode }): ReactNode {
  const { mishap, putOff, reading } = useCondition();
  return (
    <Tooltip.Provider>
      {mishap && !putOff ? (
        <RecoveryScreen mishap={mishap} />
      ) : (
        <>
          <Fragment key={reading}>{children}</Fragment>
          <NoticeSlip />
        </>
      )}
    </Tooltip.Provider>
  );
}
