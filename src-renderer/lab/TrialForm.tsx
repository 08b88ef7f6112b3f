// Who plays, how often and from what seed; and how the run is getting on.
import { FlaskConical, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { MOST_LAB_GAMES, type Trial } from '@shared/protocol/lab-requests';
import { TEMPERAMENTS, type Computer, type Temperament } from '@shared/protocol/players';
import { bySide, SIDES, type Side } from '@shared/protocol/side';
import { liveryOf } from '@shared/scenario/livery';
import type { Setup } from '@shared/scenario/scenario';
import { counted } from '@shared/wording';
import { STANCES } from '../screens/SetUpParts';
import { Button } from '../ui/Button';
import { Plate } from '../ui/Plate';
import type { RunShown } from './bench';
import { durationText, RANKS, type Rank } from './words';

const USUAL_GAMES = 200;

interface Picked {
  rank: Rank;
  /** With none, it is rolled for each game. */
  temperament: Temperament | '';
}

const playerOf = ({ rank, temperament }: Picked): Computer => (temperament ? `${rank}:${temperament}` : rank);

const isWhole = (text: string, low: number, high: number): boolean =>
  /^\d+$/.test(text.trim()) && Number(text) >= low && Number(text) <= high;

function PlayerChoice(props: { setup: Setup; side: Side; picked: Picked; onChange: (to: Picked) => void }): ReactNode {
  const { setup, side, picked, onChange } = props;
  const { name, posture } = setup.sides[side];
  return (
    <>
      <div className="between">
        <Plate livery={liveryOf(setup, side)}>{name}</Plate>
        <small>{STANCES[posture]}</small>
      </div>
      <div className="row">
        <select
          aria-label={`Player for ${name}`}
          value={picked.rank}
          onChange={({ target }) => onChange({ ...picked, rank: target.value as Rank })}
        >
          {Object.entries(RANKS).map(([rank, label]) => (
            <option key={rank} value={rank}>
              {label}
            </option>
          ))}
        </select>
        <select
          aria-label={`Temperament for ${name}`}
          value={picked.temperament}
          onChange={({ target }) => onChange({ ...picked, temperament: target.value as Temperament })}
        >
          <option value="">any temper</option>
          {TEMPERAMENTS.map((temperament) => (
            <option key={temperament}>{temperament}</option>
          ))}
        </select>
      </div>
    </>
  );
}

function Progress({ run: { status, games, trial, seconds, secondsLeft, fault } }: { run: RunShown }): ReactNode {
  const kept = games.length > 0 ? 'The finished games are kept.' : 'No game had finished.';
  const notes = {
    running: secondsLeft === null ? 'Starting…' : `About ${durationText(secondsLeft)} left`,
    finished: `Finished in ${durationText(seconds)}`,
    cancelled: `Cancelled. ${kept}`,
    failed: `Stopped. ${kept}`,
  };
  return (
    <div className="lab-progress">
      {fault && (
        <p className="fault" role="alert">
          {fault}
        </p>
      )}
      <b>
        {games.length} of {counted(trial.games, 'game')}
      </b>
      <progress aria-label="Games played" max={trial.games} value={games.length} />
      <small>{notes[status]}</small>
    </div>
  );
}

interface TrialFormProps {
  setup: Setup;
  run: RunShown | null;
  /** The choice of scenario. */
  children: ReactNode;
  onRun: (terms: Pick<Trial, 'players' | 'games' | 'seed'>) => void;
  onCancel: () => void;
}

export function TrialForm({ setup, run, children, onRun, onCancel }: TrialFormProps): ReactNode {
  const [picked, setPicked] = useState(bySide((): Picked => ({ rank: 'doctrine', temperament: '' })));
  const [games, setGames] = useState(`${USUAL_GAMES}`);
  const [seed, setSeed] = useState('1');
  const running = run?.status === 'running';
  const numbers = [
    {
      label: 'Games',
      text: games,
      onChange: setGames,
      low: 1,
      high: MOST_LAB_GAMES,
      range: `from 1 to ${MOST_LAB_GAMES}`,
    },
    {
      label: 'Seed',
      text: seed,
      onChange: setSeed,
      low: 0,
      high: Number.MAX_SAFE_INTEGER,
      range: 'of up to 15 digits',
    },
  ];
  const bad = numbers.find(({ text, low, high }) => !isWhole(text, low, high));
  const problem = bad && `${bad.label} must be a whole number ${bad.range}.`;
  const start = (): void => {
    if (!problem)
      onRun({ players: bySide((side) => playerOf(picked[side])), games: Number(games), seed: Number(seed) });
  };
  return (
    <section className="lab-trial paper" aria-label="The trial">
      <fieldset disabled={running}>
        <h3>Scenario</h3>
        {children}
        <h3 className="ruled">Players</h3>
        {SIDES.map((side) => (
          <PlayerChoice
            key={side}
            {...{ setup, side }}
            picked={picked[side]}
            onChange={(to) => setPicked({ ...picked, [side]: to })}
          />
        ))}
        {SIDES.some((side) => picked[side].rank === 'search') && (
          <small>The General looks ahead, so his games take far longer.</small>
        )}
        <div className="row ruled">
          {numbers.map(({ label, text, onChange, low, high }) => (
            <label key={label}>
              <b>{label}</b>
              <input
                type="text"
                inputMode="numeric"
                value={text}
                aria-invalid={!isWhole(text, low, high)}
                onChange={({ target }) => onChange(target.value)}
                onKeyDown={({ key }) => key === 'Enter' && start()}
              />
            </label>
          ))}
        </div>
        {problem && <p className="fault">{problem}</p>}
      </fieldset>
      <footer>
        {run && <Progress run={run} />}
        <Button
          autoFocus
          {...(running
            ? { icon: <X />, label: 'Cancel', onPress: onCancel }
            : { primary: true, icon: <FlaskConical />, label: 'Play the games', barred: problem, onPress: start })}
        />
      </footer>
    </section>
  );
}
