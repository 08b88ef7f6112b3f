// F8.3–F8.6: whom an individual may shoot at, and his odds.
import { rollOne, type Dice, type Thrower } from '@main/engine/dice';
import { applying, totalOf } from '@main/engine/modifiers';
import { clamp, roundPoint, roundTo, step } from '@shared/geometry/point';
import { gapBetween, isWithin } from '@shared/geometry/polygon';
import { nth, sum, upTo } from '@shared/lists';
import type { Refusal } from '@shared/protocol/battle';
import { footprintOf } from '@shared/systems/frontier/formations';
import {
  AIM_BONUS,
  FATAL_HITS,
  MAN_COST,
  REACH_AT_UNITS,
  TO_HIT,
  type Individual,
  type Quarry,
  type Weapon,
} from '@shared/systems/frontier/individuals';
import type { ShotForecast, ShotOdds } from '@shared/systems/frontier/reckonings';
import { leaderOf, type Allowance, type Leader, type Unit } from '@shared/systems/frontier/units';
import { inchesText } from '@shared/wording';
import { coverOf, type Board } from '../board';
import { checkLineOfFire } from '../fire/targets';
import { byId } from '../state';
import { checkLeisure } from './upkeep';
import { hitsFor } from './wounds';

export interface Aim {
  target: Unit;
  leader: Quarry | null;
  aimed: boolean;
}

export const commandFigure = (
  { commands }: Pick<Board, 'commands'>,
  target: Unit,
  quarry: Quarry,
): Leader | undefined => leaderOf(byId(commands, target.command), quarry === 'commander' ? 'commander' : 'sergeant');

/** What stands where the shot is aimed, and the hits he has taken (null for a unit). Null if there is no such leader. */
function markOf(board: Board, { target, leader }: Aim): { body: Unit; hits: number | null } | null {
  if (!leader) return { body: target, hits: target.man?.hits ?? null };
  if (leader === 'officer' || leader === 'sergeant')
    return target[leader] ? { body: target, hits: target.wounds?.[leader] ?? 0 } : null;
  const figure = commandFigure(board, target, leader);
  if (!figure?.at) return null;
  const { base } = byId(board.commands, target.command);
  const body: Unit = {
    ...target,
    ...{ at: step(figure.at, figure.facing, base / 2), facing: figure.facing, base },
    ...{
      enlisted: 1,
      sergeant: false,
      officer: false,
      arm: undefined,
      mounted: false,
      indoors: null,
      narrowedTo: null,
    },
  };
  return { body, hits: figure.hits ?? 0 };
}

const RESULTS = upTo(10).map((face) => face + 1);

/** F8.4: the hits for each of a hundred equally likely falls of the result die and its re-roll. F8.6 allows none. */
export const hitsByFall = (bonus: number, sniping: boolean): number[] =>
  RESULTS.flatMap((first) =>
    RESULTS.map((second) => hitsFor(first + bonus) || (sniping ? 0 : hitsFor(second + bonus))),
  );

function oddsAtMan(needs: number, taken: number, bonus: number, sniping: boolean): ShotOdds {
  const hit = clamp(needs / 10, 0, 1);
  const falls = hitsByFall(bonus, sniping).map((hits) => Math.min(hits, FATAL_HITS - taken));
  const mean = (of: (hits: number) => number): number => (hit * sum(falls.map(of))) / falls.length;
  return {
    hit,
    wound: mean((hits) => Number(hits > 0)),
    kill: mean((hits) => Number(taken + hits >= FATAL_HITS)),
    meanHits: mean((hits) => hits),
    meanUsp: 0,
  };
}

function oddsAtUnit({ usp }: Unit, bonus: number): ShotOdds {
  const meanUsp = sum(RESULTS.map((die) => Math.min(usp, die + bonus))) / RESULTS.length;
  return { hit: 1, wound: 0, kill: 0, meanHits: 0, meanUsp };
}

const reachOf = (weapon: Weapon, atUnit: boolean): number =>
  atUnit ? REACH_AT_UNITS[weapon] : nth(TO_HIT[weapon], -1).inches;

type Band = (typeof TO_HIT)[Weapon][number];

