// One draft on the table, with its chapters and problems beside it.
import { useEffect, useState, type KeyboardEvent, type ReactNode } from 'react';
import { goTo, showError } from '../../app-state';
import { useCommands } from '../../commands';
import { ask } from '../../main-process';
import { TopBar } from '../../ui/TopBar';
import { EditorBoard } from '../board/EditorBoard';
import { openDraft, redo, undo, useEditor } from '../draft';
import { ChapterPanel, useChapter } from './ChapterPanel';
import { barsPlay, keepChecking } from './checking';
import { EditorBar } from './EditorBar';
import { Problems } from './Problems';
import { keepSaving, save, useSaving } from './saving';
import './editor.css';

function Prompt(): ReactNode {
  const chapter = useChapter();
  const placing = useEditor((state) => state.placing);
  const fault = useSaving((state) => state.fault);
  return (
    <p role="status" className={fault ? 'prompt refused' : 'prompt'}>
      {fault ? `Your last changes are not saved. ${fault}` : (placing ?? chapter).prompt}
    </p>
  );
}

/** A field has no undo of its own: what was typed in it takes its turn with everything else. */
function undoInField(event: KeyboardEvent): void {
  const { target } = event;
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || (key !== 'z' && key !== 'y')) return;
  if (!(target instanceof HTMLElement) || !target.matches('[data-field] *, select')) return;
  event.preventDefault();
  event.stopPropagation();
  // Leaving the box settles a number that is half typed.
  target.blur();
  (key === 'y' || event.shiftKey ? redo : undo)();
  target.focus();
}

async function leave(): Promise<void> {
  const { title } = useEditor.getState().draft;
  if (!(await save())) showError(`Your last changes to “${title}” are not saved. ${useSaving.getState().fault ?? ''}`);
}

function Editor(): ReactNode {
  // Until it is opened or shut by hand, the list opens for problems and mends, and leaves its room to the chapter otherwise.
  const pressing = useEditor(({ findings }) => findings?.some((each) => barsPlay(each) || each.mend) ?? false);
  const [chosen, setListing] = useState<boolean>();
  const listing = chosen ?? pressing;
  useCommands({ undo, redo });
  useEffect(keepChecking, []);
  useEffect(keepSaving, []);
  useEffect(() => () => void leave(), []);
  return (
    <div className="editor">
      <EditorBar onProblems={() => setListing(true)} />
      <EditorBoard />
      <aside onKeyDown={undoInField}>
        <ChapterPanel />
        <Problems open={listing} onToggle={() => setListing(!listing)} />
      </aside>
      <footer>
        <Prompt />
      </footer>
    </div>
  );
}

export function EditorScreen({ draft, resumed }: { draft: string; resumed?: boolean }): ReactNode {
  // Changes that could not be saved are taken up again too.
  const [open, setOpen] = useState(
    () => useEditor.getState().id === draft && (resumed === true || useSaving.getState().unsaved),
  );
  useEffect(() => {
    if (open) return;
    let wanted = true;
    ask({ type: 'draft.open', draft }).then(
      (stored) => {
        if (!wanted) return;
        openDraft(draft, stored);
        useSaving.setState({ unsaved: false, fault: null });
        setOpen(true);
      },
      (error: unknown) => {
        showError(error);
        goTo({ name: 'drafts' });
      },
    );
    return () => {
      wanted = false;
    };
  }, [draft, open]);
  return open ? <Editor /> : <TopBar />;
}
