// Each side's dice against what was expected, on a band of the normal spread.
import { useMemo, type CSSProperties, type ReactNode } from 'react';
import { clamp } from '@shared/geometry/point';
import { sum } from '@shared/lists';
import type { BattleView, LogEntry } from '@shared/protocol/battle';
import { SIDES } from '@shared/protocol/side';
import { liveryOf } from '@shared/scenario/livery';
import type { Setup } from '@shared/scenario/scenario';
import { counted, signed } from '@shared/wording';
import { Plate } from '../ui/Plate';
import { figuresText, luckOf, type FaceCount, type SideLuck, type Standing } from './luck';
import './luck.css';

/** The standard deviations from the middle of a band to its end. */
const REACH = 3.5;

function Band({ z, few, dice }: Standing): ReactNode {
  const said = `${signed(Math.round(z * 10) / 10)} standard deviations, from ${counted(dice, 'die', 'dice')}${few ? ': too few to judge' : ''}`;
  return (
    <span className="band" role="img" aria-label={said} title={said} style={{ '--reach': REACH } as CSSProperties}>
      {dice > 0 && <i data-few={few} style={{ '--z': clamp(z, -REACH, REACH) } as CSSProperties} />}
    </span>
  );
}

function Faces({ faces, counts, even, spread }: FaceCount): ReactNode {
  const top = Math.max(...counts, even + 2 * spread);
  const share = { '--even': even / top, '--spread': (2 * spread) / top } as CSSProperties;
  return (
    <figure className="faces" style={share}>
      <figcaption>
        <b>d{faces}</b>{' '}
        <small>
          {counted(sum(counts), 'die', 'dice')}: an even share is {Math.round(even * 10) / 10}
          {faces === 100 && ' in each ten'}
        </small>
      </figcaption>
      <ol>
        {counts.map((count, bin) => (
          <li key={bin} style={{ '--count': count / top } as CSSProperties}>
            <b>{count}</b>
            <span />
            <small>{faces === 100 ? `${bin * 10 + 1}–\n${bin * 10 + 10}` : bin + 1}</small>
          </li>
        ))}
      </ol>
    </figure>
  );
}

function Particulars({ kinds, faces }: SideLuck): ReactNode {
  return (
    <>
      {kinds.map((kind) => (
        <div key={kind.name} className="reading">
          <span>
            {kind.name} {kind.good === 'low' && <small>(low is good)</small>}
            <small className="figures">{figuresText(kind)}</small>
          </span>
          <Band {...kind} />
        </div>
      ))}
      {faces.map((count) => (
        <Faces key={count.faces} {...count} />
      ))}
    </>
  );
}

/** `partial` is for one side's view. */
function Key({ partial }: { partial: boolean }): ReactNode {
  return (
    <small className="key">
      Fair dice put the mark <i /> in the dark band two times in three, and within the pale one 19 times in 20.
      {partial && ' Only the dice that this side saw are counted.'}
    </small>
  );
}

interface LuckPanelProps {
  setup: Setup;
  view: BattleView;
  log: readonly LogEntry[];
  /** The particulars start unfolded. */
  open?: boolean;
}

export function LuckPanel({ setup, view, log, open }: LuckPanelProps): ReactNode {
  const { sides, summary } = useMemo(() => luckOf(setup, log, view), [setup, log, view]);
  const plates = SIDES.map((side) => ({
    side,
    plate: <Plate livery={liveryOf(setup, side)}>{setup.sides[side].name}</Plate>,
  }));
  return (
    <section className="luck" aria-label="Luck">
      <h3>The luck of the dice</h3>
      <p>{summary}</p>
      <div className="reading" aria-hidden>
        <span />
        <small className="between">
          <span>unlucky</span>
          <span>lucky</span>
        </small>
      </div>
      {plates.map(({ side, plate }) => (
        <div key={side} className="overall reading">
          {plate}
          <Band {...sides[side]} />
          <span>
            <b>{sides[side].verdict}.</b> <small>{sides[side].detail}</small>
          </span>
        </div>
      ))}
      <Key partial={view.viewer !== 'open'} />
      <details open={open}>
        <summary>Each kind of roll, and each face</summary>
        {plates.map(({ side, plate }) => (
          <section key={side} className="ruled" aria-label={setup.sides[side].name}>
            <div className="between">
              {plate}
              {sides[side].kinds.some(({ few }) => few) && (
                <small>
                  <i data-few /> too few dice to judge
                </small>
              )}
            </div>
            <Particulars {...sides[side]} />
          </section>
        ))}
        <small className="ruled key">Among many lines, expect one outside the pale band.</small>
      </details>
    </section>
  );
}
