// K1.4: a roll's regiments, put into a scenario's places.
import type { Column } from '@main/campaign/march-contract';
import { roleOf, type Engagement } from '@main/quick-battle/rules';
import { nth } from '@shared/lists';
import type { Place } from '@shared/protocol/march-requests';
import { bySide, SIDES, type Side } from '@shared/protocol/side';
import type { ColorsScenario, CompanyEntry, RegimentEntry } from '@shared/systems/colors/scenario';
import { LETTERS, UNIFORMS } from '@shared/systems/colors/tables';
import { deploy } from '../generate/deployment';
import { commonest } from '../generate/regiments';
import { companiesOf, KINDS, staffOf } from './companies';
import { findStandingRoom } from './standing-room';

function dutyOf({ duty, formation }: CompanyEntry): string {
  const task = duty ?? (formation === 'skirmish' ? 'skirmishers' : null);
  return task ? ` (${task})` : '';
}

export const placesOf = ({ forces }: ColorsScenario, side: Side): Place[] =>
  forces[side].flatMap(({ id: group, name: regiment, companies, arrives = null }) =>
    companies.map((company, i) => {
      const name = `${company.name ?? `Company ${company.letter ?? nth(LETTERS, i)}`}${dutyOf(company)}`;
      return {
        id: company.id,
        name: forces[side].length > 1 ? `${name}, ${regiment}` : name,
        kinds: [KINDS[company.arm]],
        group,
        arrives,
      };
    }),
  );

const regimentOf = (
  { place, command, holders }: Column['commands'][number],
  members: Column['units'],
  companies: CompanyEntry[],
): RegimentEntry => ({
  id: place,
  name: command.name,
  uniform: UNIFORMS.find((uniform) => uniform === nth(members, 0).unit.uniform) ?? 'union',
  grade: commonest(companies.flatMap(({ grade }) => grade ?? [])),
  weapon: commonest(companies.flatMap(({ weapon }) => weapon ?? [])),
  staff: staffOf(command, holders),
  companies,
  facing: 0,
  formation: 'line',
});

/** A company gives its grade and weapon only where they are not its regiment's. */
export const forceOf = ({ commands, units }: Column): RegimentEntry[] =>
  commands.map((posted) => {
    const members = units.filter(({ unit }) => unit.command === posted.command.id);
    const regiment = regimentOf(posted, members, companiesOf(members));
    for (const company of regiment.companies) {
      if (company.grade === regiment.grade) delete company.grade;
      if (company.weapon === regiment.weapon) delete company.weapon;
    }
    return regiment;
  });

/** A regiment stays whole, and stands where most of its places are. A company takes over a detached post of its own arm. */
function regimentsOf(written: readonly RegimentEntry[], column: Column): RegimentEntry[] {
  const places = new Map(
    written.flatMap((regiment) => regiment.companies.map((entry) => [entry.id, { entry, regiment }])),
  );
  return column.commands.map((posted) => {
    const members = column.units.filter(({ unit }) => unit.command === posted.command.id);
    const model = commonest(members.flatMap(({ place }) => places.get(place)?.regiment ?? []));
    const { at = nth(model.companies, 0).at, facing, formation, split, arrives } = model;
    const companies = companiesOf(members).map((company): CompanyEntry => {
      const place = places.get(company.id);
      if (place?.entry.arm !== company.arm) return company;
      const { entry, regiment } = place;
      const armed = { ...company, dismounted: entry.dismounted, canister: entry.canister };
      if (!entry.at || Boolean(regiment.arrives) !== Boolean(arrives)) return armed;
      const { formation: own, interval, duty } = entry;
      const independent = company.independent ?? entry.independent;
      return {
        ...armed,
        at: entry.at,
        facing: entry.facing ?? regiment.facing,
        formation: own,
        interval,
        duty,
        independent,
      };
    });
    return { ...regimentOf(posted, members, companies), at, facing, formation, split, arrives };
  });
}

export function field(written: ColorsScenario, columns: Record<Side, Column>, engagement?: Engagement): ColorsScenario {
  const forces = bySide((side) => regimentsOf(written.forces[side], columns[side]));
  if (engagement) for (const side of SIDES) deploy(engagement.field, roleOf(engagement, side), forces[side]);
  return findStandingRoom({ ...written, forces });
}
