// Who fought whom, and when.
import type { Matchup } from '@main/quick-battle/rules';
import type { Role } from '@main/scenarios/map/battlefield';
import { nth } from '@shared/lists';
import type { Flag, Uniform } from '@shared/scenario/uniforms';
import type { Troops } from '@shared/systems/squads/tables';

export interface Corps {
  troops: Troops;
  uniform: Uniform;
  /** As the briefings call them. */
  called: string;
}

export interface Army {
  name: string;
  kind: 'company' | 'war-band';
  flag?: Flag;
  corps: [Corps, Corps];
}

interface War {
  id: string;
  title: string;
  /** As it is called in a sentence. */
  name: string;
  years: number[];
  armies: [Army, Army];
}

const british = (rangers: string): Army => ({
  name: 'British',
  kind: 'company',
  flag: 'british',
  corps: [
    { troops: 'british', uniform: 'british-regular', called: 'British foot' },
    { troops: 'colonials', uniform: 'ranger', called: rangers },
  ],
});

const americans = (name: string, regulars: string, militia: string): Army => ({
  name,
  kind: 'company',
  flag: 'us',
  corps: [
    { troops: 'regulars', uniform: 'us-regular', called: regulars },
    { troops: 'colonials', uniform: 'militia', called: militia },
  ],
});

const NATIONS = { miami: 'Miami', shawnee: 'Shawnee', delaware: 'Delaware' };
type Nation = keyof typeof NATIONS;

const nation = (uniform: Nation): Corps => ({ troops: 'warriors', uniform, called: NATIONS[uniform] });

const warriors = (first: Nation, second: Nation): Army => ({
  name: `${NATIONS[first]} & ${NATIONS[second]}`,
  kind: 'war-band',
  corps: [nation(first), nation(second)],
});

export const WARS: readonly War[] = [
  {
    id: 'pontiac',
    title: 'Pontiac’s War',
    name: 'Pontiac’s War',
    years: [1763, 1764],
    armies: [british('provincial rangers'), warriors('delaware', 'shawnee')],
  },
  {
    id: 'revolution',
    title: 'Revolutionary War',
    name: 'the Revolutionary War',
    years: [1777, 1778, 1779, 1780, 1781],
    armies: [americans('Americans', 'Continentals', 'New York militia'), british('Loyalist rangers')],
  },
  {
    id: 'ohio',
    title: 'Ohio country, 1790–94',
    name: 'the war for the Ohio country',
    years: [1790, 1791, 1792, 1793, 1794],
    armies: [americans('United States', 'United States regulars', 'Kentucky militia'), warriors('miami', 'shawnee')],
  },
];

export const armyOf = ({ list, armies }: Matchup, role: Role): Army => nth(nth(WARS, list).armies, armies[role]);
