import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { clamp } from '@shared/geometry/point';
import { goTo, useApp } from '../app-state';
import { inLivery } from '../systems/livery';
import { faceOf } from '../systems/registry';
import type { TableControls } from '../table/scene';
import { TableTop } from '../table/TableTop';
import { Button } from '../ui/Button';
import { TopBar } from '../ui/TopBar';
import { useAsked } from '../use-asked';
import { BattleBar } from './battle/BattleBar';
import { useZoomCommands } from './battle/camera-keys';
import { Log } from './battle/Log';

export function Replay({ battle }: { battle: number }): ReactNode {
  const [step, setStep] = useState(0);
  const review = useAsked({ type: 'battle.review', battle, step });
  const textScale = useApp((app) => app.settings.textScale);
  const table = useRef<TableControls>(null);
  useZoomCommands(table);
  if (!review) return <TopBar />;

  const { setup, view, log, steps } = review;
  const face = faceOf(setup.system);
  const stepBy = (count: number): void => setStep(clamp(step + count, 0, steps));
  return (
    <div className="battle">
      <BattleBar setup={setup} view={view} status="Replay" />
      {face.Sideboard && <face.Sideboard {...{ setup, view, log }} />}
      <main>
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
        <p className="prompt">Everything is shown. Drag the slider, or use the arrow keys, to go through the battle.</p>
        <div className="row">
          <Button iconOnly icon={<ChevronLeft />} label="Step back" onPress={() => stepBy(-1)} />
          <input
            autoFocus
            className="scrubber"
            type="range"
            aria-label="Action"
            min={0}
            max={steps}
            value={step}
            onChange={({ target }) => setStep(target.valueAsNumber)}
          />
          <Button iconOnly icon={<ChevronRight />} label="Step on" onPress={() => stepBy(1)} />
          <Button label="Back to the result" onPress={() => goTo({ name: 'result', battle })} />
        </div>
      </footer>
    </div>
  );
}
