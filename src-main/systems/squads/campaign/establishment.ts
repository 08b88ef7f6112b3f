// S1, K1.1: Squads' organisation, as a muster roll keeps it.
import { UNIFORM_NAMES } from '@main/backwoods/uniforms';
import type { Establishment, Rating, Template } from '@shared/campaign/establishment';
import type { Unit } from '@shared/campaign/roll';
import {
  fullStrengthOf,
  RATINGS,
  SQUADS_IN_A_COMMAND,
  TROOPS,
  type Rating as Rated,
  type Troops,
} from '@shared/systems/squads/tables';
import { capital } from '../generate/troops';

const rating: Rating = {
  id: 'rating',
  label: 'Rating',
  choices: RATINGS.map((value) => ({ value, label: capital(value) })),
  usual: 'average',
  role: 'grade',
};

const troops: Rating = {
  id: 'troops',
  label: 'Troops',
  choices: [
    { value: 'colonials', label: 'Colonials' },
    { value: 'regulars', label: 'American regulars' },
    { value: 'british', label: 'British foot' },
  ],
  usual: 'colonials',
};

export const troopsIn = ({ kind, ratings }: Pick<Unit, 'kind' | 'ratings'>): Troops =>
  kind === 'war-party' ? 'warriors' : (TROOPS.find((id) => id === ratings.troops) ?? 'colonials');

export const ratingIn = ({ ratings }: Unit): Rated => RATINGS.find((id) => id === ratings.rating) ?? 'average';

const template = (
  uniform: keyof typeof UNIFORM_NAMES,
  forceName: string,
  date: Template['date'],
  rest: Pick<Template, 'flag' | 'enemy'> & Partial<Template>,
): Template => ({
  id: uniform,
  name: UNIFORM_NAMES[uniform],
  detail: 'Commands of three squads, five men to a squad',
  forceName,
  uniform,
  date,
  kinds: ['squad'],
  ...rest,
});

const nation = (uniform: keyof typeof UNIFORM_NAMES, date: Template['date'], enemy: string): Template =>
  template(uniform, `The ${UNIFORM_NAMES[uniform]}`, date, {
    detail: 'Commands of three war parties, four warriors to a party',
    flag: null,
    kinds: ['war-party'],
    enemy,
  });

/** The rules give a squad no leader, so it marches while it has a man present, of whatever rank. */
export const establishment: Establishment = {
  system: 'squads',
  countsMen: true,
  units: [
    {
      id: 'squad',
      name: 'Squad',
      command: 'command',
      posts: [
        {
          id: 'men',
          title: 'Men',
          count: fullStrengthOf('regulars'),
          ranks: ['private', 'corporal', 'sergeant', 'musician'],
          leader: false,
        },
      ],
      ratings: [rating, troops],
    },
    {
      id: 'war-party',
      name: 'War party',
      command: 'command',
      posts: [
        {
          id: 'men',
          title: 'Warriors',
          count: fullStrengthOf('warriors'),
          ranks: ['warrior', 'party-leader'],
          leader: false,
        },
      ],
      ratings: [rating],
    },
  ],
  commands: [{ id: 'command', name: 'Command', mostUnits: SQUADS_IN_A_COMMAND, posts: [] }],
  uniforms: Object.entries(UNIFORM_NAMES).map(([id, name]) => ({ id, name })),
  flags: [
    { id: 'us', name: 'United States' },
    { id: 'british', name: 'Great Britain' },
  ],
  templates: [
    template('militia', 'Fayette County Militia', '1782-04-01', { flag: 'us', enemy: 'shawnee' }),
    template('us-regular', '8th Pennsylvania', '1778-06-01', {
      flag: 'us',
      enemy: 'british-regular',
      ratings: { troops: 'regulars' },
    }),
    template('british-regular', '60th Royal Americans', '1763-06-01', {
      flag: 'british',
      enemy: 'delaware',
      ratings: { troops: 'british', rating: 'excellent' },
    }),
    template('ranger', 'Butler’s Rangers', '1778-06-01', { flag: 'british', enemy: 'militia' }),
    nation('shawnee', '1782-04-01', 'militia'),
    nation('delaware', '1763-06-01', 'british-regular'),
    nation('miami', '1790-09-01', 'us-regular'),
  ],
  sizes: { least: 1, usual: 6, most: 24 },
};
