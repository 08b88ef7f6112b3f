import type { ReactNode } from 'react';
import { upTo } from '@shared/lists';
import type { BattleView } from '@shared/protocol/battle';
import { SIDES } from '@shared/protocol/side';
import { liveryOf } from '@shared/scenario/livery';
import type { Setup } from '@shared/scenario/scenario';
import { faceOf } from '../../systems/registry';
import { Plate } from '../../ui/Plate';
import { TopBar } from '../../ui/TopBar';
import './battle.css';

const MOST_TURN_PIPS = 20;

export function BattleBar({ setup, view, status }: { setup: Setup; view: BattleView; status: string }): ReactNode {
  const face = faceOf(setup.system);
  const moment = face.momentOf(view);
  return (
    <TopBar title={setup.title} date={setup.date}>
      <div>
        <b>{view.turn === 0 ? 'Deployment' : `Turn ${view.turn} of ${setup.turns}`}</b>
        <span className="turns" aria-hidden>
          {upTo(setup.turns > MOST_TURN_PIPS ? 0 : setup.turns).map((n) => (
            <i key={n} className={n + 1 < view.turn ? 'past' : n + 1 === view.turn ? 'now' : ''} />
          ))}
        </span>
      </div>
      {moment && (
        <div>
          <small className="roomy">{moment.label}</small>
          <span className="card">{moment.name}</span>
          <small>{moment.detail}</small>
        </div>
      )}
      <div className="status">
        <b>{status}</b>
      </div>
      <div className="score push">
        {!face.Standing && !face.strengthOf && <small className="roomy">Score</small>}
        {SIDES.map((side) => {
          if (face.Standing) return <face.Standing key={side} {...{ setup, view, side }} />;
          const { lost, breaksAt } = view.losses[side];
          const strength = face.strengthOf?.(view, side);
          const losses = `${setup.sides[side].name}: ${face.losses.breaking(setup.sides[side].breaksAt, view.losses[side])}`;
          return (
            <span key={side} title={losses}>
              <Plate livery={liveryOf(setup, side)}>
                {setup.sides[side].name} {strength && <span className="figure strength">{strength} </span>}
                <span className="figure" title="Score">
                  {view.score[side]}
                  {face.strengthOf && (view.score[side] === 1 ? ' pt' : ' pts')}
                </span>
                <meter aria-label={losses} max={breaksAt} value={breaksAt - lost} />
              </Plate>
            </span>
          );
        })}
      </div>
    </TopBar>
  );
}
