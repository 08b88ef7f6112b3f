import type { ReactNode } from 'react';
import { goHome } from '../../app-state';
import { Button } from '../../ui/Button';
import { Plate } from '../../ui/Plate';
import type { SessionState } from './session';

export function Curtain({
  curtain,
  onLift,
}: {
  curtain: NonNullable<SessionState['curtain']>;
  onLift: () => void;
}): ReactNode {
  const { title, turn, side, name } = curtain;
  return (
    <section className="curtain" aria-label="Curtain">
      <div className="paper stack">
        <small>
          {title} · {turn === 0 ? 'Deployment' : `Turn ${turn}`}
        </small>
        <h2>The table passes to</h2>
        <Plate side={side}>{name}</Plate>
        <p className="prose">The other player should look away.</p>
        <div className="row">
          <Button label="Leave for now" onPress={goHome} />
          <Button primary autoFocus label="Lift the curtain" shortcut="Enter" onPress={onLift} />
        </div>
      </div>
    </section>
  );
}
