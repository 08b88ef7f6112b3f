// F1.1, F8, F9, K1.1: Frontier's organisation, as a muster roll keeps it.
import { UNIFORM_NAMES } from '@main/backwoods/uniforms';
import type { Establishment, Post, Rating, Template, UnitKind } from '@shared/campaign/establishment';
import { upTo } from '@shared/lists';
import type { Uniform } from '@shared/scenario/uniforms';
import { WEAPONS, type Weapon } from '@shared/systems/frontier/individuals';
import { gradeOf, GUN, RANK_AND_FILE } from '@shared/systems/frontier/tables';
import { WEAPON_NAMES } from '../generate/individuals';

const leader = (id: string, title: string, ...ranks: Post['ranks']): Post => ({
  id,
  title,
  count: 1,
  ranks,
  leader: true,
});

const ability: Rating = {
  id: 'ability',
  label: 'Ability',
  choices: upTo(12).map((n) => ({ value: n + 1, label: `${n + 1}, ${gradeOf(n + 1)}` })),
  usual: 6,
  role: 'grade',
};

const regulars: Rating = {
  id: 'regulars',
  label: 'Training',
  choices: [
    { value: 'none', label: 'Militia or backwoodsmen' },
    { value: 'us', label: 'United States regulars' },
    { value: 'british', label: 'British regulars' },
    { value: 'other', label: 'Other regulars' },
  ],
  usual: 'none',
};

const bows: Rating = {
  id: 'bows',
  label: 'Weapons',
  choices: upTo(7).map((n) => ({
    value: n,
    label: n === 0 ? 'Muskets' : n === 6 ? 'Bows' : `Muskets, ${n} with bows`,
  })),
  usual: 0,
  role: 'weapon',
};

/** It has ability's id, so that a spreadsheet holds the two in one column. */
const bravery: Rating = {
  id: ability.id,
  label: 'Bravery',
  choices: upTo(10).map((n) => ({ value: n + 1, label: `${n + 1}` })),
  usual: 6,
  role: 'grade',
};

/** F8: a unit of one man, who belongs to no command. */
const individual = (id: string, name: string, usual: Weapon, ...ranks: Post['ranks']): UnitKind => ({
  id,
  name,
  command: null,
  posts: [leader('man', name, ...ranks)],
  ratings: [
    bravery,
    {
      id: 'carries',
      label: 'Carries',
      choices: WEAPONS.map((value) => ({ value, label: WEAPON_NAMES[value] })),
      usual,
    },
  ],
});

const INDIVIDUALS = [
  individual(
    'scout',
    'Scout',
    'rifle',
    'private',
    'corporal',
    'sergeant',
    'ensign',
    'second-lieutenant',
    'first-lieutenant',
    'captain',
  ),
  individual('lone-warrior', 'Lone warrior', 'musket', 'warrior', 'party-leader', 'band-leader'),
];

export const INDIVIDUAL_KINDS = INDIVIDUALS.map(({ id }) => id);

export const isIndividualKind = (kind: string): boolean => INDIVIDUAL_KINDS.includes(kind);

export const isNativeKind = (kind: string): boolean => kind === 'war-party' || kind === 'lone-warrior';

const enlisted = (title: string, count: number): Post => ({
  id: 'enlisted',
  title,
  count,
  ranks: ['private', 'corporal', 'musician'],
  leader: false,
});

const PLATOON_LEADERS = [
  leader('officer', 'Officer', 'ensign', 'second-lieutenant', 'first-lieutenant', 'adjutant', 'captain'),
  leader('sergeant', 'Sergeant', 'sergeant', 'first-sergeant', 'sergeant-major'),
];

const SOLDIERS: Template['kinds'] = ['platoon', 'horse', 'gun', 'scout'];

const template = (
  uniform: Uniform,
  forceName: string,
  detail: string,
  rest: Pick<Template, 'flag' | 'kinds' | 'enemy' | 'ratings'>,
): Template => ({
  id: uniform,
  name: UNIFORM_NAMES[uniform],
  detail,
  forceName,
  uniform,
  date: '1790-09-01',
  ...rest,
});

const nation = (uniform: Uniform): Template =>
  template(uniform, `The ${UNIFORM_NAMES[uniform]}`, 'War bands of two war parties, six men to a party', {
    flag: null,
    kinds: ['war-party', 'lone-warrior'],
    enemy: 'us-regular',
  });

const COMPANIES = 'Companies of two platoons, ten men to a platoon';

export const establishment: Establishment = {
  system: 'frontier',
  countsMen: true,
  units: [
    {
      id: 'platoon',
      name: 'Platoon',
      command: 'company',
      posts: [...PLATOON_LEADERS, enlisted('Enlisted men', RANK_AND_FILE.platoon)],
      ratings: [ability, regulars],
    },
    {
      id: 'war-party',
      name: 'War party',
      command: 'war-band',
      posts: [
        leader('officer', 'Leader', 'party-leader', 'band-leader'),
        { id: 'enlisted', title: 'Warriors', count: RANK_AND_FILE['war-party'], ranks: ['warrior'], leader: false },
      ],
      ratings: [ability, bows],
    },
    ...INDIVIDUALS,
    {
      id: 'horse',
      name: 'Troop of horse',
      command: 'company',
      posts: [...PLATOON_LEADERS, enlisted('Troopers', RANK_AND_FILE.platoon)],
      ratings: [ability, regulars],
    },
    {
      id: 'gun',
      name: 'Gun',
      command: 'company',
      posts: [
        leader(
          'officer',
          'Gunner',
          'sergeant',
          'first-sergeant',
          'sergeant-major',
          'ensign',
          'second-lieutenant',
          'first-lieutenant',
        ),
        enlisted('Crew', GUN.crew),
      ],
      ratings: [ability, regulars],
    },
  ],
  commands: [
    {
      id: 'company',
      name: 'Company',
      mostUnits: 2,
      posts: [
        leader('commander', 'Commander', 'captain', 'major', 'lieutenant-colonel', 'colonel'),
        leader('sergeant', 'Company sergeant', 'first-sergeant', 'sergeant-major'),
      ],
    },
    { id: 'war-band', name: 'War band', mostUnits: 2, posts: [leader('commander', 'Band leader', 'band-leader')] },
  ],
  uniforms: Object.entries(UNIFORM_NAMES).map(([id, name]) => ({ id, name })),
  flags: [
    { id: 'us', name: 'United States' },
    { id: 'british', name: 'Great Britain' },
  ],
  templates: [
    template('us-regular', 'First American Regiment', COMPANIES, {
      flag: 'us',
      kinds: SOLDIERS,
      enemy: 'miami',
      ratings: { regulars: 'us' },
    }),
    template('militia', 'Kentucky Militia', COMPANIES, { flag: 'us', kinds: SOLDIERS, enemy: 'shawnee' }),
    template('british-regular', '24th Foot', COMPANIES, {
      flag: 'british',
      kinds: SOLDIERS,
      enemy: 'us-regular',
      ratings: { regulars: 'british' },
    }),
    template('ranger', 'The Rangers', COMPANIES, { flag: 'british', kinds: SOLDIERS, enemy: 'militia' }),
    nation('miami'),
    nation('shawnee'),
    nation('delaware'),
  ],
  sizes: { least: 1, usual: 4, most: 24 },
};
