// Where each side's losses were suffered, in any system.
import type { BattleState, Context, RuleSystem } from '@main/engine/system';
import type { Point } from '@shared/geometry/point';
import type { Fall } from '@shared/protocol/lab-requests';
import type { Side } from '@shared/protocol/side';

/** What a unit or leader has lost so far. `at` is null while it is off the table. */
export interface Toll {
  id: string;
  side: Side;
  at: Point | null;
  lost: number;
}

/** Falls within the same half inch are counted together. */
const nearestHalf = (inches: number): number => Math.round(inches * 2) / 2;

/**
 * The same rules, with the tolls read at every event. A loss is placed where its unit stood at the event before,
 * and so not where it ran to afterwards.
 */
export function trackFalls(
  rules: RuleSystem,
  tolls: (state: BattleState) => Toll[],
): { rules: RuleSystem; falls: () => Record<Side, Fall[]> } {
  const last = { a: new Map<string, Toll>(), b: new Map<string, Toll>() };
  const falls = { a: new Map<string, Fall>(), b: new Map<string, Fall>() };

  function read(state: BattleState): void {
    for (const toll of tolls(state)) {
      const { id, side, at, lost } = toll;
      const before = last[side].get(id);
      last[side].set(id, { ...toll, at: at && [at[0], at[1]] });
      const place = before?.at ?? at;
      if (!before || !place || lost <= before.lost) continue;
      const [x, y] = [nearestHalf(place[0]), nearestHalf(place[1])];
      const key = `${x},${y}`;
      falls[side].set(key, [x, y, (falls[side].get(key)?.[2] ?? 0) + lost - before.lost]);
    }
  }

  function watched(context: Context, state: BattleState, step: (context: Context) => void): void {
    if (last.a.size === 0) read(state);
    step({
      ...context,
      emit(event, seenBy) {
        read(state);
        context.emit(event, seenBy);
      },
    });
    read(state);
  }

  return {
    rules: {
      ...rules,
      advance: (context, state) => watched(context, state, (each) => rules.advance(each, state)),
      apply: (context, state, ...rest) => watched(context, state, (each) => rules.apply(each, state, ...rest)),
    },
    falls: () => ({ a: [...falls.a.values()], b: [...falls.b.values()] }),
  };
}
