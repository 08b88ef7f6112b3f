// Hot-seat: what happened while the other player had the table. It stands beside the table, so that both can be read.
import { useEffect, type ComponentProps, type ReactNode } from 'react';
import { Button } from '../../ui/Button';
import { Entries } from './Log';

type RecapProps = Omit<ComponentProps<typeof Entries>, 'name'> & { onRead: () => void };

export function Recap({ onRead, ...entries }: RecapProps): ReactNode {
  useEffect(() => {
    // Not on the press, which would move what is below from under the pointer.
    const onClick = ({ target }: MouseEvent): void => {
      if (target instanceof Element && !target.closest('.recap')) onRead();
    };
    window.addEventListener('click', onClick, true);
    return () => window.removeEventListener('click', onClick, true);
  }, [onRead]);
  return (
    <section className="recap paper" aria-label="Since you last had the table">
      <h3>Since you last had the table</h3>
      <Entries name="Recap" {...entries} />
      <Button small primary autoFocus label="To the table" shortcut="Enter" onPress={onRead} />
    </section>
  );
}
