import type { ReactNode } from 'react';
import type { BattleView } from '@shared/protocol/battle';
import { SIDES, type Side } from '@shared/protocol/side';
import type { Setup } from '@shared/scenario/scenario';
import { midSentence } from '@shared/wording';
import { termsOf } from '../systems/objectives';
import { faceOf } from '../systems/registry';
import { ReturnTable } from './ReturnTable';

const LIST = new Intl.ListFormat('en-GB');

/** The terms of victory; and, for a side, its orders and its force. */
export function Briefing({
  setup,
  view,
  side,
  withoutForce,
}: {
  setup: Setup;
  view: BattleView | null;
  side: Side | null;
  withoutForce?: boolean;
}): ReactNode {
  const face = faceOf(setup.system);
  const alike = Map.groupBy(setup.objectives, (objective) => {
    const scouts = view?.scouted[objective.id];
    return `${termsOf(objective, setup, face.losses)}${Array.isArray(scouts) && scouts.length > 0 ? ' It has been seen.' : ''}`;
  });
  return (
    <>
      {side && setup.sides[side].briefing.trim() !== '' && (
        <section>
          <h3>Your orders</h3>
          <p className="prose">{setup.sides[side].briefing}</p>
        </section>
      )}
      <section>
        <h3>How it is won</h3>
        <ul className="terms">
          {[...alike].map(([terms, objectives]) => (
            <li key={terms}>
              <b>
                {midSentence(
                  `${objectives.length > 1 ? 'Each of ' : ''}${LIST.format(objectives.map(({ name }) => name))}:`,
                )}
              </b>{' '}
              {terms}
            </li>
          ))}
          <li>
            {setup.objectives.length > 0
              ? `The higher score after turn ${setup.turns} wins, unless a side breaks first.`
              : `It is a draw if neither side breaks by the end of turn ${setup.turns}.`}
          </li>
          {SIDES.map((each) => (
            <li key={each}>
              <b>{setup.sides[each].name}:</b>{' '}
              {face.losses.breaking(setup.sides[each].breaksAt, view?.losses[each] ?? null)}
            </li>
          ))}
        </ul>
      </section>
      {side && view && !withoutForce && (
        <section>
          <h3>Your force</h3>
          <ReturnTable
            lines={face.returnOf(view, side)}
            columns={[face.losses.strength]}
            countsOf={({ remaining }) => [remaining]}
          />
        </section>
      )}
    </>
  );
}
