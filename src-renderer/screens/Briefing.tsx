import type { ReactNode } from 'react';
import type { BattleView } from '@shared/protocol/battle';
import { SIDES, type Side } from '@shared/protocol/side';
import type { Setup } from '@shared/scenario/scenario';
import { percent } from '@shared/wording';
import { termsOf } from '../systems/objectives';
import { faceOf } from '../systems/registry';

function breakingOf(setup: Setup, view: BattleView | null, side: Side): string {
  if (!view) return `withdraws on losing ${percent(setup.sides[side].breaksAt)} of its figures.`;
  const { lost, of, breaksAt } = view.losses[side];
  return `withdraws on losing ${breaksAt} of its ${of} figures${lost > 0 ? `, and has lost ${lost}` : ''}.`;
}

/** The terms of victory; and, for a side, its orders and its force. */
export function Briefing({
  setup,
  view,
  side,
}: {
  setup: Setup;
  view: BattleView | null;
  side: Side | null;
}): ReactNode {
  return (
    <>
      {side && (
        <section>
          <h3>Your orders</h3>
          <p className="prose">{setup.sides[side].briefing}</p>
        </section>
      )}
      <section>
        <h3>How it is won</h3>
        <ul className="terms">
          {setup.objectives.map((objective) => (
            <li key={objective.id}>
              <b>{objective.name}:</b> {termsOf(objective, setup)}
              {Array.isArray(view?.scouted[objective.id]) &&
                view.scouted[objective.id]?.length !== 0 &&
                ' It has been seen.'}
            </li>
          ))}
          <li>The higher score after turn {setup.turns} wins, unless a side breaks first.</li>
          {SIDES.map((each) => (
            <li key={each}>
              <b>{setup.sides[each].name}:</b> {breakingOf(setup, view, each)}
            </li>
          ))}
        </ul>
      </section>
      {side && view && (
        <section>
          <h3>Your force</h3>
          <table className="return">
            <tbody>
              {faceOf(setup.system)
                .returnOf(view, side)
                .map(({ name, remaining, state }, index) => (
                  <tr key={index}>
                    <td>{name}</td>
                    <td className="count">{remaining}</td>
                    <td className="state">{state}</td>
                  </tr>
                ))}
            </tbody>
          </table>
        </section>
      )}
    </>
  );
}
