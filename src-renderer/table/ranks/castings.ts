// Who stands where on one small base. Places are from the centre of its front edge.
import { nth, upTo } from '@shared/lists';
import type { Casting } from '../armies/castings';
import { through } from '../figures/strokes';
import { seeded } from '../paint/chance';
import type { Base, Ranks } from '../scene';

type Post = Pick<Casting, 'ahead' | 'right'> & Partial<Casting>;

/** A man's size, for each inch of his file's width. */
const GIRTH = 1.64;
const AT_THE_GUN = through(
  -1.12,
  0.42,
  -0.3,
  0.56,
  -1.12,
  -0.42,
  -0.3,
  -0.56,
  -1.74,
  0.48,
  -1.48,
  -0.5,
  -1.52,
  0.2,
  -1.8,
  -0.12,
);
const IDLE = { arm: 'none', shoots: false } as const;

/** The front rank fills first. */
function inTwoRanks({ kind, men, frontage, depth, seed }: Base): Post[] {
  const chance = seeded(seed);
  return upTo(men).map((n): Post => {
    const [inFront, alone] = [n < 2, n === men - 1 && n % 2 === 0];
    return {
      ahead: -depth * (inFront ? 0.27 : 0.7) + chance.spread(0.012),
      right: (n % 2 ? -1 : 1) * frontage * (alone && inFront ? 0 : 0.235),
      turn: chance.spread(5),
      scale: (GIRTH * frontage) / 2,
      ...(kind === 'colors' && inFront ? { ...IDLE, role: 'ensign' } : {}),
    };
  });
}

const abreast = ({ men, frontage, depth }: Base): Post[] =>
  upTo(men).map((n) => ({
    kind: 'rider',
    ahead: -depth * 0.52 - (n % 2) * 0.06,
    right: frontage * (0.5 - (n + 0.5) / men) * 0.96,
    scale: 0.68,
  }));

const inAction = ({ men }: Base): Post[] => [
  { kind: 'cannon', ahead: -0.62, right: 0, scale: 0.78, shoots: men > 0 },
  ...AT_THE_GUN.slice(0, men).map(([ahead, right], n): Post => ({
    ahead,
    right,
    turn: right > 0 ? -55 : 55,
    scale: 0.64,
    shoots: false,
    arm: n === 1 ? 'rammer' : n === 5 ? 'round' : 'none',
  })),
  // More than a full crew wait at the rear.
  ...upTo(Math.max(0, men - AT_THE_GUN.length)).map((n) => ({
    ...IDLE,
    ahead: -2.2 - Math.floor(n / 4) * 0.4,
    right: ((n % 4) - 1.5) * 0.38,
    scale: 0.64,
  })),
];

/** The first two men drive, and the rest walk beside the gun. */
const limbered = ({ men }: Base): Post[] => [
  { ...IDLE, kind: 'cannon', ahead: -4.15, right: 0, turn: 180, scale: 0.78 },
  { ...IDLE, kind: 'limber', ahead: -2.95, right: 0, scale: 0.72 },
  ...[-2.05, -0.78].flatMap((ahead, pair): Post[] => [
    { ...IDLE, kind: 'horse', ahead, right: 0.25, scale: 0.66 },
    { ...IDLE, kind: pair < men ? 'rider' : 'horse', ahead, right: -0.25, scale: 0.66 },
  ]),
  ...upTo(Math.max(0, men - 2)).map((n) => ({
    ...IDLE,
    ahead: -nth([3.5, 4.7, 2.45, 1.9, 1.35, 0.8], Math.floor(n / 2) % 6),
    right: n % 2 ? -0.56 : 0.56,
    scale: 0.64,
  })),
];

function postsOn(base: Base): Post[] {
  const { kind, frontage, depth } = base;
  const middle = { ahead: -depth / 2, right: 0 };
  const officer = { role: 'officer', arm: 'sword', shoots: false } as const;
  switch (kind) {
    case 'foot':
    case 'colors':
      return inTwoRanks(base);
    case 'horse':
      return abreast(base);
    case 'gun':
      return inAction(base);
    case 'team':
      return limbered(base);
    case 'officer':
      return [{ ...middle, ...officer, scale: frontage * 1.5 }];
    case 'sergeant':
      return [{ ...middle, shoots: false, scale: frontage * 1.45 }];
    case 'mounted-officer':
      return [{ ...middle, ...officer, kind: 'rider', scale: depth * 0.53 }];
    case 'loophole':
      return [{ ...middle, scale: frontage * 1.6 }];
  }
}

export const castingsOn = (base: Base, kit: Ranks['kit']): Casting[] =>
  postsOn(base).map((post, n) => ({
    ...kit,
    kind: 'man',
    role: 'private',
    turn: 0,
    scale: 1,
    shoots: true,
    seed: base.seed * 20 + n,
    ...post,
  }));
