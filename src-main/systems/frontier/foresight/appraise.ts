// G4: how well a battle stands for a side.
import { objectivesOf } from '@main/engine/objectives';
import { lossesOf, scoreOf } from '@main/engine/victory';
import type { Sample } from '@main/opponent/search/foresight';
import { clamp, distance } from '@shared/geometry/point';
import { least, sum } from '@shared/lists';
import type { Losses } from '@shared/protocol/battle';
import { enemyOf, type Side } from '@shared/protocol/side';
import { INCHES_PER_IP, USP_PER_ABILITY } from '@shared/systems/frontier/tables';
import { figuresOf, type Unit } from '@shared/systems/frontier/units';
import { boardOf, coverOf, enemiesOf, type Board } from '../board';
import { isConcealedFrom } from '../concealment';
import { nearestFirst } from '../doctrine/bearings';
import { firepower, isInView } from '../doctrine/exchange';
import { usualIps } from '../doctrine/gaits';
import { rangeBetween } from '../doctrine/outlook';
import { cardOf, turnOf, type Frontier, type State } from '../state';
import { casualties } from '../victory';

/** What each of a side's assets adds to the logarithm of its odds of winning. The first four follow a fit to games played out. */
const WEIGHTS = {
  /** The logarithms of the figures that it can lose before it breaks, and of what its units can endure. */
  nerve: 0.5,
  stamina: 2.2,
  /** The harm that its next volleys should do, against what the enemy can yet lose. */
  threat: 2.2,
  /** The share of it that is behind works. */
  works: 1.5,
  /** It is ahead on points, late in the day; and the enemy has far to go for the turns that are left. */
  late: 1,
  distant: 2,
};

type Assets = Record<keyof typeof WEIGHTS, number>;

/** F1.3: a unit is gone when either its figures or its USP are. */
const staminaOf = (unit: Unit): number =>
  unit.man ? 1 : unit.leaderlessSince === null ? Math.sqrt((figuresOf(unit) * unit.usp) / USP_PER_ABILITY) : 0;

/** What is left of a threat at an enemy whom it cannot now see or fire at. */
const UNSIGHTED = 0.25;
/** F2.1: a unit whose card is still in the deck fires the sooner. */
const SPENT = 0.6;

function threatOf(board: Board, deck: readonly string[], unit: Unit): number {
  const harms = nearestFirst(enemiesOf(board, unit), unit.at)
    .slice(0, 2)
    .map((enemy) => {
      const harm = firepower(unit, enemy, rangeBetween(unit, enemy), coverOf(board.ground, enemy, unit));
      return harm > 0 && !isConcealedFrom(board, enemy, unit) && isInView(board, unit, enemy) ? harm : harm * UNSIGHTED;
    });
  return Math.max(0, ...harms) * (deck.includes(unit.command) ? 1 : SPENT);
}

/** The turns that a side would take to reach the areas that it lacks, on average. */
function turnsToGo({ setup, units }: Board, { standing }: State, side: Side): number {
  const own = units.filter((unit) => unit.side === side && unit.leaderlessSince === null);
  const turns = objectivesOf(setup, 'hold')
    .filter(({ id }) => standing.held[id] !== side)
    .map(({ at, radius }) => {
      const turnsFor = (unit: Unit): number =>
        Math.max(0, distance(unit.at, at) - radius) / usualIps(unit) / Math.sqrt(INCHES_PER_IP[unit.formation].open);
      return Math.min(setup.turns, ...own.map(turnsFor));
    });
  return sum(turns) / Math.max(1, turns.length);
}

function assetsOf(board: Board, state: State, losses: Record<Side, Losses>, side: Side): Assets {
  const { setup, ground } = board;
  const nerveOf = (of: Side): number => Math.max(0, losses[of].breaksAt - losses[of].lost) + 1;
  const troops = state.units.filter((unit) => unit.side === side && ['on-table', 'to-arrive'].includes(unit.status));
  const own = board.units.filter((unit) => unit.side === side);
  const stamina = sum(troops.map(staminaOf)) + 1;
  const isInWorks = (unit: Unit): boolean =>
    coverOf(
      ground,
      unit,
      least(enemiesOf(board, unit), ({ at }) => distance(at, unit.at)),
    ) === 'works';
  const deck = [...(turnOf(state)?.deck ?? []), cardOf(state)?.command ?? ''];
  const score = scoreOf(setup, state.standing, losses);
  const ahead = Number(score[side] > score[enemyOf(side)]);
  const left = setup.turns - state.turn + 1;
  return {
    nerve: Math.log(nerveOf(side)),
    stamina: Math.log(stamina),
    threat: Math.log(1 + (2 * sum(own.map((unit) => threatOf(board, deck, unit)))) / nerveOf(enemyOf(side))),
    works: sum(own.filter(isInWorks).map(staminaOf)) / stamina,
    late: ahead / left,
    distant: ahead && clamp(turnsToGo(board, state, enemyOf(side)) / left, 0, 1.3) ** 2,
  };
}

/** A verdict is worth this much, and the rest goes by the losses, so that a near thing counts as one. */
const VERDICT = 0.9;

export function appraise({ scenario, state }: Sample<Frontier>, side: Side): number {
  const losses = lossesOf(scenario, casualties(state));
  const enemy = enemyOf(side);
  if (state.verdict) {
    const { winner } = state.verdict;
    const spent = (of: Side): number => Math.min(1, losses[of].lost / losses[of].breaksAt);
    return (
      VERDICT * (Number(winner === side) - Number(winner === enemy)) + (1 - VERDICT) * (spent(enemy) - spent(side))
    );
  }
  const board = boardOf(scenario, state);
  const [ours, theirs] = [assetsOf(board, state, losses, side), assetsOf(board, state, losses, enemy)];
  const odds = sum(
    (Object.keys(WEIGHTS) as (keyof Assets)[]).map((name) => WEIGHTS[name] * (ours[name] - theirs[name])),
  );
  return VERDICT * Math.tanh(odds / 2);
}
