// K1.3: a roll's companies and men, as a scenario lists them.
import type { Column, Holders } from '@main/campaign/march-contract';
import { LONGEST_NAME } from '@shared/campaign/edits';
import { commandKindOf, unitKindOf, type Post } from '@shared/campaign/establishment';
import type { Command, Man, Unit } from '@shared/campaign/roll';
import type { CompanyEntry, LeaderEntry } from '@shared/systems/colors/scenario';
import { ARMS, GRADES, LETTERS, SMALL_ARMS, type Arm } from '@shared/systems/colors/tables';
import type { Enlisted } from '../generate/troops';
import { establishment } from './establishment';

export const KINDS: Record<Arm, string> = { foot: 'company', horse: 'troop', gun: 'gun' };

export const enlistedOf = ({ kind, ratings }: Unit, { enlisted = [] }: Holders): Enlisted => ({
  arm: ARMS.find((arm) => KINDS[arm] === kind) ?? 'foot',
  grade: GRADES.find((grade) => grade === ratings.grade) ?? 'veteran',
  weapon: SMALL_ARMS.find((weapon) => weapon === ratings.weapon) ?? 'pistol',
  men: enlisted.length,
});

/** The order in which a scenario lists a unit's leaders or a command's staff, and a battle knows them. */
export const leadersIn = <T>(posts: readonly Post[], holders: Record<string, T[]>): T[] =>
  posts.flatMap(({ id, leader }) => (leader ? (holders[id] ?? []) : []));

const leaderEntry = ({ name, rank, skill }: Man): LeaderEntry => ({
  name: name.slice(0, LONGEST_NAME),
  rank,
  skill: skill ?? undefined,
});

/** C8.2: whoever is the adjutant is known as that, whatever his commission. */
export const staffOf = (command: Command, holders: Holders): LeaderEntry[] =>
  leadersIn(commandKindOf(establishment, command).posts, holders).map((man) =>
    leaderEntry(man === holders.adjutant?.[0] ? { ...man, rank: 'adjutant' } : man),
  );

/** "D", "Co. D", "Company D (2)", "No. 3 gun". */
const LETTERED = /^(?:(?:company|co\.?|troop|no\.)\s*)?([a-z]|\d{1,3})(?: gun| \(\d+\))?$/i;

const placeInLine = ({ letter }: CompanyEntry): number => {
  const place = LETTERS.findIndex((each) => each === letter);
  return place < 0 ? LETTERS.length : place;
};

/** C1.1: from the right. One whose name has no letter, or that of another, takes the first that is free. */
export function companiesOf(units: Column['units']): CompanyEntry[] {
  const own = units.map(({ unit }) => LETTERED.exec(unit.name)?.[1]?.toUpperCase());
  const free = LETTERS.filter((letter) => !own.includes(letter));
  return units
    .map(({ place, unit, holders }, i): CompanyEntry => {
      const letter = own[i] && own.indexOf(own[i]) === i ? own[i] : free.shift();
      const bare = unit.name.toUpperCase() === own[i];
      return {
        id: place,
        letter,
        name: bare
          ? `${unitKindOf(establishment, unit).name} ${unit.name.toUpperCase()}`
          : unit.name.replace(/^(\w+ [A-Z]) \(\d+\)$/, '$1'),
        ...enlistedOf(unit, holders),
        names: holders.enlisted?.map(({ name }) => name.slice(0, LONGEST_NAME)),
        leaders: leadersIn(unitKindOf(establishment, unit).posts, holders).map(leaderEntry),
        ...(unit.ratings.independent === true && { independent: true }),
      };
    })
    .sort((a, b) => placeInLine(a) - placeInLine(b));
}