/** F8.3, F8.5: undefined beyond his reach. */
export const bandOf = (weapon: Weapon, range: number, atUnit: boolean): Band | undefined =>
  isWithin(range, reachOf(weapon, atUnit)) ? TO_HIT[weapon].find(({ inches }) => isWithin(range, inches)) : undefined;

/** F8.3 */
export function toHitOf(
  weapon: Weapon,
  band: Band,
  cover: ReturnType<typeof coverOf>,
): NonNullable<ShotForecast['toHit']> {
  const base = { rule: 'F8.3', label: `A ${weapon} within ${band.inches}″`, value: band.needs };
  const modifiers = applying(
    cover === 'cover' && { rule: 'F8.3', label: 'Target in cover', value: -2 },
    cover === 'works' && { rule: 'F8.3', label: 'Target in works or a building', value: -4 },
  );
  return { base, modifiers, needs: band.needs + totalOf(modifiers) };
}

/** F8.3–F8.6: the die to hit, if one is needed, and those for the result. Only one at an individual is rolled again. */
export function rollShot(
  dice: Pick<Dice, 'roll'>,
  by: Thrower,
  toHit: ShotForecast['toHit'],
  bonus: number,
  atIndividual: boolean,
): { die: number | null; rolls: number[]; result: number; hits: number; uspLost: number } {
  const d10 = (purpose: string): number => rollOne(dice, by, 10, purpose);
  const die = toHit && d10('a shot');
  const rolls = (die ?? 0) <= (toHit?.needs ?? 0) ? [d10('the result of a hit')] : [];
  if (atIndividual && rolls.length > 0 && hitsFor(nth(rolls, 0) + bonus) === 0) rolls.push(d10('a hit’s second roll'));
  const result = rolls.length > 0 ? nth(rolls, -1) + bonus : 0;
  return { die, rolls, result, hits: toHit ? hitsFor(result) : 0, uspLost: toHit ? 0 : result };
}

export const shotCost = ({ man }: Individual, aimed: boolean): number =>
  man.toLoad + MAN_COST.shot + (aimed ? MAN_COST.aim : 0);

/** The shot, or why he cannot take it. */
export function planShot(
  board: Board,
  unit: Individual,
  allowance: Pick<Allowance, 'left'>,
  aim: Aim,
): ShotForecast | Refusal {
  const { target, leader, aimed } = aim;
  const { weapon, toLoad } = unit.man;
  const ips = shotCost(unit, aimed);
  const busy = checkLeisure(board, unit, allowance, ips);
  if (busy) return busy;
  const mark = markOf(board, aim);
  if (!mark) return { code: 'no-leader', rule: 'F8.6', message: 'There is no such leader to be seen.' };

  const measure = gapBetween(footprintOf(unit), footprintOf(mark.body));
  const atUnit = mark.hits === null;
  const band = bandOf(weapon, measure.inches, atUnit);
  if (!band) {
    const reach = reachOf(weapon, atUnit);
    const message = `That is ${inchesText(measure.inches)} away, and his ${weapon} reaches ${atUnit ? 'a unit' : 'a man'} at ${reach}″.`;
    return { code: 'out-of-range', rule: atUnit ? 'F8.5' : 'F8.3', message, measure };
  }
  const blocked = checkLineOfFire(board, unit, target, measure, mark.body);
  if (blocked) return blocked;

  const line = { from: roundPoint(measure.from), to: roundPoint(measure.to), inches: roundTo(measure.inches, 2) };
  const shot = { unit: unit.id, target: target.id, leader, aimed, line, ips, loading: toLoad };
  const bonus = aimed ? AIM_BONUS : 0;
  if (mark.hits === null) return { ...shot, toHit: null, odds: oddsAtUnit(target, bonus) };
  const toHit = toHitOf(weapon, band, coverOf(board.ground, mark.body, unit));
  if (toHit.needs < 1) {
    const message = `At ${inchesText(measure.inches)}, against that cover, he cannot hit.`;
    return { code: 'cannot-hit', rule: 'F8.3', message, measure };
  }
  return { ...shot, toHit, odds: oddsAtMan(toHit.needs, mark.hits, bonus, leader !== null) };
}
