// Beside the table: whose turn and phase it is, the activations left, the event cards, and troops off the table.
import type { ReactNode } from 'react';
import { upTo } from '@shared/lists';
import type { LogEntry } from '@shared/protocol/battle';
import { SIDES, type Side } from '@shared/protocol/side';
import { liveryOf } from '@shared/scenario/livery';
import type { EventOf, WillToFightEvent } from '@shared/systems/will-to-fight/events';
import type { Activations, Bound, Phase, WillToFightView } from '@shared/systems/will-to-fight/view';
import { capitalised } from '@shared/wording';
import { Die } from '../../ui/Die';
import { Plate } from '../../ui/Plate';
import { RuleLink } from '../../ui/Sums';
import type { SideboardProps } from '../face';
import { EventCard } from './EventCard';
import './will-to-fight.css';

const PHASES: Phase[] = ['charges', 'movement', 'shooting'];

const USES: [keyof Activations, string][] = [
  ['full', 'Any order'],
  ['move', 'Move only'],
  ['shoot', 'Shoot only'],
];

/** The last thing that a side rolled or drew as a turn of its began. */
const lastOf = <Type extends 'activation' | 'random-event'>(log: readonly LogEntry[], side: Side, ...types: Type[]) =>
  log
    .map(({ event }) => event as WillToFightEvent)
    .findLast(
      (event): event is EventOf<Type> =>
        'side' in event && event.side === side && types.some((type) => type === event.type),
    );

/** What only the side whose turn it is knows of it. */
interface Own {
  left: Activations;
  /** A charge could be declared, or has been. If not, play is as good as at its moves. */
  charging: boolean;
}

function Turn({ bound, die, own }: { bound: Bound; die?: number; own?: Own }): ReactNode {
  const now = PHASES.indexOf(bound.phase === 'charges' && own?.charging === false ? 'movement' : bound.phase);
  const left = own?.left;
  return (
    <>
      <ol className="phases" aria-label="Phases">
        {PHASES.map((phase, n) => (
          <li key={phase} className={n < now ? 'past' : undefined} aria-current={n === now ? 'step' : undefined}>
            {capitalised(phase)}
          </li>
        ))}
      </ol>
      <div className="between activation">
        <b>Activation</b>
        {die !== undefined && <Die faces={6} value={die} />}
      </div>
      {USES.filter(([use]) => bound.activations[use] > 0).map(([use, label]) => (
        <div key={use} className={`activations ${use}`}>
          <small className="between">
            {label} <b>{left ? `${left[use]} left` : bound.activations[use]}</b>
          </small>
          {upTo(bound.activations[use]).map((n) => (
            <i key={n} className={left && n >= left[use] ? 'spent' : undefined} />
          ))}
        </div>
      ))}
    </>
  );
}

export function Sideboard(props: SideboardProps & { own?: Own; children?: ReactNode }): ReactNode {
  const { setup, log, own, children } = props;
  const { bound, effects } = props.view as WillToFightView;
  const cards = SIDES.flatMap((side) => {
    const last = lastOf(log, side, 'activation', 'random-event');
    return last?.type === 'random-event' ? [last] : [];
  });
  return (
    <div className="sideboard">
      {bound && (
        <section className="paper" aria-label="This turn">
          <Plate livery={liveryOf(setup, bound.side)}>{setup.sides[bound.side].name}</Plate>
          <Turn bound={bound} die={lastOf(log, bound.side, 'activation')?.die} own={own} />
        </section>
      )}
      {setup.switches.randomEvents && props.view.turn > 0 && !props.view.verdict && (
        <section className="events" aria-label="Random events">
          {cards.map((card) => (
            <EventCard key={card.side} {...{ setup, card }} state={effects[card.side] ? 'In force' : 'Spent'} />
          ))}
          {cards.length === 0 && (
            <>
              <div className="playing-card back" />
              <small>
                A 6 on the event die draws a card <RuleLink rule="W2.2" />
              </small>
            </>
          )}
        </section>
      )}
      {children}
    </div>
  );
}
