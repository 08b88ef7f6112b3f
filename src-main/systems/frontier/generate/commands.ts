// F1.1, F8: units, paired into companies and war bands, and set out with a party of any individuals.
import type { z } from 'zod';
import { namesFor, type Name } from '@main/backwoods/names';
import type { Engagement } from '@main/quick-battle/rules';
import type { Role } from '@main/scenarios/map/battlefield';
import type { Luck } from '@main/scenarios/map/luck';
import { quartermaster, ranksIn } from '@main/scenarios/map/posts';
import type { Pose } from '@shared/geometry/point';
import { nth, upTo } from '@shared/lists';
import type { frontierScenarioSchema } from '@shared/systems/frontier/scenario';
import type { Arm } from '@shared/systems/frontier/tables';
import type { Lone } from './individuals';
import type { Body, Enlisted } from './troops';
import { armyOf } from './wars';

type Force = z.input<typeof frontierScenarioSchema>['forces']['a'];

/** F1.4: a line of five 1″ bases, and a war party's four ranks. */
export const ROOM = { frontage: 5.3, depth: 4.3 };

const MOST_IN_A_PARTY = 20;

/** The defender's first commands stand at the objectives, and the rest behind them. */
function postsOf({ field }: Engagement, role: Role, count: number): Pose[] {
  const camp = field.camps[role];
  if (role === 'attacker') return ranksIn(camp, count, ROOM);
  const held = field.sites.flatMap(({ posts }) => posts).slice(0, count);
  return [...held, ...ranksIn(camp, count - held.length, ROOM, Math.min(16, camp.depth - ROOM.depth))];
}

const isArm = (body: Body): body is Arm => body === 'horse' || body === 'gun';

/** What a unit of a company is called, after its captain and its own leader. */
function styleOf(body: Body, captain: Name, leader: Name, first: boolean): { name: string; leader: string } {
  if (body === 'gun') return { name: `${leader.short}’s Gun`, leader: `Sgt. ${leader.full}` };
  if (body === 'horse')
    return { name: `${leader.short}’s Troop`, leader: `${first ? 'Lieut.' : 'Cornet'} ${leader.full}` };
  return {
    name: `${captain.short}’s ${first ? '1st' : '2nd'}`,
    leader: `${first ? 'Lieut.' : 'Ensign'} ${leader.full}`,
  };
}

export function commandsOf(luck: Luck, engagement: Engagement, role: Role, force: Enlisted[], lone: Lone[]): Force {
  const { field, late, sides } = engagement;
  const army = armyOf(engagement, role);
  const nameOf = namesFor(luck, army);
  const count = Math.ceil(force.length / 2);
  const arrives = late?.role === role && count > 1 ? late.arrives : null;
  const present = arrives ? 2 * (count - 1) : force.length;
  const camp = field.camps[role];
  const manned = postsOf(engagement, role, present + lone.length);
  const posts = [...manned.slice(0, present), ...ranksIn(camp, force.length - present, ROOM, camp.depth - ROOM.depth)];
  const place = quartermaster(field, role, ROOM);
  let named = count;
  const commands = upTo(count).map((c): Force[number] => {
    const id = `${sides[role]}${c + 1}`;
    const commander = nameOf(c);
    const coming = c === count - 1 ? arrives : null;
    const command = { id, ...(coming && { arrives: coming }) };
    const members = force.slice(c * 2, c * 2 + 2).map(({ body, troops, ability, men, bows }, u) => ({
      body,
      troops,
      men,
      bows,
      leader: nameOf(named++),
      entry: {
        id: `${id}-${u + 1}`,
        uniform: troops.uniform,
        ability,
        ...(!(coming && 'card' in coming) && place(nth(posts, c * 2 + u), false, isArm(body))),
      },
    }));
    if (army.kind === 'war-band') {
      const units = members.map(({ entry, leader, men, bows }) => ({
        ...entry,
        name: `${leader.full}’s party`,
        leader: leader.full,
        warriors: men,
        bows,
      }));
      return { kind: 'war-band', ...command, name: `${commander.short}’s Band`, commander: commander.full, units };
    }
    return {
      kind: 'company',
      ...command,
      name: `${commander.short}’s Company`,
      commander: `Capt. ${commander.full}`,
      sergeant: `Sgt. ${nameOf(named++).full}`,
      units: members.map(({ entry, body, leader, men, troops: { regulars } }, u) => ({
        ...entry,
        ...styleOf(body, commander, leader, u === 0),
        men,
        ...(regulars && { regulars }),
        ...(isArm(body) && { arm: body }),
      })),
    };
  });
  const men = lone.map((man, n) => ({
    id: `${sides[role]}-scout-${n + 1}`,
    name: nameOf(named++).full,
    uniform: nth(army.troops, -1).uniform,
    native: army.kind === 'war-band',
    ...man,
    ...place(nth(manned, present + n), false),
  }));
  const parties = upTo(Math.ceil(men.length / MOST_IN_A_PARTY)).map((n) => ({
    kind: 'individuals' as const,
    id: `${sides[role]}-scouts-${n + 1}`,
    name: 'The scouts',
    units: men.slice(n * MOST_IN_A_PARTY, (n + 1) * MOST_IN_A_PARTY),
  }));
  return [...commands, ...parties];
}
