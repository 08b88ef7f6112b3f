// The printed tables, and the distances that the rules name.

export const IMPULSES = 5;

/** The worst first. */
export const GRADES = [
  'civilian-militia',
  'trained-militia',
  'green',
  'veteran',
  'grizzled-veteran',
  'elite',
  'crack',
] as const;
export type Grade = (typeof GRADES)[number];

const isMilitia = (grade: Grade): boolean => grade === 'civilian-militia' || grade === 'trained-militia';
export const isRaw = (grade: Grade): boolean => grade === 'green' || isMilitia(grade);
export const isPicked = (grade: Grade): boolean => grade === 'elite' || grade === 'crack';

export const ARMS = ['foot', 'horse', 'gun'] as const;
export type Arm = (typeof ARMS)[number];

export const UNIFORMS = ['union', 'confederate'] as const;

/** C1.1: from the right. The fifth is the color company. */
export const LETTERS = ['A', 'F', 'D', 'I', 'C', 'H', 'E', 'K', 'G', 'B'] as const;
export const MOST_MEN = 100;
export const GUN_CREW = 8;
export const HALF_CREW = 4;

/** C1.1: a stand is this wide, and this deep on foot. */
export const STAND = 0.75;
export const MOUNTED_DEPTH = 1.5;
export const GUN = { frontage: 1.5, depth: 2, limbered: 5 };

/** C1.3: by the total of 2d6. */
export const skillOf = (total: number): number => (total <= 4 ? 0 : total <= 8 ? 1 : total - 7);

/** C1.4: the widest gap allowed, and the one that a regiment leaves when it forms. */
export const MOST_GAP = 1;
export const INTERVAL = 0.25;

/** C1.6 */
export const STAFF_RATES = { mounted: 20, foot: 12 };

/** C2.3 */
export const STAND_OFF = 1;

/** C3.1 */
export const MOST_VEER = 22.5;
export const MOST_OBLIQUE = 45;

/** C3.3: sixty yards. */
export const CLOSE_RANGE = 10;

/** C4.1 */
export const RATES = {
  foot: { line: 8, column: 10, skirmish: 12, charge: 12 },
  mounted: { line: 12, column: 14, skirmish: 14, charge: 20 },
  gun: { line: 3, column: 12 },
};

/** C4.2 */
export const GRADE_INCHES: Record<Grade, number> = {
  'civilian-militia': -3,
  'trained-militia': -3,
  green: -2,
  veteran: 0,
  'grizzled-veteran': 0,
  elite: 2,
  crack: 2,
};
export const OBSTACLE = 2;

export const SMALL_ARMS = [
  'rifle-musket',
  'smoothbore',
  'shotgun',
  'repeating-rifle',
  'sharpshooter',
  'carbine',
  'repeating-carbine',
  'pistol',
] as const;
export type SmallArm = (typeof SMALL_ARMS)[number];

export const WEAPONS = [...SMALL_ARMS, 'canister', 'shot'] as const;
export type Weapon = (typeof WEAPONS)[number];

/** C5.1: those that the slow loading switch slows. */
export const MUZZLE_LOADERS: readonly Weapon[] = [
  'rifle-musket',
  'smoothbore',
  'shotgun',
  'sharpshooter',
  'canister',
  'shot',
];

/** C5.2: the far end of each range column. */
export const BANDS = [10, 20, 30, 40, 100] as const;

/** C5.2: for crack troops. A row ends where the weapon's range does. */
export const TO_HIT: Record<Weapon, readonly number[]> = {
  'rifle-musket': [11, 9, 4, 3, 3],
  smoothbore: [12, 11, 4, 3, 3],
  shotgun: [14, 12, 4],
  'repeating-rifle': [16, 14, 5, 4, 3],
  sharpshooter: [18, 16, 7, 6, 5],
  carbine: [12, 10, 3, 3, 3],
  'repeating-carbine': [16, 14, 4, 3, 3],
  pistol: [5],
  canister: [385, 370, 342, 312, 212],
  shot: [75, 65, 62, 63, 62],
};
export const CANISTER_ROUNDS = 3;

/** C5.1: a gun loads canister within this range, unless it is told otherwise. */
export const CANISTER_RANGE = 30;

export const COVERS = ['none', 'light', 'hard'] as const;
export type Cover = (typeof COVERS)[number];

/** T3.3 */
export const WOODS_SIGHT = 30;

/** C6.1: how far off a friend's rout is seen. */
export const SEEN_WITHIN = 30;

/** C6.2 */
export const CHANCE_TO_FAIL: Record<Grade, number> = {
  'civilian-militia': 35,
  'trained-militia': 30,
  green: 25,
  veteran: 20,
  'grizzled-veteran': 15,
  elite: 10,
  crack: 5,
};
export const CRACK_AS_PRINTED = 15;

/** C6.3 */
export const RESULT_BY_GRADE: Record<Grade, number> = {
  'civilian-militia': 15,
  'trained-militia': 10,
  green: 5,
  veteran: -5,
  'grizzled-veteran': -10,
  elite: -15,
  crack: -15,
};

/** C6.4 */
export const FLIGHT = { retreat: { foot: 10, mounted: 14 }, rout: { foot: 20, mounted: 30 } };

/** C6.6 */
export const STRAGGLING = { 'double-quick': 50, charge: 75, retreat: 100 };
export type Exertion = keyof typeof STRAGGLING;

/** C7.1, C7.2 */
export const SKIRMISH = { closest: 3, widest: 10, keepsOff: 15 };
export const SUPPORT = { nearest: 10, farthest: 30 };

/** C8.1 */
export const RESERVE = { share: 0.2, nearest: 20, farthest: 100 };

/** C8.2: a post reaches `along` its wall or stream from the point named, and `beside` it. */
export const POST = { along: 12, beside: 3 };

/** C8.3, C8.4 */
export const DOORWAY = 1;
export const EXTENDED_GAP = 1;

/** C10.1 */
export const MELEE_PERCENT: Record<Grade, number> = {
  'civilian-militia': 6,
  'trained-militia': 8,
  green: 9,
  veteran: 11,
  'grizzled-veteran': 12,
  elite: 13,
  crack: 14,
};

/** C10.3: on a d10, with the commander's skill. */
export const PURSUES_ON = 4;
