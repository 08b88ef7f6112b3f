// The editor's form controls. Each edits one field of the draft, and shows that field's problems under it.
import { createContext, useContext, useId, useState, type ReactNode } from 'react';
import type { Scenario } from '@shared/scenario/scenario';
import { bearingOf, facingOf } from '../report/bearings';
import { compassPoint } from '../report/story/places';
import type { Copy } from './chapter';
import { edit, useEditor } from './draft';
import { isWithin, setValue, valueAt } from './field-paths';
import './fields.css';

interface FieldProps {
  label: string;
  field: string;
}

/** What is shown while the field is left out. With it, an empty box leaves the field out. */
interface Optional {
  blank?: string;
}

/** What else changes with a field, in the same step of undo. `was` is the draft before that step. */
export const Following = createContext<(copy: Copy, field: string, was: Scenario) => void>(() => undefined);

export function useField(field: string): [value: unknown, set: (value: unknown, run?: string) => void] {
  const value = useEditor(({ draft }) => valueAt(draft, field));
  const follow = useContext(Following);
  function set(next: unknown, run?: string): void {
    const state = useEditor.getState();
    const was = (run === state.run ? state.past.at(-1) : undefined) ?? state;
    edit((copy) => {
      setValue(copy, field, next);
      follow(copy, field, was.draft);
    }, run);
  }
  return [value, set];
}

export function Faults({ field }: { field: string }): ReactNode {
  const findings = useEditor((state) => state.findings) ?? [];
  return findings
    .filter((finding) => isWithin(finding.field, field))
    .map(({ message, warning }, index) => (
      <small key={index} className={warning ? 'fault warning' : 'fault'}>
        {message}
      </small>
    ));
}

function Labelled({ label, field, children }: FieldProps & { children: (id: string) => ReactNode }): ReactNode {
  const id = useId();
  return (
    <div className="draft-field" data-field={field}>
      <label htmlFor={id}>{label}</label>
      {children(id)}
      <Faults field={field} />
    </div>
  );
}

/** With `rows` it is for prose. */
export function TextField({ blank, rows, ...props }: FieldProps & Optional & { rows?: number }): ReactNode {
  const [value, set] = useField(props.field);
  const box = {
    value: typeof value === 'string' ? value : '',
    placeholder: blank,
    onChange: ({ target }: { target: { value: string } }) =>
      set(target.value === '' && blank !== undefined ? undefined : target.value, props.field),
  };
  return (
    <Labelled {...props}>
      {(id) =>
        rows ? (
          <textarea id={id} rows={rows} maxLength={4000} {...box} />
        ) : (
          <input id={id} type="text" maxLength={120} {...box} />
        )
      }
    </Labelled>
  );
}

interface Range {
  least: number;
  most: number;
  /** Whole numbers, unless it is given. */
  step?: number;
  /** Where the box has other units than the file. The range is in the box's. */
  measure?: { shown: (stored: number) => number; stored: (shown: number) => number };
}

const AS_IT_IS = { shown: Number, stored: Number };

export const AS_PERCENT: Range['measure'] = { shown: (share) => share * 100, stored: (percent) => percent / 100 };

/** The draft takes only a number that is in range. One that is not is brought into range when the box is left. */
export function NumberField({
  blank,
  least,
  most,
  step,
  measure = AS_IT_IS,
  ...props
}: FieldProps & Optional & Range): ReactNode {
  const [value, set] = useField(props.field);
  const [typed, setTyped] = useState<string | null>(null);
  const fitted = (text: string): number =>
    Math.min(most, Math.max(least, step ? Number(text) : Math.round(Number(text))));
  function type(text: string): void {
    setTyped(text);
    if (text === '' && blank !== undefined) set(undefined, props.field);
    else if (text !== '' && fitted(text) === Number(text)) set(measure.stored(Number(text)), props.field);
  }
  function leave(): void {
    if (typed) set(measure.stored(fitted(typed)), props.field);
    setTyped(null);
  }
  return (
    <Labelled {...props}>
      {(id) => (
        <input
          {...{ id, step }}
          type="number"
          min={least}
          max={most}
          placeholder={blank}
          value={typed ?? (typeof value === 'number' ? Number(measure.shown(value).toFixed(2)) : '')}
          onChange={({ target }) => type(target.value)}
          onBlur={leave}
        />
      )}
    </Labelled>
  );
}

/** In degrees from north, as on the printed map, with the nearest point of the compass in its label. */
export function FacingField({ field, step }: { field: string; step?: number }): ReactNode {
  const point = useEditor(({ draft }) => compassPoint(Number(valueAt(draft, field) ?? 0)));
  const initials = point.replace(/(\w)\w*-?/g, '$1').toUpperCase();
  const measure = { shown: bearingOf, stored: facingOf };
  return <NumberField label={`Facing ${initials}`} least={0} most={360} {...{ field, step, measure }} />;
}

/** A choice whose value is undefined leaves the field out. */
export function ChoiceField(props: FieldProps & { choices: readonly { value: unknown; label: string }[] }): ReactNode {
  const [value, set] = useField(props.field);
  const { choices } = props;
  return (
    <Labelled {...props}>
      {(id) => (
        <select
          id={id}
          value={choices.findIndex((choice) => JSON.stringify(choice.value) === JSON.stringify(value))}
          onChange={({ target }) => set(choices[Number(target.value)]?.value)}
        >
          {choices.map(({ label }, index) => (
            <option key={index} value={index}>
              {label}
            </option>
          ))}
        </select>
      )}
    </Labelled>
  );
}

export function TickField({ label, field, detail }: FieldProps & { detail?: string }): ReactNode {
  const [value, set] = useField(field);
  return (
    <div className="draft-field whole" data-field={field}>
      <label className="row">
        <input type="checkbox" checked={value === true} onChange={({ target }) => set(target.checked)} />
        <span>
          {label} {detail && <small>{detail}</small>}
        </span>
      </label>
      <Faults field={field} />
    </div>
  );
}
