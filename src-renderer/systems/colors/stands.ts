// C1.1, C1.2: companies and officers as miniatures, a figure to each man.
import { levelOf, RANK_TABLE } from '@shared/campaign/ranks';
import { step, type Pose } from '@shared/geometry/point';
import { least } from '@shared/lists';
import { depthOf, frontageOf, standPlacesOf } from '@shared/systems/colors/shapes';
import { GUN, IMPULSES, MOUNTED_DEPTH, STAND, type SmallArm } from '@shared/systems/colors/tables';
import { commanderOf, hasGun, leadersOf } from '@shared/systems/colors/units';
import type { Company, Leader, Officer, Regiment } from '@shared/systems/colors/units';
import type { ColorsView } from '@shared/systems/colors/view';
import type { Arm } from '../../table/armies/castings';
import { seedOf } from '../../table/paint/chance';
import type { Base, Colors, Ranks } from '../../table/scene';
import { regimentOf } from './names';
import { loopholesOf, roomOf } from './stands-garrison';

const ARMS: Record<SmallArm, Arm> = {
  'rifle-musket': 'musket',
  smoothbore: 'musket',
  shotgun: 'carbine',
  'repeating-rifle': 'rifle',
  sharpshooter: 'rifle',
  carbine: 'carbine',
  'repeating-carbine': 'carbine',
  pistol: 'pistol',
};

const COLORS: Record<Regiment['uniform'], readonly Colors[]> = {
  union: ['stars-and-stripes', 'union-regimental'],
  confederate: ['stars-and-bars', 'confederate-regimental'],
};

/** The base of one man on his own. */
const SINGLE = { foot: { frontage: 0.46, depth: 0.46 }, mounted: { frontage: 0.5, depth: 1.3 } };
const STAFF = { foot: { frontage: 0.6, depth: 0.6 }, mounted: { frontage: STAND, depth: MOUNTED_DEPTH } };
/** Inches between the rear rank and the file closers. */
const PACES = 0.35;

type Moment = Pick<ColorsView, 'regiments' | 'turn' | 'impulse'>;

const uniformOf = (view: Moment, regiment: string): Regiment['uniform'] =>
  regimentOf(view, regiment)?.uniform ?? 'union';

export function kitOf(view: Moment, { regiment, arm, weapon, grade }: Company): Ranks['kit'] {
  const uniform = uniformOf(view, regiment);
  if (arm === 'gun') return { uniform, corps: 'gunner', arm: 'none' };
  const foot = weapon === 'sharpshooter' ? 'light' : grade === 'civilian-militia' ? 'volunteer' : 'line';
  return { uniform, corps: arm === 'horse' ? 'dragoon' : foot, arm: ARMS[weapon] };
}

function rankAndFileOf(company: Company): Base[] {
  const inRoute = company.formation === 'route';
  const stand = hasGun(company)
    ? ({ kind: inRoute ? 'team' : 'gun', frontage: GUN.frontage, depth: depthOf(company) } as const)
    : company.mounted
      ? ({ kind: 'horse', frontage: STAND, depth: MOUNTED_DEPTH } as const)
      : ({ kind: 'foot', frontage: STAND, depth: STAND } as const);
  return standPlacesOf(company).map(({ ahead, right, men, inSupport }, n) => ({
    ...stand,
    ahead,
    right,
    turn: 0,
    men,
    seed: seedOf(company.id) + n,
    shoots: !inSupport && (!inRoute || n === 0),
  }));
}

function singleOf(leader: Leader, mounted: boolean): Omit<Base, 'ahead' | 'right' | 'frontage' | 'depth'> {
  const commissioned = levelOf(leader) >= RANK_TABLE.ensign.level;
  const kind = mounted ? (commissioned ? 'mounted-officer' : 'horse') : commissioned ? 'officer' : 'sergeant';
  return { kind, turn: 0, men: 1, seed: seedOf(leader.name), shoots: false };
}

