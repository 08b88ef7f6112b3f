// F1, F8.1: a scenario's entries as units.
import { groundOf } from '../../geometry/ground';
import type { Side } from '../../protocol/side';
import { setDown } from './placing';
import type { CommandEntry, FrontierScenario, IndividualEntry, PartyEntry, UnitEntry } from './scenario';
import { BASE, HORSE, USP_PER_ABILITY } from './tables';
import { figuresOf, type Unit } from './units';

export const isRegular = (entry: UnitEntry): boolean => 'men' in entry && entry.regulars !== undefined;

/** F1.4, F9.1 */
export function baseFor(entry: UnitEntry): number {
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

export function musterUnit(
  scenario: Pick<FrontierScenario, 'table'>,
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

/** F8.3: he starts loaded. */
export function musterIndividual(
  scenario: Pick<FrontierScenario, 'table'>,
  side: Side,
  party: PartyEntry,
  { id, at, facing, weapon, officer, native }: IndividualEntry,
  bravery: number,
): Unit {
  const unit: Unit = {
    id,
    side,
    command: id,
    kind: 'individual',
    base: BASE.irregular,
    nation: 'other',
    status: party.arrives ? 'to-arrive' : 'on-table',
    usp: 0,
    enlisted: 1,
    sergeant: false,
    officer: false,
    fullUsp: 0,
    fullFigures: 1,
    fullBows: 0,
    at: at ?? [0, 0],
    facing,
    formation: 'individual',
    ...untried(),
    man: { party: party.id, weapon, bravery, hits: 0, toLoad: 0, officer, native },
  };
  return at ? setDown(groundOf(scenario.table), unit, unit) : unit;
}
