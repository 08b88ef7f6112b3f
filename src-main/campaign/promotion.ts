// K2.4: filling vacancies.
import { commandKindOf, isDue, unitKindOf, type Post } from '@shared/campaign/establishment';
import { byPrecedence, holds, isBelow, lineUp } from '@shared/campaign/line-up';
import { levelOf, RANK_TABLE } from '@shared/campaign/ranks';
import type { Corrections, Named, Vacancy } from '@shared/campaign/returns';
import { isOnStrength, isPresent, type Force, type Man } from '@shared/campaign/roll';
import { nth } from '@shared/lists';
import { addCommand, enrol, hasRoom, rollSkill, unitsIn } from './raising';
import type { Sitting } from './sitting';

export const named = ({ id, name, rank }: Man): Named => ({ man: id, name, rank });

interface Opening {
  post: Post;
  of: string;
  place: Pick<Man, 'unit' | 'command'>;
  /** The units and staffs whose men may be called on. */
  sources: string[];
  /** If not, it goes only to one of the field and staff who has the rank already. */
  due: boolean;
}

/** Every leader's post, the highest first, so that one promotion can make way for the next. */
function postsOf({ establishment }: Sitting, force: Force): Opening[] {
  const onStaffs = force.commands.flatMap((command) => {
    const sources = unitsIn(force, command).map(({ id }) => id);
    const place = { unit: null, command: command.id };
    const { posts } = commandKindOf(establishment, command);
    return sources.length > 0
      ? posts.map((post) => ({
          post,
          of: command.name,
          place,
          sources: [command.id, ...sources],
          due: isDue(post, sources.length),
        }))
      : [];
  });
  const inUnits = force.units
    .filter(({ disbanded }) => !disbanded)
    .flatMap((unit) =>
      unitKindOf(establishment, unit).posts.map((post) => ({
        post,
        of: unit.name,
        place: { unit: unit.id, command: null },
        sources: [unit.id],
        due: true,
      })),
    );
  const levelOfPost = ({ post }: Opening): number => levelOf({ rank: post.ranks[0] });
  return [...onStaffs, ...inUnits].filter(({ post }) => post.leader).sort((a, b) => levelOfPost(b) - levelOfPost(a));
}

/** How many of the best are offered to the player. */
const SHORTLIST = 30;

/**
 * Fills each post that has no holder, present or mending. A man who already has the rank, and no post, comes first;
 * and then the next rank down, by skill and seniority. `chosen` overrules that.
 */
export function fillVacancies(sitting: Sitting, force: Force, chosen: Corrections['appointments'] = {}): Vacancy[] {
  const placeOf = ({ unit, command }: Pick<Man, 'unit' | 'command'>): string => unit ?? command ?? '';
  const byPlace = Map.groupBy(force.men, placeOf);
  const menOf = (place: string): Man[] => (byPlace.get(place) ?? []).filter((man) => placeOf(man) === place);
  const settled = new Set<Man>();
  const vacancies: Vacancy[] = [];
  for (const { post, of, place, sources, due } of postsOf(sitting, force)) {
    const here = placeOf(place);
    const holders = menOf(here).filter((man) => holds(post, man) && isOnStrength(man) && !settled.has(man));
    for (const man of holders.sort(byPrecedence).slice(0, post.count)) settled.add(man);
    for (let n = holders.length; n < post.count && sources.some((source) => menOf(source).some(isPresent)); n++) {
      const candidates = [
        ...sources.flatMap(menOf).filter((man) => due && (holds(post, man) || isBelow(post, man))),
        ...menOf('').filter((man) => holds(post, man)),
      ]
        .filter((man) => isPresent(man) && !settled.has(man))
        .sort((a, b) => Number(holds(post, b)) - Number(holds(post, a)) || byPrecedence(a, b));
      if (!due && candidates.length === 0) break;
      const id = `${here}/${post.id}/${n}`;
      const man =
        chosen[id] === null ? undefined : (candidates.find((tried) => tried.id === chosen[id]) ?? candidates[0]);
      const rank = man && holds(post, man) ? man.rank : post.ranks[0];
      vacancies.push({
        id,
        title: post.title,
        of,
        rank,
        appointed: man ? named(man) : null,
        candidates: candidates.slice(0, SHORTLIST).map(named),
      });
      if (!man) continue;
      const made = rank === man.rank ? 'Appointed' : `Promoted ${RANK_TABLE[rank].name.toLowerCase()}, to be`;
      sitting.note(force, `${made} ${post.title.toLowerCase()} of ${of}.`, { man: man.id });
      if (place.unit) sitting.note(force, `${man.name} becomes its ${post.title.toLowerCase()}.`, { unit: place.unit });
      if (placeOf(man) !== here) byPlace.set(here, [...menOf(here), man]);
      Object.assign(man, place, { rank, skill: man.skill ?? rollSkill(sitting.luck) });
      settled.add(man);
    }
  }
  return vacancies;
}

/** K1.1: where the roll counts no men there is no one to promote, so a unit that has lost its leader is sent another. */
export function sendLeaders(sitting: Sitting, force: Force): void {
  const { establishment } = sitting;
  const led = new Set(force.men.filter(isOnStrength).map(({ unit }) => unit));
  const leaderless = force.units.filter(({ id, disbanded }) => !establishment.countsMen && !disbanded && !led.has(id));
  enrol(
    sitting,
    force,
    leaderless.map((unit) => ({ unit: unit.id, rank: nth(unitKindOf(establishment, unit).posts, 0).ranks[0] })),
  );
}

/** Puts each loose unit into a command, and gives every unit and command its leaders. Returns the vacancies that it found. */
export function appointLeaders(sitting: Sitting, force: Force): Vacancy[] {
  let open = force.commands.filter((command) => hasRoom(sitting, force, command));
  for (const unit of force.units) {
    const kind = unitKindOf(sitting.establishment, unit).command;
    if (kind === null || unit.command !== null || unit.disbanded) continue;
    const command = open.find((tried) => tried.kind === kind) ?? addCommand(sitting, force, kind);
    unit.command = command.id;
    sitting.note(force, `Joins ${command.name}.`, { unit: unit.id });
    open = [...new Set([...open, command])].filter((tried) => hasRoom(sitting, force, tried));
  }
  sendLeaders(sitting, force);
  return fillVacancies(sitting, force);
}

/** Those who hold or act in a leader's post of a unit. */
export function leadersOf({ establishment }: Sitting, force: Force): Map<string, Man[]> {
  const { units } = lineUp(establishment, force);
  return new Map(
    force.units.map((unit) => [
      unit.id,
      unitKindOf(establishment, unit).posts.flatMap(({ id, leader }) =>
        leader ? (units[unit.id]?.holders[id] ?? []) : [],
      ),
    ]),
  );
}
