// W9.1: the army list that a draft is written for, and changing it for another.
import { least, nth } from '@shared/lists';
import { bySide, SIDES, type Side } from '@shared/protocol/side';
import type { Scenario } from '@shared/scenario/scenario';
import { ARMY_LISTS, type ArmyList, type Troop } from '@shared/systems/will-to-fight/lists';
import type { UnitEntry, WillToFightScenario } from '@shared/systems/will-to-fight/scenario';
import { isHeavy } from '@shared/systems/will-to-fight/tables';
import { capitalised } from '@shared/wording';
import type { Copy } from '../../editor/chapter';
import type { Namer } from '../../editor/forces/names';

const forcesOf = (draft: Scenario): WillToFightScenario['forces'] => (draft as WillToFightScenario).forces;

/** A file names no list. Its uniforms tell, or else its flags. */
function armyListOf(draft: Scenario): ArmyList {
  const worn = SIDES.map((side) => forcesOf(draft)[side][0]?.uniform);
  const flown = SIDES.map((side) => draft.sides[side].flag);
  const likeness = ({ armies }: ArmyList): number =>
    3 * armies.filter(({ uniform }) => worn.includes(uniform)).length +
    armies.filter(({ flag }) => flown.includes(flag)).length;
  return least(ARMY_LISTS, (list) => -likeness(list)) ?? nth(ARMY_LISTS, 0);
}

export const listOf = (draft: Scenario): string => armyListOf(draft).id;

/** W5.2: leaves it with a weapon, shots and a limber only as its type allows. */
export function suitType(unit: UnitEntry): void {
  const served = unit.type === 'artillery' || unit.type === 'tank';
  if (served && !unit.weapon) unit.weapon = unit.type === 'tank' ? 'tank' : 'artillery';
  if (!served && isHeavy(unit.weapon ?? null)) delete unit.weapon;
  if (!isHeavy(unit.weapon ?? null)) delete unit.shots;
  if (unit.type !== 'artillery') delete unit.limbered;
}

const isMounted = ({ type }: Pick<Troop, 'type'>): boolean =>
  type === 'cavalry' || type === 'mounted-infantry' || type === 'tank';

const unlikeness = (unit: UnitEntry, troop: Troop): number =>
  4 * Number(troop.type !== unit.type) +
  2 * Number(isMounted(troop) !== isMounted(unit)) +
  Number(troop.weapon !== unit.weapon);

/** Which of a list's two armies each side is. */
function armiesIn(draft: Scenario, { armies }: ArmyList): Record<Side, number> {
  const is = (side: Side, army: number): boolean => {
    const [first] = forcesOf(draft)[side];
    return first ? first.uniform === nth(armies, army).uniform : draft.sides[side].flag === nth(armies, army).flag;
  };
  const swapped = is('a', 1) || (!is('a', 0) && is('b', 0));
  return bySide((side) => Number(swapped === (side === 'a')));
}

/** Each unit keeps its place, grade and leader, and becomes the troop of its new army that is most like it. */
export function changeList(copy: Copy, id: string, namer: Namer): void {
  const [from, to] = [armyListOf(copy), ARMY_LISTS.find((list) => list.id === id)];
  if (!to || to === from) return;
  const armies = armiesIn(copy, from);
  for (const side of SIDES) {
    const { name, flag, uniform, troops } = nth(to.armies, armies[side]);
    const own = copy.sides[side];
    own.flag = flag;
    if (own.name === nth(from.armies, armies[side]).name) own.name = name;
    for (const unit of forcesOf(copy)[side]) {
      const troop = least(troops, (tried) => unlikeness(unit, tried)) ?? nth(troops, 0);
      const called = capitalised(nth(troop.name.split(' '), -1));
      Object.assign(unit, { uniform, type: troop.type, name: namer.afterLeader(`’s ${called}`, uniform) });
      if (troop.weapon) unit.weapon = troop.weapon;
      else delete unit.weapon;
      suitType(unit);
    }
  }
}
