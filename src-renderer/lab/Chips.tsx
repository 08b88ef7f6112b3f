import type { ReactNode } from 'react';

interface ChipsProps<Value> {
  label: string;
  value: Value;
  options: readonly { value: Value; label: string; livery?: string }[];
  onChange: (value: Value) => void;
}

export function Chips<Value extends string>({ label, value, options, onChange }: ChipsProps<Value>): ReactNode {
  return (
    <div className="lab-chips" role="group" aria-label={label}>
      {options.map((option) => (
        <button
          key={option.value}
          type="button"
          title={option.label}
          data-livery={option.livery}
          aria-pressed={option.value === value}
          onClick={() => onChange(option.value)}
        >
          {option.label}
        </button>
      ))}
    </div>
  );
}
