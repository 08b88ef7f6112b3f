// G2, G3: what it is worth, in morale, for a unit to stand somewhere, to shoot or to charge.
import { isIn } from '@main/engine/objectives';
import { turnsLeft } from '@main/opponent/situation';
import { bearing, distance, turnBetween } from '@shared/geometry/point';
import { isWithin, lineMeets } from '@shared/geometry/polygon';
import { entryOf } from '@shared/scenario/ids';
import type { ChargeForecast, ShotForecast } from '@shared/systems/will-to-fight/reckonings';
import { isHeavy, RALLY_BEYOND, RANGES } from '@shared/systems/will-to-fight/tables';
import { goesOnFoot, type Unit } from '@shared/systems/will-to-fight/units';
import { chanceOf } from '../nerve';
import { atPose } from '../placing';
import { shootsAllRound } from '../shooting';
import {
  bears,
  chargeWorth,
  Facing,
  mayReach,
  menace,
  openingRange,
  shotWorth,
  standOf,
  weaponInHand,
  worthOfOdds,
  type Stand,
} from './exchange';
import { turnsToGo } from './gaits';
import { NEAR } from './marches';
import type { Errand, Outlook } from './outlook';

const COVER = { none: 0, light: 0.12, hard: 0.25 };
/** Troops told to hold do not fidget, least of all out of cover. */
const HOLDING = { none: 0.15, light: 0.45, hard: 0.7 };
/** The fire on the way to a goal that it must reach has to be faced sooner or later. */
const CAUTION = { shunning: 1.6, usual: 1, needed: 1, pressing: 0.6 };

/** G2: a close shot is nearly as good as a charge, and safer, so it is temperament that tips the choice. */
const RELISH = { bold: 2, measured: 1.3, cautious: -0.4 };

const relishOf = ({ mind, weights }: Outlook): number => RELISH[mind.temperament] * weights.relish;

/** It weighs this many of the nearest enemies. */
const WATCHED = 5;
/** Heavy weapons reach farther, so it weighs those too, up to this many enemies in all. */
const MOST_WATCHED = 14;
/** Beyond the longest range, after the longest move. */
const OUT_OF_REACH = 68;
/** An enemy this near an area could take it next turn. */
const BESET = 14;

/** A unit, its errand, and all that stays the same wherever it goes. */
export interface Case {
  outlook: Outlook;
  errand: Errand;
  unit: Unit;
  watched: Stand[];
  /** What one turn's march is worth. */
  pace: number;
}

/** However shaken it is, a unit would rather go forward than back. */
const LEAST_CLAIM = 0.1;

/** Friends this near each other go in together. */
const IN_SUPPORT = 13;

/** G3: it does not go in piecemeal against more enemies than it has friends at hand. */
function isAlone({ friends, enemies }: Outlook, { duty }: Errand, here: Stand): boolean {
  if (duty !== 'take' && duty !== 'engage') return false;
  const within = (stands: Stand[], inches: number): number =>
    stands.filter(({ middle }) => distance(middle, here.middle) <= inches).length;
  return friends.length > 2 && within(friends, IN_SUPPORT) === 1 && within(enemies, 2 * IN_SUPPORT) > 1;
}

export function caseOf(outlook: Outlook, errand: Errand, unit: Unit, haste: number): Case {
  const { weights, board } = outlook;
  const { ground } = board;
  const here = standOf(ground, unit);
  const ranked = outlook.enemies
    .map((enemy) => ({ enemy, inches: distance(enemy.middle, here.middle) }))
    .filter(({ inches }) => inches <= OUT_OF_REACH)
    .sort((a, b) => a.inches - b.inches)
    .map(({ enemy }) => enemy);
  const heavy = (stand: Stand): boolean => isHeavy(weaponInHand(stand.unit));
  const watched = ranked.filter((enemy, n) => n < WATCHED || heavy(enemy) || heavy(here)).slice(0, MOST_WATCHED);
  const weapon = weaponInHand(unit);
  const inRange = (enemy: Stand): boolean => {
    const facing = new Facing(ground, here, enemy);
    return weapon !== null && facing.range <= RANGES[weapon].close && facing.inView;
  };
  const halts = errand.manner === 'shoot' && watched.some(inRange);
  const eagerness = unit.dummy ? 0.1 : halts ? 0.25 : isAlone(outlook, errand, here) ? weights.alone : 1;
  return {
    outlook,
    errand,
    unit,
    watched,
    pace:
      errand.urgency *
      haste *
      eagerness *
      (unit.dummy ? 1 : Math.max(LEAST_CLAIM, 1 + weights.quality * (unit.morale - 8))),
  };
}

