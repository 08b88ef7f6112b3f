// Where men fell, over the painted table.
import { useDeferredValue, useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { sum } from '@shared/lists';
import type { LabGame } from '@shared/protocol/lab-requests';
import { bySide, SIDES, type Side } from '@shared/protocol/side';
import { liveryOf } from '@shared/scenario/livery';
import type { Setup } from '@shared/scenario/scenario';
import { counted } from '@shared/wording';
import { faceOf } from '../systems/registry';
import { useDeviceSize } from '../table/hooks';
import { usePalette } from '../table/palette';
import { Thumbnail } from '../table/Thumbnail';
import { Plate } from '../ui/Plate';
import { Chips } from './Chips';
import { BANDS, fieldOf, paintHeat, peakOf, RAMPS } from './heat';
import { ObjectiveMarks } from './ObjectiveMarks';

const MOST_PIXELS_WIDE = 1400;
/** The legend counts the losses of so many games, since one game's are small fractions. */
const PER_GAMES = 100;

const figure = (value: number): string => `${Number(value.toPrecision(value < 1 ? 1 : 2))}`;

interface FallsMapProps {
  setup: Setup;
  /** Those that the list shows, of `played`. */
  games: readonly LabGame[];
  played: number;
  /** It is behind a game, and need not be painted. */
  away: boolean;
}

export function FallsMap(props: FallsMapProps): ReactNode {
  const { setup, played, away } = props;
  const { table } = setup;
  const games = useDeferredValue(props.games);
  const [shown, setShown] = useState<Side | 'both'>('both');
  const sides = SIDES.filter((side) => shown === 'both' || shown === side);
  const canvas = useRef<HTMLCanvasElement>(null);
  const ramps = RAMPS[usePalette()];
  const room = useDeviceSize(canvas);
  /** The table's width, in the screen's own pixels. */
  const across = room ? Math.min(room.width, (room.height * table.width) / table.height) : 0;
  const { fields, peak, lost } = useMemo(() => {
    const falls = bySide((side) => games.flatMap((game) => game.falls[side]));
    // Liveries are swapped or not, so a livery's side is found as a side's livery is.
    const byLivery = bySide((livery) => {
      const side = liveryOf(setup, livery);
      return fieldOf(shown === 'both' || shown === side ? falls[side] : [], setup.table);
    });
    return { fields: byLivery, peak: peakOf(byLivery), lost: bySide((side) => sum(falls[side].map(([, , n]) => n))) };
  }, [games, setup, shown]);

  useEffect(() => {
    const g = canvas.current?.getContext('2d');
    if (!g || across === 0 || away) return;
    const width = Math.ceil(Math.min(MOST_PIXELS_WIDE, across));
    const height = Math.ceil((width * table.height) / table.width);
    Object.assign(g.canvas, { width, height });
    const image = g.createImageData(width, height);
    paintHeat(image, fields, peak, ramps);
    g.putImageData(image, 0, 0);
  }, [fields, peak, across, table, away, ramps]);

  // W8.1
  const morale = faceOf(setup.system).losses.strength === 'Morale';
  const title = morale ? 'Where morale was lost' : 'Where men fell';
  const each = (side: Side): string => (lost[side] / Math.max(1, games.length)).toFixed(1);
  return (
    <main className="lab-map" aria-label={title}>
      <header className="row">
        <h2>{title}</h2>
        {games.length < played && <small>in the {counted(games.length, 'game')} listed</small>}
        <Chips<Side | 'both'>
          label="Whose losses"
          value={shown}
          options={[
            { value: 'both', label: 'Both' },
            ...SIDES.map((side) => ({ value: side, label: setup.sides[side].name, livery: liveryOf(setup, side) })),
          ]}
          onChange={setShown}
        />
      </header>
      <div className="lab-table" data-heated={games.length > 0}>
        <Thumbnail table={table} />
        <canvas
          ref={canvas}
          role="img"
          aria-label={`${title}: ${sides.map((s) => setup.sides[s].name).join(' and ')}`}
        />
        <ObjectiveMarks setup={setup} scale={across / window.devicePixelRatio / table.width} />
      </div>
      <footer>
        {peak === 0 && (
          <small>{games.length > 0 ? 'No losses in these games.' : 'Each side’s losses will show here.'}</small>
        )}
        {peak > 0 &&
          sides.map((side) => (
            <div key={side} className="lab-key">
              <span className="row">
                <Plate livery={liveryOf(setup, side)}>{setup.sides[side].name}</Plate>
                <small>{each(side)} a game</small>
              </span>
              <ol aria-label="Legend">
                {ramps[liveryOf(setup, side)].map((colour, band) => (
                  <li key={band} style={{ borderColor: `rgb(${colour.join()})` }}>
                    {figure(((BANDS[band] ?? 0) * peak * PER_GAMES) / games.length)}
                  </li>
                ))}
              </ol>
            </div>
          ))}
        {peak > 0 && (
          <small className="lab-unit">
            {morale ? 'Points' : 'Men'} a square inch, as a rate per {PER_GAMES} games
          </small>
        )}
      </footer>
    </main>
  );
}
