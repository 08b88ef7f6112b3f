import type { ReactNode } from 'react';
import type { Side } from '@shared/protocol/side';

export function Plate({ livery, children }: { livery: Side; children: ReactNode }): ReactNode {
  return <span className={`plate ${livery}`}>{children}</span>;
}
