// What shots and charges are worth, in morale, roughly enough to try from many places.
import type { Traits } from '@main/opponent/temperament';
import { isInArc, sectorOf } from '@shared/geometry/arcs';
import type { Ground } from '@shared/geometry/ground';
import { bearing, distance, radians, relativeTo, step, turnBetween, type Point } from '@shared/geometry/point';
import { inchesApart, isWithin, type Polygon } from '@shared/geometry/polygon';
import { isLineOpen } from '@shared/geometry/sight';
import type { Odds } from '@shared/systems/will-to-fight/reckonings';
import { CHARGE_DIE, isHeavy, MOVES, RANGES, type Cover, type Weapon } from '@shared/systems/will-to-fight/tables';
import {
  footprintOf,
  goesOnFoot,
  isUnlimbered,
  middleOf,
  sizeOf,
  type Unit,
} from '@shared/systems/will-to-fight/units';
import { chanceOf, harmOf, oddsOf } from '../nerve';
import { shootsAllRound } from '../shooting';
import { coverOf, isCoveredAllRound, WOODS_SIGHT } from '../terrain';

/** A unit where it stands or might stand, with what is dear to work out. */
export class Stand {
  readonly middle: Point;
  readonly footprint: Polygon;
  private shelter: { cover: Cover; allRound: boolean } | null = null;

  /** `guessed`: it is a marker, and `unit` only a guess. */
  constructor(
    private readonly ground: Ground,
    readonly unit: Unit,
    readonly guessed = false,
  ) {
    this.middle = middleOf(unit);
    this.footprint = footprintOf(unit);
  }

  /** The best cover it has. */
  get cover(): Cover {
    return this.sheltered().cover;
  }

  coverAgainst(from: Point): Cover {
    const { cover, allRound } = this.sheltered();
    return cover === 'none' || allRound ? cover : coverOf(this.ground, this.unit, from);
  }

  private sheltered(): { cover: Cover; allRound: boolean } {
    if (this.shelter) return this.shelter;
    const { ground, unit } = this;
    const cover = coverOf(ground, unit);
    const allRound = unit.indoors !== null || (cover === 'light' && isCoveredAllRound(ground, unit));
    return (this.shelter = { cover, allRound });
  }
}

export const standOf = (ground: Ground, unit: Unit, guessed = false): Stand => new Stand(ground, unit, guessed);

/** As much of a stand as it takes to look at it. */
type Mark = Pick<Stand, 'unit' | 'middle' | 'footprint'>;

/** Beyond the morale lost, the turns that a failed test costs its unit. */
export const worthOfOdds = (odds: Odds, morale: number): number =>
  harmOf(odds, morale) + 0.15 * odds.checked + 0.3 * odds['driven-back'] + 0.7 * odds.retreats;

const blows = new Map<number, number>();

function blowWorth({ morale, type, limbered }: Unit, halved: boolean, value: number): number {
  const gun = isUnlimbered({ type, limbered });
  const key = ((morale * 16 + value + 8) * 2 + Number(halved)) * 2 + Number(gun);
  const known = blows.get(key);
  if (known !== undefined) return known;
  const test = { morale, modifiers: [], gun, ignored: false };
  const worth = worthOfOdds(
    oddsOf({ halved, modifiers: [{ rule: 'W5.2', label: '', value }], critical: false, test }),
    morale,
  );
  blows.set(key, worth);
  return worth;
}

const COVER = { none: 0, light: -1, hard: -2 };

/** The part of a stand that looks out towards a point: its front, or the wall of its building. */
const eyeOf = ({ unit, middle }: Mark, towards: Point): Point =>
  unit.indoors ? middle : step(middle, bearing(middle, towards), sizeOf(unit).depth / 2);

/** One line stands for the several that T3.1 allows. */
export function isInView(ground: Ground, a: Mark, b: Mark): boolean {
  const raised = (stand: Mark): number => Number((stand.unit.indoors?.floor ?? 0) > 0);
  const inhabited = [a.unit.indoors?.id ?? null, b.unit.indoors?.id ?? null];
  return isLineOpen(ground, eyeOf(a, b.middle), eyeOf(b, a.middle), WOODS_SIGHT, inhabited, [raised(a), raised(b)]);
}

export const weaponInHand = ({ weapon, shots }: Unit): Weapon | null => (shots === 0 ? null : weapon);

/** G2: how far off each temperament opens fire. */
export function openingRange(weapon: Weapon, { opensFire }: Traits): number {
  const { close, extreme } = RANGES[weapon];
  return { close, effective: (close + extreme) / 2, long: extreme }[opensFire];
}

