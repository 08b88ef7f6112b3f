// C1, K1.1: a regiment's organisation, as a muster roll keeps it.
import type { Establishment, Post, Rating, Template } from '@shared/campaign/establishment';
import { GRADES, GUN_CREW, LETTERS, MOST_MEN, SMALL_ARMS, type SmallArm } from '@shared/systems/colors/tables';
import type { Uniform } from '../generate/troops';
import { GRADE_NAMES, WEAPON_NAMES } from '../generate/words';

/** C10.4: the senior survivor commands, so no vacancy keeps a unit in camp. */
const leader = (id: string, title: string, [count, most]: [number, number], ...ranks: Post['ranks']): Post => ({
  id,
  title,
  count,
  most,
  ranks,
  leader: true,
  optional: true,
});

const ranks = (title: string, count: number, most: number): Post => ({
  id: 'enlisted',
  title,
  count,
  most,
  ranks: ['private', 'musician'],
  leader: false,
});

/** Twenty at the most, which is all that a scenario's company may have. A prisoner who comes back may find his post filled. */
const COMPANY_LEADERS = [
  leader('captain', 'Captain', [1, 2], 'captain'),
  leader('first-lieutenant', 'First lieutenant', [1, 2], 'first-lieutenant'),
  leader('second-lieutenant', 'Second lieutenant', [1, 1], 'second-lieutenant', 'ensign'),
  leader('first-sergeant', 'First sergeant', [1, 2], 'first-sergeant'),
  leader('sergeant', 'Sergeant', [2, 5], 'sergeant'),
  leader('corporal', 'Corporal', [2, 8], 'corporal'),
];

const grade: Rating = {
  id: 'grade',
  label: 'Grade',
  choices: GRADES.map((value) => ({ value, label: GRADE_NAMES[value] })),
  usual: 'veteran',
  role: 'grade',
};

const weapon = (usual: SmallArm): Rating => ({
  id: 'weapon',
  label: 'Weapon',
  choices: SMALL_ARMS.map((value) => ({ value, label: WEAPON_NAMES[value] })),
  usual,
  role: 'weapon',
});

/** C1.4 */
const independent: Rating = {
  id: 'independent',
  label: 'Independent',
  choices: [
    { value: false, label: 'No' },
    { value: true, label: 'Yes' },
  ],
  usual: false,
  role: 'independent',
};

const ARMIES = {
  union: { name: 'Union', flag: 'stars-and-stripes', enemy: 'confederate' },
  confederate: { name: 'Confederate', flag: 'stars-and-bars', enemy: 'union' },
} as const;

const ARMS: Record<'infantry' | 'cavalry', Pick<Template, 'detail' | 'kinds'>> = {
  infantry: { detail: 'Regiments of ten companies, 44 of all ranks to a company', kinds: ['company', 'troop', 'gun'] },
  cavalry: { detail: 'Troops of 34 of all ranks, with carbines', kinds: ['troop', 'company', 'gun'] },
};

const template = (uniform: Uniform, arm: keyof typeof ARMS, forceName: string): Template => ({
  id: `${uniform}-${arm}`,
  name: `${ARMIES[uniform].name} ${arm}`,
  forceName,
  uniform,
  flag: ARMIES[uniform].flag,
  date: '1862-09-01',
  enemy: `${ARMIES[uniform].enemy}-${arm}`,
  ...ARMS[arm],
});

const FIELD_AND_STAFF: Post[] = [
  { ...leader('colonel', 'Colonel', [1, 2], 'colonel'), fromUnits: 6 },
  { ...leader('lieutenant-colonel', 'Lieutenant colonel', [1, 2], 'lieutenant-colonel'), fromUnits: 4 },
  { ...leader('major', 'Major', [1, 2], 'major'), fromUnits: 2 },
  {
    ...leader('adjutant', 'Adjutant', [1, 2], 'adjutant', 'first-lieutenant', 'second-lieutenant', 'captain'),
    fromUnits: 4,
  },
  { ...leader('sergeant-major', 'Sergeant major', [1, 2], 'sergeant-major'), fromUnits: 6 },
];

export const establishment: Establishment = {
  system: 'colors',
  countsMen: true,
  units: [
    {
      id: 'company',
      name: 'Company',
      command: 'regiment',
      posts: [...COMPANY_LEADERS, ranks('Privates', 36, MOST_MEN)],
      ratings: [grade, weapon('rifle-musket'), independent],
    },
    {
      id: 'troop',
      name: 'Troop',
      command: 'cavalry',
      posts: [...COMPANY_LEADERS, ranks('Troopers', 26, MOST_MEN)],
      ratings: [grade, weapon('carbine'), independent],
    },
    {
      id: 'gun',
      name: 'Gun',
      command: 'battery',
      posts: [
        leader(
          'sergeant',
          'Chief of piece',
          [1, 2],
          'sergeant',
          'first-sergeant',
          'second-lieutenant',
          'first-lieutenant',
        ),
        leader('corporal', 'Gunner', [1, 2], 'corporal'),
        ranks('Cannoneers', GUN_CREW, GUN_CREW),
      ],
      ratings: [grade],
    },
  ],
  commands: [
    { id: 'regiment', name: 'Regiment', mostUnits: LETTERS.length, posts: FIELD_AND_STAFF, namedForForce: true },
    {
      id: 'cavalry',
      name: 'Cavalry battalion',
      mostUnits: LETTERS.length,
      posts: [
        { ...leader('commander', 'Commander', [1, 3], 'major', 'lieutenant-colonel', 'colonel'), fromUnits: 2 },
        ...FIELD_AND_STAFF.filter(({ id }) => id === 'adjutant'),
      ],
      namedForForce: true,
    },
    {
      id: 'battery',
      name: 'Battery',
      mostUnits: 6,
      posts: [
        {
          ...leader('commander', 'Commander', [1, 4], 'captain', 'first-lieutenant', 'second-lieutenant'),
          fromUnits: 2,
        },
      ],
    },
  ],
  uniforms: Object.entries(ARMIES).map(([id, { name }]) => ({ id, name })),
  flags: [
    { id: 'stars-and-stripes', name: 'United States' },
    { id: 'stars-and-bars', name: 'Confederate States' },
  ],
  templates: [
    template('union', 'infantry', '114th Indiana'),
    template('confederate', 'infantry', '71st Georgia'),
    template('union', 'cavalry', '12th Michigan Cavalry'),
    template('confederate', 'cavalry', '28th Virginia Cavalry'),
  ],
  sizes: { least: 1, usual: LETTERS.length, most: 40 },
};
