// Will to Fight's part in muster rolls and campaigns.
import type { Campaigning } from '@main/campaign/campaigning';
import { surnameOf } from '@shared/campaign/ranks';
import { least, nth, sum } from '@shared/lists';
import { mostHeavyIn } from '@shared/protocol/quick-battle';
import { isHeavy } from '@shared/systems/will-to-fight/tables';
import { leaderNameFor, namesFor } from '../generate/names';
import type { WillToFight } from '../state';
import { establishment, TROOPS } from './establishment';
import { fielding } from './fielding';

/** Tries for a name that no unit of the force has. */
const NAME_TRIES = 20;

export const campaigning: Campaigning<WillToFight> = {
  establishment,
  fielding,
  nameMan: leaderNameFor,

  /** W9.1: left to choose, it takes the troop that is furthest short of its usual share, and few heavy weapons. */
  rollUnit(luck, force, wanted) {
    const serving = force.units.filter(({ disbanded }) => !disbanded);
    const countOf = (kind: string): number => serving.filter((unit) => unit.kind === kind).length;
    const heavy = TROOPS.filter(({ troop }) => isHeavy(troop.weapon ?? null));
    const mayBeHeavy = sum(heavy.map(({ kind }) => countOf(kind))) < mostHeavyIn(serving.length + 1);
    const open = TROOPS.filter((each) =>
      wanted ? each.kind === wanted : each.army.uniform === force.template && (mayBeHeavy || !heavy.includes(each)),
    );
    const { kind, army, troop } =
      least(open, (each) => (countOf(each.kind) + 0.5) / each.troop.usual / luck.between(0.7, 1.3)) ?? nth(TROOPS, 0);
    const names = namesFor(
      luck,
      army.uniform,
      Array.from({ length: NAME_TRIES }, () => troop),
    );
    const name =
      names.find((tried) => force.units.every((unit) => unit.name !== tried)) ??
      `${troop.name} ${force.units.length + 1}`;
    const uniform = army.uniform === force.template ? force.uniform : army.uniform;
    return { kind, name, uniform, ratings: { grade: luck.pick(['inexperienced', 'trained', 'trained', 'veteran']) } };
  },

  /** A unit that goes by its leader's name takes that of the leader it was given. */
  nameUnit: ({ name }, leader) => name.replace(/^\S+(?=’s )/, surnameOf(leader)),
};
