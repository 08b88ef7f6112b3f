// F1.1: units, paired into companies and war bands, and set out.
import type { z } from 'zod';
import type { Engagement } from '@main/quick-battle/rules';
import type { Role } from '@main/scenarios/map/battlefield';
import type { Luck } from '@main/scenarios/map/luck';
import { quartermaster, ranksIn } from '@main/scenarios/map/posts';
import type { Pose } from '@shared/geometry/point';
import { nth, upTo } from '@shared/lists';
import type { frontierScenarioSchema } from '@shared/systems/frontier/scenario';
import { namesFor } from '@main/backwoods/names';
import type { Enlisted } from './troops';
import { armyOf } from './wars';

type Force = z.input<typeof frontierScenarioSchema>['forces']['a'];

/** F1.4: a line of five 1″ bases, and a war party's four ranks. */
export const ROOM = { frontage: 5.3, depth: 4.3 };

/** The defender's first commands stand at the objectives, and the rest behind them. */
function postsOf({ field }: Engagement, role: Role, count: number): Pose[] {
  const camp = field.camps[role];
  if (role === 'attacker') return ranksIn(camp, count, ROOM);
  const held = field.sites.flatMap(({ posts }) => posts).slice(0, count);
  return [...held, ...ranksIn(camp, count - held.length, ROOM, Math.min(16, camp.depth - ROOM.depth))];
}

export function commandsOf(luck: Luck, engagement: Engagement, role: Role, force: Enlisted[]): Force {
  const { field, late, sides } = engagement;
  const army = armyOf(engagement, role);
  const nameOf = namesFor(luck, army);
  const count = Math.ceil(force.length / 2);
  const arrives = late?.role === role && count > 1 ? late.arrives : null;
  const present = arrives ? 2 * (count - 1) : force.length;
  const camp = field.camps[role];
  const posts = [
    ...postsOf(engagement, role, present),
    ...ranksIn(camp, force.length - present, ROOM, camp.depth - ROOM.depth),
  ];
  const place = quartermaster(field, role, ROOM);
  let named = count;
  return upTo(count).map((c) => {
    const id = `${sides[role]}${c + 1}`;
    const commander = nameOf(c);
    const coming = c === count - 1 ? arrives : null;
    const command = { id, ...(coming && { arrives: coming }) };
    const members = force.slice(c * 2, c * 2 + 2).map(({ troops, ability, men, bows }, u) => ({
      troops,
      men,
      bows,
      leader: nameOf(named++).full,
      entry: {
        id: `${id}-${u + 1}`,
        uniform: troops.uniform,
        ability,
        ...(!(coming && 'card' in coming) && place(nth(posts, c * 2 + u), false)),
      },
    }));
    if (army.kind === 'war-band') {
      const units = members.map(({ entry, leader, men, bows }) => ({
        ...entry,
        name: `${leader}’s party`,
        leader,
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
      units: members.map(({ entry, leader, men, troops: { regulars } }, u) => ({
        ...entry,
        name: `${commander.short}’s ${u === 0 ? '1st' : '2nd'}`,
        leader: `${u === 0 ? 'Lieut.' : 'Ensign'} ${leader}`,
        men,
        ...(regulars && { regulars }),
      })),
    };
  });
}
