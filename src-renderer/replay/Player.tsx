// A battle on the real table, to step, scrub or play through. The replay and the balance lab both use it.
import { useEffect, useEffectEvent, useMemo, type ReactNode } from 'react';
import { useStore } from 'zustand';
import type { BattleView, LogEntry } from '@shared/protocol/battle';
import { useApp } from '../app-state';
import { isDialogOpen } from '../commands';
import { useBookOf } from '../rulebook/in-play';
import { BattleBar } from '../screens/battle/BattleBar';
import { ARROWS, useZoomCommands } from '../screens/battle/camera-keys';
import { Log } from '../screens/battle/Log';
import { useScreenPositions } from '../screens/battle/screen-positions';
import { useDirection } from '../screens/battle/stage';
import { useMuteButton } from '../sound/mute-button';
import { inLivery } from '../systems/livery';
import { headlineOf, namesOf, reasonOf } from '../systems/objectives';
import { faceOf } from '../systems/registry';
import { TableTop } from '../table/TableTop';
import { Button } from '../ui/Button';
import type { Film, Projector } from './projector';
import { Transport } from './Transport';
import './replay.css';

const PAN_PIXELS = 80;

interface PlayerProps {
  projector: Projector;
  film: Film;
  view: BattleView;
  status: string;
  /** Until there is a verdict. */
  prompt: string;
  back: { label: string; onPress: () => void };
  /** More buttons, beside the prompt. */
  choices?: ReactNode;
  /** What goes beside the table, given the log so far and the panel that shows it. */
  aside?: (log: readonly LogEntry[], panel: ReactNode) => ReactNode;
}

function useKeys(projector: Projector, onBack: () => void): void {
  const onKey = useEffectEvent((event: KeyboardEvent): void => {
    const arrow = event.shiftKey ? ARROWS[event.key] : undefined;
    const keys: Record<string, (() => void) | undefined> = {
      p: () => projector.toggle(),
      ArrowLeft: () => projector.stepBy(-1),
      ArrowRight: () => projector.stepBy(1),
      PageUp: () => projector.turnBy(-1),
      PageDown: () => projector.turnBy(1),
      Home: () => projector.jumpTo(0),
      End: () => projector.jumpTo(Infinity),
      Escape: onBack,
    };
    const deed = arrow
      ? () => projector.table.current?.panBy(arrow[0] * PAN_PIXELS, arrow[1] * PAN_PIXELS)
      : keys[event.key.length === 1 ? event.key.toLowerCase() : event.key];
    if (!deed || event.defaultPrevented || event.ctrlKey || event.metaKey || isDialogOpen()) return;
    event.preventDefault();
    deed();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event);
    window.addEventListener('keydown', listener);
    return () => window.removeEventListener('keydown', listener);
  }, []);
}

export function Player({ projector, film, view, status, prompt, back, choices, aside }: PlayerProps): ReactNode {
  const { setup } = film;
  const { table } = projector;
  const face = faceOf(setup.system);
  const lines = useStore(projector.store, (showing) => showing.lines);
  const textScale = useApp((app) => app.settings.textScale);
  const mute = useMuteButton();
  const log = useMemo(() => film.log.slice(0, lines), [film, lines]);
  const scene = useMemo(() => face.sceneOf(setup, view, log), [face, setup, view, log]);
  useDirection({ system: setup.system, scene });
  useBookOf(setup.system);
  useScreenPositions(table);
  useZoomCommands(table);
  useKeys(projector, back.onPress);

  const names = namesOf(setup);
  const panel = (
    <Log
      {...{ setup, view, log }}
      onFind={(found) =>
        table.current?.reveal(
          found.map(({ at }) => at),
          0,
        )
      }
    />
  );
  return (
    <div className="battle replay" data-system={setup.system}>
      <BattleBar {...{ setup, view, status }} />
      {face.Sideboard && <face.Sideboard {...{ setup, view, log }} />}
      <main aria-label="The table">
        <TableTop ref={table} table={setup.table} scene={inLivery(setup, scene)} textScale={textScale} />
      </main>
      <aside>{aside ? aside(log, panel) : panel}</aside>
      <footer>
        <div className="row">
          <p className="prompt" role="status">
            {view.verdict ? `${headlineOf(view.verdict, names)}. ${reasonOf(view.verdict, names)}` : prompt}
          </p>
          <div className="choices row">
            {choices}
            <Button small iconOnly {...mute} />
            <Button small shortcut="Esc" {...back} />
          </div>
        </div>
        <Transport projector={projector} film={film} />
      </footer>
    </div>
  );
}