/** Two stands, and what lies between them. Sight is worked out only if it is asked for. */
export class Facing {
  readonly range: number;
  private open: boolean | null = null;

  constructor(
    private readonly ground: Ground,
    private readonly a: Stand,
    private readonly b: Stand,
  ) {
    this.range = inchesApart(a.footprint, b.footprint);
  }

  get inView(): boolean {
    return (this.open ??= isInView(this.ground, this.a, this.b));
  }
}

/** T1.3: how far the arc widens for each inch ahead. */
const SPLAY = Math.tan(radians(30));
/** Half a front, and more than any base reaches from its middle. */
const WIDE_OF_THE_ARC = 5;

export function bears({ unit }: Mark, target: Mark): boolean {
  if (shootsAllRound(unit)) return true;
  // A middle that is plainly inside the arc, or plainly outside it, settles the matter.
  const [ahead, right] = relativeTo(unit, target.middle);
  const outside = Math.abs(right) - ahead * SPLAY;
  if (ahead > 0 && outside < 0) return true;
  if (outside > WIDE_OF_THE_ARC && !target.unit.indoors) return false;
  return isInArc(unit, sizeOf(unit).frontage, target.footprint);
}

/** Of a shot at a range, whatever the arc and the sight. */
export function shotWorth(weapon: Weapon, from: Point, target: Stand, range: number): number {
  if (!isWithin(range, RANGES[weapon].extreme)) return 0;
  return blowWorth(target.unit, !isWithin(range, RANGES[weapon].close), COVER[target.coverAgainst(from)]);
}

const SECTOR = { front: 0, flank: 1, rear: 2 };

/** Of a charge over open ground. */
export function chargeWorth(charger: Stand, target: Stand, range: number): number {
  const { unit } = charger;
  const die = unit.indoors ? undefined : CHARGE_DIE[unit.type];
  if (!die || (!goesOnFoot(unit) && target.unit.indoors)) return 0;
  const ahead = Math.abs(turnBetween(unit.facing, bearing(charger.middle, target.middle))) <= 50;
  const reaches = Math.min(1, Math.floor(MOVES[unit.type] * (ahead ? 1 : 0.5) + die + 1 - range) / die);
  if (reaches <= 0) return 0;
  const { frontage, depth } = sizeOf(target.unit);
  const sector = target.unit.indoors ? 'front' : sectorOf(target.unit, frontage, depth, charger.middle);
  return reaches * chanceOf(unit.morale) * blowWorth(target.unit, false, 1 + SECTOR[sector]);
}

/** What is discounted from a blow that needs a move first, since activations are scarce; and from a marker's. */
const AFTER_A_MOVE = 0.55;
const AFTER_A_TURN = 0.2;
const IF_REAL = 0.7;
/** Out of sight, he may yet step round. */
const UNSEEN = 0.2;

/** The worst that one stand could do to another in its next turn. `opens` is the range at which it would shoot. */
export function menace(from: Stand, to: Stand, facing: Facing, opens = Infinity): number {
  const { unit } = from;
  if (unit.inContact.length > 0) return 0;
  const weapon = weaponInHand(unit);
  const { range } = facing;
  const mobile = unit.nextLimit === null && !unit.indoors && !isHeavy(weapon);
  let worst = mobile ? chargeWorth(from, to, range) * 0.8 : 0;
  if (weapon && unit.nextLimit !== 'no-action') {
    const here = range <= opens ? shotWorth(weapon, from.middle, to, range) : 0;
    if (here === 0 && worst === 0 && range - MOVES[unit.type] > RANGES[weapon].close) return 0;
    const aimed = bears(from, to);
    const share = unit.limbered ? AFTER_A_TURN : aimed ? 1 : isHeavy(weapon) ? AFTER_A_TURN : AFTER_A_MOVE;
    worst = Math.max(worst, here * share);
    const nearer = range - MOVES[unit.type] * (aimed ? 1 : 0.5);
    if (mobile && range > RANGES[weapon].close && nearer <= RANGES[weapon].close) {
      worst = Math.max(worst, AFTER_A_MOVE * shotWorth(weapon, from.middle, to, 0));
    }
  }
  if (worst === 0) return 0;
  return worst * (from.guessed || to.guessed ? IF_REAL : 1) * (facing.inView ? 1 : mobile ? UNSEEN : 0);
}

/** Whether anything that one could do next turn might reach the other. */
export const mayReach = ({ unit, middle }: Stand, other: Stand): boolean =>
  distance(middle, other.middle) <= 5 + Math.max(MOVES[unit.type] + 6, RANGES[unit.weapon ?? 'spear'].extreme);
