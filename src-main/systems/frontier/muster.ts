// F1: a scenario's forces, made into units.
import type { Dice } from '@main/engine/dice';
import { sum } from '@shared/lists';
import { SIDES, type Side } from '@shared/protocol/side';
import type { CommandEntry, ForceEntry, FrontierScenario, UnitEntry } from '@shared/systems/frontier/scenario';
import type { Command, LeaderRole } from '@shared/systems/frontier/units';
import { baseFor, isRegular } from '@shared/systems/frontier/muster';

export { musterUnit, untried } from '@shared/systems/frontier/muster';

export const forceEntriesOf = ({ forces }: FrontierScenario): { side: Side; entry: ForceEntry }[] =>
  SIDES.flatMap((side) => forces[side].map((entry) => ({ side, entry })));

/** F1.2: 2d6 − 1, with +1 for European-trained line infantry. */
export function rollAbility(
  dice: Dice,
  side: Side,
  entry: UnitEntry,
): { dice: number[]; bonus: number; ability: number } {
  const rolled = dice.roll({ side, purpose: 'ability', faces: 6, count: 2 });
  const bonus = isRegular(entry) ? 1 : 0;
  return { dice: rolled, bonus, ability: sum(rolled) - 1 + bonus };
}

/** F1.1 */
export function musterCommand(side: Side, entry: CommandEntry): Command {
  const roles: LeaderRole[] = entry.kind === 'company' ? ['commander', 'sergeant'] : ['commander'];
  return {
    id: entry.id,
    side,
    base: Math.min(...entry.units.map(baseFor)),
    leaders: roles.map((role) => ({ role, status: 'present', joined: null, at: null, facing: 0 })),
  };
}
