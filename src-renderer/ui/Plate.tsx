import type { ReactNode } from 'react';
import type { Side } from '@shared/protocol/side';

export function Plate({ side, children }: { side: Side; children: ReactNode }): ReactNode {
  return <span className={`plate ${side}`}>{children}</span>;
}
