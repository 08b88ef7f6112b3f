// K3.2: sharing out the recruits that are due.
import { useState, type ReactNode } from 'react';
import {
  fullSizeOf,
  gradeOf,
  labelOf,
  mostSizeOf,
  sizeWith,
  unitKindOf,
  type Establishment,
} from '@shared/campaign/establishment';
import { dilutes, emptyPlaces, shareOut } from '@shared/campaign/recruits';
import type { Force, Unit } from '@shared/campaign/roll';
import { sum } from '@shared/lists';
import type { OpenBook } from '@shared/protocol/campaign-requests';
import { counted } from '@shared/wording';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { RuleLink } from '../../ui/Sums';
import type { Changer } from '../use-book';
import { CountBox } from './Boxes';

interface OutlookProps {
  establishment: Establishment;
  unit: Unit;
  share: number;
  empty: number;
}

function Outlook({ establishment, unit, share, empty }: OutlookProps): ReactNode {
  const kind = unitKindOf(establishment, unit);
  const grade = gradeOf(kind);
  const lower = grade?.choices[grade.choices.findIndex(({ value }) => value === unit.ratings[grade.id]) - 1];
  const spare = Math.min(share, fullSizeOf(kind) - empty + share - mostSizeOf(kind));
  if (grade && lower && dilutes(establishment, unit, share, empty))
    return (
      <span className="cost">
        Costs a step: {grade.label.toLowerCase()} falls to {labelOf(grade, lower.value)} <RuleLink rule="K2.3" />
      </span>
    );
  return spare > 0 && `${spare} will wait as ${spare === 1 ? 'a replacement' : 'replacements'}`;
}

interface RecruitsProps {
  book: OpenBook;
  force: Force;
  due: number;
  change: Changer;
  onClose: () => void;
}

export function RecruitsDialog({ book, force, due, change, onClose }: RecruitsProps): ReactNode {
  const { establishment } = book;
  const byNeed = (): Record<string, number> => shareOut(establishment, force, due);
  const [shares, setShares] = useState(byNeed);
  const [sent, setSent] = useState(false);
  const title = `Recruits for ${force.name}`;
  if (due === 0)
    return (
      <Dialog title={title} onClose={onClose}>
        <p>
          No recruits are due. They come after a battle, for a share of the men lost. <RuleLink rule="K3.2" />
        </p>
      </Dialog>
    );

  const taken = sum(Object.values(shares));
  const tooMany = taken > due ? `That is ${taken - due} more than the ${due} due.` : null;
  async function take(): Promise<void> {
    if (sent) return;
    setSent(true);
    const edit = { type: 'recruit', units: shares } as const;
    if (await change({ type: 'book.edit', book: book.id, force: force.id, edit })) onClose();
    else setSent(false);
  }
  return (
    <Dialog
      title={title}
      widthRem={48}
      onClose={onClose}
      buttons={[
        { label: 'Cancel', shortcut: 'Esc', onPress: onClose },
        {
          label: 'Take recruits',
          detail: `${taken} of ${due}`,
          primary: true,
          barred: tooMany ?? (taken === 0 ? 'Give a unit some recruits first.' : null),
          onPress: () => void take(),
        },
      ]}
    >
      <div className="row">
        <p>
          {counted(due, 'recruit is', 'recruits are')} due. Any that you do not take will wait. <RuleLink rule="K3.2" />
        </p>
        <span className="push" />
        <Button small label="Share by need" onPress={() => setShares(byNeed())} />
        <Button small label="Clear" onPress={() => setShares({})} />
      </div>
      {tooMany && <p className="fault">{tooMany}</p>}
      <table className="muster-list">
        <thead>
          <tr>
            <th>Unit</th>
            <th className="figure">Present or mending</th>
            <th className="figure">Recruits</th>
            <th style={{ width: '45%' }}>Remarks</th>
          </tr>
        </thead>
        <tbody>
          {[...emptyPlaces(establishment, force)].map(([unit, empty]) => {
            const [kind, share] = [unitKindOf(establishment, unit), shares[unit.id] ?? 0];
            const strength = fullSizeOf(kind) - empty;
            return (
              <tr key={unit.id}>
                <th className="serif">{unit.name}</th>
                <td className="figure">
                  {strength} of {sizeWith(kind, strength)}
                </td>
                <td className="figure">
                  <CountBox
                    label={`Recruits for ${unit.name}`}
                    value={share}
                    onChange={(count) => setShares({ ...shares, [unit.id]: count })}
                  />
                </td>
                <td>
                  <Outlook establishment={establishment} unit={unit} share={share} empty={empty} />
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </Dialog>
  );
}
