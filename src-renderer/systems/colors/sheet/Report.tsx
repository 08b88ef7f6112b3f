// The head of the sheet: what the last turn cost, or this one so far.
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { SIDES } from '@shared/protocol/side';
import { reportedTurn, tollOf } from '../report';
import type { Writing } from './palette';

export function Report({ writing: { pad, desk } }: { writing: Writing }): ReactNode {
  const log = useStore(pad.session.store, (state) => state.log);
  const { view, setup, seat } = desk;
  const turn = reportedTurn(view);
  if (turn < 1) return null;
  const tolls = SIDES.toSorted((a, b) => Number(b === seat) - Number(a === seat)).map((side) => ({
    side,
    name: setup.sides[side].name,
    ...tollOf(view, log, turn, side),
  }));
  const eventful = tolls.filter(({ news }) => news.length > 0);
  const headline = (
    <>
      <b>{turn === view.turn ? 'This turn so far' : 'Last turn'}:</b>{' '}
      {tolls.some(({ lost }) => lost > 0)
        ? `${tolls.map(({ side, lost }) => `${side === seat ? 'we' : 'the enemy'} lost ${lost || 'none'}`).join(', and ')}.`
        : 'no losses on either side.'}
    </>
  );
  return (
    <div className="report" role="group" aria-label="Report">
      {eventful.length === 0 ? (
        headline
      ) : (
        <details key={turn} open>
          <summary onMouseDown={(event) => event.preventDefault()}>{headline}</summary>
          {eventful.map(({ side, name, news }) => (
            <p key={side} className={side === seat ? 'ours' : undefined}>
              <b>{name}:</b> {news.join(' ')}
            </p>
          ))}
        </details>
      )}
    </div>
  );
}
