// G3: what an individual's deed is worth, in figures, part by part.
import { isIn, objectivesOf } from '@main/engine/objectives';
import { hidingPlacesOf } from '@main/opponent/posts';
import { costFrom } from '@main/opponent/routes';
import { distance, type Point } from '@shared/geometry/point';
import { lineMeets } from '@shared/geometry/polygon';
import { sum } from '@shared/lists';
import { footprintOf, middleOf } from '@shared/systems/frontier/formations';
import {
  LOADING,
  lookNeeds,
  MAN_COST,
  POINTING_REACH,
  type Individual,
  type Weapon,
} from '@shared/systems/frontier/individuals';
import { MIDDLE_RANGE } from '@shared/systems/frontier/tables';
import type { Unit } from '@shared/systems/frontier/units';
import { boardWith, coverOf, inContactWith } from '../../board';
import { isConcealedFrom } from '../../concealment';
import { forecastMelee } from '../../melee';
import { byId } from '../../state';
import { nearestFirst, standpointOf } from '../bearings';
import { firepower, isInView } from '../exchange';
import { usualIps } from '../gaits';
import { AIMED_SHOT, aimedWorth, hitsWorth, LIFE, shotWorth } from '../marksmanship';
import { rangeBetween, type Foe, type Outlook } from '../outlook';
import { exitWorth, holdingWorth, restlessness } from '../position';
import { totalOf } from '../worth';
import type { Deed } from './choices';

export interface Lookout extends Outlook {
  unit: Individual;
  /** The times that he has looked on this card. */
  looks: number;
  hasMoved: boolean;
}

const WORTH = {
  none: 0,
  cover: 0.25,
  works: 0.35,
  /** An IP put into loading. */
  loading: 0.022,
  /** Finding an enemy where one is suspected, and in any other cover. */
  suspect: 0.8,
  thicket: 0.3,
  /** F8.7, F5.2: keeping an enemy acquired, and being where a unit can fire by it. */
  watching: 0.5,
  pointing: 2,
  /** An area that he could take in passing. */
  area: 1,
  /** What a move of an inch or two must gain, or a second move on one card. */
  fidgeting: 0.12,
};

/** The share that he takes of what counts for a whole unit: its hurry, its reluctance to stir, its fear. */
const SHARE = { urgency: 0.18, pressing: 0.8, stirring: 0.3, caution: 0.55 };
/** Next card's shot, against one in hand. */
const PROSPECT = 0.4;
/** What is left of an exchange between two who cannot now see each other. */
const UNSIGHTED = 0.35;
/** What he fears of an enemy's fire while he is hidden from him, and while a friend is the nearer mark. */
const FEAR = { hidden: 0.08, second: 0.3 };
const STRIDE = 2.5;
/** A unit this near can drive him off (F7.3), or stumble on him. */
const UNDERFOOT = 6;
/** Sent against an enemy, he stops this many inches short. */
const STAND_OFF: Record<Weapon, number> = { rifle: 9, musket: 7, bow: 7, pistol: 2 };

interface Sighting extends Foe {
  range: number;
  inView: boolean;
}

const hasAcquired = ({ view, unit }: Outlook, enemy: Unit): boolean =>
  view.acquired?.some((found) => found.by === unit.id && found.unit === enemy.id) ?? false;

function bestShot(outlook: Lookout, unit: Unit, sightings: Sighting[], unsighted: number): number {
  const { board } = outlook;
  const worths = sightings.map(({ unit: enemy, range, inView }) => {
    if (isConcealedFrom(board, enemy, unit) && !hasAcquired(outlook, enemy)) return 0;
    const isScreen = (other: Unit): boolean =>
      other !== enemy && !other.man && lineMeets(footprintOf(other), standpointOf(unit), middleOf(enemy));
    const clear = inView && !board.units.some(isScreen) && inContactWith(board, enemy).length === 0;
    return aimedWorth(outlook.unit.man, enemy, range, coverOf(board.ground, enemy, unit)) * (clear ? 1 : unsighted);
  });
  return Math.max(0, ...worths);
}

