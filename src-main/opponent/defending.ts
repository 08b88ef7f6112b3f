// G2: how a force that holds ground answers the enemy's approach.
import { distance, roundPoint, type Point } from '@shared/geometry/point';
import { least } from '@shared/lists';
import type { Bearing, Intent } from './aim';
import { goalNear, goalOf, homeOf } from './goals';
import { turnsLeft } from './situation';
import { nextCover } from './survey';
import { traitsOf } from './temperament';

/** From this near, an enemy could reach an objective in the last two turns. */
const LAST_RUSH = 30;
/** An enemy this near presses a force, or lies open to it. */
const CLOSE = 14;
/** It is at its station when it is this near. */
const ON_STATION = 5;
/** A cautious force gives ground, even to equal numbers, once it is down to this share of its strength. */
const WORN = 0.8;

const countNear = (points: readonly Point[], at: Point, inches: number): number =>
  points.filter((point) => distance(point, at) <= inches).length;

const friendsOf = ({ situation }: Bearing): Point[] =>
  situation.forces.flatMap(({ units }) => units.map(({ at }) => at));

/** An enemy close by who is in disorder, or, once blood is drawn, outnumbered. */
function openingFor(bearing: Bearing): Point | undefined {
  const { situation, mind, force, place } = bearing;
  const { view, enemies, openings = [] } = situation;
  const begun = view.losses.a.lost + view.losses.b.lost > 0;
  const isAlone = (at: Point): boolean =>
    countNear(enemies, at, CLOSE) < countNear(friendsOf(bearing), at, CLOSE * 1.5);
  const leash = place?.kind === 'hold' ? place.radius + traitsOf(mind).leash + CLOSE / 2 : Infinity;
  return least(
    [...openings, ...(begun ? enemies.filter(isAlone) : [])].filter(
      (at) => distance(at, force.at) <= CLOSE && distance(at, place?.kind === 'hold' ? place.at : at) <= leash,
    ),
    (at) => distance(at, force.at),
  );
}

/** An outpost, or a cautious force that is outnumbered or worn, goes back one bound. It will not give up the battle by it. */
function giveGround(bearing: Bearing, enemy: Point): void {
  const { situation, mind, force, task, place } = bearing;
  const { setup, view, enemies } = situation;
  const traits = traitsOf(mind);
  const rested = task.role !== 'fall-back' && (!task.since || view.turn > task.since + 2);
  if (!rested || force.hidden || distance(enemy, force.at) > CLOSE) return;
  const outnumbered = countNear(enemies, force.at, CLOSE * 1.5) > countNear(friendsOf(bearing), force.at, CLOSE);
  if (task.role !== 'outpost' && !(traits.defending === 'gives-ground' && (outnumbered || force.strength < WORN)))
    return;
  const cover = nextCover(setup, force.at, enemy);
  if (!cover || (place?.kind === 'hold' && distance(cover, place.at) > place.radius + traits.leash)) return;
  Object.assign(task, { role: 'fall-back', station: roundPoint(cover), since: view.turn });
  delete task.hand;
}

/** A station is given up for good once the enemy is past it, and a retirement ends after two turns. */
function keepStation({ situation, force, task, place }: Bearing, lastRush: boolean): void {
  const { view, enemies } = situation;
  if (!task.station) return;
  if (task.role === 'fall-back') {
    const arrived = distance(force.at, task.station) <= ON_STATION / 2;
    if (arrived || view.turn > (task.since ?? 0) + 1) delete task.role;
    if (!lastRush) return;
  }
  const passed = place?.kind === 'hold' && enemies.some((at) => distance(at, place.at) < distance(force.at, place.at));
  if (!passed && !lastRush) return;
  delete task.station;
  delete task.role;
  delete task.hand;
}

/** For the duties `guard` and `wait`. */
export function defend(bearing: Bearing): Intent {
  const { situation, mind, force, task, place } = bearing;
  const { setup, side, enemies } = situation;
  const traits = traitsOf(mind);
  const secure = mind.plan?.affairs?.secure === true;
  const post = place && goalOf(setup, place);
  const enemy = least(enemies, (at) => distance(at, force.at));
  // An area stays held until it is taken, so its guard is free to find good ground until the last turns.
  const lastRush = post !== null && turnsLeft(situation) <= 2 && countNear(enemies, post.at, LAST_RUSH) > 0;
  if (secure && force.hidden) return { goal: null, manner: 'shun', errand: 'lies low, being ahead' };
  if (!post && setup.sides[side].posture === 'recon' && situation.view.turn > 0) {
    const home = homeOf(setup, side);
    if (force.turnsTo(home) > 0) return { goal: home, manner: 'shun', errand: 'makes for home, out of harm’s way' };
  }
  const opening = traits.defending === 'counter-attacks' && !lastRush && !force.hidden && openingFor(bearing);
  if (opening && force.arm !== 'guns') {
    return { goal: goalNear(opening), manner: 'close', fights: true, errand: 'counter-attacks an opening' };
  }
  if (enemy && !lastRush && force.arm !== 'guns') giveGround(bearing, enemy);
  keepStation(bearing, lastRush);
  if (task.station) {
    const retiring = task.role === 'fall-back';
    const goal = { at: task.station, within: retiring ? ON_STATION / 2 : ON_STATION };
    return { goal, manner: retiring ? 'shun' : 'hold', haste: retiring ? 3 : 1 };
  }
  return { goal: post && (lastRush ? post : { ...post, within: post.within + traits.leash }), manner: 'hold' };
}
