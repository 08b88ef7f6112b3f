// K2.1, K2.2: what a finished battle did to the men who marched.
import type { Toll } from '@main/campaign/march-contract';
import type { March } from '@shared/campaign/campaign';
import { FATAL_HITS, isIndividual } from '@shared/systems/frontier/individuals';
import type { Unit } from '@shared/systems/frontier/units';
import { byId, type State } from '../state';

/** Those left standing in a unit that was destroyed, or that is making for home (F3.2), are stragglers. */
const isScattered = ({ status, leaderlessSince }: Unit): boolean =>
  status === 'destroyed' || (status === 'on-table' && leaderlessSince !== null);

export function tollOf(state: State, march: March): Toll {
  const toll: Toll = { hit: [], stragglers: [], prisoners: [], fled: [], surrendered: [], left: [] };
  for (const { place, holders } of march.units) {
    const unit = byId(state.units, place);
    const { officer = [], sergeant = [], enlisted = [], man: lone = [] } = holders;
    const takenOver = byId(state.commands, unit.command).leaders.some(({ joined }) => joined === place);
    const hit = [
      ...(unit.officer && !takenOver ? [] : officer),
      ...(unit.sergeant ? [] : sergeant),
      ...enlisted.slice(unit.enlisted),
      ...(isIndividual(unit) && unit.man.hits >= FATAL_HITS ? lone : []),
    ];
    toll.hit.push(...hit);
    if (isScattered(unit))
      toll.stragglers.push(...[...officer, ...sergeant, ...enlisted, ...lone].filter((man) => !hit.includes(man)));
    if (unit.status === 'fled' || unit.status === 'surrendered' || unit.status === 'left')
      toll[unit.status].push(place);
  }
  for (const { place, holders } of march.commands) {
    for (const { role, status, joined } of byId(state.commands, place).leaders) {
      const men = holders[role] ?? [];
      // A command figure who has taken over a platoon shares its fate.
      const led = joined === null ? null : byId(state.units, joined).status;
      if (status === 'dead') toll.hit.push(...men);
      else if (led === 'surrendered') toll.prisoners.push(...men);
      else if (led === 'fled' || led === 'destroyed') toll.stragglers.push(...men);
    }
  }
  return toll;
}
