// K1.3: who takes the field, and in which place.
import { commandKindOf, isDue, mostIn, unitKindOf, type Establishment, type Post } from './establishment';
import { levelOf } from './ranks';
import { isMending, isPresent, type Force, type Man, type Unit } from './roll';

export interface Places {
  /** By post. */
  holders: Record<string, Man[]>;
  /** Those who stand in for a leader who is wounded or sick, or is himself standing in. */
  acting: Man[];
  /** The leaders' posts that no one holds or acts in. */
  vacant: Post[];
  /** Men present who have no place: a unit's replacements. */
  spare: Man[];
}

export interface LineUp {
  units: Record<string, Places>;
  commands: Record<string, Places>;
}

/** K2.4: by rank, then skill, then seniority. */
export const byPrecedence = (a: Man, b: Man): number =>
  levelOf(b) - levelOf(a) || (b.skill ?? -1) - (a.skill ?? -1) || a.seniority - b.seniority;

/** Of two with the same rank, the senior keeps the post. */
const bySeniority = (a: Man, b: Man): number => levelOf(b) - levelOf(a) || a.seniority - b.seniority;

export const holds = (post: Post, man: Man): boolean => post.ranks.includes(man.rank);

export const isBelow = (post: Post, man: Man): boolean => levelOf(man) < levelOf({ rank: post.ranks[0] });

/** Takes its men out of `pool`. Stand-ins come from `understudies`, which may be other pools. */
function fillLeaders(posts: readonly Post[], own: readonly Man[], pool: Man[], understudies: Man[][]): Places {
  const places: Places = { holders: {}, acting: [], vacant: [], spare: pool };
  const leading = posts.filter(({ leader }) => leader);
  for (const post of leading) {
    const holders = pool
      .filter((man) => holds(post, man))
      .sort(bySeniority)
      .slice(0, mostIn(post));
    for (const man of holders) pool.splice(pool.indexOf(man), 1);
    places.holders[post.id] = holders;
    let away = own.filter((man) => (isMending(man) || places.acting.includes(man)) && holds(post, man)).length;
    if (post.optional && holders.length + away < post.count) places.vacant.push(post);
    if (post.optional) continue;
    while (holders.length < post.count && away-- > 0) {
      const [standIn] = understudies
        .flat()
        .filter((man) => isBelow(post, man))
        .sort(byPrecedence);
      const from = standIn && understudies.find((men) => men.includes(standIn));
      if (!standIn || !from) break;
      from.splice(from.indexOf(standIn), 1);
      holders.push(standIn);
      places.acting.push(standIn);
    }
    if (holders.length < post.count) places.vacant.push(post);
  }
  return places;
}

/** The ranks are filled in order of the roll. A spare leader stands in them only if no one else can. */
function fillRanks(posts: readonly Post[], places: Places): void {
  for (const post of posts.filter(({ leader }) => !leader)) {
    places.spare.sort((a, b) => Number(holds(post, b)) - Number(holds(post, a)) || bySeniority(a, b));
    places.holders[post.id] = places.spare.splice(0, mostIn(post));
  }
}

export function lineUp(establishment: Establishment, { commands, units, men }: Force): LineUp {
  const byPlace = Map.groupBy(men, ({ unit, command }) => unit ?? command);
  const menOf = (id: string): Man[] => byPlace.get(id) ?? [];
  const line: LineUp = { units: {}, commands: {} };
  const serving = units.filter(({ disbanded }) => !disbanded);
  for (const unit of serving) {
    const pool = menOf(unit.id).filter(isPresent);
    line.units[unit.id] = fillLeaders(unitKindOf(establishment, unit).posts, menOf(unit.id), pool, [pool]);
  }
  const byCommand = Map.groupBy(serving, ({ command }) => command);
  for (const command of commands) {
    const pool = menOf(command.id).filter(isPresent);
    // A unit keeps its own leaders, so a stand-in on the staff comes from the staff or from the ranks.
    const members = byCommand.get(command.id) ?? [];
    const ranks = members.flatMap(({ id }) => (line.units[id] ? [line.units[id].spare] : []));
    const staff = fillLeaders(commandKindOf(establishment, command).posts, menOf(command.id), pool, [pool, ...ranks]);
    line.commands[command.id] = { ...staff, vacant: staff.vacant.filter((post) => isDue(post, members.length)) };
  }
  for (const unit of serving) {
    const places = line.units[unit.id];
    if (places) fillRanks(unitKindOf(establishment, unit).posts, places);
  }
  return line;
}

export const marchersIn = (places: Places | undefined): Man[] => Object.values(places?.holders ?? {}).flat();

const wantIn = (places: Places | undefined): string | undefined =>
  places?.vacant.find(({ optional }) => !optional)?.title.toLowerCase();

/** Why a unit cannot march, as a sentence, or null if it can. */
export function hindranceOf(establishment: Establishment, force: Force, line: LineUp, unit: Unit): string | null {
  const places = line.units[unit.id];
  const kind = unitKindOf(establishment, unit);
  if (!places) return `${unit.name} has been disbanded.`;
  if (marchersIn(places).length === 0) return `${unit.name} has no one present.`;
  const wanted = wantIn(places);
  if (wanted) return `${unit.name} has no ${wanted}.`;
  if (kind.posts.some(({ id, leader }) => !leader && places.holders[id]?.length === 0))
    return `${unit.name} has no one in its ranks.`;
  if (kind.command === null) return null;
  const command = force.commands.find(({ id }) => id === unit.command);
  if (!command)
    return `${unit.name} belongs to no ${commandKindOf(establishment, { kind: kind.command }).name.toLowerCase()}.`;
  const vacant = wantIn(line.commands[command.id]);
  return vacant ? `${command.name} has no ${vacant}.` : null;
}
