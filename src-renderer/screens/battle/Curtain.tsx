import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { goHome } from '../../app-state';
import { isDialogOpen } from '../../commands';
import { Button } from '../../ui/Button';
import { catchFocus } from '../../ui/focus';
import { Plate } from '../../ui/Plate';
import type { SessionState } from './session';

/** A second press of the Enter that dropped the curtain must not lift it again. */
const FALLING_MILLISECONDS = 600;

export function Curtain({
  curtain,
  onLift,
}: {
  curtain: NonNullable<SessionState['curtain']>;
  onLift: () => void;
}): ReactNode {
  const { title, turn, livery, name } = curtain;
  const [down, setDown] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setDown(true), FALLING_MILLISECONDS);
    return () => clearTimeout(timer);
  }, []);
  const onKey = useEffectEvent((event: KeyboardEvent): void => {
    if (event.key !== 'Enter' || isDialogOpen() || event.target instanceof HTMLButtonElement) return;
    event.preventDefault();
    if (down && !event.repeat) onLift();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event);
    window.addEventListener('keydown', listener);
    return () => window.removeEventListener('keydown', listener);
  }, []);
  return (
    <section className="curtain" aria-label="Curtain">
      <div className="paper stack">
        <small>
          {title} · {turn === 0 ? 'Deployment' : `Turn ${turn}`}
        </small>
        <h1 ref={catchFocus} tabIndex={-1}>
          The table passes to
        </h1>
        <Plate livery={livery}>{name}</Plate>
        <p className="prose">The other player should look away.</p>
        <div className="row">
          <Button label="Leave for now" onPress={goHome} />
          <Button
            primary
            barred={down ? null : 'One moment…'}
            label="Lift the curtain"
            shortcut="Enter"
            onPress={onLift}
          />
        </div>
      </div>
    </section>
  );
}
