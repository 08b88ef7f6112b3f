import { Check, FlaskConical, Keyboard, Library, Play, Printer, Redo2, Undo2, Upload } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Scenario } from '@shared/scenario/scenario';
import { counted } from '@shared/wording';
import { goTo, showError, showKeys } from '../../app-state';
import { ask } from '../../main-process';
import { printMap } from '../../report/print-map';
import { useMaking } from '../../report/use-making';
import { useBookOf } from '../../rulebook/in-play';
import { faceOf } from '../../systems/registry';
import { Button, type ButtonProps } from '../../ui/Button';
import { catchFocus } from '../../ui/focus';
import { TopBar } from '../../ui/TopBar';
import { redo, undo, useEditor } from '../draft';
import { barsPlay, check } from './checking';
import { save, useSaving } from './saving';
import { visit } from './visiting';

/** The last file that was exported, and the draft as it then stood. */
interface Written {
  file: string;
  draft: Scenario;
}

function Kept({ written }: { written?: Written }): ReactNode {
  const { unsaved, fault } = useSaving();
  const fresh = useEditor(({ draft }) => draft === written?.draft);
  if (fault) return <Button small label="Not saved: try again" onPress={() => void save()} />;
  if (unsaved) return <small className="kept">Saving…</small>;
  const file = fresh ? written?.file : undefined;
  return (
    <small className="kept" title={file} aria-live="polite">
      <Check />
      <span>{file ? `Wrote ${file.replace(/^.*[\\/]/, '')}` : 'Saved'}</span>
    </small>
  );
}

function Title(): ReactNode {
  const title = useEditor(({ draft }) => draft.title);
  const system = useEditor(({ draft }) => draft.system);
  useBookOf(system);
  function rename(): void {
    visit('title');
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.select();
  }
  return (
    <div className="title">
      <h1 ref={catchFocus} tabIndex={-1}>
        <button type="button" className="rename" title="Rename the battle" onClick={rename}>
          {title.trim() || 'Untitled'}
        </button>
      </h1>
      <small className="roomy">{faceOf(system).name}</small>
    </div>
  );
}

function History(): ReactNode {
  const undos = useEditor(({ past }) => past.length > 0);
  const redos = useEditor(({ future }) => future.length > 0);
  const tools: ButtonProps[] = [
    { label: 'Undo', shortcut: 'Ctrl+Z', icon: <Undo2 />, barred: undos ? null : 'Nothing to undo.', onPress: undo },
    {
      label: 'Redo',
      shortcut: 'Ctrl+Shift+Z',
      icon: <Redo2 />,
      barred: redos ? null : 'Nothing to redo.',
      onPress: redo,
    },
    { label: 'Keys', shortcut: '?', icon: <Keyboard />, onPress: showKeys },
  ];
  return tools.map((tool) => <Button key={tool.label} small iconOnly {...tool} />);
}

export function EditorBar({ onProblems }: { onProblems: () => void }): ReactNode {
  const id = useEditor((state) => state.id);
  const problems = useEditor(({ findings }) => findings?.filter(barsPlay).length ?? 0);
  const [written, setWritten] = useState<Written>();
  const { make, notice } = useMaking('The map');
  const source = { kind: 'draft', id } as const;
  const back = { name: 'editor', draft: id, resumed: true } as const;

  async function exportDraft(): Promise<void> {
    const { draft } = useEditor.getState();
    const file = await ask({ type: 'draft.export', draft: id });
    if (file) setWritten({ file, draft });
  }
  const whenSaved = (act: () => unknown) => (): void =>
    void save()
      .then((safe) => safe && act())
      .catch(showError);
  // The last change may not have been checked yet.
  const whenSound = (act: () => unknown): Pick<ButtonProps, 'barred' | 'onBarred' | 'onPress'> => ({
    barred: problems > 0 ? `${counted(problems, 'problem')} must be put right first.` : null,
    onBarred: onProblems,
    onPress: whenSaved(async () => ((await check()).some(barsPlay) ? onProblems() : act())),
  });

  return (
    <TopBar>
      <Title />
      <div className="tools">
        <History />
        <Kept written={written} />
      </div>
      <div className="tools push">
        <Button small icon={<Library />} label="Drafts" onPress={whenSaved(() => goTo({ name: 'drafts' }))} />
        <Button small icon={<Upload />} label="Export" onPress={whenSaved(exportDraft)} />
        <Button
          small
          icon={<Printer />}
          label="Print map"
          {...whenSound(() => make((onProgress) => printMap(source, onProgress)))}
        />
        <Button
          small
          icon={<FlaskConical />}
          label="Test balance"
          {...whenSound(() => goTo({ name: 'lab', source, back }))}
        />
        <Button
          small
          primary
          icon={<Play />}
          label="Play now"
          {...whenSound(() => goTo({ name: 'set-up', source, back }))}
        />
      </div>
      {notice}
    </TopBar>
  );
}
