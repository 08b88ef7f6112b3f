// K1: the muster roll of a campaign, or of a force that is in none.
import { Library, Plus, Redo2, Undo2, UserPlus } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { lineUp } from '@shared/campaign/line-up';
import { nth } from '@shared/lists';
import type { OpenBook } from '@shared/protocol/campaign-requests';
import { SIDES } from '@shared/protocol/side';
import { liveryOf } from '@shared/scenario/livery';
import { counted } from '@shared/wording';
import { goTo } from '../../app-state';
import { useCommands } from '../../commands';
import { Button } from '../../ui/Button';
import { TopBar } from '../../ui/TopBar';
import { useBook, type Changer } from '../use-book';
import { BattleStrip } from './BattleStrip';
import { CampaignDialog } from './CampaignDialogs';
import { Ledger } from './Ledger';
import type { CampaignForm } from './next-step';
import { branchesOf, isPlayers, recruitsFor, treeOf, type Roll } from './roll';
import { RollBar } from './RollBar';
import { Tree } from './Tree';
import './roll.css';

const rollsOf = (book: OpenBook, change: Changer): Roll[] =>
  book.forces.map((force, n) => ({
    book,
    force,
    line: lineUp(book.establishment, force),
    livery: liveryOf({ sides: { a: nth(book.forces, 0), b: book.forces[1] ?? {} } }, nth(SIDES, n)),
    editable: isPlayers(book, force),
    edit: (edit) => change({ type: 'book.edit', book: book.id, force: force.id, edit }),
  }));

function Rolls({ book, change }: { book: OpenBook; change: Changer }): ReactNode {
  const forces = useMemo(
    () =>
      rollsOf(book, change)
        .sort((a, b) => Number(b.editable) - Number(a.editable))
        .map((roll) => ({ roll, tree: treeOf(roll.force) })),
    [book, change],
  );
  const [chosen, setChosen] = useState<{ force: string; branch: string }>();
  const [form, setForm] = useState<CampaignForm | null>(null);
  const { roll, tree } = forces.find((each) => each.tree.id === chosen?.force) ?? nth(forces, 0);
  // A branch that an edit has removed gives way to its force.
  const branch = branchesOf(tree).find(({ id }) => id === chosen?.branch) ?? tree;
  const undo = (): void => void change({ type: 'book.undo', book: book.id });
  const redo = (): void => void change({ type: 'book.redo', book: book.id });
  useCommands({ undo, redo });
  const recruits = recruitsFor(roll);
  return (
    <div className="roll-screen">
      <RollBar roll={roll} open={setForm} />
      <nav aria-label="Order of battle">
        <header className="row">
          <h2>Forces</h2>
          <Button small icon={<Library />} label="Campaigns" onPress={() => goTo({ name: 'shelf' })} />
        </header>
        <Tree
          forces={forces}
          current={branch}
          onChoose={({ id, force }) => setChosen({ force: force.id, branch: id })}
        />
        {recruits > 0 && (
          <Button
            icon={<UserPlus />}
            label={`Take ${counted(recruits, 'recruit')}`}
            onPress={() => setForm('recruits')}
          />
        )}
        {roll.editable && <Button icon={<Plus />} label="Add a unit" onPress={() => setForm('add-unit')} />}
      </nav>
      <Ledger key={branch.id} roll={roll} branch={branch}>
        <Button
          small
          iconOnly
          icon={<Undo2 />}
          label={book.undo ? `Undo: ${book.undo}` : 'Undo'}
          shortcut="Ctrl+Z"
          barred={book.undo ? null : 'There is nothing to undo.'}
          onPress={undo}
        />
        <Button
          small
          iconOnly
          icon={<Redo2 />}
          label={book.redo ? `Redo: ${book.redo}` : 'Redo'}
          shortcut="Ctrl+Y"
          barred={book.redo ? null : 'There is nothing to redo.'}
          onPress={redo}
        />
      </Ledger>
      {book.campaign && <BattleStrip roll={roll} open={setForm} />}
      {form && <CampaignDialog {...{ form, roll, change }} open={setForm} />}
    </div>
  );
}

export function RollScreen({ book: id }: { book: string }): ReactNode {
  const [book, change] = useBook(id);
  return book ? <Rolls book={book} change={change} /> : <TopBar />;
}
