import { useState, type ReactNode } from 'react';
import { nth } from '@shared/lists';
import { COVERS } from '../../systems/covers';
import { Dialog } from '../../ui/Dialog';
import { Options } from '../../ui/Options';
import { beginDraft } from '../begin-draft';

export function NewDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [system, setSystem] = useState(nth(COVERS, 0).id);
  return (
    <Dialog
      title="A new scenario"
      onClose={onClose}
      buttons={[
        { label: 'Cancel', onPress: onClose },
        { label: 'Lay the table', primary: true, onPress: () => void beginDraft({ kind: 'blank', system }) },
      ]}
    >
      <div className="rule-choice">
        <Options
          legend="Its rules, which cannot be changed later"
          value={system}
          options={COVERS.map(({ id, name, about }) => ({ value: id, label: <b>{name}</b>, detail: about }))}
          onChange={setSystem}
        />
      </div>
    </Dialog>
  );
}
