// S6.2: a melee's pairs and their dice, held over the table.
import type { ReactNode } from 'react';
import type { EventOf } from '@shared/systems/squads/events';
import type { Duel } from '@shared/systems/squads/reckonings';
import { Die } from '../../ui/Die';
import { duelText, meleeResult } from './combat-lines';

export function Pairs({ event }: { event: EventOf<'melee'> }): ReactNode {
  const { squad, target, melee, duels } = event;
  const cell = (duel: Duel, pair: number, role: 'attacker' | 'defender'): ReactNode => {
    const hand = role === 'attacker' ? 0 : 1;
    return (
      <td className={duel.loser === role ? 'trouble' : undefined}>
        <Die faces={10} value={duel.dice[hand]} /> × {melee[role].values[pair]} = <b>{duel.scores[hand]}</b>
        {duel.loser === role && ` · ${duelText(duel)}`}
      </td>
    );
  };
  return (
    <table className="pairs paper" aria-label="Melee">
      <thead>
        <tr>
          <th>{squad.name}</th>
          <th>{target.name}</th>
        </tr>
      </thead>
      <tbody>
        {duels.map((duel, pair) => (
          <tr key={pair}>
            {cell(duel, pair, 'attacker')}
            {cell(duel, pair, 'defender')}
          </tr>
        ))}
        <tr>
          <td colSpan={2}>
            <b>{meleeResult(event)}</b>
          </td>
        </tr>
      </tbody>
    </table>
  );
}
