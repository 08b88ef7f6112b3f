// C1: companies, formed into regiments with their officers.
import type { Luck } from '@main/scenarios/map/luck';
import type { Rank } from '@shared/campaign/ranks';
import { least, nth, upTo } from '@shared/lists';
import type { Side } from '@shared/protocol/side';
import type { CompanyEntry, LeaderEntry, RegimentEntry } from '@shared/systems/colors/scenario';
import { ARMS, LETTERS, type Arm } from '@shared/systems/colors/tables';
import { lineWidthOf } from './deployment';
import { namer, regimentName } from './names';
import type { Enlisted, Uniform } from './troops';

const COMPANY: Rank[] = ['captain', 'first-lieutenant', 'first-sergeant', 'sergeant'];
const FIELD_AND_STAFF: Rank[] = ['colonel', 'lieutenant-colonel', 'major', 'adjutant', 'sergeant-major'];

/** A few companies are a detachment, under a lesser officer. */
function staffFor(arm: Arm, companies: number): Rank[] {
  if (arm === 'gun' || companies === 1) return [];
  return companies > 5 ? FIELD_AND_STAFF : companies > 3 ? ['lieutenant-colonel', 'major', 'adjutant'] : ['major'];
}

const MOST: Record<Arm, number> = { foot: LETTERS.length, horse: LETTERS.length, gun: 6 };

/** Full regiments, and then the rest; but smaller ones where the last would be a scrap, or a line would not fit. */
function divided(companies: Enlisted[], most: number, frontage: number): Enlisted[][] {
  const rest = companies.length % most;
  const size = rest === 0 || rest > most / 2 ? most : Math.ceil(companies.length / Math.ceil(companies.length / most));
  const parts = upTo(Math.ceil(companies.length / size)).map((i) => companies.slice(i * size, (i + 1) * size));
  return most === 1 || parts.every((part) => lineWidthOf(part) <= frontage)
    ? parts
    : divided(companies, most - 1, frontage);
}

export const commonest = <T>(values: readonly T[]): T =>
  least(values, (value) => -values.filter((other) => other === value).length) ?? nth(values, 0);

/** The foot first. None has a place yet, and none is wider than `frontage`. */
export function regimentsOf(
  luck: Luck,
  side: Side,
  uniform: Uniform,
  force: Enlisted[],
  frontage: number,
): RegimentEntry[] {
  const newName = namer(luck, uniform);
  const leaders = (ranks: Rank[]): LeaderEntry[] => ranks.map((rank) => ({ name: newName(), rank }));
  const taken = new Set<string>();
  function nameOf(arm: Arm): string {
    const name =
      arm === 'gun'
        ? `${nth(newName().split(' '), -1)}’s Battery`
        : arm === 'horse'
          ? `${regimentName(luck, uniform, 9)} Cavalry`
          : regimentName(luck, uniform);
    if (taken.has(name)) return nameOf(arm);
    taken.add(name);
    return name;
  }
  const bodies = ARMS.flatMap((arm) =>
    divided(
      force.filter((unit) => unit.arm === arm),
      MOST[arm],
      frontage,
    ),
  );
  return bodies.map((members, r) => {
    const [id, { arm }] = [`${side}${r + 1}`, nth(members, 0)];
    const [grade, weapon] = [
      commonest(members.map((unit) => unit.grade)),
      commonest(members.map((unit) => unit.weapon)),
    ];
    const companies = members.map((unit, c): CompanyEntry => ({
      id: `${id}-${arm === 'gun' ? c + 1 : nth(LETTERS, c).toLowerCase()}`,
      ...(arm === 'gun' && { letter: `${c + 1}`, name: `No. ${c + 1} gun` }),
      ...(arm === 'horse' && { name: `Troop ${nth(LETTERS, c)}`, independent: members.length === 1 }),
      arm,
      men: unit.men,
      leaders: leaders(arm !== 'gun' ? COMPANY : [c % 2 === 0 ? 'first-lieutenant' : 'sergeant', 'corporal']),
      ...(unit.grade !== grade && { grade: unit.grade }),
      ...(unit.weapon !== weapon && { weapon: unit.weapon }),
    }));
    const staff = leaders(staffFor(arm, members.length));
    return { id, name: nameOf(arm), uniform, grade, weapon, staff, companies, facing: 0, formation: 'line' };
  });
}
