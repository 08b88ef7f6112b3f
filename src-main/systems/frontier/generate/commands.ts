// F1.1: units, paired into companies and war bands.
import type { z } from 'zod';
import type { Luck } from '@main/scenarios/map/luck';
import type { Pose } from '@shared/geometry/point';
import { nth, upTo } from '@shared/lists';
import type { Side } from '@shared/protocol/side';
import type { frontierScenarioSchema } from '@shared/systems/frontier/scenario';
import { namesFor } from './names';
import type { Recruit } from './strength';
import type { Army } from './wars';

type Force = z.input<typeof frontierScenarioSchema>['forces']['a'];

export function commandsOf(luck: Luck, side: Side, army: Army, recruits: Recruit[], posts: Pose[][]): Force {
  const nameOf = namesFor(luck, army);
  const count = Math.ceil(recruits.length / 2);
  let named = count;
  return upTo(count).map((c) => {
    const id = `${side}${c + 1}`;
    const commander = nameOf(c);
    const members = recruits.slice(c * 2, c * 2 + 2).map(({ troops, ability, men, bows }, u) => ({
      troops,
      men,
      bows,
      leader: nameOf(named++).full,
      entry: { id: `${id}-${u + 1}`, uniform: troops.uniform, ability, ...nth(nth(posts, c), u) },
    }));
    if (army.kind === 'war-band') {
      const units = members.map(({ entry, leader, men, bows }) => ({
        ...entry,
        name: `${leader}’s party`,
        leader,
        warriors: men,
        bows,
      }));
      return { kind: 'war-band', id, name: `${commander.short}’s Band`, commander: commander.full, units };
    }
    return {
      kind: 'company',
      id,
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
