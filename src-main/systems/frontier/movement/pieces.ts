// A move is priced as a run of pieces, each with one cost. It can then be cut short anywhere.
import { areasAt, isWading, obstaclesOn, stretchesOf, type Ground, type Stretch } from '@shared/geometry/ground';
import { between, distance, roundPoint, swing, type Point } from '@shared/geometry/point';
import { neighbours } from '@shared/lists';
import { middleOf, sizeOf } from '@shared/systems/frontier/formations';
import type { Cost } from '@shared/systems/frontier/reckonings';
import { COST, type Going } from '@shared/systems/frontier/tables';
import type { Unit } from '@shared/systems/frontier/units';
import { inchesPerIp } from '../horse';
import { standing } from '../placing';
import { goingAt, goingIn, wheelPrice } from './rates';

export interface Piece extends Cost {
  from: Unit;
  to: Unit;
  /** Which step of the order it belongs to. */
  step: number;
  /** It moves backwards or sideways, so any of its edges may meet an obstacle first. */
  sidelong?: boolean;
  going?: Going;
  /** The toll is for a wall or works. */
  works?: boolean;
  wheel?: { pivot: Point; degrees: number };
}

/** A stretch or a wheel may be paid for in part. The others are all or nothing. */
export const isDivisible = ({ act }: Piece): boolean => act === 'stretch' || act === 'wheel';

export function stanceAlong(ground: Ground, { from, to, wheel }: Piece, share: number): Unit {
  if (share >= 1) return to;
  return standing(
    ground,
    from,
    wheel ? swing(from, wheel.pivot, wheel.degrees * share) : { at: between(from.at, to.at, share) },
  );
}

export const partOf = (ground: Ground, piece: Piece, share: number): Piece => ({
  ...piece,
  to: stanceAlong(ground, piece, share),
  inches: piece.inches * share,
  ips: piece.ips * share,
  wheel: piece.wheel && { pivot: piece.wheel.pivot, degrees: piece.wheel.degrees * share },
});

/** Until it is rolled, a stream is priced at the least that a d6 can show. */
export const STREAM_AT_BEST = 1;

type Toll = Pick<Piece, 'act' | 'rule' | 'label' | 'ips' | 'works'> & { share: number };

const OBSTACLES = { fence: 'Cross a fence', hedge: 'Cross a hedge', wall: 'Cross a wall', works: 'Cross the works' };

const byShare = (a: Toll, b: Toll): number => a.share - b.share;

function tollsOn(ground: Ground, from: Point, to: Point, stretches?: Stretch[]): Toll[] {
  const tolls: Toll[] = obstaclesOn(ground, from, to).map(({ kind, share }) => ({
    act: 'toll',
    rule: 'T2',
    label: OBSTACLES[kind],
    ips: COST.obstacle,
    works: kind === 'wall' || kind === 'works',
    share,
  }));
  if (!ground.areas.some(({ kind }) => kind === 'stream')) return tolls.sort(byShare);
  // The two ends are judged by themselves, or a leg that ended on the very bank would let the next cross for nothing.
  const endOf = (point: Point, share: number): Stretch => ({
    from: share,
    to: share,
    areas: areasAt(ground.areas, point),
  });
  for (const [before, stretch] of neighbours([
    endOf(from, 0),
    ...(stretches ?? stretchesOf(ground, from, to)),
    endOf(to, 1),
  ])) {
    if (!isWading(stretch.areas) || isWading(before.areas)) continue;
    tolls.push({ act: 'stream', rule: 'F4.2', label: 'Cross a stream', ips: STREAM_AT_BEST, share: stretch.from });
  }
  return tolls.sort(byShare);
}

const GOING_WORDS: Record<Going, string> = {
  road: 'on the road',
  open: 'in the open',
  hill: 'on a hill',
  woods: 'in woods or rough',
  marsh: 'in marsh',
};

/** A toll carries the unit from just short of the obstacle to just past it, so that it is never paid twice. */
const HOP = 0.01;

