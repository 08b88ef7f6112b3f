// Keeps the player's selection and the tool in his hand, and carries his gestures to the main process.
import { createStore } from 'zustand';
import type { Hint, Refusal } from '@shared/protocol/battle';
import { showError } from '../app-state';
import { ask } from '../main-process';
import { cameraTime } from '../screens/battle/performer';
import type { Session } from '../screens/battle/session';
import { useStage, type KeyPress } from '../screens/battle/stage';
import { previewOf } from '../screens/battle/use-preview';
import type { Pointing } from '../table/scene';
import { after, type Desk, type Drill, type Pointer, type Tool, type Types } from './desk';
import { groundWords } from './ground-words';
import { orderByKey } from './orders';
import { HINT, hintTool, subjectOf } from './tools/hint';

const AWAY: Pointer = { hover: null, pressed: null };

interface Hand<T extends Types> {
  /** Any units that can be seen; only the orderable ones take orders. */
  selected: string[];
  tool: Tool<T> | null;
  pointer: Pointer;
  /** Why the last thing he tried could not be done. */
  refusal: Refusal | null;
  /** The ground under the pointer, in words. */
  ground: string;
  /** The last that was given. It shows for as long as its tool is in hand. */
  hint: Hint | 'asked' | null;
}

export class Clerk<T extends Types> {
  readonly store = createStore<Hand<T>>(() => ({
    selected: [],
    tool: null,
    pointer: AWAY,
    refusal: null,
    ground: '',
    hint: null,
  }));
  private committing = false;

  constructor(
    private readonly session: Session,
    private readonly drill: Drill<T>,
  ) {}

  /** Null while it is not the player's move. */
  desk(): Desk<T> | null {
    const { update, playing } = this.session.store.getState();
    const pending = update?.view.pending.find(({ side }) => side === update.seat);
    if (!update || !pending || playing) return null;
    const { drill } = this;
    const { setup, view, options } = update;
    const orderable = drill.orderable(view, options, pending);
    const desk: Desk<T> = {
      drill,
      setup,
      view,
      options,
      seat: pending.side,
      decision: pending.kind,
      orderable,
      selection: this.store.getState().selected.flatMap((id) => orderable.filter((unit) => unit.id === id)),
      select: (selected) => this.store.setState({ selected, refusal: null }),
      take: (tool) => this.store.setState({ tool, pointer: AWAY, refusal: null }),
      track: (pointer) => this.store.setState({ pointer }),
      commit: (gesture) => {
        if (!drill.write?.(desk, gesture)) this.commit(pending.id, gesture).catch(showError);
      },
      refuse: (refusal) => this.store.setState({ refusal, tool: null }),
      keepInView: (point) => this.session.table.current?.reveal([point], cameraTime()),
    };
    return desk;
  }

  toolOf(desk: Desk<T>): Tool<T> {
    const { tool, pointer } = this.store.getState();
    return tool?.name === HINT ? tool : this.drill.toolOf(desk, tool, pointer);
  }

  /** G4: puts the General's advice in the player's hand, with its unit selected and in view. */
  async askForHint(): Promise<void> {
    if (this.store.getState().hint === 'asked') return;
    this.store.setState({ hint: 'asked', refusal: null });
    let hint: Hint | null = null;
    try {
      hint = await ask({ type: 'battle.hint', battle: this.session.battle });
    } finally {
      this.store.setState({ hint });
    }
    const desk = this.desk();
    if (!hint || desk?.view.pending[0]?.id !== hint.decision) return;
    const subject = subjectOf(hint.action);
    const unit = desk.orderable.find(({ id }) => id === subject);
    if (unit) desk.select([unit.id]);
    desk.take(hintTool(hint));
    const outline = unit && this.drill.outlineOf(unit);
    if (outline) this.session.table.current?.reveal(outline, cameraTime());
  }

  /**
   * Follows the battle, ahead of the render: the panels would otherwise be laid out for the last decision's selection.
   * Returns the function that stops it.
   */
  open(): () => void {
    this.turnTo();
    return this.session.store.subscribe((now, before) => {
      if (now.update !== before.update || now.playing !== before.playing) this.turnTo();
    });
  }

  /** A new decision: the next unit to act is selected, and brought into view. */
  private turnTo(): void {
    const desk = this.desk();
    this.store.setState({ tool: null, pointer: AWAY, refusal: null });
    if (this.session.store.getState().view?.verdict) this.store.setState({ selected: [] });
    if (!desk) return;
    const { drill, orderable, selection } = desk;
    const isReady = (unit: T['unit']): boolean => drill.isReady(desk, unit);
    const next =
      drill.wanted(desk) ?? selection.find(isReady) ?? orderable.find(isReady) ?? selection[0] ?? orderable[0];
    this.store.setState({ selected: next ? [next.id] : [] });
    const outline = next && drill.outlineOf(next);
    if (outline) this.session.table.current?.reveal(outline, cameraTime());
  }

  point(pointing: Pointing): void {
    const desk = this.desk();
    const ground =
      desk && pointing.type !== 'leave' ? groundWords(this.drill.ground, desk.setup.table, pointing.at) : '';
    if (ground !== this.store.getState().ground) this.store.setState({ ground });
    if (desk) this.toolOf(desk).point?.(desk, pointing);
    else if (pointing.type === 'down' && this.session.isPlayingOwnOrder())
      this.session.whenShown(() => this.point(pointing));
    else if (pointing.type === 'up' && pointing.stand !== null) this.store.setState({ selected: [pointing.stand] });
  }

  key(press: KeyPress): boolean {
    const desk = this.desk();
    if (!desk) return false;
    const tool = this.toolOf(desk);
    if ((!press.control || press.key === 'Enter') && tool.key?.(desk, press)) return true;
    if (press.key === 'Escape') this.store.setState({ tool: null, refusal: null });
    else if (press.key === 'Enter' && !press.control && tool.name !== 'idle' && tool.gesture) desk.commit(tool.gesture);
    else if (press.key === 'i' && !press.control) this.askForHint().catch(showError);
    else if (press.key === 'n' && press.shift && !press.control) this.lookAtNext(desk);
    else return orderByKey(desk, press);
    return true;
  }

  /** Goes round the pieces on the table that N passes over, the enemy's first. */
  private lookAtNext(desk: Desk<T>): void {
    const { drill, view, seat, orderable } = desk;
    const { stands } = useStage.getState().scene;
    const others = drill
      .piecesOf(view)
      .filter(({ id }) => !orderable.some((unit) => unit.id === id && drill.isReady(desk, unit)))
      .toSorted((a, b) => Number(a.side === seat) - Number(b.side === seat))
      .flatMap(({ id }) => stands.find((stand) => stand.id === id) ?? []);
    const [looked] = this.store.getState().selected;
    const next = after(
      others,
      others.find(({ id }) => id === looked),
    );
    if (!next) return;
    desk.select([next.id]);
    desk.take(null);
    desk.keepInView(next.pose.at);
  }

  /** The gesture is previewed afresh, so that what is sent is never an older ghost's action. */
  private async commit(decision: number, gesture: T['gesture']): Promise<void> {
    if (this.committing) return;
    this.committing = true;
    try {
      const preview = await previewOf(this.session.battle, gesture);
      const refusal = preview?.action ? await this.session.act(decision, preview.action) : preview?.refusal;
      if (refusal) this.store.setState({ refusal });
    } finally {
      this.committing = false;
    }
  }
}