const LAST_TURNS = 3;

/** Losing in the last turns, it holds nothing back. */
const isDesperate = ({ outlook, errand }: Case): boolean =>
  errand.pressing && turnsLeft(outlook.situation) <= LAST_TURNS;

/** G2 */
const opensAt = (given: Case): number =>
  given.unit.weapon && !isDesperate(given) ? openingRange(given.unit.weapon, given.outlook.traits) : Infinity;

function objectivesWorth({ outlook, errand, unit }: Case, stand: Stand): number {
  const { situation, friends, enemies, weights } = outlook;
  const late = turnsLeft(situation) <= 2 ? 2.5 : 1;
  let worth = 0;
  for (const area of unit.dummy || errand.pullsBack ? [] : outlook.areas) {
    if (!isIn(area, stand.footprint)) continue;
    if (friends.some((friend) => friend.unit.id !== unit.id && isIn(area, friend.footprint))) continue;
    const contested = enemies.some(({ footprint }) => isIn(area, footprint));
    const beset = enemies.some(({ middle }) => distance(middle, area.at) <= area.radius + BESET);
    if (situation.view.held[area.id] !== situation.side) worth += contested ? 0 : weights.taking * late;
    else if (beset) worth += weights.guarding * late * (contested ? 2 : 1);
  }
  return worth;
}

/** T3.4: the friends whose fire at their nearest enemy it would block. */
function masked({ outlook, unit }: Case, stand: Stand): number {
  if (unit.type === 'skirmishers' || stand.unit.indoors) return 0;
  let count = 0;
  for (const friend of outlook.friends) {
    const weapon = weaponInHand(friend.unit);
    if (!weapon || friend.unit.id === unit.id || distance(friend.middle, stand.middle) > RANGES[weapon].close) continue;
    const mark = outlook.markOf(friend);
    const reaches = mark && distance(mark.middle, friend.middle) <= RANGES[weapon].close + 4;
    if (reaches && lineMeets(stand.footprint, friend.middle, mark.middle)) count++;
  }
  return count;
}

/** Nearer than a base's width, a friend is before or behind it rather than beside it. */
const huddled = ({ outlook, unit }: Case, stand: Stand): number =>
  outlook.friends.filter((friend) => friend.unit.id !== unit.id && distance(friend.middle, stand.middle) < 4).length;

export interface Appraisal {
  worth: number;
  /** Roughly, its best shot from there this turn. */
  shot: number;
  danger: number;
  /** The enemy who menaces it most. */
  menacer: Stand | null;
}

export function appraise(given: Case, end: Unit): Appraisal {
  const { outlook, errand, unit, watched, pace } = given;
  const { board, mind, situation, traits, weights } = outlook;
  const { ground } = board;
  if (end.status === 'left')
    return { worth: errand.duty === 'exit' ? weights.exit : -Infinity, shot: 0, danger: 0, menacer: null };
  const stand = standOf(ground, end.marker === null ? end : { ...end, marker: null });
  const weapon = weaponInHand(end);
  const opens = opensAt(given);
  let [danger, prospect, shot, worst, nearest] = [0, 0, 0, 0, Infinity];
  let menacer: Stand | null = null;
  for (const enemy of unit.dummy ? [] : watched) {
    if (!mayReach(enemy, stand) && !mayReach(stand, enemy)) continue;
    const facing = new Facing(ground, stand, enemy);
    const theirs = menace(enemy, stand, facing);
    if (theirs > 0) danger += theirs - (1 - weights.shared) * Math.min(theirs, outlook.menaceBut(enemy, unit.id));
    if (theirs > worst) [worst, menacer] = [theirs, enemy];
    nearest = Math.min(nearest, facing.range);
    const relish =
      enemy.guessed || chargeWorth(stand, enemy, facing.range) === 0 || !facing.inView ? 0 : relishOf(outlook);
    prospect = Math.max(prospect, menace(stand, enemy, facing, opens) + relish / 2);
    const free = weapon && !enemy.guessed && enemy.unit.inContact.length === 0 && !end.narrowed;
    if (free && facing.range <= opens && bears(stand, enemy) && facing.inView) {
      shot = Math.max(shot, shotWorth(weapon, stand.middle, enemy, facing.range));
    }
  }
  const last = turnsLeft(situation) === 1;
  const shuns = errand.manner === 'shun' || errand.pullsBack;
  const caution =
    traits.caution * CAUTION[shuns ? 'shunning' : errand.pressing ? 'pressing' : errand.needed ? 'needed' : 'usual'];
  const front = menacer?.middle ?? errand.front;
  const threatened = distance(stand.middle, front) <= NEAR + 10;
  const askew =
    shootsAllRound(end) || !threatened ? 0 : Math.abs(turnBetween(end.facing, bearing(stand.middle, front))) / 180;
  const goesBack = entryOf(mind.trails, unit.id)?.some((at) => distance(at, stand.middle) < 2) && end !== unit;
  const worth =
    (errand.routes ? -pace * turnsToGo(errand.routes, end) : 0) +
    objectivesWorth(given, stand) +
    (shuns || last ? 0 : weights.prospect * prospect * (isHeavy(weapon) ? 2 : 1)) -
    caution * danger +
    (threatened && goesOnFoot(unit) && !unit.dummy ? weights.cover * COVER[stand.cover] : 0) +
    (end === unit && errand.manner === 'hold' ? weights.holding * HOLDING[stand.cover] : 0) -
    weights.facingAway * askew -
    weights.masking * masked(given, stand) -
    (threatened ? weights.huddling * huddled(given, stand) : 0) -
    (goesBack ? weights.retracing : 0) +
    (errand.pullsBack ? weights.clearToRally * Math.min(1, nearest / (RALLY_BEYOND + 1)) : 0);
  return { worth, shot, danger, menacer };
}

