// T4.3: breaking, and the verdict.
import type { Losses, Verdict } from '@shared/protocol/battle';
import { bySide, enemyOf, SIDES, type Side } from '@shared/protocol/side';
import type { Setup } from '@shared/scenario/scenario';
import type { BattleState, Context, Standing } from './system';

export type Casualties = Record<Side, Pick<Losses, 'lost' | 'of'> & Partial<Losses>>;

export const lossesOf = ({ sides }: Setup, casualties: Casualties): Record<Side, Losses> =>
  bySide((side) => {
    const { lost, of, breaksAt = Math.ceil(of * sides[side].breaksAt - 1e-9) } = casualties[side];
    return { lost, of, breaksAt };
  });

export function scoreOf({ objectives }: Setup, standing: Standing, casualties: Casualties): Record<Side, number> {
  return bySide((side) => {
    let score = standing.banked[side];
    for (const objective of objectives) {
      if (objective.kind === 'hold' && objective.scored === 'end' && standing.held[objective.id] === side) {
        score += objective.points;
      } else if (objective.kind === 'losses' && (objective.side ?? side) === side) {
        score += objective.points * Math.floor(Math.max(0, casualties[enemyOf(side)].lost) / objective.figures);
      }
    }
    return score;
  });
}

/** Ends the battle. With no winner named, the higher score wins. */
export function declare(
  context: Context,
  state: BattleState,
  casualties: Casualties,
  by: Verdict['by'],
  named?: Side | null,
): void {
  const score = scoreOf(context.scenario, state.standing, casualties);
  const ahead = SIDES.find((side) => score[side] > score[enemyOf(side)]) ?? null;
  state.verdict = { winner: named === undefined ? ahead : named, by, score };
  context.emit({ type: 'verdict', verdict: state.verdict });
}

/** If both sides break at once, it is a draw. */
export function judgeBreaking(context: Context, state: BattleState, casualties: Casualties): void {
  const losses = lossesOf(context.scenario, casualties);
  const standing = SIDES.filter((side) => losses[side].lost < losses[side].breaksAt);
  if (standing.length < SIDES.length) declare(context, state, casualties, 'break', standing[0] ?? null);
}
