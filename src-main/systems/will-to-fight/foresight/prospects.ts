// G4: the things that tell how a battle is going, each for one side.
import { isIn, objectivesOf } from '@main/engine/objectives';
import { goalOf, homeOf } from '@main/opponent/goals';
import { nearestOf, type Goal } from '@main/opponent/routes';
import { distance } from '@shared/geometry/point';
import { sum } from '@shared/lists';
import { enemyOf, type Side } from '@shared/protocol/side';
import { entryOf } from '@shared/scenario/ids';
import { MOVES, ROUTS_AT } from '@shared/systems/will-to-fight/tables';
import type { Board } from '../board';
import { Facing, mayReach, menace, type Stand } from '../doctrine/exchange';
import type { State } from '../state';

export interface Position {
  board: Board;
  state: State;
  /** The real units on the table. */
  stands: Record<Side, Stand[]>;
  /** The turns that each side has yet to play. */
  turnsLeft: Record<Side, number>;
}

/** About as many units as strike in a turn. */
const STRIKERS = 4;

/** The morale that its best placed units could cost the enemy in their next turn. */
export function threatOf({ board, stands }: Position, side: Side): number {
  const blows = stands[side].map((from) => {
    let worst = 0;
    for (const to of stands[enemyOf(side)]) {
      if (mayReach(from, to)) worst = Math.max(worst, menace(from, to, new Facing(board.ground, from, to)));
    }
    return worst;
  });
  return sum(blows.sort((a, b) => b - a).slice(0, STRIKERS));
}

/** A fresh, trained unit is 1. */
const mettleOf = ({ unit }: Stand): number => Math.max(0, unit.morale - ROUTS_AT) / (8 - ROUTS_AT);

/** The share of its move that a unit makes good in a turn, what with activations, checks and the going. */
const PACE = 0.65;
/** A unit with this many turns to spare counts half. */
const SPARE_TURNS = 2.5;

/** From 0 for a unit that cannot get there in time, to 1 for one that is there. */
function nearness({ turnsLeft }: Position, { unit, middle }: Stand, goal: Goal, further = 0): number {
  const inches = Math.max(0, distance(middle, nearestOf(goal, middle)) - goal.within - 2) + further;
  const turns = inches / (MOVES[unit.type] * PACE);
  const inTime = Math.max(0, Math.min(1, (turnsLeft[unit.side] + 0.6 - turns) / 1.2));
  return inTime / (1 + turns / SPARE_TURNS);
}

/** What it counts for, in units, to hold an area already, and to stand in it. */
const TENURE = { held: 0.35, manned: 0.5 };

/** The points that a side may expect from the places that are not yet scored. */
export function pointsInProspect(position: Position, side: Side): number {
  const { board, state, stands, turnsLeft } = position;
  const { setup } = board;
  const { held, scouted } = state.standing;
  const areas = objectivesOf(setup, 'hold').map((area) => {
    const claimOf = (of: Side): number => {
      const goal = goalOf(setup, area);
      const near = sum(stands[of].map((stand) => mettleOf(stand) * nearness(position, stand, goal)));
      if (entryOf(held, area.id) !== of) return near ** 2;
      const manned = stands[of].some(({ footprint }) => isIn(area, footprint));
      return (near + TENURE.held + (manned ? (TENURE.manned * 6) / (1 + turnsLeft[enemyOf(of)]) : 0)) ** 2;
    };
    const [own, theirs] = [claimOf(side), claimOf(enemyOf(side))];
    const times = area.scored === 'each-turn' ? setup.turns - state.turn + 1 : 1;
    return own > 0 ? (area.points * times * own) / (own + theirs) : 0;
  });
  const exits = objectivesOf(setup, 'exit')
    .filter((exit) => exit.side === side)
    .map((exit) => exit.points * sum(stands[side].map((stand) => nearness(position, stand, goalOf(setup, exit)))));
  const home = homeOf(setup, side);
  const places = objectivesOf(setup, 'scout').map((place) => {
    const scouts = entryOf(scouted, place.id);
    if (place.side !== side || !Array.isArray(scouts)) return 0;
    const back = distance(place.at, nearestOf(home, place.at)) - place.within;
    const chances = stands[side].map((stand) =>
      scouts.includes(stand.unit.id) ? nearness(position, stand, home) : nearness(position, stand, place, back),
    );
    return place.points * Math.max(0, ...chances);
  });
  return sum(areas) + Math.max(0, ...exits) + sum(places);
}
