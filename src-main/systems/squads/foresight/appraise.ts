// G4: how well a copy stands: the odds of winning the fight, and of winning on points.
import { viewOf } from '@main/engine/battle';
import { goalOf, placesFor } from '@main/opponent/goals';
import { nearestOf } from '@main/opponent/routes';
import type { Sample } from '@main/opponent/search/foresight';
import { leadOf, turnsLeft } from '@main/opponent/situation';
import { distance } from '@shared/geometry/point';
import { sum } from '@shared/lists';
import { enemyOf, type Side } from '@shared/protocol/side';
import { MOVE, RANGE, RATED } from '@shared/systems/squads/tables';
import type { Squad } from '@shared/systems/squads/units';
import type { SquadsView } from '@shared/systems/squads/view';
import { squads as rules } from '..';
import { boardOf, enemiesOf, squadsOf, type Board } from '../board';
import { shotWorth } from '../doctrine/blows';
import { ACTS } from '../doctrine/outlook';
import { rangeOf } from '../doctrine/prospect';
import { USUAL } from '../doctrine/weights';
import type { Squads } from '../state';
import { seesSquad } from '../terrain';

/**
 * In log odds, fitted to who won from positions in generated battles. `margin` is for the logarithm of the men that a
 * side can still lose. The rest are for as many of each thing as it takes men to break a side.
 */
const ODDS = { margin: 1.55, dice: 1.87, shaken: -1.86, reserve: 0.16, rp: 0.76, fire: 1.81 };

/** In log odds: a lead on points that there is no time left to overturn. */
const SAFE_LEAD = 3;

/** The share of its dice that a squad is worth while it has yet to come. */
const LATE = 0.6;

/** The share of a won battle's worth that goes by how the sides are left, so that he prefers a cheap victory. */
const MANNER = 0.1;

const WEIGHTS = { ...USUAL, flight: 1.5 };

/** In men: its best shot in a turn. One that it must move for counts half. */
function fireOf(board: Board, squad: Squad): number {
  let best = 0;
  for (const enemy of enemiesOf(board, squad)) {
    const inches = rangeOf(squad, enemy);
    const worth = inches > RANGE + MOVE.card ? 0 : shotWorth({ board, weights: WEIGHTS }, squad, enemy);
    if (worth > best)
      best = Math.max(best, inches <= RANGE && seesSquad(board.ground, squad, enemy) ? worth : worth / 2);
  }
  return best * ACTS;
}

const diceOf = ({ men, rating, casualtyFigures }: Squad): number => men - casualtyFigures / 2 + RATED[rating].dice;

function strengthOf(board: Board, { losses, squads, commands, reserve }: SquadsView, side: Side): number {
  const own = squadsOf(board, side);
  const coming = squads.filter((squad) => squad.side === side && squad.status === 'to-arrive');
  const scale = (losses.a.breaksAt + losses.b.breaksAt) / 2;
  const margin = losses[side].breaksAt - losses[side].lost - sum(own.map(({ casualtyFigures }) => casualtyFigures / 2));
  const means =
    ODDS.dice * (sum(own.map(diceOf)) + LATE * sum(coming.map(diceOf))) +
    ODDS.shaken * sum(own.map(({ men, ml }) => men * (1 - ml / RATED.excellent.ml))) +
    ODDS.reserve * reserve[side] +
    ODDS.rp * sum(commands.map((command) => (command.side === side && !command.arrives ? command.rp : 0))) +
    ODDS.fire * sum(own.map((squad) => fireOf(board, squad)));
  return ODDS.margin * Math.log(Math.max(0, margin) / scale + 0.1) + means / scale;
}

/** A lead is safer the fewer turns the other side would have in hand, once at a place that it needs. */
function pointsOf(board: Board, view: SquadsView, side: Side): number {
  const { setup } = board;
  const situation = { setup, view, side, forces: [], enemies: [], sightings: [] };
  const lead = Math.sign(leadOf(situation));
  const behind = lead > 0 ? enemyOf(side) : side;
  const gaps = placesFor(setup, view.scouted, behind)
    .filter(({ id }) => view.held[id] !== behind)
    .map((place) => goalOf(setup, place))
    .flatMap((goal) => squadsOf(board, behind).map(({ at }) => distance(at, nearestOf(goal, at)) - goal.within));
  const needed = gaps.length > 0 ? Math.max(0, Math.min(...gaps)) / (MOVE.card * ACTS) : 0;
  return (lead * SAFE_LEAD) / (1 + Math.exp((turnsLeft(situation) - needed - 2) / 1.5));
}

export function appraise({ scenario, state }: Sample<Squads>, side: Side): number {
  const view = viewOf({ system: rules, scenario }, state, 'open');
  const board = boardOf(scenario, view);
  const fight = strengthOf(board, view, side) - strengthOf(board, view, enemyOf(side));
  if (!state.verdict) return Math.tanh((fight + pointsOf(board, view, side)) / 2);
  const { winner } = state.verdict;
  return (1 - MANNER) * (winner === side ? 1 : winner ? -1 : 0) + MANNER * Math.tanh(fight / 2);
}
