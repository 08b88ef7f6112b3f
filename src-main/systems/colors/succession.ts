// C10.4: the senior survivor replaces a fallen commander.
import { commanderOf, isOnField, seniorOf, type Leader } from '@shared/systems/colors/units';
import { isInPlay, regimentalCommanderOf } from '@shared/systems/colors/muster';
import type { Context, State } from './state';

const successorOf = (leader: Leader | null | undefined): Pick<Leader, 'name' | 'rank' | 'skill'> | null =>
  leader ? { name: leader.name, rank: leader.rank, skill: leader.skill } : null;

export function replaceCommanders(context: Context, state: State): void {
  for (const company of state.companies.filter(isOnField)) {
    if (company.commander === null || commanderOf(company)) continue;
    const senior = seniorOf(company.leaders);
    company.commander = senior ? company.leaders.indexOf(senior) : null;
    context.emit({ type: 'succession', unit: company.id, successor: successorOf(senior) });
  }
  for (const regiment of state.regiments) {
    const officers = state.officers.filter((officer) => officer.regiment === regiment.id);
    const companies = state.companies.filter((company) => company.regiment === regiment.id);
    const commander = regimentalCommanderOf(officers, companies);
    if (commander === regiment.commander) continue;
    regiment.commander = commander;
    const officer = officers.find(({ id }) => id === commander);
    const company = companies.find(({ id }) => id === commander);
    // C1.2: whoever commands the regiment rides.
    if (officer) officer.mounted = true;
    if (!companies.some(isInPlay)) continue;
    context.emit({
      type: 'succession',
      unit: regiment.id,
      successor: successorOf(officer ?? (company && commanderOf(company))),
    });
  }
}
