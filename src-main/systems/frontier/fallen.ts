// K1.3: the names of those who fall, in a unit whose men are named.
import type { Victim } from '@shared/systems/frontier/reckonings';
import type { FrontierScenario } from '@shared/systems/frontier/scenario';
import type { Unit } from '@shared/systems/frontier/units';
import { byId, type State } from './state';

/** For an event: a name for each victim, in order. The unit has lost them, and the cost has yet to be counted. */
export function naming(
  scenario: FrontierScenario,
  state: State,
  unit: Unit,
  victims: readonly Victim[],
): { names?: string[] } {
  const command = scenario.forces[unit.side].find(({ id }) => id === unit.command);
  if (command?.kind === 'individuals') return {};
  const entry = command?.units.find(({ id }) => id === unit.id);
  const roll = entry?.roll;
  if (!command || !roll || victims.length === 0) return {};
  const staff = { commander: command.commander, sergeant: command.kind === 'company' ? command.sergeant : undefined };
  // F3.2: a command figure who has taken it over is its officer.
  const joined = byId(state.commands, unit.command).leaders.find(
    (leader) => leader.status === 'joined' && leader.joined === unit.id,
  );
  const leaders = {
    commander: staff.commander,
    'company-sergeant': staff.sergeant,
    officer: joined ? staff[joined.role] : entry.leader,
    sergeant: 'sergeant' in entry ? entry.sergeant : undefined,
  };
  let next = unit.enlisted + victims.filter((victim) => victim === 'enlisted').length;
  return {
    names: victims.map((victim) => (victim === 'enlisted' ? roll[--next] : leaders[victim]) ?? `the ${victim}`),
  };
}
