// G4: how well a copy stands for a side.
import { objectivesOf } from '@main/engine/objectives';
import { lossesOf, scoreOf } from '@main/engine/victory';
import type { Sample } from '@main/opponent/search/foresight';
import { clamp, distance } from '@shared/geometry/point';
import { sum } from '@shared/lists';
import { bySide, enemyOf, type Side } from '@shared/protocol/side';
import { entryOf } from '@shared/scenario/ids';
import { figuresOf, startingFiguresOf, type Company } from '@shared/systems/colors/units';
import { boardOf, companiesOf, type Board } from '../board';
import { harmOfEnfilade } from '../doctrine/exchange';
import type { Colors } from '../state';
import { casualties } from '../victory';

/** The share of a company that is as good as lost: out of the line, disordered, or checking at every loss (C6.1). */
const SHAKEN = { gaveWay: 0.08, disordered: 0.12, quarterLost: 0.2 };

/** The impulses for which the fire that each side is placed to give is counted. */
const AFTERWARDS = 2;

/** What a whole breaking point of losses is worth, and a lead in points that is early or can no longer be caught. */
const WEIGHTS = { losses: 1.3, lead: 0.05, safeLead: 0.6 };

/** The inches that a line can count on making in a turn. */
const MARCH = 28;

/** A verdict leaves this much to the losses, so that a narrow win is told from a sure one. */
const MARGIN = 0.2;

const shakenIn = (company: Company): number =>
  figuresOf(company) *
  ((company.gaveWay ? SHAKEN.gaveWay : 0) +
    (company.disorder > 0 ? SHAKEN.disordered : 0) +
    (figuresOf(company) * 4 <= startingFiguresOf(company) * 3 ? SHAKEN.quarterLost : 0));

/** From 0 to 1: how much of the time that is left the side that is behind needs, to reach an area that it lacks. */
function latenessOf(board: Board, { state }: Sample<Colors>, behind: Side, turnsLeft: number): number {
  const wanted = objectivesOf(board.setup, 'hold').filter(({ id }) => entryOf(state.standing.held, id) !== behind);
  const marches = wanted.flatMap(({ at }) => companiesOf(board, behind).map((company) => distance(company.at, at)));
  // It has a fight to win as well, wherever it stands.
  const turns = 0.5 + (marches.length > 0 ? Math.min(...marches) / MARCH : 0);
  return Math.min(1, turns / turnsLeft);
}

export function appraise(sample: Sample<Colors>, side: Side): number {
  const { scenario, state } = sample;
  const enemy = enemyOf(side);
  const losses = lossesOf(scenario, casualties(state));
  if (state.verdict) {
    const worn = bySide((each) => Math.min(1, losses[each].lost / losses[each].breaksAt));
    const { winner } = state.verdict;
    return (winner === null ? 0 : winner === side ? 1 : -1) * (1 - MARGIN) + MARGIN * (worn[enemy] - worn[side]);
  }
  const board = boardOf(scenario, state);
  const worn = bySide((each) => {
    const own = companiesOf(board, each);
    const toCome = AFTERWARDS * harmOfEnfilade(board.ground, companiesOf(board, enemyOf(each)), own);
    return (losses[each].lost + sum(own.map(shakenIn)) + toCome) / losses[each].breaksAt;
  });
  const turnsLeft = scenario.turns - state.turn + 1;
  const score = scoreOf(scenario, state.standing, losses);
  const inProspect = (of: Side): number =>
    score[of] +
    sum(
      objectivesOf(scenario, 'hold')
        .filter(({ id, scored }) => scored === 'each-turn' && entryOf(state.standing.held, id) === of)
        .map(({ points }) => points * turnsLeft),
    );
  const lead = Math.sign(inProspect(side) - inProspect(enemy));
  const lateness = latenessOf(board, sample, lead > 0 ? enemy : side, turnsLeft);
  const standing =
    WEIGHTS.losses * (worn[enemy] - worn[side]) + lead * (WEIGHTS.lead + WEIGHTS.safeLead * lateness ** 2);
  return clamp(Math.tanh(standing), MARGIN - 1, 1 - MARGIN);
}
