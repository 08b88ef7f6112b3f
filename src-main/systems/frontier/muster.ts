// F1: a scenario's forces, made into units.
import type { Dice } from '@main/engine/dice';
import { groundOf } from '@shared/geometry/ground';
import { sum } from '@shared/lists';
import { SIDES, type Side } from '@shared/protocol/side';
import type { CommandEntry, ForceEntry, FrontierScenario, UnitEntry } from '@shared/systems/frontier/scenario';
import { BASE, HORSE, USP_PER_ABILITY } from '@shared/systems/frontier/tables';
import { figuresOf, type Command, type LeaderRole, type Unit } from '@shared/systems/frontier/units';
import { setDown } from './placing';

export const forceEntriesOf = ({ forces }: FrontierScenario): { side: Side; entry: ForceEntry }[] =>
  SIDES.flatMap((side) => forces[side].map((entry) => ({ side, entry })));

const isRegular = (entry: UnitEntry): boolean => 'men' in entry && entry.regulars !== undefined;

/** F1.4, F9.1 */
function baseFor(entry: UnitEntry): number {
  if ('men' in entry && entry.arm === 'horse') return HORSE.base;
  return isRegular(entry) ? BASE.regular : BASE.irregular;
}

/** What holds of any troops before their battle. */
export const untried = (): Pick<
  Unit,
  | 'indoors'
  | 'narrowedTo'
  | 'revealed'
  | 'firedOnTurn'
  | 'lastIps'
  | 'lostIps'
  | 'nextCard'
  | 'leaderlessSince'
  | 'attackedBy'
> => ({
  indoors: null,
  narrowedTo: null,
  revealed: false,
  firedOnTurn: null,
  lastIps: null,
  lostIps: 0,
  nextCard: null,
  leaderlessSince: null,
  attackedBy: [],
});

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

export function musterUnit(
  scenario: FrontierScenario,
  side: Side,
  command: CommandEntry,
  entry: UnitEntry,
  ability: number,
): Unit {
  const platoon = 'men' in entry;
  const strength = {
    usp: ability * USP_PER_ABILITY,
    enlisted: platoon ? entry.men : entry.warriors,
    sergeant: platoon && entry.arm !== 'gun',
    officer: true,
  };
  const unit: Unit = {
    id: entry.id,
    side,
    command: command.id,
    kind: platoon ? 'platoon' : 'war-party',
    base: baseFor(entry),
    nation: (platoon ? entry.regulars : undefined) ?? 'other',
    status: command.arrives ? 'to-arrive' : 'on-table',
    ...strength,
    fullUsp: strength.usp,
    fullFigures: figuresOf(strength),
    fullBows: platoon ? 0 : entry.bows,
    at: entry.at ?? [0, 0],
    facing: entry.facing,
    formation: platoon ? entry.formation : 'war-party',
    ...untried(),
    ...(platoon && entry.arm === 'horse' && { arm: 'horse', mounted: !entry.dismounted }),
    ...(platoon && entry.arm === 'gun' && { arm: 'gun', formation: 'gun' }),
  };
  return entry.at ? setDown(groundOf(scenario.table), unit, unit) : unit;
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
