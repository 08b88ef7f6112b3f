// Men are drawn "heroic", a little too big for their bases, as real castings are.
import { between, radians, type Point } from '@shared/geometry/point';
import { nth } from '@shared/lists';
import { casting, haze, line, localSun, modelled, oval, placed, stride, type Brush } from '../paint/brush';
import { seeded, type Chance } from '../paint/chance';
import { tone } from '../paint/colour';
import type { Casualty, Figure } from '../scene';
import { paintHead } from './heads';
import { coatOf, KITS, PAINTS, type Kit } from './kits';
import { limb, outlined, through } from './strokes';
import {
  paintBow,
  paintMusket,
  paintPistol,
  paintQuiver,
  paintRammer,
  paintRifle,
  paintSword,
  type Ends,
} from './weapons';

export interface Stance {
  twist: number;
  /** Left, then right. */
  elbows: Point[];
  hands: Point[];
  weapon: Point[];
}

export const STANCES = {
  fire: {
    twist: 0.4,
    elbows: through(0.14, -0.15, 0.02, 0.3),
    hands: through(0.33, 0.08, 0.15, 0.14),
    weapon: through(-0.02, 0.14, 0.76, 0.08),
  },
  ready: {
    twist: 0.1,
    elbows: through(-0.04, -0.27, -0.02, 0.27),
    hands: through(0.08, -0.25, 0.12, 0.24),
    weapon: through(-0.16, 0.26, 0.5, 0.2),
  },
  lead: {
    twist: -0.2,
    elbows: through(-0.02, -0.31, 0.12, 0.27),
    hands: through(0.1, -0.22, 0.26, 0.24),
    weapon: through(0.27, 0.24, 0.72, 0.1),
  },
  bear: { twist: 0, elbows: through(0.06, -0.28, 0.14, 0.2), hands: through(0.19, -0.17, 0.22, -0.08), weapon: [] },
  draw: {
    twist: 0.7,
    elbows: through(0.26, -0.08, -0.14, 0.26),
    hands: through(0.46, 0.04, 0.1, 0.1),
    weapon: through(0.1, 0.08, 0.47, 0.04),
  },
  carry: {
    twist: 0.2,
    elbows: through(0.12, -0.25, -0.04, 0.27),
    hands: through(0.28, -0.15, 0.12, 0.22),
    weapon: through(0, 0, 0.29, -0.15),
  },
} satisfies Record<string, Stance>;

function stanceOf({ role, weapon }: Figure, kit: Kit, firing: boolean): keyof typeof STANCES {
  if (role === 'ensign' || weapon === 'none') return 'bear';
  if (weapon === 'pistol') return 'lead';
  if (role === 'officer' && weapon === 'musket' && kit.dress !== 'woodland') return 'lead';
  if (weapon === 'bow') return firing ? 'draw' : 'carry';
  return firing ? 'fire' : 'ready';
}

function paintStraps(g: Brush, kit: Kit, coat: string, officer: boolean): void {
  if (kit.dress === 'woodland') {
    const beaded = through(0.05, 0.16, -0.22, 0.04);
    line(g, through(0.05, -0.17, -0.09, -0.16, -0.22, -0.04), kit.trim, 0.075);
    line(g, beaded, PAINTS.ink, 0.036);
    g.setLineDash([0.004, 0.04]);
    line(g, beaded, PAINTS.pipeclay, 0.02);
  } else if (kit.dress === 'frontier') {
    for (let fringe = 1.3; fringe < 5; fringe += 0.24)
      line(g, [stride([0, 0], fringe, 0.19), stride([0, 0], fringe, 0.245)], tone(coat, -0.4), 0.016);
    line(g, through(0.05, -0.2, -0.25, 0.12), officer ? PAINTS.sash : kit.trim, officer ? 0.1 : 0.04);
  } else if (officer) {
    line(g, through(0.05, 0.22, -0.25, -0.12), PAINTS.brass, 0.125);
    line(g, through(0.05, 0.22, -0.25, -0.12), PAINTS.sash, 0.1);
  } else {
    for (const s of [-1, 1]) line(g, through(0.05, s * 0.16, -0.06, s * 0.15, -0.23, -s * 0.08), kit.trim, 0.042);
  }
}

export function traceShoulders(g: Brush): void {
  g.beginPath();
  g.roundRect(-0.22, -0.275, 0.27, 0.55, [0.17, 0.1, 0.1, 0.17]);
}

function paintTorso(g: Brush, kit: Kit, coat: string, { role, weapon }: Figure): void {
  traceShoulders(g);
  g.fillStyle = modelled(g, -0.075, 0, 0.29, coat);
  g.fill();
  outlined(g, 0.028);
  g.save();
  g.clip();
  paintStraps(g, kit, coat, role === 'officer');
  g.restore();
  if (role !== 'private') {
    const badge = kit.dress === 'woodland' ? PAINTS.steel : role === 'sergeant' ? kit.cuffs : PAINTS.brass;
    for (const side of role === 'officer' ? [-1, 1] : [1])
      oval(g, -0.04, side * 0.23, 0.06, 0.045, badge ?? PAINTS.sash);
  }
  if (weapon === 'bow') paintQuiver(g);
  else if (kit.dress !== 'regular') limb(g, through(-0.25, 0.06, -0.24, 0.14, -0.19, 0.2), '#e2cf9f', 0.036);
}

