// T4.2, T4.3: how the battle stands after a card, an impulse or a turn, in any system.
import type { WoodsRule } from '@shared/geometry/sight';
import { SIDES, type Side } from '@shared/protocol/side';
import { judgeAreas, judgeScouts, type Presence } from './objectives';
import type { BattleState, Context } from './system';
import { declare, judgeBreaking, type Casualties } from './victory';

interface Field {
  present: Presence[];
  woods: WoodsRule;
  casualties: Casualties;
  /** Whether the side has troops on the table, or still to arrive. */
  hasTroops: (side: Side) => boolean;
  /** Told of each unit that takes or contests an area, in a system that hides them. */
  reveal?: (id: string) => void;
}

/** Objectives come first, so that a verdict counts them. */
export function judgeField(context: Context, state: BattleState, field: Field): void {
  const { present, woods, casualties, hasTroops, reveal = () => undefined } = field;
  judgeAreas(context, state.standing, present, reveal);
  judgeScouts(context, state.standing, present, woods);
  judgeBreaking(context, state, casualties);
  if (!state.verdict && !SIDES.every(hasTroops)) declare(context, state, casualties, 'field-left');
}
