import { useId, type ReactNode } from 'react';

interface OptionsProps<Value> {
  legend: string;
  value: Value;
  options: readonly { value: Value; label: ReactNode; detail?: string }[];
  onChange: (value: Value) => void;
}

export function Options<Value extends string | number>({
  legend,
  value,
  options,
  onChange,
}: OptionsProps<Value>): ReactNode {
  const group = useId();
  return (
    <fieldset>
      <legend>{legend}</legend>
      <div className="options">
        {options.map((option) => (
          <label key={option.value}>
            <input type="radio" name={group} checked={option.value === value} onChange={() => onChange(option.value)} />
            <span>
              {option.label}
              {option.detail && <small>{option.detail}</small>}
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
