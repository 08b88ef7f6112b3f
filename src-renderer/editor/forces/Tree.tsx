// One side's order of battle. The form for whatever is selected opens under its line.
import { CopyPlus, OctagonAlert, Trash2 } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import type { Scenario } from '@shared/scenario/scenario';
import { arsenalOf } from '../../systems/arsenals';
import { Button } from '../../ui/Button';
import { addPiece, removePiece, seek, select, useEditor } from '../draft';
import { isWithin } from '../field-paths';
import type { Template } from './arsenal';
import { CommandForm, UnitForm } from './Forms';
import { arrivalText, strengthOf, type ListedCommand, type ListedUnit } from './order';
import { duplicate, remove, whyNoTwin } from './pieces';

let placed: Scenario | null = null;

/** The list does not scroll to troops as they are put down, which would take the templates from under the hand. */
export function holdStill(): void {
  placed = useEditor.getState().draft;
}

function wasJustPlaced(): boolean {
  const from = placed;
  placed = null;
  return from === useEditor.getState().past.at(-1)?.draft;
}

interface RowProps {
  draft: Scenario;
  command: ListedCommand;
  unit?: ListedUnit;
  open: boolean;
  children: ReactNode;
}

function Row({ draft, command, unit, open, children }: RowProps): ReactNode {
  const { field, name, entry } = unit ?? command;
  const faulty = useEditor(({ findings }) => findings?.some((each) => !each.warning && isWithin(each.field, field)));
  const row = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (open && !wasJustPlaced()) row.current?.scrollIntoView({ block: 'nearest' });
  }, [open]);
  const discard = (): void => removePiece((copy) => remove(copy, command, unit));
  const [called, due] = [name.trim() || 'Unnamed', arrivalText(entry)];
  return (
    <div ref={row} className="listed" aria-current={open}>
      <div className="row">
        <button
          type="button"
          className="name"
          aria-expanded={open}
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => (open ? select(null) : seek(field))}
        >
          {faulty && <OctagonAlert aria-label="Has a problem" />}
          <span>{called}</span>
          {due && <small className="due">{due}</small>}
          {!open && (
            <small className="push">
              {unit ? arsenalOf(draft).describe(entry, command.entry) : strengthOf(draft, [command])}
            </small>
          )}
        </button>
        {open && (
          <>
            <Button
              small
              iconOnly
              icon={<CopyPlus />}
              label={`Duplicate ${called}`}
              barred={whyNoTwin(draft, command, unit)}
              onPress={() => addPiece((copy) => duplicate(copy, command, unit))}
            />
            <Button small iconOnly icon={<Trash2 />} label={`Remove ${called}`} onPress={discard} />
          </>
        )}
      </div>
      {open && children}
    </div>
  );
}

interface TreeProps {
  draft: Scenario;
  commands: readonly ListedCommand[];
  onAdd: (command: ListedCommand, template: Template) => void;
}

export function Tree({ draft, commands, onAdd }: TreeProps): ReactNode {
  const selected = useEditor((state) => state.selected) ?? '';
  const { members, drawnUp } = arsenalOf(draft);
  const rowOf = (command: ListedCommand, unit: ListedUnit): ReactNode => (
    <li key={unit.field}>
      <Row {...{ draft, command, unit }} open={isWithin(selected, unit.field)}>
        <UnitForm {...{ draft, command, unit }} />
      </Row>
    </li>
  );
  return (
    <ul className="order-tree" aria-label="Order of battle">
      {commands.map((command) => {
        const units = command.units.map((unit) => rowOf(command, unit));
        if (!members) return units;
        const within = isWithin(selected, command.field);
        const open = within && !command.units.some(({ field }) => isWithin(selected, field));
        return (
          <li key={command.field}>
            <Row {...{ draft, command, open }}>
              <CommandForm {...{ draft, command }} onAdd={(template) => onAdd(command, template)} />
            </Row>
            {(within || !drawnUp) && <ul>{units}</ul>}
          </li>
        );
      })}
    </ul>
  );
}
