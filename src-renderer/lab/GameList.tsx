// Every game of the run. Only the rows in view are drawn.
import { Play } from 'lucide-react';
import { useMemo, useRef, useState, type ReactNode } from 'react';
import { nth } from '@shared/lists';
import type { LabGame } from '@shared/protocol/lab-requests';
import { SIDES } from '@shared/protocol/side';
import { liveryOf } from '@shared/scenario/livery';
import type { Setup } from '@shared/scenario/scenario';
import { percent } from '@shared/wording';
import { useRows } from '../campaign/roll/use-rows';
import { Plate } from '../ui/Plate';
import { Chips } from './Chips';
import { sorted, type Filter, type Order } from './sifting';
import { decidingScore, endingOf, ENDINGS } from './words';

const ROW_REM = 1.75;

interface GameListProps {
  setup: Setup;
  /** Those that pass the filter, of `played`. */
  games: readonly LabGame[];
  played: number;
  filter: Filter;
  onFilter: (filter: Filter) => void;
  onWatch: (game: LabGame) => void;
}

function Cells({ setup, game }: { setup: Setup; game: LabGame }): ReactNode {
  const { verdict, turns, losses, stall } = game;
  const winner = verdict?.winner;
  const score = decidingScore(game);
  const ending = verdict?.by === 'break' ? `${winner ? 'Loser' : 'Both'} broke` : ENDINGS[endingOf(game)];
  return [
    game.game,
    winner ? <Plate livery={liveryOf(setup, winner)}>{setup.sides[winner].name}</Plate> : 'Drawn',
    stall === null ? ending : <em title={stall}>{ENDINGS.stalled}</em>,
    turns,
    score ? `${score.a} : ${score.b}` : '–',
    percent(losses.a),
    percent(losses.b),
  ].map((cell, column) => (
    <span key={column} role="cell">
      {cell}
    </span>
  ));
}

export function GameList({ setup, games, played, filter, onFilter, onWatch }: GameListProps): ReactNode {
  const [order, setOrder] = useState<Order>({ by: 'game', descending: false });
  const listed = useMemo(() => sorted(games, order), [games, order]);
  const scroller = useRef<HTMLDivElement>(null);
  const rows = useRows(scroller, listed.length, ROW_REM);

  const heads: { by: Order['by']; label: string; name?: string; livery?: string }[] = [
    { by: 'game', label: 'No.' },
    { by: 'winner', label: 'Winner' },
    { by: 'ending', label: 'Ending' },
    { by: 'turns', label: 'Turns' },
    { by: 'score', label: 'Score' },
    ...SIDES.map((by) => ({
      by,
      // A side's name would not fit, so its badge stands for it.
      label: 'Lost',
      name: `${setup.sides[by].name} losses`,
      livery: liveryOf(setup, by),
    })),
  ];
  return (
    <section className="lab-games paper" aria-label="Games">
      <header className="row">
        <h3>Games</h3>
        <Chips<Filter['result']>
          label="Winner"
          value={filter.result}
          options={[
            { value: 'all', label: 'All' },
            ...SIDES.map((side) => ({ value: side, label: setup.sides[side].name, livery: liveryOf(setup, side) })),
            { value: 'draw', label: 'Drawn' },
          ]}
          onChange={(result) => onFilter({ ...filter, result })}
        />
        <select
          aria-label="Ending"
          value={filter.ending}
          onChange={({ target }) => onFilter({ ...filter, ending: target.value as Filter['ending'] })}
        >
          <option value="all">Any ending</option>
          {Object.entries(ENDINGS)
            .filter(([ending]) => ending !== 'concession')
            .map(([ending, name]) => (
              <option key={ending} value={ending}>
                {name}
              </option>
            ))}
        </select>
      </header>
      <div role="table" aria-rowcount={listed.length + 1}>
        <div role="row" className="lab-heads">
          {heads.map(({ by, label, name, livery }) => (
            <span
              key={by}
              role="columnheader"
              aria-sort={order.by === by ? (order.descending ? 'descending' : 'ascending') : undefined}
            >
              <button
                type="button"
                title={name}
                aria-label={name && `${label}: ${name}`}
                data-livery={livery}
                onClick={() => setOrder({ by, descending: order.by === by && !order.descending })}
              >
                {label}
              </button>
            </span>
          ))}
        </div>
        <div ref={scroller} role="rowgroup">
          <div style={{ height: rows.getTotalSize() }}>
            {rows.getVirtualItems().map(({ index, start, size }) => {
              const game = nth(listed, index);
              return (
                <div
                  key={game.game}
                  role="row"
                  aria-rowindex={index + 2}
                  style={{ top: start, height: size }}
                  onClick={() => onWatch(game)}
                >
                  <Cells {...{ setup, game }} />
                  <span role="cell">
                    {/* Its click, from the keyboard too, is the row's. */}
                    <button type="button" className="link" aria-label={`Watch game ${game.game}`}>
                      <Play /> Watch
                    </button>
                  </span>
                </div>
              );
            })}
          </div>
          {listed.length === 0 && (
            <p role="row">
              <i role="cell">{played > 0 ? 'No game went that way.' : 'Each game is listed as it ends.'}</i>
            </p>
          )}
        </div>
      </div>
    </section>
  );
}
