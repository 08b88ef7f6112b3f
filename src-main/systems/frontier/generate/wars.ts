// Who fought whom, and when.
import type { Matchup } from '@main/quick-battle/rules';
import type { Role } from '@main/scenarios/map/battlefield';
import { nth } from '@shared/lists';
import type { Flag, Uniform } from '@shared/scenario/uniforms';

export interface Troops {
  uniform: Uniform;
  /** As the briefings call them. */
  called: string;
  regulars?: 'us' | 'british';
  /** F1.2: the least and the most. */
  ability: [number, number];
}

export interface Army {
  name: string;
  kind: 'company' | 'war-band';
  flag?: Flag;
  /** Its commands take these in turn. */
  troops: Troops[];
}

interface War {
  id: string;
  title: string;
  /** As it is called in a sentence. */
  name: string;
  years: number[];
  armies: [Army, Army];
  /** The forces that a seed gives it have individuals, horse and guns. */
  allArms?: boolean;
}

const militia = (called: string, uniform: Uniform = 'militia'): Troops => ({ uniform, called, ability: [3, 6] });
const american = (called: string): Troops => ({ uniform: 'us-regular', called, regulars: 'us', ability: [5, 9] });
const redcoats: Troops = {
  uniform: 'british-regular',
  called: 'British regulars',
  regulars: 'british',
  ability: [5, 9],
};

const soldiers = (name: string, flag: Flag, ...troops: Troops[]): Army => ({ name, kind: 'company', flag, troops });

const NATIONS = { miami: 'Miami', shawnee: 'Shawnee', delaware: 'Delaware' };

const warriors = (...nations: (keyof typeof NATIONS)[]): Army => ({
  name: nations.map((nation) => NATIONS[nation]).join(' & '),
  kind: 'war-band',
  troops: nations.map((uniform) => ({ uniform, called: NATIONS[uniform], ability: [4, 9] })),
});

export const WARS: readonly War[] = [
  {
    id: 'pontiac',
    title: 'Pontiac’s War',
    name: 'Pontiac’s War',
    years: [1763, 1764],
    armies: [
      soldiers('British', 'british', redcoats, militia('provincial rangers', 'ranger')),
      warriors('delaware', 'shawnee'),
    ],
  },
  {
    id: 'revolution',
    title: 'Revolutionary War',
    name: 'the Revolutionary War',
    years: [1777, 1778, 1779, 1780, 1781],
    armies: [
      soldiers('Americans', 'us', american('Continentals'), militia('Pennsylvania militia')),
      soldiers('British', 'british', redcoats, militia('Loyalist rangers', 'ranger')),
    ],
  },
  {
    id: 'ohio',
    title: 'Ohio country, 1790–94',
    name: 'the war for the Ohio country',
    years: [1790, 1791, 1792, 1793, 1794],
    armies: [
      soldiers('United States', 'us', american('United States regulars'), militia('Kentucky militia')),
      warriors('miami', 'shawnee'),
    ],
  },
  {
    id: 'legion',
    title: 'Wayne’s Legion',
    name: 'Wayne’s campaign on the Maumee',
    years: [1793, 1794],
    armies: [
      soldiers('Legion', 'us', american('Legion infantry'), militia('Kentucky volunteers')),
      warriors('shawnee', 'delaware'),
    ],
    allArms: true,
  },
];

export const armyOf = ({ list, armies }: Matchup, role: Role): Army => nth(nth(WARS, list).armies, armies[role]);
