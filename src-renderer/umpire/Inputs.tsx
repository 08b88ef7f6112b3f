// A form's fields. Each is one tap, or a few digits.
import { Minus, Plus } from 'lucide-react';
import { useId, useState, type ReactNode } from 'react';
import { clamp, roundTo } from '@shared/geometry/point';
import { Options } from '../ui/Options';
import { enter } from './evening';
import type { Amount, Field, Values } from './form';

function faultOf({ least, most, inches }: Amount, text: string): string | null {
  const fits = (inches ? /^(\d+\.?\d*|\.\d+)$/ : /^-?\d+$/).test(text) && Number(text) >= least && Number(text) <= most;
  return fits ? null : `Type ${inches ? 'a' : 'a whole'} number from ${least} to ${most}.`;
}

/** While a number is mistyped, a roll would not be for what the screen shows. */
export const isMistyped = (): boolean => document.querySelector('.amount [aria-invalid=true]') !== null;

const NUDGES: Record<string, number | undefined> = { ArrowUp: 1, ArrowDown: -1 };

function Stepper({ field, value, set }: { field: Amount; value: number; set: (value: number) => void }): ReactNode {
  const { label, least, most, step = 1, inches, note } = field;
  const id = useId();
  const [typed, setTyped] = useState<string | null>(null);
  const fault = typed === null ? null : faultOf(field, typed);
  function nudge(by: number): void {
    setTyped(null);
    set(clamp(roundTo(value + by * step, 2), least, most));
  }
  const nudger = (by: number, name: string, icon: ReactNode): ReactNode => (
    <button
      type="button"
      tabIndex={-1}
      aria-label={name}
      onMouseDown={(e) => e.preventDefault()}
      onClick={() => nudge(by)}
    >
      {icon}
    </button>
  );
  return (
    <div className="amount">
      <label htmlFor={id}>
        {label}
        {inches && ', inches'} <small>{note?.(value)}</small>
      </label>
      <span className="nudging">
        {nudger(-1, 'Less', <Minus />)}
        <input
          id={id}
          type="text"
          role="spinbutton"
          inputMode="decimal"
          autoComplete="off"
          value={typed ?? value}
          aria-valuenow={value}
          aria-valuemin={least}
          aria-valuemax={most}
          aria-invalid={fault !== null}
          onFocus={({ target }) => target.select()}
          onBlur={() => setTyped(null)}
          onChange={({ target }) => {
            setTyped(target.value);
            if (!faultOf(field, target.value)) set(Number(target.value));
          }}
          onKeyDown={(event) => {
            const by = NUDGES[event.key];
            if (!by) return;
            event.preventDefault();
            nudge(by);
          }}
        />
        {nudger(1, 'More', <Plus />)}
      </span>
      {fault && <small role="alert">{fault}</small>}
    </div>
  );
}

function Input({ name, field, value }: { name: string; field: Field; value: Values[string] }): ReactNode {
  const set = (to: Values[string]): void => enter({ [name]: to });
  if (field.kind === 'amount') return <Stepper field={field} value={Number(value)} set={set} />;
  if (field.kind === 'choice')
    return <Options legend={field.label} value={String(value)} options={field.options} onChange={set} />;
  return (
    <label className="flag">
      <input type="checkbox" checked={value === true} onChange={({ target }) => set(target.checked)} />
      {field.label}
    </label>
  );
}

export function Inputs({ shown, values }: { shown: [string, Field][]; values: Values }): ReactNode {
  if (shown.length === 0) return <p>There is nothing to fill in.</p>;
  return (
    <div className="groups">
      {[...Map.groupBy(shown, ([, { group }]) => group)].map(([group, fields]) => (
        <section key={group} aria-label={group}>
          <h3>{group}</h3>
          {fields.map(([name, field]) => (
            <Input key={name} name={name} field={field} value={values[name] ?? field.initial} />
          ))}
        </section>
      ))}
    </div>
  );
}
