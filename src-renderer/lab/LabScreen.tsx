// The balance lab: a scenario played many times by the computer.
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import type { LabGame, LabSource } from '@shared/protocol/lab-requests';
import type { Setup } from '@shared/scenario/scenario';
import { goHome, goTo, showError, type Screen } from '../app-state';
import { ask } from '../main-process';
import { faceOf } from '../systems/registry';
import { Button } from '../ui/Button';
import { TopBar } from '../ui/TopBar';
import { Bench } from './bench';
import { FallsMap } from './FallsMap';
import { Findings } from './Findings';
import { GameList } from './GameList';
import { ScenarioChoice } from './ScenarioChoice';
import { EVERY_GAME, filtered } from './sifting';
import { TrialForm } from './TrialForm';
import { Watch, type Screening } from './Watch';
import './lab.css';

export type Opening = Omit<Extract<Screen, { name: 'lab' }>, 'name'>;

interface Subject {
  source: LabSource;
  switches: Record<string, boolean>;
  setup: Setup;
}

const FIRST: LabSource = { kind: 'built-in', id: 'sycamore-ford' };
const NO_GAMES: LabGame[] = [];

async function subjectOf(source: LabSource, switches: Subject['switches'] = {}): Promise<Subject> {
  const setup = await ask({ type: 'lab.setup', source });
  return { source, switches, setup: { ...setup, switches: { ...setup.switches, ...switches } } };
}

export function LabScreen({ source: first = FIRST, switches: house, back = { name: 'home' } }: Opening): ReactNode {
  const [bench] = useState(() => new Bench());
  const { run } = useStore(bench.store);
  const [subject, setSubject] = useState<Subject>();
  const [filter, setFilter] = useState(EVERY_GAME);
  const [screening, setScreening] = useState<Screening | null>(null);
  const games = run?.games ?? NO_GAMES;
  const listed = useMemo(() => filtered(games, filter), [games, filter]);

  useEffect(() => {
    subjectOf(first, house).then(setSubject, (error: unknown) => {
      showError(error);
      goHome();
    });
    return () => bench.clear();
  }, [bench, first, house]);
  if (!subject) return <TopBar />;

  const { source, switches, setup } = subject;
  const choose = (chosen: LabSource): Promise<void> =>
    subjectOf(chosen).then((next) => {
      bench.clear();
      setSubject(next);
    }, showError);
  const watch = (game: LabGame): void => {
    if (!run) return;
    ask({ type: 'lab.watch', run: run.id, game: game.game }).then(
      (reel) => setScreening({ run: run.id, players: run.trial.players, game, reel }),
      showError,
    );
  };
  const watching = screening?.run === run?.id ? screening : null;
  const houseRules = Object.entries(switches).map(
    ([name, on]) => `${faceOf(setup.system).switches[name]?.label ?? name}: ${on ? 'on' : 'off'}.`,
  );
  return (
    <>
      {watching && <Watch key={watching.game.game} {...watching} setup={setup} onBack={() => setScreening(null)} />}
      {/* It stays mounted behind a game, so that its settings and its place in the list are kept. */}
      <div className="lab" data-away={watching !== null} inert={watching !== null}>
        <TopBar title="The balance lab">
          <div className="title">
            <b>{setup.title}</b>
            <small>{[faceOf(setup.system).name, setup.date].filter(Boolean).join(' · ')}</small>
          </div>
          <div className="push">
            <Button small label="Back" onPress={() => goTo(back)} />
          </div>
        </TopBar>
        <TrialForm
          {...{ setup, run }}
          onRun={(terms) => {
            setFilter(EVERY_GAME);
            bench.start({ source, switches, ...terms });
          }}
          onCancel={() => bench.cancel()}
        >
          <ScenarioChoice {...{ source, setup }} onChoose={choose} />
          {houseRules.length > 0 && <small>{houseRules.join(' ')}</small>}
        </TrialForm>
        <FallsMap key={setup.id} away={watching !== null} setup={setup} games={listed} played={games.length} />
        <GameList {...{ setup, filter }} games={listed} played={games.length} onFilter={setFilter} onWatch={watch} />
        <Findings {...{ setup, run }} />
      </div>
    </>
  );
}