/** F4.1, F4.3: a straight leg, stretch by stretch under the centre of the front edge. */
export function priceLeg(ground: Ground, unit: Unit, goal: Point, step: number, sidelong: boolean): Piece[] {
  const to = roundPoint(goal);
  const length = distance(unit.at, to);
  const stretches = stretchesOf(ground, unit.at, to);
  const { frontage } = sizeOf(unit.narrowedTo === null ? unit : { ...unit, narrowedTo: null });
  const pieces: Piece[] = [];
  // F8.2: an individual goes any way at his full rate.
  const halved = sidelong && !unit.man;
  const rule = unit.man ? 'F8.2' : unit.arm === 'gun' ? 'F9.2' : unit.mounted ? 'F9.1' : 'F4.1';
  let here = unit;
  let done = 0;
  const advance = (share: number, cost: Cost & Pick<Piece, 'going' | 'works'>): void => {
    const { act, rule, label, inches, ips, going, works } = cost;
    const next = standing(ground, unit, { at: between(unit.at, to, share) });
    pieces.push({
      act,
      rule,
      label,
      inches,
      ips,
      going,
      works,
      from: here,
      to: next,
      step,
      sidelong,
      wheel: undefined,
    });
    here = next;
    done = share;
  };
  const marchTo = (limit: number): void => {
    for (const stretch of stretches) {
      const end = Math.min(stretch.to, limit);
      if (end <= done) continue;
      const going = goingIn(stretch.areas, unit.formation);
      const narrow = ground.crossings.some(
        (at) => frontage > at.width && stretch.areas.some((a) => a.outline === at.area),
      );
      // A gun has no rate in marsh. The walk stops it at the edge, and the price must stay finite.
      const rate = (inchesPerIp(unit, going) || inchesPerIp(unit, 'woods')) / (halved ? 2 : 1) / (narrow ? 2 : 1);
      const inches = (end - done) * length;
      const label = `${halved ? 'Step back or aside' : unit.man ? 'Move' : unit.mounted ? 'Ride' : 'March'} ${narrow ? 'narrowed to cross' : GOING_WORDS[going]}`;
      advance(end, {
        act: 'stretch',
        rule: narrow ? 'T2' : halved ? 'F4.3' : rule,
        going,
        label,
        inches,
        ips: inches / rate,
      });
    }
  };
  for (const { share, ...toll } of tollsOn(ground, unit.at, to, stretches)) {
    marchTo(share - HOP / length);
    advance(Math.max(done, Math.min(1, share + HOP / length)), { ...toll, inches: 0 });
  }
  marchTo(1);
  return pieces;
}

const paidOnTheSpot = (tolls: Toll[], unit: Unit, step: number): Piece[] =>
  tolls.map(({ act, rule, label, ips, works }) => ({
    act,
    rule,
    label,
    ips,
    works,
    inches: 0,
    from: unit,
    to: unit,
    step,
  }));

/** F4.4: a turn about the centre pays for a stream, fence or wall that it swings the front across. */
export function tollsOfTurn(ground: Ground, unit: Unit, turned: Unit, step: number): Piece[] {
  const swungOut = tollsOn(ground, middleOf(unit), turned.at).length > 0;
  return swungOut ? paidOnTheSpot(tollsOn(ground, unit.at, turned.at), unit, step) : [];
}

const WHEEL_PIECE = 15;

/** F4.2, F4.3: pro rata, on a front corner, priced by the ground under the centre of the front at each 15°. */
export function priceWheel(ground: Ground, unit: Unit, pivot: Point, degrees: number, step: number): Piece[] {
  const count = Math.ceil(Math.abs(degrees) / WHEEL_PIECE);
  const pieces: Piece[] = [];
  let from = unit;
  for (let n = 1; n <= count; n++) {
    // Whole pieces first, so that a wheel cut short costs what that much of the longer one did.
    const before = (n - 1) * WHEEL_PIECE;
    const turn = Math.min(WHEEL_PIECE, Math.abs(degrees) - before);
    const to = standing(ground, unit, swing(unit, pivot, Math.sign(degrees) * (before + turn)));
    const price = wheelPrice(goingAt(ground, from.at, 'line'));
    pieces.push(...paidOnTheSpot(tollsOn(ground, from.at, to.at), from, step));
    pieces.push({
      act: 'wheel',
      rule: 'F4.2',
      label: price === COST.wheel ? 'Wheel' : 'Wheel on slow ground',
      inches: 0,
      ips: (price * turn) / 45,
      from,
      to,
      step,
      wheel: { pivot, degrees: Math.sign(degrees) * turn },
    });
    from = to;
  }
  return pieces;
}
