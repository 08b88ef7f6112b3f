// The player's campaigns and forces.
import { Download, Flag, Swords, Trash2, Undo2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { dayText } from '@shared/campaign/days';
import type { ShelvedBook } from '@shared/protocol/campaign-requests';
import { counted } from '@shared/wording';
import { goTo, showError } from '../../app-state';
import { useCommands } from '../../commands';
import { ask } from '../../main-process';
import { faceOf } from '../../systems/registry';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { TopBar } from '../../ui/TopBar';
import { useAsked } from '../../use-asked';
import { BackupButtons } from '../papers/BackupButtons';
import { RaiseDialog } from './RaiseDialog';
import './shelf.css';

const SECTIONS = [
  { kind: 'campaign', title: 'Campaigns', none: 'None yet. A campaign carries two forces from battle to battle.' },
  { kind: 'force', title: 'Forces in camp', none: 'None. Raise a force, or import a roll from a spreadsheet.' },
] as const;

function Volume({
  book,
  countsMen,
  onDelete,
}: {
  book: ShelvedBook;
  countsMen: boolean;
  onDelete: () => void;
}): ReactNode {
  const { id, kind, name, system, date, forces, battles } = book;
  return (
    <li className={`volume paper of-${kind}`}>
      <button type="button" onClick={() => goTo({ name: 'roll', book: id })}>
        <span className="unseen">Open {name}:</span>
        <span className="serif" aria-hidden>
          {name}
        </span>
        <small>
          {faceOf(system).name} · {dayText(date)}
          {kind === 'campaign' && ` · ${counted(battles, 'battle')} fought`}
        </small>
        {forces.map((force) => (
          <span key={force.id} className="between">
            <span>{kind === 'campaign' ? force.name : 'Strength'}</span>
            <b>
              {counted(force.units, 'unit')}
              {countsMen && `, ${force.present.toLocaleString('en')} present`}
            </b>
          </span>
        ))}
      </button>
      <Button small iconOnly icon={<Trash2 />} label={`Delete ${name}`} onPress={onDelete} />
    </li>
  );
}

export function Shelf(): ReactNode {
  const [generation, setGeneration] = useState(0);
  const shelf = useAsked({ type: 'shelf.get' }, generation);
  const [raising, setRaising] = useState(false);
  const [lastDeleted, setLastDeleted] = useState<string>();
  const [doomed, setDoomed] = useState<ShelvedBook | null>(null);
  const refresh = (): void => setGeneration((before) => before + 1);
  function send(type: 'book.delete' | 'book.undelete' | 'book.destroy', { id }: ShelvedBook): void {
    setDoomed(null);
    if (type === 'book.delete') setLastDeleted(id);
    ask({ type, book: id }).then(refresh, showError);
  }
  const regretted = shelf?.deleted.find(({ id }) => id === lastDeleted);
  useCommands({ undo: () => regretted && send('book.undelete', regretted) });
  return (
    <div className="shelf-screen">
      <TopBar title="Campaigns" />
      <nav aria-label="Campaigns">
        <h2>Muster rolls</h2>
        <p className="serif">Every man has a name, and every battle leaves its mark on the roll.</p>
        <Button primary icon={<Swords />} label="New campaign" onPress={() => goTo({ name: 'new-campaign' })} />
        <Button icon={<Flag />} label="Raise a force" onPress={() => setRaising(true)} />
        <Button icon={<Download />} label="Import a roll" onPress={() => goTo({ name: 'import' })} />
        <div className="keeping">
          <BackupButtons onRestored={refresh} />
        </div>
      </nav>
      <main className="stack">
        {regretted && (
          <p role="status" className="taken-back row">
            <span>
              <b>{regretted.name}</b> has been deleted.
            </span>
            <Button small icon={<Undo2 />} label="Take it back" onPress={() => send('book.undelete', regretted)} />
          </p>
        )}
        {shelf &&
          SECTIONS.map(({ kind, title, none }) => (
            <section key={kind} className="stack" aria-label={title}>
              <h2>{title}</h2>
              <ul className="volumes">
                {shelf.books
                  .filter((book) => book.kind === kind)
                  .map((book) => (
                    <Volume
                      key={book.id}
                      book={book}
                      countsMen={shelf.establishments.some((rules) => rules.system === book.system && rules.countsMen)}
                      onDelete={() => send('book.delete', book)}
                    />
                  ))}
                {!shelf.books.some((book) => book.kind === kind) && <li className="no-volume">{none}</li>}
              </ul>
            </section>
          ))}
        {shelf && shelf.deleted.length > 0 && (
          <section className="stack" aria-label="Deleted">
            <h2>Deleted</h2>
            <ul className="deleted-volumes">
              {shelf.deleted.map((book) => (
                <li key={book.id} className="row">
                  <b>{book.name}</b>
                  <small>
                    {faceOf(book.system).name} {book.kind} · {dayText(book.date)}
                  </small>
                  <Button small icon={<Undo2 />} label="Bring it back" onPress={() => send('book.undelete', book)} />
                  <Button small icon={<Trash2 />} label="Delete for good" onPress={() => setDoomed(book)} />
                </li>
              ))}
            </ul>
          </section>
        )}
      </main>
      {shelf && raising && <RaiseDialog establishments={shelf.establishments} onClose={() => setRaising(false)} />}
      {doomed && (
        <Dialog
          title="Delete it for good?"
          onClose={() => setDoomed(null)}
          buttons={[
            { label: 'Delete it', onPress: () => send('book.destroy', doomed) },
            { label: 'Keep it', primary: true, onPress: () => setDoomed(null) },
          ]}
        >
          <p>
            <b>{doomed.name}</b> and its journal will be gone, and cannot be brought back.{' '}
            {doomed.kind === 'force' ? 'So will any deleted campaign that it fought in.' : 'Your own forces are kept.'}
          </p>
        </Dialog>
      )}
    </div>
  );
}
