// G3: what a squad could do from a place, and what could be done to it there.
import { byId } from '@main/engine/by-id';
import { distance } from '@shared/geometry/point';
import { KNOT, MOVE, RANGE, TOLLS } from '@shared/systems/squads/tables';
import type { Squad } from '@shared/systems/squads/units';
import { enemiesOf, gapOf, squadsOf } from '../board';
import { mayReach } from '../fire';
import { radiusOf } from '../placing';
import { isInCover, isInThicket, seesSquad } from '../terrain';
import { openingWorth, shotWorth, type Judge } from './blows';
import { ACTS } from './outlook';

/** An enemy's reaction points add this much to the fire that his cards bring. */
const REACTS = 0.12;

/** Only so many of the nearest enemies are weighed. */
const MOST_ENEMIES = 5;

export interface Prospect {
  /** What its best shot from there is worth, and how far it is. */
  shot: number;
  shotRange: number;
  /** What its best charge from there should gain on a later card. */
  opening: number;
  /** What it should lose there in a turn. */
  danger: number;
  inCover: boolean;
  /** To the nearest enemy. */
  range: number;
}

/** A knot's flat sides are this share of its radius from its centre, so that no range is thought shorter than it is. */
const FLAT = 0.92;

/** Beyond this, no enemy bears on a place. */
const REACH = RANGE + MOVE.card;

export function rangeOf(a: Squad, b: Squad): number {
  const centres = distance(a.at, b.at);
  const matters = (a.indoors ?? b.indoors) && centres - radiusOf(a) - radiusOf(b) <= REACH;
  return matters ? gapOf(a, b).inches : centres - 2 * KNOT * FLAT;
}

/** An enemy, and what he has before him apart from the squad in question. */
interface Threat {
  reacts: number;
  /** How many others he can reach, and what the best of them is worth to him in a turn. */
  others: number;
  best: number;
}

/** He must give up his place to reach a squad that he cannot fire at from it. */
const oftenOf = ({ reacts }: Threat, bears: boolean): number => (bears ? ACTS + reacts : ACTS * 0.5);

function threatOf(judge: Judge, enemy: Squad, friends: readonly Squad[]): Threat {
  const { board, weights } = judge;
  const threat = {
    reacts: REACTS * byId(board.commands, enemy.command).rp,
    others: friends.filter((friend) => mayReach(enemy, friend)).length,
    best: 0,
  };
  for (const friend of weights.marks > 0 ? friends : []) {
    const inches = rangeOf(friend, enemy);
    if (inches > REACH) continue;
    const bears = inches <= RANGE && seesSquad(board.ground, friend, enemy);
    threat.best = Math.max(threat.best, oftenOf(threat, bears) * shotWorth(judge, enemy, friend));
  }
  return threat;
}

/** Roughly: it is halved by a thicket at either end, and a garrison must first come out. */
function mayCharge({ board: { ground } }: Judge, squad: Squad, target: Squad, inches: number): boolean {
  if (inches > MOVE.card) return false;
  const slowed = Number(isInThicket(ground, squad)) + Number(isInThicket(ground, target));
  return inches + (squad.indoors ? TOLLS.building : 0) + slowed * 1.5 <= MOVE.card;
}

/** For a squad, wherever it is put. What does not depend on its place is worked out once. */
export function prospectsOf(judge: Judge, { id, side }: Squad): (squad: Squad) => Prospect {
  const { board, weights } = judge;
  const { ground } = board;
  const all = enemiesOf(board, { side });
  const friends = squadsOf(board, side).filter((friend) => friend.id !== id);
  const threats = new Map<Squad, Threat>();
  return (squad) => {
    const enemies = all.map((enemy) => ({ enemy, inches: rangeOf(squad, enemy) })).sort((a, b) => a.inches - b.inches);
    const [nearest] = enemies;
    const inCover = nearest !== undefined && isInCover(ground, squad, nearest.enemy.at);
    const prospect = { shot: 0, shotRange: 0, opening: 0, danger: 0, inCover, range: nearest?.inches ?? Infinity };
    for (const { enemy, inches } of enemies.slice(0, MOST_ENEMIES)) {
      if (inches > REACH) break;
      const bears = inches <= RANGE && seesSquad(ground, squad, enemy);
      const shot = bears ? shotWorth(judge, squad, enemy) : 0;
      if (shot > prospect.shot) [prospect.shot, prospect.shotRange] = [shot, inches];
      const threat = threats.get(enemy) ?? threatOf(judge, enemy, friends);
      threats.set(enemy, threat);
      // He fires at only one of those that he can reach.
      const fire = oftenOf(threat, bears) * shotWorth(judge, enemy, squad);
      const shared = fire / (1 + 0.5 * threat.others);
      prospect.danger += shared + weights.marks * (Math.max(0, fire - threat.best) - shared);
      if (weights.threat > 0 && mayCharge(judge, enemy, squad, inches))
        prospect.danger += weights.threat * ACTS * openingWorth(judge, enemy, squad);
      if (weights.menace > 0 && mayCharge(judge, squad, enemy, inches))
        prospect.opening = Math.max(prospect.opening, openingWorth(judge, squad, enemy));
    }
    return prospect;
  };
}
