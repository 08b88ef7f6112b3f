import type { ReactNode } from 'react';
import { Panels } from '../../screens/battle/Panels';
import type { Session } from '../../screens/battle/session';

export function Play({ session }: { session: Session }): ReactNode {
  return (
    <Panels session={session} prompt={{ text: 'Write your orders.' }} orders={[]}>
      {null}
    </Panels>
  );
}
