// The armies that a side may draw on, and their templates.
import { unitKindOf, type Establishment, type Template as Army } from '@shared/campaign/establishment';
import { least, nth } from '@shared/lists';
import { enemyOf, type Side } from '@shared/protocol/side';
import type { Scenario } from '@shared/scenario/scenario';
import { arsenalOf } from '../../systems/arsenals';
import type { Template } from './arsenal';
import { forceOf, unitsOf } from './order';

/** One for each uniform. */
export function armiesOf(draft: Scenario, { templates }: Establishment): Army[] {
  const { lists } = arsenalOf(draft);
  const paired = lists?.choices.find(({ id }) => id === lists.of(draft))?.armies;
  return templates.filter(
    (army) => templates.find(({ uniform }) => uniform === army.uniform) === army && (paired?.includes(army.id) ?? true),
  );
}

/** That of most of its troops; or of its flag; or the usual enemy of the other side's. */
export function likelyArmy(draft: Scenario, armies: readonly Army[], side: Side): Army {
  function known(whose: Side): Army | undefined {
    const worn = forceOf(draft, whose).flatMap((command) =>
      unitsOf(arsenalOf(draft), command).map(({ uniform = command.uniform }) => uniform),
    );
    const { flag } = draft.sides[whose];
    const commonest = least(
      armies.filter(({ uniform }) => worn.includes(uniform)),
      ({ uniform }) => -worn.filter((each) => each === uniform).length,
    );
    return commonest ?? armies.find((army) => flag && army.flag === flag);
  }
  const foe = known(enemyOf(side)) ?? (side === 'b' ? armies[0] : undefined);
  return known(side) ?? armies.find(({ id }) => id === foe?.enemy) ?? nth(armies, 0);
}

export const templatesOf = (draft: Scenario, establishment: Establishment, { kinds }: Army): Template[] =>
  arsenalOf(draft).templates?.filter(({ kind }) => kinds.includes(kind)) ??
  kinds.map((kind) => ({ name: unitKindOf(establishment, { kind }).name, kind, units: 1 }));
