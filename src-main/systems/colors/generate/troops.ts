// C1, C5.2: the companies that each army offers in each year of the war, and their price.
import type { Matchup } from '@main/quick-battle/rules';
import type { Role } from '@main/scenarios/map/battlefield';
import { nth, upTo } from '@shared/lists';
import type { Recruit, TroopOnOffer } from '@shared/protocol/quick-battle';
import { GRADES, GUN_CREW, UNIFORMS, type Arm, type Grade, type SmallArm } from '@shared/systems/colors/tables';
import { GRADE_NAMES, WEAPON_NAMES } from './words';

export type Uniform = (typeof UNIFORMS)[number];

/** A veteran with a rifle musket is one point. A weapon is worth about the root of its fire at 20″ (C5.2). */
const BY_WEAPON: Record<SmallArm, number> = {
  'rifle-musket': 1,
  smoothbore: 1.08,
  shotgun: 1.1,
  'repeating-rifle': 1.32,
  sharpshooter: 1.5,
  carbine: 1.05,
  'repeating-carbine': 1.3,
  pistol: 0.5,
};
const BY_GRADE: Record<Grade, number> = {
  'civilian-militia': 0.65,
  'trained-militia': 0.75,
  green: 0.9,
  veteran: 1,
  'grizzled-veteran': 1.25,
  elite: 1.36,
  crack: 1.6,
};
const HORSE = 1.1;
const GUN = 34;

export interface Enlisted {
  arm: Arm;
  weapon: SmallArm;
  grade: Grade;
  men: number;
}

export function pointsOf({ arm, weapon, grade, men }: Enlisted): number {
  const plain =
    arm === 'gun' ? GUN * Math.min(1, men / GUN_CREW) : men * BY_WEAPON[weapon] * (arm === 'horse' ? HORSE : 1);
  return Math.round(plain * BY_GRADE[grade]);
}

const TROOPS = {
  rifles: { name: 'Infantry', arm: 'foot', weapon: 'rifle-musket' },
  smoothbores: { name: 'Infantry with smoothbores', arm: 'foot', weapon: 'smoothbore' },
  repeaters: { name: 'Infantry with repeaters', arm: 'foot', weapon: 'repeating-rifle' },
  sharpshooters: { name: 'Sharpshooters', arm: 'foot', weapon: 'sharpshooter' },
  cavalry: { name: 'Cavalry', arm: 'horse', weapon: 'carbine' },
  'shotgun-cavalry': { name: 'Cavalry with shotguns', arm: 'horse', weapon: 'shotgun' },
  'repeater-cavalry': { name: 'Cavalry with repeaters', arm: 'horse', weapon: 'repeating-carbine' },
  gun: { name: 'Gun', arm: 'gun', weapon: 'pistol' },
} as const satisfies Record<string, { name: string } & Pick<Enlisted, 'arm' | 'weapon'>>;
export type TroopId = keyof typeof TROOPS;

interface Period {
  id: string;
  name: string;
  years: number[];
  /** What the seed's regiments are. In these, what is given twice is twice as common. */
  grades: Grade[];
  line: TroopId[];
  /** What each army has besides. */
  more: Record<Uniform, TroopId[]>;
}

export const PERIODS: readonly Period[] = [
  {
    id: 'early-war',
    name: 'Civil War, 1861–62',
    years: [1861, 1862],
    grades: ['green', 'green', 'veteran'],
    line: ['rifles', 'smoothbores'],
    more: { union: ['cavalry'], confederate: ['shotgun-cavalry', 'cavalry'] },
  },
  {
    id: 'mid-war',
    name: 'Civil War, 1863',
    years: [1863],
    grades: ['veteran', 'veteran', 'veteran', 'grizzled-veteran'],
    line: ['rifles', 'rifles', 'rifles', 'smoothbores'],
    more: { union: ['cavalry', 'sharpshooters'], confederate: ['cavalry', 'shotgun-cavalry', 'sharpshooters'] },
  },
  {
    id: 'late-war',
    name: 'Civil War, 1864',
    years: [1864],
    grades: ['veteran', 'grizzled-veteran'],
    line: ['rifles'],
    more: {
      union: ['repeater-cavalry', 'cavalry', 'repeaters', 'sharpshooters'],
      confederate: ['cavalry', 'sharpshooters'],
    },
  },
];

export const uniformOf = ({ armies }: Matchup, role: Role): Uniform => nth(UNIFORMS, armies[role]);

const evens = (from: number, count: number): number[] => upTo(count).map((i) => from + 2 * i);

const STRENGTHS: Record<Arm, { men: number[]; usual: number }> = {
  foot: { men: evens(26, 12), usual: 36 },
  horse: { men: evens(20, 9), usual: 26 },
  gun: { men: [GUN_CREW], usual: GUN_CREW },
};

function offerOf(id: TroopId): TroopOnOffer {
  const { name, arm, weapon } = TROOPS[id];
  const { men, usual } = STRENGTHS[arm];
  const options = men.map((count) => ({ id: `${count}`, name: `${count} ${arm === 'gun' ? 'crew' : 'men'}` }));
  return {
    id,
    name,
    detail: arm === 'gun' ? 'Shot and canister' : WEAPON_NAMES[weapon],
    heavy: arm === 'gun',
    traits: [
      { name: 'Strength', options, usual: `${usual}` },
      { name: 'Grade', options: GRADES.map((grade) => ({ id: grade, name: GRADE_NAMES[grade] })), usual: 'veteran' },
    ],
    points: men.map((count) => GRADES.map((grade) => pointsOf({ arm, weapon, grade, men: count }))),
  };
}

export function troopsOf(matchup: Matchup, role: Role): TroopOnOffer[] {
  const { line, more } = nth(PERIODS, matchup.list);
  return [...new Set<TroopId>([...line, ...more[uniformOf(matchup, role)], 'gun'])].map(offerOf);
}

/** The force has passed its levy's checks. */
export function enlist({ troop, traits: [men, grade] }: Recruit): Enlisted {
  const { arm, weapon } = TROOPS[troop as TroopId];
  return { arm, weapon, grade: grade as Grade, men: Number(men) };
}
