import type { CSSProperties, ReactNode } from 'react';
import type { BattleView } from '@shared/protocol/battle';
import type { Side } from '@shared/protocol/side';
import { liveryOf } from '@shared/scenario/livery';
import type { Setup } from '@shared/scenario/scenario';
import { counted } from '@shared/wording';
import { Plate } from '../../ui/Plate';
import { floorOf, levelOf, LOSSES } from './morale';

/** A side is in danger with no more than this share of its margin left. */
const WAVERING = 1 / 4;

/** W8.1: a side's level, on a track that is marked where it withdraws. */
export function MoraleTrack({ setup, view, side }: { setup: Setup; view: BattleView; side: Side }): ReactNode {
  const losses = view.losses[side];
  const { name, breaksAt } = setup.sides[side];
  const [level, floor] = [levelOf(losses), floorOf(losses)];
  const top = Math.max(level, losses.of, 1);
  const marks = { '--level': `${(100 * level) / top}%`, '--floor': `${(100 * floor) / top}%` } as CSSProperties;
  return (
    <div className="force" title={`${name}: ${LOSSES.breaking(breaksAt, losses)}`}>
      <Plate livery={liveryOf(setup, side)}>
        <span>{name}</span>
        {setup.objectives.length > 0 && <small>{counted(view.score[side], 'pt')}</small>}
      </Plate>
      <div className={level - floor <= losses.breaksAt * WAVERING ? 'wavering' : undefined}>
        <small className="between">
          <span>
            Morale <b>{level}</b>
          </span>
          <span>{level > floor ? `breaks at ${floor}` : 'broken'}</span>
        </small>
        <div
          className="track"
          style={marks}
          role="meter"
          aria-label={`${name}: force morale`}
          aria-valuemin={0}
          aria-valuemax={top}
          aria-valuenow={level}
        />
      </div>
    </div>
  );
}
