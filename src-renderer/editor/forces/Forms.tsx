// The forms for a command and for a unit.
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Scenario } from '@shared/scenario/scenario';
import { counted } from '@shared/wording';
import { arsenalOf } from '../../systems/arsenals';
import { Button } from '../../ui/Button';
import { RuleLink } from '../../ui/Sums';
import { addPiece, edit, useEditor } from '../draft';
import { ChoiceField, FacingField, Faults, NumberField } from '../Fields';
import type { Line, Template } from './arsenal';
import { detach, rejoin, renewId, transfer } from './changing';
import { hasRoom, mayTakeFrom, wantOfRoom } from './enlisting';
import { Lines } from './Lines';
import { comesByCard, orderOf, type Listed, type ListedCommand, type ListedUnit } from './order';

interface FormProps {
  draft: Scenario;
  command: ListedCommand;
}

const isList = ({ kind }: Line): boolean => kind === 'names' || kind === 'leaders';

function Position({ draft: { table }, of: { field, entry } }: { draft: Scenario; of: Listed }): ReactNode {
  if (!entry.at) return null;
  return (
    <div className="whole position" data-field={`${field}.at`}>
      <NumberField label="From the west" field={`${field}.at[0]`} least={0} most={table.width} step={0.5} />
      <NumberField label="From the north" field={`${field}.at[1]`} least={0} most={table.height} step={0.5} />
      <FacingField field={`${field}.facing`} step={5} />
    </div>
  );
}

function Arrival({ draft: { turns }, command: { field, entry } }: FormProps): ReactNode {
  const turn = entry.arrives && 'turn' in entry.arrives ? entry.arrives.turn : null;
  const choices = [
    { value: undefined, label: 'At the start' },
    { value: { turn: turn ?? Math.min(2, turns) }, label: 'On a later turn' },
    { value: { card: 'flank' }, label: 'By card, on a flank' },
    { value: { card: 'baseline' }, label: 'By card, at its baseline' },
  ];
  return (
    <div className="whole draft-fields arrival">
      <ChoiceField label="Arrives" field={`${field}.arrives`} choices={choices} />
      {turn !== null && <NumberField label="On turn" field={`${field}.arrives.turn`} least={1} most={turns} />}
      {comesByCard(entry) && (
        <small className="aside">
          Off the table until its card is drawn. <RuleLink rule="T4.4" />
        </small>
      )}
    </div>
  );
}

/** The problems that no box of the form stands for. */
function Troubles({ of }: { of: Listed }): ReactNode {
  const hasBadId = useEditor(({ findings }) => findings?.some(({ field }) => field === `${of.field}.id`));
  return (
    <div className="whole troubles">
      <Faults field={`${of.field}.at`} />
      <Faults field={`${of.field}.id`} />
      {hasBadId && <Button small label="Give it a new id" onPress={() => edit((copy) => renewId(copy, of))} />}
    </div>
  );
}

export function CommandForm(props: FormProps & { onAdd: (template: Template) => void }): ReactNode {
  const { draft, command, onAdd } = props;
  const { field, entry, side } = command;
  const arsenal = arsenalOf(draft);
  const [lines, room] = [arsenal.commandForm(entry), arsenal.roomIn?.(entry)];
  const full = hasRoom(draft, entry) ? null : `It may have ${counted(room?.most ?? 0, 'unit')} at most.`;
  return (
    <div className="draft-fields" role="group" aria-label="The command">
      <Troubles of={command} />
      <Lines lines={lines.filter((line) => !isList(line))} field={field} uniform={entry.uniform} />
      <Arrival {...props} />
      {!comesByCard(entry) && <Position draft={draft} of={command} />}
      <Lines lines={lines.filter(isList)} field={field} uniform={entry.uniform} />
      <div className="whole templates">
        {room?.templates.map((template) => (
          <Button
            key={template.kind}
            small
            icon={<Plus />}
            label={`Add a ${template.name.toLowerCase()}`}
            barred={full ?? wantOfRoom(draft, side, 1)}
            onPress={() => onAdd(template)}
          />
        ))}
      </div>
    </div>
  );
}

function Belonging({ draft, command, unit }: FormProps & { unit: ListedUnit }): ReactNode {
  const { drawnUp, members } = arsenalOf(draft);
  if (drawnUp && !unit.shown) return null;
  if (drawnUp) {
    const change = unit.entry.at
      ? { label: 'Return it to the line', onPress: () => edit((copy) => rejoin(copy, command, unit)) }
      : { label: 'Detach it from the line', onPress: () => edit((copy) => detach(copy, unit)) };
    return (
      <div className="whole">
        <Button small {...change} />
      </div>
    );
  }
  const open = orderOf(draft).filter(
    (other) => other === command || (other.side === command.side && mayTakeFrom(draft, other.entry, command.entry)),
  );
  if (!members || open.length < 2) return null;
  function moveTo(field: string): void {
    const other = open.find((each) => each.field === field);
    if (other) addPiece((copy) => transfer(copy, command, unit, other));
  }
  return (
    <div className="draft-field whole">
      <label htmlFor="belongs-to">Belongs to</label>
      <select id="belongs-to" value={command.field} onChange={({ target }) => moveTo(target.value)}>
        {open.map(({ field, name }) => (
          <option key={field} value={field}>
            {name}
          </option>
        ))}
      </select>
    </div>
  );
}

export function UnitForm(props: FormProps & { unit: ListedUnit }): ReactNode {
  const { draft, command, unit } = props;
  const lines = arsenalOf(draft).unitForm(unit.entry, command.entry, unit.stand);
  const place = { field: unit.field, uniform: unit.entry.uniform ?? command.entry.uniform };
  return (
    <div className="draft-fields" role="group" aria-label="The unit">
      <Troubles of={unit} />
      <Lines lines={lines.filter((line) => !isList(line))} {...place} />
      {command.units.length === 1 && <Arrival {...props} />}
      {unit.shown && <Position draft={draft} of={unit.entry.at || command.units.length > 1 ? unit : command} />}
      <Lines lines={lines.filter(isList)} {...place} />
      <Belonging {...props} />
    </div>
  );
}