function dangerTo(outlook: Lookout, unit: Unit, sightings: Sighting[], fires: boolean): number {
  const { board, traits, aim, idle, pulledBack } = outlook;
  const harms = sightings.map(({ unit: enemy, range, inView, drawn }) => {
    const cover = coverOf(board.ground, unit, enemy);
    const seen = fires || !isConcealedFrom(board, unit, enemy) ? 1 : FEAR.hidden;
    const fire = firepower(enemy, unit, range, cover) * (inView ? 1 : UNSIGHTED);
    const trampled = enemy.man ? 0 : hitsWorth(2) * Math.max(0, 1 - range / UNDERFOOT);
    return trampled + fire * seen * (drawn.range < range + 2 ? FEAR.second : 1);
  });
  const nerve = pulledBack ? 0.5 : aim.pressing ? 2.5 : 1 + Math.min(idle, 3) / 3;
  return (Math.min(sum(harms), LIFE * 1.5) * traits.caution * SHARE.caution) / nerve;
}

/** He looks into so many of the nearest places. */
const MOST_PLACES = 4;
/** Each look on a card is worth this much of the one before, and none is made for less than `least`. */
const LOOKING = { again: 0.45, least: 0.05 };

/** F8.7: what one look from there might find. Cover behind him has been passed, and counts for nothing. */
function lookWorth({ board, view, suspects, threat, looks, unit: { man } }: Lookout, unit: Unit): number {
  if (!view.enemyHidden) return 0;
  const here = standpointOf(unit);
  const chanceAt = (at: Point): number => {
    const chance = Math.max(0, 11 - lookNeeds(man, distance(here, at))) / 10;
    return chance > 0 && isInView(board, unit, { ...unit, at, indoors: null }) ? chance : 0;
  };
  const ahead = hidingPlacesOf(board.ground).filter(
    ({ at }) => distance(at, here) <= MIDDLE_RANGE && distance(at, threat) < distance(here, threat) + 3,
  );
  const thickets = nearestFirst(ahead, here).slice(0, MOST_PLACES);
  const worth =
    WORTH.suspect * Math.max(0, ...suspects.map(chanceAt)) +
    (WORTH.thicket * sum(thickets.map(({ at }) => chanceAt(at)))) / MOST_PLACES;
  return Math.max(0, worth * LOOKING.again ** looks - LOOKING.least);
}

function pointingWorth(outlook: Lookout, unit: Unit, sightings: Sighting[]): number {
  const found = sightings.filter(({ unit: enemy, inView }) => inView && !enemy.revealed && hasAcquired(outlook, enemy));
  const firers = outlook.board.units.filter((friend) => friend.side === unit.side && !friend.man);
  if (found.length === 0) return 0;
  const beyond = Math.min(...firers.map((friend) => rangeBetween(unit, friend))) - POINTING_REACH;
  return WORTH.watching + WORTH.pointing * (beyond <= 0 ? 1 : Math.max(0, 0.6 - beyond / MIDDLE_RANGE));
}

function progressOf({ aim, routes, idle, pulledBack, unit: { man } }: Lookout, unit: Unit): number {
  if (!routes) return 0;
  const ips = Math.max(0, costFrom(routes, standpointOf(unit)) - (aim.fights ? STAND_OFF[man.weapon] : 0));
  const urgency = pulledBack ? aim.urgency * 0.3 : aim.urgency + (aim.needed ? 0.5 + idle : 0);
  return (-SHARE[aim.pressing ? 'pressing' : 'urgency'] * urgency * ips) / usualIps(unit);
}

function areaWorth(outlook: Lookout, unit: Unit): number {
  const { board, view } = outlook;
  const vacant = objectivesOf(board.setup, 'hold').some(
    (area) => view.held[area.id] !== unit.side && isIn(area, footprintOf(unit)),
  );
  return Math.max(holdingWorth(outlook, unit), vacant && outlook.aim.manner !== 'shun' ? WORTH.area : 0);
}

