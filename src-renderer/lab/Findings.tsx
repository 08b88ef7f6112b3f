// The verdict on balance, and the figures behind it.
import type { CSSProperties, ReactNode } from 'react';
import { upTo } from '@shared/lists';
import type { LabGame } from '@shared/protocol/lab-requests';
import { bySide, SIDES } from '@shared/protocol/side';
import { liveryOf } from '@shared/scenario/livery';
import type { Setup } from '@shared/scenario/scenario';
import { counted, percent } from '@shared/wording';
import { namesOf } from '../systems/objectives';
import { Plate } from '../ui/Plate';
import type { RunShown } from './bench';
import { Histogram } from './Histogram';
import { findingOf, histogram, intervalText, meanOf, resultOf, wilson, type Result } from './statistics';
import { endingOf, ENDINGS, playerText, type Ending } from './words';

const RESULTS = ['a', 'b', 'draw'] as const;
const LOSS_BINS = 10;
const MOST_TURN_BINS = 16;

const span = (from: number, to: number): CSSProperties => ({ left: `${from * 100}%`, width: `${(to - from) * 100}%` });

const liveryOfResult = (setup: Setup, result: Result): Result => (result === 'draw' ? result : liveryOf(setup, result));

function WinRate({ setup, result, count, of }: { setup: Setup; result: Result; count: number; of: number }): ReactNode {
  const interval = wilson(count, of);
  return (
    <li data-livery={liveryOfResult(setup, result)}>
      <div className="row">
        {result === 'draw' ? <b>Drawn</b> : <Plate livery={liveryOf(setup, result)}>{setup.sides[result].name}</Plate>}
        <small>{counted(count, result === 'draw' ? 'game' : 'win')}</small>
        <b className="lab-rate push">{percent(count / of)}</b>
        <small className="lab-range">{intervalText(interval)}</small>
      </div>
      <div className="lab-interval" aria-hidden>
        <i style={span(interval.low, interval.high)} />
        <b style={{ left: `${(count / of) * 100}%` }} />
      </div>
    </li>
  );
}

function Endings({ setup, games }: { setup: Setup; games: readonly LabGame[] }): ReactNode {
  return (
    <ul className="lab-endings">
      {(Object.keys(ENDINGS) as Ending[]).map((ending) => {
        const ended = games.filter((game) => endingOf(game) === ending);
        if (ended.length === 0) return null;
        return (
          <li key={ending}>
            {ENDINGS[ending]}
            <span>
              {RESULTS.map((result) => {
                const count = ended.filter((game) => resultOf(game) === result).length;
                const title = `${result === 'draw' ? 'Drawn' : `Won by ${setup.sides[result].name}`}: ${count}`;
                const style = { width: `${(count / games.length) * 100}%` };
                return (
                  count > 0 && <i key={result} data-livery={liveryOfResult(setup, result)} {...{ title, style }} />
                );
              })}
            </span>
            <b>{percent(ended.length / games.length)}</b>
          </li>
        );
      })}
    </ul>
  );
}

export function Findings({ setup, run }: { setup: Setup; run: RunShown | null }): ReactNode {
  if (!run || run.games.length === 0) {
    return (
      <section className="lab-findings paper" aria-label="Findings">
        <header>
          <small>{run?.status === 'running' ? 'The first games are being played' : 'No games yet'}</small>
          <h2>Is it a fair fight?</h2>
        </header>
        <p className="prose serif">{setup.summary}</p>
        <p className="ruled">
          The computer plays both sides, over and over. You will see how often each wins, what it costs them and where,
          and you can watch any game on the table.
        </p>
        <p>Give both sides the same player to judge the scenario itself. It takes some hundreds of games to be sure.</p>
      </section>
    );
  }
  const { games, trial, status } = run;
  const count = (result: Result): number => games.filter((game) => resultOf(game) === result).length;
  const wins = { ...bySide(count), draw: count('draw') };
  const { headline, detail } = findingOf(wins, namesOf(setup));
  const stalled = games.filter(({ stall }) => stall !== null);
  const turns = games.map((game) => game.turns);
  const turnsToBin = Math.ceil(setup.turns / MOST_TURN_BINS);
  const turnBins = Math.ceil(setup.turns / turnsToBin);
  return (
    <section className="lab-findings paper" aria-label="Findings">
      <header>
        <small>
          {status === 'running' && 'So far: '}
          {counted(games.length, 'game')}, {playerText(trial.players.a)} against {playerText(trial.players.b)}, seed{' '}
          {trial.seed}
        </small>
        <h2>{headline}</h2>
        <p>
          {detail}
          {trial.players.a !== trial.players.b && ' The players differ, so this judges them as well as the scenario.'}
        </p>
      </header>
      {stalled[0] && (
        <p className="fault">
          {counted(stalled.length, 'game')} stalled, and any that did not end counts as drawn. Game {stalled[0].game}:{' '}
          {stalled[0].stall}
        </p>
      )}
      <section className="ruled">
        <div className="between">
          <h3>Wins</h3>
          <small>with 95% intervals</small>
        </div>
        <ul className="lab-wins">
          {RESULTS.map((result) => (
            <WinRate key={result} {...{ setup, result }} count={wins[result]} of={games.length} />
          ))}
        </ul>
        <div className="lab-axis" aria-hidden>
          <span>0</span>
          <span>50%</span>
          <span>100%</span>
        </div>
      </section>
      <section className="ruled">
        <h3>How they ended</h3>
        <Endings {...{ setup, games }} />
      </section>
      <section className="ruled lab-charts">
        {SIDES.map((side) => {
          const losses = games.map((game) => game.losses[side]);
          return (
            <Histogram
              key={side}
              title={setup.sides[side].name}
              mean={`${percent(meanOf(losses))} lost`}
              meanAt={meanOf(losses)}
              livery={liveryOf(setup, side)}
              counts={histogram(losses, LOSS_BINS, (share) => Math.floor(share * LOSS_BINS))}
              binName={(bin) => `${(bin * 100) / LOSS_BINS}–${((bin + 1) * 100) / LOSS_BINS}%`}
              axis={['0', '50%', '100%']}
            />
          );
        })}
        <Histogram
          title="Length"
          mean={`${meanOf(turns).toFixed(1)} turns`}
          meanAt={(meanOf(turns) - 0.5) / (turnBins * turnsToBin)}
          livery="turns"
          counts={histogram(turns, turnBins, (turn) => Math.floor((turn - 1) / turnsToBin))}
          binName={(bin) => `${turnsToBin > 1 ? 'Up to turn' : 'Turn'} ${(bin + 1) * turnsToBin}`}
          axis={upTo(turnBins).map((bin) => `${(bin + 1) * turnsToBin}`)}
        />
      </section>
    </section>
  );
}
