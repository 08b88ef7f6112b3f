// Adding things to the draft, and listing them.
import { Trash2 } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { Button, type ButtonProps } from '../ui/Button';
import type { Placing } from './chapter';
import { removePiece, seek, startPlacing, useEditor } from './draft';
import { isWithin, setValue } from './field-paths';
import './piece-list.css';

export function PlacingButton({ placing, ...props }: Omit<ButtonProps, 'onPress'> & { placing: Placing }): ReactNode {
  const pressed = useEditor((state) => state.placing?.id === placing.id);
  function take(): void {
    // The arrow keys and Enter are wanted on the table now.
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    startPlacing(pressed ? null : placing);
  }
  return <Button small {...props} pressed={pressed} onPress={take} />;
}

interface Listed {
  field: string;
  name: string;
  detail?: string;
  /** Shown while it is selected. */
  form?: ReactNode;
}

function Entry({ field, name, detail, form }: Listed): ReactNode {
  const open = useEditor(({ selected }) => selected !== null && isWithin(selected, field));
  const item = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (open) item.current?.scrollIntoView({ block: 'nearest' });
  }, [open]);
  const remove = (): void => removePiece((copy) => setValue(copy, field, undefined));
  return (
    <li ref={item} aria-current={open}>
      <button type="button" onMouseDown={(event) => event.preventDefault()} onClick={() => seek(field)}>
        <b>{name}</b>
        {detail && <small>{detail}</small>}
      </button>
      <Button small iconOnly icon={<Trash2 />} label={`Remove ${name}`} onPress={remove} />
      {open && form}
    </li>
  );
}

export function PieceList({ pieces }: { pieces: readonly Listed[] }): ReactNode {
  if (pieces.length === 0) return null;
  return (
    <ul className="piece-list">
      {pieces.map(({ field, name, detail, form }) => (
        <Entry key={field} {...{ field, name, detail, form }} />
      ))}
    </ul>
  );
}
