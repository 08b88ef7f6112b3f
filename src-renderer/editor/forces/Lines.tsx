// The lines of a form, as a system describes them.
import { Plus, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from '../../ui/Button';
import { edit, useEditor } from '../draft';
import { setValue, valueAt } from '../field-paths';
import { ChoiceField, Faults, NumberField, TextField, TickField, useField } from '../Fields';
import type { Line } from './arsenal';
import { before } from './enlisting';
import { Namer } from './names';
import { stockOf } from './stock';

const LONGEST_NAME = 120;
const MOST_SKILL = 5;

/** One to a line. They are taken when the box is left, since their number may change the unit's. */
function Names({ label, field }: { label: string; field: string }): ReactNode {
  const [value, set] = useField(field);
  const names = (value as string[] | undefined) ?? [];
  const [typed, setTyped] = useState<string | null>(null);
  function leave(): void {
    const lines = typed?.split('\n').flatMap((line) => line.trim().slice(0, LONGEST_NAME) || []);
    setTyped(null);
    if (lines && lines.join('\n') !== names.join('\n')) set(lines.length > 0 ? lines : undefined);
  }
  return (
    <details className="whole" data-field={field}>
      <summary>
        {label} <small>{names.length || 'none'}</small>
      </summary>
      <div className="draft-field">
        <textarea
          aria-label={label}
          rows={6}
          placeholder="One to a line. The log then names those who fall."
          value={typed ?? names.join('\n')}
          onChange={({ target }) => setTyped(target.value)}
          onBlur={leave}
        />
        <Faults field={field} />
      </div>
    </details>
  );
}

interface Placed {
  field: string;
  uniform: string | undefined;
}

function Leaders({ label, ranks, most, field, uniform }: Extract<Line, { kind: 'leaders' }> & Placed): ReactNode {
  const leaders = useEditor(({ draft }) => valueAt(draft, field) as { name: string; rank: string }[] | undefined) ?? [];
  const add = (): void =>
    edit((copy) => {
      const name = new Namer(before(copy), stockOf(copy)).man(uniform);
      setValue(copy, `${field}[${leaders.length}]`, { name, rank: leaders.at(-1)?.rank ?? 'captain' });
    });
  return (
    <details className="whole" data-field={field}>
      <summary>
        {label} <small>{leaders.length || 'none'}</small>
      </summary>
      {leaders.map(({ name }, n) => (
        <div key={n} className="leader" role="group" aria-label={`Leader ${n + 1}`}>
          <ChoiceField label="Rank" field={`${field}[${n}].rank`} choices={ranks} />
          <TextField label="Leader’s name" field={`${field}[${n}].name`} />
          <NumberField label="Skill" field={`${field}[${n}].skill`} least={0} most={MOST_SKILL} blank="?" />
          <Button
            small
            iconOnly
            icon={<Trash2 />}
            label={`Remove ${name}`}
            onPress={() => edit((copy) => setValue(copy, `${field}[${n}]`, undefined))}
          />
        </div>
      ))}
      <Button
        small
        icon={<Plus />}
        label="Add a leader"
        barred={leaders.length >= most ? `There may be ${most} at most.` : null}
        onPress={add}
      />
    </details>
  );
}

/** `field` is that of the command or unit. */
export function Lines({ lines, field: whole, uniform }: Placed & { lines: readonly Line[] }): ReactNode {
  return lines.map(({ key, ...line }) => {
    const field = `${whole}.${key}`;
    switch (line.kind) {
      case 'text':
        return <TextField key={key} {...line} field={field} />;
      case 'number':
        return <NumberField key={key} {...line} field={field} />;
      case 'choice':
        return <ChoiceField key={key} {...line} field={field} />;
      case 'tick':
        return <TickField key={key} {...line} field={field} />;
      case 'names':
        return <Names key={key} {...line} field={field} />;
      case 'leaders':
        return <Leaders key={key} {...line} {...{ field, uniform }} />;
    }
  });
}
