// G1, T4.2: how the objectives stand in a sample.
import { copy } from '@main/engine/copy';
import { openingStanding } from '@main/engine/objectives';
import type { Standing } from '@main/engine/system';
import { scoreOf } from '@main/engine/victory';
import type { BattleView } from '@shared/protocol/battle';
import { bySide } from '@shared/protocol/side';
import type { Setup } from '@shared/scenario/scenario';

/** The enemy's scouts are taken to have seen nothing yet. Whatever the rest does not account for has been banked. */
export function standingOf(setup: Setup, view: BattleView): Standing {
  const opening = openingStanding(setup);
  const standing = { ...opening, held: { ...view.held }, scouted: { ...opening.scouted, ...copy(view.scouted) } };
  const unbanked = scoreOf(setup, standing, view.losses);
  return { ...standing, banked: bySide((side) => view.score[side] - unbanked[side]) };
}
