import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight, Gauge, Pause, Play } from 'lucide-react';
import { useMemo, type CSSProperties, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { nth } from '@shared/lists';
import { SPEEDS } from '@shared/protocol/settings';
import { changeSettings, useApp } from '../app-state';
import { Button } from '../ui/Button';
import type { Film, Projector } from './projector';
import { turnMarksOf } from './turns';

/** The share of the slider that a turn's number needs to itself. */
const NUMBER_ROOM = 0.035;

function Scrubber({ projector, film }: { projector: Projector; film: Film }): ReactNode {
  const step = useStore(projector.store, (showing) => showing.bound ?? showing.step);
  const steps = film.lines.length - 1;
  const marks = useMemo(() => {
    const placed = turnMarksOf(film).map((mark) => ({ ...mark, at: mark.step / Math.max(1, steps), numbered: false }));
    for (const mark of placed)
      mark.numbered = mark.at - (placed.findLast(({ numbered }) => numbered)?.at ?? -1) >= NUMBER_ROOM;
    return placed;
  }, [film, steps]);
  const turn = marks.findLast((mark) => mark.step <= step)?.turn;
  return (
    <div className="scrubber">
      <input
        type="range"
        aria-label="Step"
        aria-valuetext={`${turn ? `Turn ${turn}` : 'Deployment'}, step ${step} of ${steps}`}
        min={0}
        max={steps}
        value={step}
        onChange={({ target }) => projector.jumpTo(target.valueAsNumber)}
      />
      {marks.map((mark) => (
        <button
          key={mark.turn}
          type="button"
          tabIndex={-1}
          aria-label={`Go to turn ${mark.turn}`}
          aria-current={mark.turn === turn}
          style={{ '--at': mark.at } as CSSProperties}
          onClick={() => projector.jumpTo(mark.step)}
        >
          {mark.numbered && mark.turn}
        </button>
      ))}
    </div>
  );
}

export function Transport({ projector, film }: { projector: Projector; film: Film }): ReactNode {
  const playing = useStore(projector.store, (showing) => showing.playing);
  const speed = useApp((app) => app.settings.speed);
  return (
    <div className="transport row" role="toolbar" aria-label="Replay">
      <Button
        primary
        icon={playing ? <Pause /> : <Play />}
        label={playing ? 'Pause' : 'Play'}
        shortcut="P"
        onPress={() => projector.toggle()}
      />
      <Button iconOnly icon={<ChevronFirst />} label="Turn back" shortcut="PgUp" onPress={() => projector.turnBy(-1)} />
      <Button iconOnly icon={<ChevronLeft />} label="Step back" shortcut="←" onPress={() => projector.stepBy(-1)} />
      <Scrubber projector={projector} film={film} />
      <Button iconOnly icon={<ChevronRight />} label="Step on" shortcut="→" onPress={() => projector.stepBy(1)} />
      <Button iconOnly icon={<ChevronLast />} label="Next turn" shortcut="PgDn" onPress={() => projector.turnBy(1)} />
      <Button
        iconOnly
        icon={<Gauge />}
        label="Animation speed"
        detail={speed}
        onPress={() => changeSettings({ speed: nth(SPEEDS, (SPEEDS.indexOf(speed) + 1) % SPEEDS.length) })}
      />
    </div>
  );
}