export function paintShadow(g: Brush): void {
  const [x, y] = localSun(g);
  for (const [reach, size] of through(0.11, 0.28, 0.23, 0.23, 0.36, 0.17))
    haze(g, -x * reach, -y * reach, size, [10, 14, 10], 0.36, 0.45);
}

const statureOn = (base: number): number => 0.34 + 0.96 * base;

function paintWeapon(g: Brush, { weapon }: Figure, stance: keyof typeof STANCES, ends: Ends, bayonet: boolean): void {
  if (weapon === 'pistol') paintPistol(g, [ends[0], between(...ends, 0.7)]);
  else if (stance === 'lead') paintSword(g, ends);
  else if (weapon === 'bow') paintBow(g, ends, stance === 'draw');
  else if (weapon === 'rifle') paintRifle(g, ends);
  else if (weapon === 'rammer') paintRammer(g, ends);
  else paintMusket(g, ends, bayonet);
}

/** Paints him in his stand's frame. */
export function paintMan(g: Brush, figure: Figure, kit: Kit, base: number, firing: boolean, riding = false): void {
  const chance = seeded(figure.seed);
  const coat = coatOf(kit, figure.seed);
  const sabre = riding && !firing && kit.dress === 'regular' && figure.role !== 'ensign';
  const stance = sabre ? 'lead' : stanceOf(figure, kit, firing);
  const slouch = chance.spread(kit.dress === 'regular' ? 0.05 : 0.26);
  const { twist, elbows, hands, weapon } = STANCES[stance];
  placed(g, [figure.ahead, figure.right], radians(figure.turn ?? 0) + slouch, () => {
    g.scale(statureOn(base), statureOn(base));
    if (!riding) paintShadow(g);
    hands.forEach((hand, i) =>
      limb(g, [stride([-0.05, 0], twist, 0, i ? 0.2 : -0.2), nth(elbows, i), hand], coat, 0.09),
    );
    placed(g, [0, 0], twist, () => paintTorso(g, kit, coat, figure));
    if (stance !== 'bear')
      paintWeapon(g, figure, stance, [nth(weapon, 0), nth(weapon, 1)], kit.dress === 'regular' && !riding);
    hands.forEach((hand, i) => {
      if (kit.cuffs) oval(g, ...between(nth(elbows, i), hand, 0.62), 0.04, 0.04, kit.cuffs);
      oval(g, ...hand, 0.042, 0.042, kit.skin);
    });
    casting(g, 0.04, 0.04, 0.45, () => oval(g, 0.02, 0, 0.09, 0.09, PAINTS.ink));
    placed(g, [0.025, 0], 0, () => paintHead(g, kit, figure.role === 'officer', chance));
  });
}

/** A casualty lies full length, without a base, his weapon beside him. */
interface Clothes {
  coat: string;
  legs: string;
  skin: string;
  trim: string;
  belts: 1 | 2;
}

/** Bareheaded. It may leave the brush mirrored, so that his hat falls to the same side. */
export function paintLying(g: Brush, kit: Clothes, chance: Chance): void {
  const { coat } = kit;
  if (chance() < 0.5) g.scale(1, -1);
  oval(g, 0, 0.04, 0.62, 0.27, 'rgba(16,18,8,.22)');
  paintMusket(g, [[-0.4, 0.42], stride([-0.4, 0.42], chance.range(0, 0.2), 0.82)], false);
  for (const leg of [through(-0.1, -0.06, -0.33, -0.16, -0.55, -0.11), through(-0.1, 0.06, -0.35, 0.08, -0.58, 0.14)]) {
    limb(g, leg, kit.legs, 0.1);
    oval(g, ...nth(leg, -1), 0.07, 0.055, '#2b2119');
  }
  for (const arm of [through(0.22, -0.12, 0.33, -0.28, 0.5, -0.25), through(0.2, 0.13, 0.06, 0.25, -0.08, 0.26)]) {
    limb(g, arm, coat, 0.08);
    oval(g, ...nth(arm, -1), 0.04, 0.04, kit.skin);
  }
  oval(g, 0.07, 0, 0.25, 0.15, tone(coat, -0.08));
  outlined(g);
  for (const s of kit.belts === 2 ? [-1, 1] : [1]) line(g, through(0.24, s * 0.09, -0.08, -s * 0.1), kit.trim, 0.035);
  oval(g, 0.39, 0, 0.09, 0.08, kit.skin);
  outlined(g);
  oval(g, 0.41, -0.015, 0.075, 0.065, '#33241a');
}

export function paintFallen(g: Brush, { uniform, seed }: Casualty): void {
  const kit = KITS[uniform];
  const chance = seeded(seed);
  paintLying(g, { ...kit, coat: coatOf(kit, seed), belts: kit.dress === 'regular' ? 2 : 1 }, chance);
  if (kit.dress !== 'woodland') placed(g, [0.68, 0.16], 1, () => paintHead(g, kit, false, chance));
}
