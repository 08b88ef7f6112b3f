import { Copy, Pencil, Play, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { DraftCard } from '@shared/protocol/editor-requests';
import { goTo, showError } from '../../app-state';
import { ask } from '../../main-process';
import { WHEN } from '../../screens/SavedBattles';
import { COVERS } from '../../systems/covers';
import { Thumbnail } from '../../table/Thumbnail';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';

const titleOf = ({ title }: DraftCard): string => title.trim() || 'Untitled';

function Card({ card, onCopy, onDelete }: { card: DraftCard; onCopy: () => void; onDelete: () => void }): ReactNode {
  const { id, system, table, playable, savedAt } = card;
  const edit = (): void => goTo({ name: 'editor', draft: id });
  return (
    <li className="scenario draft-card paper" aria-label={titleOf(card)}>
      {/* The keyboard has the Edit button. */}
      <span className="map" onClick={edit}>
        <Thumbnail table={table} />
        <b className={playable ? 'stamp' : 'stamp unfinished'}>{playable ? 'Ready to play' : 'Unfinished'}</b>
      </span>
      <span className="words stack">
        <span className="serif">{titleOf(card)}</span>
        <small>
          {COVERS.find((cover) => cover.id === system)?.name ?? system} · {WHEN.format(new Date(savedAt))}
        </small>
      </span>
      <span className="row">
        <Button small icon={<Pencil />} label="Edit" onPress={edit} />
        <Button
          small
          icon={<Play />}
          label="Play"
          barred={playable ? null : 'It has problems. Edit it to see them.'}
          onPress={() => goTo({ name: 'set-up', source: { kind: 'draft', id }, back: { name: 'drafts' } })}
        />
        <span className="push" />
        <Button small iconOnly icon={<Copy />} label="Copy" onPress={onCopy} />
        <Button small iconOnly icon={<Trash2 />} label="Delete" onPress={onDelete} />
      </span>
    </li>
  );
}

export function DraftCards({ drafts, onChanged }: { drafts: DraftCard[]; onChanged: () => void }): ReactNode {
  const [doomed, setDoomed] = useState<DraftCard | null>(null);
  const keep = (): void => setDoomed(null);
  const copy = ({ id }: DraftCard): void =>
    void ask({ type: 'draft.create', origin: { kind: 'draft', id } }).then(onChanged, showError);
  const remove = ({ id }: DraftCard): void => {
    keep();
    ask({ type: 'draft.delete', draft: id }).then(onChanged, showError);
  };
  return (
    <ul className="scenarios draft-cards">
      {drafts.map((card) => (
        <Card key={card.id} card={card} onCopy={() => copy(card)} onDelete={() => setDoomed(card)} />
      ))}
      {doomed && (
        <Dialog
          title="Delete this draft?"
          onClose={keep}
          buttons={[
            { label: 'Delete it', onPress: () => remove(doomed) },
            { label: 'Keep it', primary: true, onPress: keep },
          ]}
        >
          <p>
            <b>{titleOf(doomed)}</b> will be gone for good. Battles begun from it and exported files are kept.
          </p>
        </Dialog>
      )}
    </ul>
  );
}
