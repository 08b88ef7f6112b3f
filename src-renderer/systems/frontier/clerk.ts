// Keeps the player's selection and the tool in his hand, and carries his gestures to the main process.
import { createStore } from 'zustand';
import type { Refusal } from '@shared/protocol/battle';
import { entryOf } from '@shared/scenario/ids';
import type { Gesture } from '@shared/systems/frontier/actions';
import { footprintOf } from '@shared/systems/frontier/formations';
import type { DecisionKind, FrontierOptions, FrontierView } from '@shared/systems/frontier/view';
import { showError } from '../../app-state';
import { cameraTime } from '../../screens/battle/performer';
import type { Session } from '../../screens/battle/session';
import type { KeyPress } from '../../screens/battle/stage';
import { previewOf } from '../../screens/battle/use-preview';
import type { Pointing } from '../../table/scene';
import { groundWords } from './ground-words';
import { orderByKey } from './orders';
import { idleTool } from './tools/idle';
import { questionTool } from './tools/questions';
import type { Desk, Pointer, Tool } from './tools/tool';

const AWAY: Pointer = { hover: null, pressed: null };

interface Hand {
  /** Any units that can be seen; only those of the card take orders. */
  selected: string[];
  tool: Tool | null;
  pointer: Pointer;
  /** Why the last thing he tried could not be done. */
  refusal: Refusal | null;
  /** The ground under the pointer, in words. */
  ground: string;
}

export class Clerk {
  readonly store = createStore<Hand>(() => ({ selected: [], tool: null, pointer: AWAY, refusal: null, ground: '' }));
  private committing = false;

  constructor(private readonly session: Session) {}

  /** Null while it is not the player's move. */
  desk(): Desk | null {
    const { update, playing } = this.session.store.getState();
    const pending = update?.view.pending.find(({ side }) => side === update.seat);
    if (!update || !pending || playing) return null;
    const view = update.view as FrontierView;
    const decision = pending.kind as DecisionKind;
    const options = update.options as FrontierOptions;
    const orderable = view.units.filter(
      ({ id, side, status }) =>
        status === 'on-table' && (decision === 'deploy' ? side === pending.side : Object.hasOwn(options.units, id)),
    );
    return {
      setup: update.setup,
      view,
      options,
      seat: pending.side,
      decision,
      orderable,
      selection: this.store.getState().selected.flatMap((id) => orderable.filter((unit) => unit.id === id)),
      select: (selected) => this.store.setState({ selected, refusal: null }),
      take: (tool) => this.store.setState({ tool, pointer: AWAY, refusal: null }),
      track: (pointer) => this.store.setState({ pointer }),
      commit: (gesture) => void this.commit(pending.id, gesture).catch(showError),
      refuse: (refusal) => this.store.setState({ refusal, tool: null }),
      keepInView: (point) => this.session.table.current?.reveal([point], cameraTime()),
    };
  }

  toolOf(desk: Desk): Tool {
    const { tool, pointer } = this.store.getState();
    return questionTool(desk) ?? tool ?? idleTool(desk, pointer);
  }

  /** A new decision: the next unit to act is selected, and brought into view. */
  turnTo(): void {
    const desk = this.desk();
    this.store.setState({ tool: null, pointer: AWAY, refusal: null });
    if (this.session.store.getState().view?.verdict) this.store.setState({ selected: [] });
    if (!desk) return;
    const { view, options, orderable, selection } = desk;
    const isReady = ({ id }: { id: string }): boolean => entryOf(options.units, id)?.ready ?? true;
    const asked = view.followUp?.unit ?? options.takeOvers[0]?.unit;
    const next =
      view.units.find(({ id }) => id === asked) ??
      selection.find(isReady) ??
      orderable.find(isReady) ??
      selection[0] ??
      orderable[0];
    this.store.setState({ selected: next ? [next.id] : [] });
    if (next) this.session.table.current?.reveal(footprintOf(next), cameraTime());
  }

  point(pointing: Pointing): void {
    const desk = this.desk();
    const ground = desk && pointing.type !== 'leave' ? groundWords(desk.setup.table, pointing.at) : '';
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
    else return orderByKey(desk, press);
    return true;
  }

  /** The gesture is previewed afresh, so that what is sent is never an older ghost's action. */
  private async commit(decision: number, gesture: Gesture): Promise<void> {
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
