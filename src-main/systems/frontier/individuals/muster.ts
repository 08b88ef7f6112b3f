// F8.1: a scenario's individuals, made into units.
import { groundOf } from '@shared/geometry/ground';
import type { Side } from '@shared/protocol/side';
import type { FrontierScenario, IndividualEntry, PartyEntry } from '@shared/systems/frontier/scenario';
import { BASE } from '@shared/systems/frontier/tables';
import type { Command, Unit } from '@shared/systems/frontier/units';
import { untried } from '../muster';
import { setDown } from '../placing';

/** F8.3: he starts loaded. */
export function musterIndividual(
  scenario: FrontierScenario,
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

/** F2.1: each has a card of his own. */
export const commandsOfParty = (side: Side, { units }: PartyEntry): Command[] =>
  units.map(({ id }) => ({ id, side, base: BASE.irregular, leaders: [] }));