/** W5.2: a heavy weapon keeps its few shots for marks that are worth this much, while there is time to find them. */
const A_ROUND = { close: 0.8, effective: 0.6, long: 0.4 };

/** An enemy in an area that it wants is the one to shift. */
function priorityOf({ outlook, errand: { place } }: Case, target: string): number {
  const enemy = outlook.enemies.find(({ unit }) => unit.id === target);
  return enemy && place?.kind === 'hold' && isIn(place, enemy.footprint) ? outlook.weights.shifting : 1;
}

/** A scout, or a unit that is giving ground, has better things to do than shoot. */
const IN_PASSING = 0.3;

/** Zero for a shot that it would rather not take. */
export function worthOfShot(given: Case, { target, shot, odds }: ShotForecast): number {
  const { outlook, errand, unit } = given;
  if (!isWithin(shot.range, opensAt(given))) return 0;
  if (errand.manner === 'shun' && unit.marker !== null) return 0;
  const worth =
    worthOfOdds(odds, shot.test.morale) * (errand.manner === 'shun' ? IN_PASSING : priorityOf(given, target));
  const scarce = unit.shots !== null && unit.shots * 2 < turnsLeft(outlook.situation);
  return scarce && worth < outlook.weights.husbanding * A_ROUND[outlook.traits.opensFire] ? 0 : worth;
}

/** G2: the chance that a charge makes contact and that its target then gives way. */
export const chanceToWin = ({ reaches, closes, odds, surrounds }: ChargeForecast): number =>
  reaches * closes * (surrounds ? 1 : 1 - odds.none - odds.passed);

/** Troops with nothing to shoot, or no turns left, charge at this share of their general's odds. */
const NO_OTHER_WAY = 0.9;
/** What a failed charge should cost in its test. */
const FAILING = 0.3;

/** Of the charge and of where it ends. −Infinity for one that it would not risk. */
export function worthOfCharge(given: Case, forecast: ChargeForecast): number {
  const { outlook, errand, unit } = given;
  const { chargesAt, drive } = outlook.traits;
  const forced = isDesperate(given) || !unit.weapon || RANGES[unit.weapon].close <= RANGES.spear.close;
  if (errand.manner === 'shun' || errand.pullsBack) return -Infinity;
  if (chanceToWin(forecast) < chargesAt * (forced ? NO_OTHER_WAY : 1)) return -Infinity;
  const { reaches, closes, odds, strike, surrounds, target, charge } = forecast;
  const harm = surrounds ? strike.test.morale : worthOfOdds(odds, strike.test.morale);
  const others = { ...given, watched: given.watched.filter((enemy) => enemy.unit.id !== target) };
  const there = appraise(others, atPose(outlook.board.ground, { ...unit, marker: null }, charge.contact));
  const closed = reaches * closes;
  const answer = (1 - chanceToWin(forecast)) * 1.2 * outlook.traits.caution;
  return (
    closed * harm * priorityOf(given, target) * drive -
    (1 - closed) * FAILING -
    answer +
    there.worth +
    relishOf(outlook)
  );
}

/** W4.5: a point of morale is also a point of safety in every later test. */
export const worthOfRally = (unit: Unit): number => chanceOf(unit.morale) * (1 + (unit.fullMorale - unit.morale) * 0.4);
