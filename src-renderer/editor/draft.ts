// The draft on the editor's table: what is selected, what is in hand, and undo.
import { produce } from 'immer';
import { create } from 'zustand';
import type { Finding, StoredDraft, Tracing } from '@shared/protocol/editor-requests';
import type { Scenario } from '@shared/scenario/scenario';
import type { Chapter, Copy, Placing } from './chapter';

const MOST_UNDOS = 500;

/** A finding that one click may put right. `change` is given the draft as it then stands, and its copy. */
export interface Mendable extends Finding {
  mend?: { label: string; change: (draft: Scenario, copy: Copy) => void };
}

/** What undo goes back to. */
interface Version {
  draft: Scenario;
  tracing: Tracing | null;
  image: string | null;
  /** The field of a piece, or of something that is only listed. */
  selected: string | null;
  chapter: Chapter['id'];
}

interface EditorState extends Version {
  id: string;
  placing: Placing | null;
  /** Of the draft as it was last checked. Null before the first check. */
  findings: Mendable[] | null;
  /** Each time that it is set, the table brings that field's piece into view. */
  sought: { field: string } | null;
  past: Version[];
  future: Version[];
  /** Changes in a row with the same name are undone together. */
  run: string | null;
}

/** Empty until `openDraft`, which comes before any part of the editor is drawn. */
export const useEditor = create<EditorState>(() => ({}) as EditorState);

export function openDraft(id: string, { scenario, tracing, image }: StoredDraft): void {
  const untouched = { selected: null, placing: null, findings: null, sought: null, past: [], future: [], run: null };
  useEditor.setState({ id, draft: scenario, tracing, image, chapter: 'ground', ...untouched });
}

const versionOf = ({ draft, tracing, image, selected, chapter }: Version): Version => ({
  draft,
  tracing,
  image,
  selected,
  chapter,
});

function record(changes: Partial<Version>, run: string | null): void {
  const state = useEditor.getState();
  const past = run !== null && run === state.run ? state.past : [...state.past.slice(1 - MOST_UNDOS), versionOf(state)];
  useEditor.setState({ ...changes, past, future: [], run });
}

export const changed = (draft: Scenario, change: (copy: Copy) => unknown): Scenario =>
  produce(draft, (copy) => void change(copy));

/** One step of undo, unless it carries on a `run`, as the letters typed into one field do. */
export function edit(change: (copy: Copy) => unknown, run: string | null = null): void {
  const before = useEditor.getState().draft;
  const draft = changed(before, change);
  if (draft !== before) record({ draft }, run);
}

export const setTracing = (tracing: Tracing, run: string | null = null): void => record({ tracing }, run);

export const setPicture = (picture: Pick<Version, 'tracing' | 'image'>): void => record(picture, null);

export const select = (selected: string | null): void => useEditor.setState({ selected, run: null });

export const startPlacing = (placing: Placing | null): void => useEditor.setState({ placing });

/** Adds something that needs no click on the table, and selects the field that `add` returns. */
export function addPiece(add: (copy: Copy) => string): void {
  let field: string | null = null;
  edit((copy) => (field = add(copy)));
  startPlacing(null);
  select(field);
}

export function removePiece(remove: (copy: Copy) => void): void {
  edit(remove);
  select(null);
}

export const openChapter = (chapter: Chapter['id']): void =>
  useEditor.setState({ chapter, selected: null, placing: null, run: null });

/** Selects it, and brings it into view. */
export const seek = (field: string): void => useEditor.setState({ selected: field, sought: { field }, run: null });

function travel(from: 'past' | 'future', to: 'past' | 'future'): void {
  const state = useEditor.getState();
  const version = state[from].at(-1);
  if (!version) return;
  const stacks = { [from]: state[from].slice(0, -1), [to]: [...state[to], versionOf(state)] };
  useEditor.setState({ ...version, ...stacks, placing: null, run: null });
}

export const undo = (): void => travel('past', 'future');
export const redo = (): void => travel('future', 'past');
