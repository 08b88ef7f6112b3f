// Who is at the screen, what he has been shown, and when the curtain must drop.
import { setupFor, viewOf } from '@main/engine/battle';
import type { WantedRoll } from '@shared/protocol/own-dice';
import type { Curtain, Update } from '@shared/protocol/pushes';
import { SIDES, type Side, type Viewer } from '@shared/protocol/side';
import { liveryOf } from '@shared/scenario/livery';
import { logOf, type Ledger } from './ledger';

export class Audience {
  /** Null while a battle that has just been opened waits behind the curtain. */
  private viewer: Viewer | null = null;
  private linesShown = 0;
  private readonly hotSeat: boolean;

  constructor(private readonly ledger: Ledger) {
    const { players, openTable } = ledger.battle.terms;
    const humans = SIDES.filter((side) => players[side] === 'human');
    this.hotSeat = humans.length === SIDES.length && !openTable;
    if (!this.hotSeat) this.viewer = humans.length === 1 && !openTable ? (humans[0] ?? null) : 'open';
  }

  /** The side for which the viewer may now decide. */
  get seat(): Side | null {
    const { players } = this.ledger.battle.terms;
    const mine = this.ledger.pending.find(
      ({ side }) => players[side] === 'human' && [side, 'open'].includes(this.viewer ?? ''),
    );
    return mine?.side ?? null;
  }

  /** Null behind the curtain, and once it is due to drop. */
  get atTable(): Viewer | null {
    return this.wanted() ? null : this.viewer;
  }

  /** The side that gives up if the viewer concedes. */
  get conceding(): Side | null {
    return this.viewer === 'a' || this.viewer === 'b' ? this.viewer : (this.seat ?? this.throwing);
  }

  /** What to show now. `fresh` is true when the last step has only just been played. */
  show(fresh: boolean): Update | Curtain {
    const wanted = this.wanted();
    if (wanted && !this.needsCurtain(wanted)) this.turnTo(wanted);
    if (this.viewer === null && !wanted) this.turnTo('open');
    if (this.viewer !== null) return this.update(this.viewer, fresh);
    const { id, scenario } = this.ledger.battle;
    const side = wanted ?? 'a';
    return {
      type: 'curtain',
      battle: id,
      title: scenario.title,
      turn: this.ledger.state.turn,
      livery: liveryOf(scenario, side),
      name: scenario.sides[side].name,
    };
  }

  /** The wanted player has the table. Null if none was wanted. */
  liftCurtain(): Update | null {
    const side = this.wanted();
    if (!side) return null;
    this.turnTo(side);
    const { steps } = this.ledger.battle;
    const lastActed = steps.findLastIndex((step) => step.side === side);
    const from = logOf(steps.slice(0, lastActed + 1), side).length;
    return { ...this.update(side, false), recap: { from, briefing: !this.hasActed(side) } };
  }

  private get throwing(): Side | null {
    return this.ledger.awaited?.wanted.side ?? null;
  }

  /** In hot-seat, the player who must decide but is not at the screen. One whose action waits for dice keeps the table. */
  private wanted(): Side | null {
    const { awaited } = this.ledger;
    if (awaited) return this.viewer === null ? awaited.unsettled.submission.side : null;
    return this.hotSeat && !this.seat ? (this.ledger.pending[0]?.side ?? null) : null;
  }

  /** A briefing is a secret too, until its player has read it. */
  private needsCurtain(side: Side): boolean {
    const { game, state } = this.ledger;
    return game.system.hasSecrets(game.scenario, state) || !this.hasActed(side);
  }

  /** What was done before the battle was played on may have been another player's doing. */
  private hasActed(side: Side): boolean {
    const { steps, terms } = this.ledger.battle;
    return steps.findLastIndex((step) => step.side === side) > (terms.playedOn?.step ?? 0);
  }

  private turnTo(viewer: Viewer): void {
    this.viewer = viewer;
    this.linesShown = 0;
  }

  private rollFor(viewer: Viewer): WantedRoll | undefined {
    const { awaited, game, state } = this.ledger;
    if (!awaited) return undefined;
    const { side, unit = null, purpose, faces, count } = awaited.wanted;
    const mayKnow = [side, 'open'].includes(viewer) || !game.system.hasSecrets(game.scenario, state);
    const soFar = logOf([{ side, reports: [...awaited.soFar] }], viewer);
    return { id: awaited.id, side, unit: mayKnow ? unit : null, purpose, faces, count, soFar };
  }

  private update(viewer: Viewer, fresh: boolean): Update {
    const { game, state, battle, canUndo, canRedo } = this.ledger;
    const { seat } = this;
    const log = this.ledger.logFor(viewer);
    const roll = this.rollFor(viewer);
    const from = Math.min(this.linesShown, log.length);
    this.linesShown = log.length;
    return {
      type: 'update',
      battle: battle.id,
      setup: setupFor(game.scenario, viewer),
      terms: battle.terms,
      view: viewOf(game, state, viewer),
      seat,
      options: game.system.options(setupFor(game.scenario, seat ?? viewer), viewOf(game, state, seat ?? viewer)),
      log: { from, entries: log.slice(from), news: fresh && !roll ? logOf(battle.steps.slice(-1), viewer).length : 0 },
      canUndo,
      canRedo,
      handOver: this.wanted(),
      recap: null,
      ...(roll && { roll }),
    };
  }
}