/** F7.4. He closes only with a man whom he is likely to beat, and with a unit never. */
function fightWorth({ board, view, traits, unit: before }: Lookout, unit: Unit): number {
  const after = boardWith(board, unit);
  const begun = inContactWith(board, before).length > 0;
  return sum(
    inContactWith(after, unit).map((enemy) => {
      const { odds } = forecastMelee(after, view.card?.flanks ?? [], unit, enemy);
      if (!begun && (!enemy.man || odds.win + odds.tie / 2 < traits.chargesAt)) return -Infinity;
      return hitsWorth((odds.hits?.defender ?? 0) - (odds.hits?.attacker ?? 0));
    }),
  );
}

export type DeedWorth = Record<
  'progress' | 'holding' | 'cover' | 'danger' | 'shot' | 'prospect' | 'look' | 'pointing' | 'fight' | 'rest',
  number
>;

const NOTHING: DeedWorth = {
  progress: 0,
  holding: 0,
  cover: 0,
  danger: 0,
  shot: 0,
  prospect: 0,
  look: 0,
  pointing: 0,
  fight: 0,
  rest: 0,
};

/** A move is worth the shot or the look that it leaves him the IPs for; and what is left after that goes into loading. */
export function worthOfDeed(outlook: Lookout, { action, unit, left, shot }: Deed): DeedWorth {
  if (unit.status === 'left') return { ...NOTHING, progress: exitWorth(outlook) };
  const { board, view, aim, foes } = outlook;
  const { weapon, toLoad } = outlook.unit.man;
  const sightings = foes.map((foe) => ({
    ...foe,
    range: rangeBetween(unit, foe.unit),
    inView: isInView(board, unit, foe.unit),
  }));
  const price = view.turn >= board.setup.turns ? 0 : WORTH.loading;
  const owed = (ips: number, spare: number): number => -price * Math.max(0, ips - spare);
  const moves = action.type === 'move';
  const fidgets = outlook.hasMoved || distance(unit.at, outlook.unit.at) < STRIDE;
  const silent: DeedWorth = {
    ...NOTHING,
    progress: progressOf(outlook, unit),
    holding: areaWorth(outlook, unit),
    cover: WORTH[coverOf(board.ground, unit)],
    danger: -dangerTo(outlook, unit, sightings, false),
    prospect: aim.manner === 'shun' ? 0 : PROSPECT * bestShot(outlook, unit, sightings, UNSIGHTED),
    pointing: pointingWorth(outlook, unit, sightings),
    fight: fightWorth(outlook, unit),
    rest:
      owed(toLoad, left) - (moves ? SHARE.stirring * restlessness(outlook, unit) + (fidgets ? WORTH.fidgeting : 0) : 0),
  };
  const looking = (spare: number): DeedWorth => ({
    ...silent,
    look: lookWorth(outlook, unit),
    rest: silent.rest - owed(toLoad, left) + owed(toLoad, spare),
  });
  const shooting = (worth: number, spare: number): DeedWorth => ({
    ...silent,
    shot: aim.manner === 'shun' && !unit.revealed ? 0 : worth,
    danger: -dangerTo(outlook, unit, sightings, true),
    // Half the loading is paid for with IPs that he would have had no other use for.
    rest: silent.rest - owed(toLoad, left) + owed(LOADING[weapon], spare) / 2,
  });
  if (shot) return shooting(shotWorth(shot, byId(board.units, shot.target)), left);
  if (action.type === 'look') return looking(left);
  if (!moves) return silent;
  const spare = left - toLoad - AIMED_SHOT;
  return [
    ...(left >= MAN_COST.look ? [looking(left - MAN_COST.look)] : []),
    ...(spare >= 0 ? [shooting(bestShot(outlook, unit, sightings, 0), spare)] : []),
  ].reduce((best, tried) => (totalOf(tried) > totalOf(best) ? tried : best), silent);
}
