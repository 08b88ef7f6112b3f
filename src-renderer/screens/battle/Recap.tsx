// Hot-seat: what happened while the other player had the table. It stands beside the table, so that both can be read.
import type { ComponentProps, ReactNode } from 'react';
import { Button } from '../../ui/Button';
import { Entries } from './Log';

type RecapProps = Omit<ComponentProps<typeof Entries>, 'name'> & { onRead: () => void };

export function Recap({ onRead, ...entries }: RecapProps): ReactNode {
  return (
    <section className="recap paper" aria-label="Since you last had the table">
      <h3>Since you last had the table</h3>
      <Entries name="Recap" {...entries} />
      <Button small primary autoFocus label="To the table" shortcut="Enter" onPress={onRead} />
    </section>
  );
}
