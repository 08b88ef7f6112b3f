// A saved battle, as one side saw it or with everything shown.
import { GitBranch } from 'lucide-react';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Recording } from '@shared/protocol/replay-requests';
import type { Viewer } from '@shared/protocol/side';
import { sideText } from '@shared/wording';
import { goHome, goTo, showError } from '../app-state';
import { ask } from '../main-process';
import { ExportReport } from '../report/ExportReport';
import { Button } from '../ui/Button';
import { TopBar } from '../ui/TopBar';
import { LuckPanel } from './LuckPanel';
import { Player } from './Player';
import { PlayOn } from './PlayOn';
import { Projector, type Film } from './projector';

type Recorded = Recording & Film;

async function filmOf(battle: number, wanted: Viewer | null): Promise<Recorded> {
  const recording = await ask({ type: 'replay.open', battle, viewer: wanted });
  const { viewer } = recording;
  return { ...recording, viewAt: (step) => ask({ type: 'replay.view', battle, viewer, step }) };
}

function promptOf({ viewer, setup, finished, lines, actions, terms }: Recorded, step: number): string {
  if (!finished && step === lines.length - 1) return 'The battle stands here. Step back to see how it came to this.';
  const seen = viewer === 'open' ? 'Everything is shown' : `As ${sideText(setup.sides[viewer].name)} saw it`;
  const inherited = terms.playedOn && (actions?.[step] ?? Infinity) <= terms.playedOn.step;
  return `${seen}${inherited ? ', before it was played on' : ''}. Play, step or drag the slider.`;
}

interface ReplayProps {
  battle: number;
  /** Where the way back leads, if not to the result or to the home screen. */
  back?: { label: string; onPress: () => void };
}

export function Replay({ battle, back }: ReplayProps): ReactNode {
  const [projector] = useState(() => new Projector<Recorded>());
  const { film, view, step } = useStore(projector.store);
  const [luck, setLuck] = useState(false);
  const [playingOn, setPlayingOn] = useState(false);
  const fail = useEffectEvent((error: unknown): void => {
    showError(error);
    (back?.onPress ?? goHome)();
  });
  useEffect(() => {
    filmOf(battle, null).then(
      (first) => projector.load(first, first.finished ? 0 : first.lines.length - 1),
      (error: unknown) => fail(error),
    );
    return () => projector.pause();
  }, [battle, projector]);
  if (!film || !view) return <TopBar />;

  const { setup, finished, viewer, viewers } = film;
  const action = film.actions?.[step] ?? 0;
  const seeAs = (next: Viewer): void => {
    projector.pause();
    filmOf(battle, next).then(
      (other) => projector.load(other, other.actions?.findLastIndex((each) => each <= action) ?? 0),
      showError,
    );
  };
  const way = finished
    ? { label: 'Back to the result', onPress: () => goTo({ name: 'result', battle }) }
    : { label: 'Back to your battles', onPress: goHome };
  const notYet = finished ? null : 'You can play on from any point once the battle is over.';
  return (
    <>
      <Player
        {...{ projector, film, view }}
        status="Replay"
        prompt={promptOf(film, step)}
        back={back ?? way}
        choices={
          <Button
            small
            icon={<GitBranch />}
            label="Play on from here"
            barred={notYet ?? (view.verdict && 'The battle is over here. Go back to an earlier point.')}
            onPress={() => {
              projector.jumpTo(step);
              setPlayingOn(true);
            }}
          />
        }
        aside={(log, panel) => (
          <>
            <section className="viewing paper row">
              <select
                aria-label="View"
                value={viewer}
                disabled={viewers.length === 1}
                title={viewers.length === 1 ? 'The other views can be had once the battle is over.' : undefined}
                onChange={({ target }) => seeAs(target.value as Viewer)}
              >
                {viewers.toReversed().map((each) => (
                  <option key={each} value={each}>
                    {each === 'open' ? 'Everything shown' : `Seen by ${setup.sides[each].name}`}
                  </option>
                ))}
              </select>
              <Button small label="Log" pressed={!luck} onPress={() => setLuck(false)} />
              <Button small label="Luck" pressed={luck} onPress={() => setLuck(true)} />
            </section>
            {luck ? (
              <div className="luck-leaf paper">
                <LuckPanel open {...{ setup, view, log }} />
              </div>
            ) : (
              panel
            )}
            {finished && (
              <div className="exports row">
                <ExportReport battle={battle} />
              </div>
            )}
          </>
        )}
      />
      {playingOn && (
        <PlayOn {...{ battle, setup, view }} step={action} terms={film.terms} onClose={() => setPlayingOn(false)} />
      )}
    </>
  );
}
