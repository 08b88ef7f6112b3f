// One of the lab's games on the real table, with everything shown.
import { ArrowLeft, ChevronLeft, ChevronRight, Gauge, Pause, Play } from 'lucide-react';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { nth } from '@shared/lists';
import type { LabGame, Reel, Trial } from '@shared/protocol/lab-requests';
import { SPEEDS } from '@shared/protocol/settings';
import { SIDES } from '@shared/protocol/side';
import type { Setup } from '@shared/scenario/scenario';
import { changeSettings, useApp } from '../app-state';
import { isDialogOpen } from '../commands';
import { BattleBar } from '../screens/battle/BattleBar';
import { useZoomCommands } from '../screens/battle/camera-keys';
import { Log } from '../screens/battle/Log';
import { inLivery } from '../systems/livery';
import { headlineOf, namesOf, reasonOf } from '../systems/objectives';
import { faceOf } from '../systems/registry';
import { TableTop } from '../table/TableTop';
import { Button } from '../ui/Button';
import { TopBar } from '../ui/TopBar';
import { Projector } from './projector';
import { rankOf } from './words';

export interface Screening {
  run: number;
  players: Trial['players'];
  game: LabGame;
  reel: Reel;
}

export function Watch(props: Screening & { setup: Setup; onBack: () => void }): ReactNode {
  const { setup, run, players, game, reel, onBack } = props;
  const face = faceOf(setup.system);
  const [projector] = useState(() => new Projector(face, { run, game: game.game }, reel));
  const { table, steps } = projector;
  const { view, step, lines, playing } = useStore(projector.store);
  const { textScale, speed } = useApp((app) => app.settings);
  const log = useMemo(() => reel.log.slice(0, lines), [reel, lines]);
  useZoomCommands(table);
  useEffect(() => {
    projector.play();
    return () => projector.pause();
  }, [projector]);

  const toggle = (): void => (playing ? projector.pause() : projector.play());
  useEffect(() => {
    const keys: Record<string, (() => void) | undefined> = {
      p: toggle,
      ArrowLeft: () => projector.stepBy(-1),
      ArrowRight: () => projector.stepBy(1),
      Escape: onBack,
    };
    const onKey = (event: KeyboardEvent): void => {
      const deed = keys[event.key.length === 1 ? event.key.toLowerCase() : event.key];
      if (!deed || event.defaultPrevented || event.ctrlKey || event.metaKey || isDialogOpen()) return;
      event.preventDefault();
      deed();
    };
    window.addEventListener('keydown', onKey);
    return () => window.removeEventListener('keydown', onKey);
  });
  if (!view) return <TopBar title={setup.title} />;

  const names = namesOf(setup);
  const prompt = view.verdict
    ? `${headlineOf(view.verdict, names)}. ${reasonOf(view.verdict, names)}`
    : step === steps
      ? `The game stalled here: ${game.stall ?? ''}`
      : SIDES.map((side) => `${names[side]}: a ${game.temperaments[side]} ${rankOf(players[side])}.`).join(' ');
  return (
    <div className="battle lab-watch" data-system={setup.system}>
      <BattleBar setup={setup} view={view} status={`Game ${game.game}`} />
      {face.Sideboard && <face.Sideboard {...{ setup, view, log }} />}
      <main aria-label="The table">
        <TableTop
          ref={table}
          table={setup.table}
          scene={inLivery(setup, face.sceneOf(setup, view, log))}
          textScale={textScale}
        />
      </main>
      <aside>
        <Log
          {...{ setup, view, log }}
          onFind={(found) =>
            table.current?.reveal(
              found.map(({ at }) => at),
              0,
            )
          }
        />
      </aside>
      <footer>
        <p className="prompt">{prompt}</p>
        <div className="row">
          <Button
            primary
            icon={playing ? <Pause /> : <Play />}
            label={playing ? 'Pause' : 'Play'}
            shortcut="P"
            onPress={toggle}
          />
          <Button iconOnly icon={<ChevronLeft />} label="Step back" shortcut="←" onPress={() => projector.stepBy(-1)} />
          <input
            className="scrubber"
            type="range"
            aria-label="Action"
            min={0}
            max={steps}
            value={step}
            onChange={({ target }) => projector.jumpTo(target.valueAsNumber)}
          />
          <Button iconOnly icon={<ChevronRight />} label="Step on" shortcut="→" onPress={() => projector.stepBy(1)} />
          <Button
            icon={<Gauge />}
            label="Speed"
            detail={speed}
            onPress={() => changeSettings({ speed: nth(SPEEDS, (SPEEDS.indexOf(speed) + 1) % SPEEDS.length) })}
          />
          <Button icon={<ArrowLeft />} label="Back to the lab" onPress={onBack} />
        </div>
      </footer>
    </div>
  );
}
