// S1.1: squads, told off into commands of three, and set out.
import { namesFor } from '@main/backwoods/names';
import type { Engagement } from '@main/quick-battle/rules';
import type { Role } from '@main/scenarios/map/battlefield';
import type { Luck } from '@main/scenarios/map/luck';
import { quartermaster, ranksIn } from '@main/scenarios/map/posts';
import { roundPose, step, type Pose } from '@shared/geometry/point';
import { nth, upTo } from '@shared/lists';
import type { CommandEntry } from '@shared/systems/squads/scenario';
import { KNOT, SQUADS_IN_A_COMMAND } from '@shared/systems/squads/tables';
import type { Enlisted } from './troops';
import { armyOf } from './wars';

export const ROOM = { frontage: 2 * KNOT + 0.4, depth: 2 * KNOT + 0.4 };

/** The attacker's squads stand square to the table, and close enough for two ranks to fit his shallow zone. */
const ROOMS = { attacker: { ...ROOM, depth: 2 * KNOT }, defender: ROOM };

/** A post is the middle of a front edge, and a squad is placed by its centre. */
const centred = ({ at, facing }: Pose, role: Role): Pose =>
  roundPose({ at: step(at, facing, 0.1 - ROOMS[role].depth / 2), facing });

/** The defender's first squads stand at the objectives, and the rest behind them. */
function postsOf({ field }: Engagement, role: Role, count: number): Pose[] {
  const camp = field.camps[role];
  if (role === 'attacker') return ranksIn(camp, count, ROOMS.attacker, 0.1);
  const held = field.sites.flatMap(({ posts }) => posts).slice(0, count);
  return [...held, ...ranksIn(camp, count - held.length, ROOM, ROOM.depth)];
}

export function commandsOf(luck: Luck, engagement: Engagement, role: Role, force: Enlisted[]): CommandEntry[] {
  const { field, late, sides } = engagement;
  const army = armyOf(engagement, role);
  const native = army.kind === 'war-band';
  const nameOf = namesFor(luck, army);
  const count = Math.ceil(force.length / SQUADS_IN_A_COMMAND);
  const arrives = late?.role === role && count > 1 ? late.arrives : null;
  const present = arrives ? SQUADS_IN_A_COMMAND * (count - 1) : force.length;
  const camp = field.camps[role];
  const posts = [
    ...postsOf(engagement, role, present),
    ...ranksIn(camp, force.length - present, ROOMS[role], camp.depth - ROOMS[role].depth + 0.1),
  ];
  const place = quartermaster(field, role, ROOMS[role]);
  return upTo(count).map((c) => {
    const id = `${sides[role]}${c + 1}`;
    const coming = c === count - 1 ? arrives : null;
    const first = c * SQUADS_IN_A_COMMAND;
    return {
      id,
      name: `${nameOf(c).short}’s ${native ? 'Band' : 'Command'}`,
      ...(coming && { arrives: coming }),
      squads: force.slice(first, first + SQUADS_IN_A_COMMAND).map(({ troops, uniform, rating, men }, n) => ({
        id: `${id}-${n + 1}`,
        name: `${nameOf(count + first + n).short}’s ${native ? 'party' : 'squad'}`,
        troops,
        uniform,
        rating,
        men,
        ...(coming && 'card' in coming ? { facing: 0 } : centred(place(nth(posts, first + n), false), role)),
      })),
    };
  });
}
