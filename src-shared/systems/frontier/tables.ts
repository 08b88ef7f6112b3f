// Frontier's printed figures.

export const FORMATIONS = ['road-column', 'field-column', 'line', 'war-party', 'gun', 'individual'] as const;
export type Formation = (typeof FORMATIONS)[number];

export const PLATOON_FORMATIONS = ['line', 'field-column', 'road-column'] as const;
export type PlatoonFormation = (typeof PLATOON_FORMATIONS)[number];

export const GOINGS = ['road', 'open', 'hill', 'woods', 'marsh'] as const;
export type Going = (typeof GOINGS)[number];

export const NATIONS = ['british', 'us', 'other'] as const;
export type Nation = (typeof NATIONS)[number];

export const UNIT_KINDS = ['platoon', 'war-party'] as const;
export type UnitKind = (typeof UNIT_KINDS)[number];

/** F9: what may take a platoon's place in a company. */
export const ARMS = ['horse', 'gun'] as const;
export type Arm = (typeof ARMS)[number];

/** F9.1: its bases in inches, how far it fires, and the straight ride that earns its bonus in melee. */
export const HORSE = { base: 1, depth: 2, range: 12, run: 4, bonus: 3 } as const;

/** F9.2: its full crew, the fewest that serve it at full effect, and the ground that it covers with them. */
export const GUN = { crew: 4, fewest: 3, frontage: 2, depth: 3, range: 72 } as const;
export const GUN_BANDS = [
  { inches: 12, dice: 10 },
  { inches: 25, dice: 6 },
  { inches: GUN.range, dice: 3 },
] as const;

/** F1.1: those besides the sergeant and officer, or the leader. */
export const RANK_AND_FILE: Record<UnitKind, number> = { platoon: 8, 'war-party': 5 };

/** F1.2 */
export function gradeOf(ability: number): string {
  if (ability >= 10) return 'grenadier';
  if (ability >= 8) return 'elite';
  if (ability >= 6) return 'first-rate line';
  if (ability === 5) return 'second-rate line';
  if (ability === 4) return 'trained militia';
  return ability >= 2 ? 'untrained militia' : 'mob';
}

/** F1.3 */
export const USP_PER_ABILITY = 20;

/** F1.4 */
export const BASE = { regular: 0.75, irregular: 1 } as const;

/** F3.1 */
export const COMMAND_RADIUS = 6;

/** F3.2 */
export const TAKE_OVER_REACH = 12;
export const HOMEWARD_INCHES = 6;

/** F4.1, F8.2, F9.2 */
export const INCHES_PER_IP: Record<Formation, Record<Going, number>> = {
  'road-column': { road: 2, open: 1, hill: 1 / 2, woods: 1 / 2, marsh: 1 / 4 },
  'field-column': { road: 1, open: 1, hill: 1 / 2, woods: 1 / 2, marsh: 1 / 4 },
  line: { road: 1 / 2, open: 1 / 2, hill: 1 / 4, woods: 1 / 4, marsh: 1 / 8 },
  'war-party': { road: 1, open: 1, hill: 1 / 2, woods: 1, marsh: 1 / 4 },
  gun: { road: 1, open: 1 / 2, hill: 1 / 4, woods: 1 / 4, marsh: 0 },
  individual: { road: 1, open: 1, hill: 1 / 2, woods: 1 / 2, marsh: 1 / 4 },
};

/** F4.2, F5.3, F9 and T2, in IPs. A wheel's price is for 45°. */
export const COST = {
  wheel: 6,
  wheelInWoods: 12,
  formation: 4,
  facing: 2,
  obstacle: 2,
  building: 4,
  volley: 6,
  bowShot: 2,
  mount: 4,
  gunShot: 8,
} as const;

/** F4.4 */
export const VEER = { degrees: 45, everyInches: 2 } as const;

/** F4.5, F7.1 */
export const CONTACT = 1;

/** F5.2: a fence, hedge or wall hides no one from an enemy this near. */
export const SEEN_OVER_WALLS = 6;

/** T3.3 */
export const WOODS_DEPTH = 12;

/** F5.4 */
export const RANGE_BANDS = [
  { inches: 12, share: 1, name: 'full dice' },
  { inches: 25, share: 1 / 2, name: 'half dice' },
  { inches: 50, share: 1 / 4, name: 'quarter dice' },
] as const;
export const LONGEST_RANGE = 50;
export const MOST_FIRING: Record<Formation, number> = {
  line: 8,
  'field-column': 4,
  'road-column': 2,
  'war-party': 6,
  gun: 0,
  individual: 0,
};

/** F5.3, F5.5: the reach of quick bow fire and of the United States bonus. */
export const MIDDLE_RANGE = 25;

export interface MoraleResult {
  name: string;
  usp: number;
  /** How far it goes: a d6 of inches, or so many times its IPs. */
  moves: 'd6' | number;
  nextCard: 'nothing' | 'about-face';
}

/** F6.2: results 6 to 10. Results 1 to 5 cost that many IPs. */
export const MORALE_RESULTS: Record<number, MoraleResult | undefined> = {
  6: { name: 'Shaken', usp: 10, moves: 0, nextCard: 'nothing' },
  7: { name: 'Recoils', usp: 15, moves: 'd6', nextCard: 'nothing' },
  8: { name: 'Falls back', usp: 20, moves: 1, nextCard: 'about-face' },
  9: { name: 'Retreats', usp: 30, moves: 2, nextCard: 'nothing' },
  10: { name: 'Runs', usp: 40, moves: 3, nextCard: 'nothing' },
};

/** F7.2 */
export const PUSH_BACK = 2;
export const TIE_USP = 5;

export const FORMATION_NAMES: Record<Formation, string> = {
  line: 'line',
  'field-column': 'field column',
  'road-column': 'road column',
  'war-party': 'war party',
  gun: 'gun',
  individual: 'individual',
};
