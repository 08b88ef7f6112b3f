// G4: hints. The General's search is given the player's own view, so a hint tells him nothing that he could not know.
import { isDeepStrictEqual } from 'node:util';
import { setupFor, viewOf, type Game } from '@main/engine/battle';
import type { BattleState } from '@main/engine/system';
import { newMind, type Answer, type Mind } from '@main/opponent/players';
import type { Thinker } from '@main/opponent/thinker';
import type { Hint, Typed } from '@shared/protocol/battle';
import type { Side } from '@shared/protocol/side';

const ADVISER = 'search:measured';

export class Adviser {
  /** His mind for each side, as it stands after the advice that was taken. Nothing of it is saved. */
  private readonly minds: Partial<Record<Side, Mind>> = {};
  private last: { state: BattleState; side: Side; answer: Answer } | null = null;

  constructor(
    private readonly game: Game,
    private readonly thinker: Thinker,
  ) {}

  async hint(state: BattleState, side: Side): Promise<Hint> {
    const { last } = this;
    const answer = last?.state === state && last.side === side ? last.answer : await this.think(state, side);
    this.last = { state, side, answer };
    const { action, reason, mind } = answer;
    return {
      decision: state.decision,
      action,
      reason: reason?.text ?? null,
      foreseen: reason?.foreseen ?? null,
      plan: mind.plan?.text ?? null,
    };
  }

  /** An order in several parts goes on from advice that was taken. After any other action he keeps only his plan. */
  notice(state: BattleState, side: Side, action: Typed): void {
    const answer = this.last?.state === state ? this.last.answer : undefined;
    const taken = answer && isDeepStrictEqual(answer.action, action);
    const plan = (answer?.mind ?? this.minds[side])?.plan ?? null;
    this.minds[side] = taken ? answer.mind : { ...freshMind(side), plan };
  }

  /** What he remembers may have been undone. */
  forget(): void {
    delete this.minds.a;
    delete this.minds.b;
  }

  private async think(state: BattleState, side: Side): Promise<Answer> {
    const { system, scenario } = this.game;
    const [setup, view] = [setupFor(scenario, side), viewOf(this.game, state, side)];
    for (const mind of [this.minds[side] ?? [], freshMind(side)].flat()) {
      const answer = await this.thinker.think({ system: system.id, player: ADVISER, setup, view, mind });
      if (!system.check(setup, view, answer.action)) return answer;
    }
    throw new Error('The General could find no order that the rules allow.');
  }
}

const freshMind = (side: Side): Mind => newMind('hint', side, ADVISER);
