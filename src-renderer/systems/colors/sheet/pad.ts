// The colonel's writing pad: the sheet that he is writing, its earlier drafts, and his place on it.
import { createStore } from 'zustand';
import type { Side } from '@shared/protocol/side';
import type { Edit, EditOf } from '@shared/systems/colors/actions';
import type { Sheet } from '@shared/systems/colors/orders';
import type { ColorsOptions, ColorsPreview, ColorsView } from '@shared/systems/colors/view';
import { showError, useApp } from '../../../app-state';
import type { Session } from '../../../screens/battle/session';
import { previewOf } from '../../../screens/battle/use-preview';
import { drafting, type Desk } from '../tools/tool';
import { dropDraft, keepDraft, keptDraft } from './drafts';

export const TABS = ['Orders', 'Fire', 'Duties', 'Staff'] as const;
export type Tab = (typeof TABS)[number];

/** The cell that the palette writes in. With `onward`, an order to march fills those that follow too. */
export interface Cursor {
  row: string;
  impulse: number;
  onward: boolean;
  /** Which of the cell's orders, from 0. One past the last adds another. */
  place: number;
}

interface Draft {
  sheet: Sheet;
  /** The drag that has just written a row, which can still be given a facing. */
  drag?: EditOf<'drag'>;
}

interface Page extends Draft {
  side: Side;
  moment: string;
  past: Draft[];
  future: Draft[];
}

interface PadState {
  /** Null unless the player at the table is to write or adjust. */
  page: Page | null;
  /** What the sheet would do. It may be a moment behind. */
  preview: ColorsPreview | null;
  cursor: Cursor | null;
  tab: Tab;
  /** The log lies over the sheet. */
  reading: boolean;
  /** C10.3: the pursuits that two watching players have chosen. */
  pursue: string[];
}

const FRESH: PadState = { page: null, preview: null, cursor: null, tab: 'Orders', reading: false, pursue: [] };

export class Pad {
  readonly store = createStore(() => FRESH);
  /** The last that was sealed, in case the seal is undone. */
  private sealed: Page | null = null;
  private work: Promise<unknown> = Promise.resolve();

  constructor(readonly session: Session) {
    this.turnPage();
  }

  get state(): PadState {
    return this.store.getState();
  }

  /** Follows the battle from decision to decision. Returns the function that stops it. */
  open(): () => void {
    this.turnPage();
    return this.session.store.subscribe((now, before) => now.update !== before.update && this.turnPage());
  }

  /** A change that needs no rules. */
  change(change: (sheet: Sheet) => Sheet): void {
    this.inTurn((page) => this.write({ sheet: change(page.sheet) }));
  }

  /** One that the main process works out. If it can do nothing, the desk says why. */
  edit(desk: Desk, edit: Edit): void {
    this.inTurn(async (page) => {
      const gesture = { type: 'edit', sheet: page.sheet, edit };
      const preview = (await previewOf(this.session.battle, gesture)) as ColorsPreview | null;
      if (!preview || this.state.page !== page) return;
      const { sheet, refusal } = preview;
      const drag = edit.type === 'drag' ? edit : undefined;
      if (!(sheet && this.write({ sheet, drag }, preview)) && refusal) desk.refuse(refusal);
    });
  }

  undo(): void {
    this.inTurn(({ past, future, sheet, drag, ...page }) => {
      const draft = past.at(-1);
      if (draft) this.show({ ...page, ...draft, past: past.slice(0, -1), future: [...future, { sheet, drag }] });
    });
  }

  redo(): void {
    this.inTurn(({ past, future, sheet, drag, ...page }) => {
      const draft = future.at(-1);
      if (draft) this.show({ ...page, ...draft, past: [...past, { sheet, drag }], future: future.slice(0, -1) });
    });
  }

  /** C2.2 */
  seal(desk: Desk): void {
    const decision = desk.view.pending.find(({ side }) => side === desk.seat);
    this.inTurn(async (page) => {
      if (!decision) return;
      const { update } = this.session.store.getState();
      this.sealed = page;
      dropDraft(this.session.battle, page.side);
      const action = { type: 'seal', sheet: page.sheet, through: !useApp.getState().settings.stepwise };
      const refusal = await this.session.act(decision.id, action);
      if (refusal) {
        this.show(page);
        desk.refuse(refusal);
        return;
      }
      // Where he left the camera would tell the other player what he had been writing about.
      if (
        update &&
        Object.values(update.terms.players).every((player) => player === 'human') &&
        !update.terms.openTable
      )
        this.session.table.current?.fit();
    });
  }

  /** Deeds wait for each other, so that a quick Enter seals the order that came just before it. */
  private inTurn(deed: (page: Page) => unknown): void {
    const asked = this.state.page;
    this.work = this.work
      .then(() => {
        const { page } = this.state;
        return page && page.side === asked?.side && page.moment === asked.moment ? deed(page) : undefined;
      })
      .catch(showError);
  }

  /** Returns whether the sheet is any different. */
  private write(draft: Draft, preview?: ColorsPreview): boolean {
    const { page } = this.state;
    if (!page || JSON.stringify(draft.sheet) === JSON.stringify(page.sheet)) return false;
    const { side, moment, sheet, drag, past } = page;
    this.show({ side, moment, ...draft, past: [...past, { sheet, drag }], future: [] }, preview);
    return true;
  }

  private show(page: Page, preview?: ColorsPreview): void {
    const { battle } = this.session;
    const { side, moment, sheet } = page;
    this.store.setState(preview ? { page, preview } : { page });
    keepDraft(battle, side, moment, sheet);
    if (preview) return;
    previewOf(battle, drafting(sheet)).then((answer) => {
      if (this.state.page?.sheet === sheet) this.store.setState({ preview: answer as ColorsPreview | null });
    }, showError);
  }

  private turnPage(): void {
    const { update } = this.session.store.getState();
    const blank = (update?.options as ColorsOptions | undefined)?.blank;
    if (!update?.seat || !blank) {
      this.store.setState(FRESH);
      return;
    }
    const { seat: side } = update;
    const { turn, impulse, pending } = update.view as ColorsView;
    const moment = [turn, impulse, pending[0]?.kind].join('/');
    const isThis = (page: Page | null): page is Page => page?.side === side && page.moment === moment;
    if (isThis(this.state.page)) return;
    const sheet = keptDraft(this.session.battle, side, moment) ?? blank;
    this.store.setState(FRESH);
    this.show(isThis(this.sealed) ? this.sealed : { side, moment, sheet, past: [], future: [] });
  }
}
