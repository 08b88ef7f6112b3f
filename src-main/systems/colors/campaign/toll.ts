// K2.1, K2.2: what a finished battle did to the men who marched.
import type { Toll } from '@main/campaign/march-contract';
import type { March } from '@shared/campaign/campaign';
import { commandKindOf, unitKindOf } from '@shared/campaign/establishment';
import { nth } from '@shared/lists';
import type { Leader } from '@shared/systems/colors/units';
import type { State } from '../state';
import { KINDS, leadersIn } from './companies';
import { establishment } from './establishment';

const COMMANDS = { foot: 'regiment', horse: 'cavalry', gun: 'battery' };

export function tollOf({ companies, officers }: State, march: March): Toll {
  const toll: Toll = { hit: [], stragglers: [], prisoners: [], fled: [], surrendered: [], left: [] };
  function tell(man: string, leader: Leader | undefined): void {
    if (leader?.status === 'hit') toll.hit.push(man);
    if (leader?.status === 'captured') toll.prisoners.push(man);
  }
  for (const { place, holders } of march.units) {
    const company = companies.find(({ id }) => id === place);
    if (!company) continue;
    const { arm, status, hit, straggled } = company;
    const { enlisted = [] } = holders;
    const leaders = leadersIn(unitKindOf(establishment, { kind: KINDS[arm] }).posts, holders);
    leaders.forEach((man, i) => tell(man, company.leaders[i]));
    toll.hit.push(...hit.map((man) => nth(enlisted, man)));
    toll.stragglers.push(...straggled.map((man) => nth(enlisted, man)));
    // The leaders of a company that has no men left find their own way back.
    if (status === 'destroyed')
      toll.stragglers.push(...leaders.filter((_, i) => company.leaders[i]?.status === 'present'));
    if (status === 'lost-on-the-road') toll.stragglers.push(...leaders, ...enlisted);
    if (status === 'routed' || status === 'fled') toll.fled.push(place);
    if (status === 'surrendered' || status === 'left') toll[status].push(place);
  }
  for (const { place, holders } of march.commands) {
    const arm = companies.find(({ regiment }) => regiment === place)?.arm ?? 'foot';
    leadersIn(commandKindOf(establishment, { kind: COMMANDS[arm] }).posts, holders).forEach((man, i) =>
      tell(
        man,
        officers.find(({ id }) => id === `${place}:${i}`),
      ),
    );
  }
  return toll;
}