/** C1.2: the commander touches the right-most stand, and the rest close the files. A column has them beside it. */
function leaderBasesOf(company: Company): Base[] {
  const [frontage, depth] = [frontageOf(company), depthOf(company)];
  const mounted = company.mounted && !hasGun(company);
  const size = mounted ? SINGLE.mounted : SINGLE.foot;
  const commander = commanderOf(company);
  const closers = leadersOf(company).filter((leader) => leader !== commander);
  const inRoute = company.formation === 'route';
  // They share out the length of the company, less the commander's place, in as many rows as it takes.
  const [length, each] = inRoute ? [depth, size.depth] : [frontage, size.frontage];
  const abreast = Math.max(1, Math.min(closers.length, Math.floor((length - each) / each)));
  const based = (leader: Leader, along: number, off: number): Base => ({
    ...singleOf(leader, mounted),
    ...size,
    ...(inRoute
      ? { ahead: each / 2 - along, right: (frontage + size.frontage) / 2 + off }
      : { ahead: -depth - off, right: frontage / 2 - along }),
  });
  const row = (inRoute ? size.frontage : size.depth) + 0.05;
  const first = length < 2 * each ? row : inRoute ? 0.1 : PACES;
  return [
    ...(commander ? [based(commander, each / 2, 0)] : []),
    ...closers.map((leader, n) =>
      based(
        leader,
        Math.min(length - each / 2, each + ((length - each) * ((n % abreast) + 0.5)) / abreast),
        first + Math.floor(n / abreast) * row,
      ),
    ),
  ];
}

/** The colors are borne by two of the men on the middle stand. */
function withColors(bases: Base[], flags: readonly Colors[], depth: number): Pick<Ranks, 'bases' | 'colors'> {
  const guard = least(bases, ({ ahead, right }) => Math.hypot(ahead + depth / 2, right));
  if (!guard) return { bases };
  return {
    bases: bases.map((base) => (base === guard && base.kind === 'foot' ? { ...base, kind: 'colors' } : base)),
    colors: flags.map((flag, n) => ({ flag, ahead: guard.ahead - 0.15, right: guard.right + (0.5 - n) * 0.36 })),
  };
}

/** Its smoke hangs until the next impulse is over. */
const hasJustFired = ({ turn, impulse }: Moment, { lastFired }: Company): boolean =>
  lastFired !== null && lastFired >= (turn - 1) * IMPULSES + impulse - 1;

/** A company's figures, without label or mark. */
export function standOf(view: Moment, company: Company): Ranks {
  const { id, side, at, facing, formation, indoors } = company;
  const regiment = regimentOf(view, company.regiment);
  const flags = regiment?.colorCompany === id && !regiment.colorsTaken ? COLORS[regiment.uniform] : [];
  const common = { id, side, kit: kitOf(view, company), fired: hasJustFired(view, company) };
  if (indoors) {
    const room = roomOf(indoors.outline);
    const bases = loopholesOf(room, company.men + leadersOf(company).length, seedOf(id));
    const colors = flags.map((flag, n) => ({ flag, ahead: -room.depth / 2, right: (0.5 - n) * 0.36 }));
    return { ...common, ...room, indoors: true, bases, colors };
  }
  const depth = depthOf(company);
  const men = rankAndFileOf(company);
  const { bases, colors } = flags.length > 0 ? withColors(men, flags, depth) : { bases: men, colors: undefined };
  return {
    ...common,
    pose: { at, facing },
    frontage: frontageOf(company),
    depth,
    spacing: !hasGun(company) && (formation === 'extended' || formation === 'skirmish') ? formation : undefined,
    bases: [...bases, ...leaderBasesOf(company)],
    colors,
  };
}

/** An officer's place is the middle of his base; or its front, where he touches a company. */
export const officerPoseOf = ({ at, facing, mounted, with: company }: Officer): Pose => ({
  at: company === null ? step(at, facing, STAFF[mounted ? 'mounted' : 'foot'].depth / 2) : at,
  facing,
});

export function officerStandOf(view: ColorsView, officer: Officer): Ranks {
  const { id, side, mounted } = officer;
  const size = STAFF[mounted ? 'mounted' : 'foot'];
  return {
    id,
    side,
    ...size,
    pose: officerPoseOf(officer),
    kit: { uniform: uniformOf(view, officer.regiment), corps: 'line', arm: 'sword' },
    bases: [{ ...singleOf(officer, mounted), ...size, ahead: 0, right: 0 }],
  };
}

/** C1.1: the gun that a crew has run from. */
export function abandonedGunOf(view: ColorsView, company: Company, pose: Pose): Ranks {
  const size = { frontage: GUN.frontage, depth: GUN.depth };
  return {
    id: `${company.id}:gun`,
    side: company.side,
    ...size,
    pose,
    kit: kitOf(view, company),
    bases: [{ kind: 'gun', ...size, ahead: 0, right: 0, turn: 0, men: 0, seed: 0, shoots: false }],
  };
}
