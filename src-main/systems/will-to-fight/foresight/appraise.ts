// G4: how well a copy of the battle stands for a side.
import { scoreOf } from '@main/engine/victory';
import type { Sample } from '@main/opponent/search/foresight';
import { objectivesOf } from '@main/engine/objectives';
import { sum } from '@shared/lists';
import { bySide, enemyOf, SIDES, type Side } from '@shared/protocol/side';
import { boardOf } from '../board';
import { standOf } from '../doctrine/exchange';
import type { WillToFight } from '../state';
import { casualties } from '../victory';
import { pointsInProspect, threatOf, type Position } from './prospects';

// These add up to the logarithm of the odds on winning. They are rounded from a fit to games between doctrine players.

/** For the ratio of the morale that each side can still lose. It counts half with this many turns left. */
const MORALE = { weight: 1.5, halfAt: 3, cushion: 3 };
/** For the share of that morale that is under threat, from the side that is to play and from the other. */
const THREAT = { toPlay: 3.6, waiting: 2 };
/**
 * An attack seldom wins but by breaking the defence. So it gains by the losses of both sides, its threats count for more
 * than the defender's, and time is against it.
 */
const ATTACK = { losses: 0.4, threat: 0.45, time: 0.75, odds: -0.4 };
/** For a lead of one usual objective, at any time, and more as the turns run out. */
const POINTS = { always: 0.3, atTheEnd: 1.7 };
/** The share of the score that goes by losses alone, so that a sure result still tells good play from bad. */
const MARGIN = 0.1;

function positionOf({ scenario, state }: Sample<WillToFight>): Position {
  const board = boardOf(scenario, state);
  const left = scenario.turns - Math.max(1, state.turn) + 1;
  return {
    board,
    state,
    stands: bySide((side) =>
      board.units.filter((unit) => unit.side === side && !unit.dummy).map((unit) => standOf(board.ground, unit)),
    ),
    turnsLeft: bySide((side) => left - Number(side === state.opener && state.next !== side)),
  };
}

/** The points by which it may expect to lead, counted in objectives of the usual worth. */
function leadOf(position: Position, side: Side): number {
  const { board, state } = position;
  const { objectives, turns } = board.setup;
  const unheld = Object.fromEntries(objectivesOf(board.setup, 'hold').map(({ id }) => [id, null]));
  const scored = scoreOf(board.setup, { ...state.standing, held: unheld }, casualties(state));
  const expected = bySide((of) => scored[of] + pointsInProspect(position, of));
  const worths = objectives.map(
    (each) => each.points * (each.kind === 'hold' && each.scored === 'each-turn' ? turns / 2 : 1),
  );
  return (expected[side] - expected[enemyOf(side)]) / (sum(worths) / worths.length || 1);
}

export function appraise(sample: Sample<WillToFight>, side: Side): number {
  const { scenario, state } = sample;
  const enemy = enemyOf(side);
  const losses = casualties(state);
  const spent = bySide((of) => Math.min(1, losses[of].lost / losses[of].breaksAt));
  const blended = (result: number): number => (1 - MARGIN) * result + MARGIN * (spent[enemy] - spent[side]);
  if (state.verdict) return blended(Number(state.verdict.winner === side) - Number(state.verdict.winner === enemy));

  const position = positionOf(sample);
  const turns = Math.max(position.turnsLeft.a, position.turnsLeft.b);
  const left = bySide((of) => Math.max(0, losses[of].breaksAt - losses[of].lost) + MORALE.cushion);
  const defends = bySide((of) => Number(scenario.sides[of].posture === 'defend'));
  const attacks = bySide((of) => defends[enemyOf(of)] - defends[of]);
  const threat = bySide((of) => {
    const weight = position.turnsLeft[of] === 0 ? 0 : of === state.next ? THREAT.toPlay : THREAT.waiting;
    return (weight * (1 + ATTACK.threat * attacks[of]) * threatOf(position, of)) / left[enemyOf(of)];
  });
  const worn = -sum(SIDES.map((of) => Math.log(left[of] / (losses[of].breaksAt + MORALE.cushion))));
  const odds =
    attacks[side] * (ATTACK.odds + ATTACK.losses * worn + ATTACK.time * Math.log(turns / scenario.turns)) +
    ((MORALE.weight * turns) / (turns + MORALE.halfAt)) * Math.log(left[side] / left[enemy]) +
    (threat[side] - threat[enemy]) +
    (POINTS.always + POINTS.atTheEnd / turns) * leadOf(position, side);
  return blended(Math.tanh(odds / 2));
}
