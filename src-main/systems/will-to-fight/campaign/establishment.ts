// W9.1, K1.1: Will to Fight's roll counts no men. It holds units and their leaders.
import { slugOf } from '@main/quick-battle/rules';
import type { Day } from '@shared/campaign/days';
import type { Establishment, Template, UnitKind } from '@shared/campaign/establishment';
import type { Rank } from '@shared/campaign/ranks';
import { nth } from '@shared/lists';
import { ARMY_LISTS, type Army, type ListId, type Troop } from '@shared/systems/will-to-fight/lists';
import { GRADES, type Leader } from '@shared/systems/will-to-fight/tables';
import { capitalised } from '@shared/wording';

const OFFICERS: Rank[] = [
  'colonel',
  'lieutenant-colonel',
  'major',
  'captain',
  'adjutant',
  'first-lieutenant',
  'second-lieutenant',
  'ensign',
  'leader',
];

const PERIODS: Record<ListId, { date: Day; rank: Rank }> = {
  medieval: { date: '1356-08-04', rank: 'leader' },
  'horse-and-musket': { date: '1815-06-01', rank: 'major' },
  'civil-war': { date: '1862-06-01', rank: 'colonel' },
  '1940': { date: '1940-05-10', rank: 'first-lieutenant' },
};

/** W1.1: what a leader's skill makes of him. */
export const leaderOf = (skill: number | null): Leader =>
  skill === 0 ? 'poor' : (skill ?? 1) >= 4 ? 'inspiring' : 'average';

const kindId = ({ uniform }: Army, { name }: Troop): string => `${uniform}-${slugOf(name)}`;

const ARMIES = ARMY_LISTS.flatMap((list) =>
  list.armies.map((army, n) => ({ list, army, enemy: nth(list.armies, 1 - n) })),
);

/** Every kind of unit, with the army and troop that it stands for. */
export const TROOPS = ARMIES.flatMap(({ list, army }) =>
  army.troops.map((troop) => ({ kind: kindId(army, troop), list, army, troop })),
);

const units = TROOPS.map(({ kind, list, troop }): UnitKind => {
  const { rank } = PERIODS[list.id];
  return {
    id: kind,
    name: troop.name,
    command: null,
    posts: [
      {
        id: 'leader',
        title: 'Leader',
        count: 1,
        ranks: [rank, ...OFFICERS.filter((other) => other !== rank)],
        leader: true,
      },
    ],
    ratings: [
      {
        id: 'grade',
        label: 'Grade',
        choices: GRADES.map((value) => ({ value, label: capitalised(value) })),
        usual: 'trained',
        role: 'grade',
      },
    ],
  };
});

const templates = ARMIES.map(({ list, army, enemy }): Template => {
  const kinds = army.troops.map((troop) => kindId(army, troop));
  return {
    id: army.uniform,
    name: `${army.name} (${list.name})`,
    detail: army.troops.map(({ name }) => name).join(', '),
    forceName: `The ${army.name} Army`,
    uniform: army.uniform,
    flag: army.flag,
    date: PERIODS[list.id].date,
    kinds: [nth(kinds, 0), ...kinds.slice(1)],
    enemy: enemy.uniform,
  };
});

export const establishment: Establishment = {
  system: 'will-to-fight',
  countsMen: false,
  units,
  commands: [],
  uniforms: templates.map(({ uniform, name }) => ({ id: uniform, name })),
  flags: [...new Map(ARMIES.map(({ army }) => [army.flag, army.name]))].map(([id, name]) => ({
    id,
    name: `${name}: ${id.replaceAll('-', ' ')}`,
  })),
  templates: [nth(templates, 0), ...templates.slice(1)],
  sizes: { least: 1, usual: 10, most: 30 },
};
