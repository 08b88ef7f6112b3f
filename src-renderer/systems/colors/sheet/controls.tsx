// The small controls of the sheet. A click leaves the focus where it was, so that Enter still seals.
import { useRef, type ComponentProps, type ReactNode } from 'react';
import { clamp, roundTo } from '@shared/geometry/point';
import type { Refusal } from '@shared/protocol/battle';
import { useStage } from '../../../screens/battle/stage';
import { Tipped } from '../../../ui/Tipped';

export const reasonOf = ({ message, rule }: Refusal): string => `${message} (${rule})`;

interface PressProps extends Omit<ComponentProps<'button'>, 'type'> {
  /** It still takes the press, so that the reason can be given. */
  refusal?: Refusal | null;
  tip?: ReactNode;
}

export function Press({ refusal, tip, onClick, ...rest }: PressProps): ReactNode {
  const said = refusal ? reasonOf(refusal) : tip;
  return (
    <Tipped
      tip={said}
      gap={4}
      aria-disabled={Boolean(refusal)}
      onMouseDown={(event) => event.preventDefault()}
      onClick={(event) => {
        useStage.setState({ remark: refusal ? reasonOf(refusal) : null });
        if (!refusal) onClick?.(event);
      }}
      {...rest}
    />
  );
}

interface SwitchProps {
  label: string;
  on?: boolean;
  refusal?: Refusal | null;
  tip?: string;
  onPress: () => void;
}

export function Switch({ label, on, refusal, tip, onPress }: SwitchProps): ReactNode {
  return (
    <Press className="switch" aria-pressed={on} refusal={on ? null : refusal} tip={tip} onClick={onPress}>
      {label}
    </Press>
  );
}

interface PickProps<Value> {
  label: string;
  value: Value | undefined;
  options: readonly { value: Value; label: string; refusal?: Refusal | null }[];
  onPick: (value: Value) => void;
}

export function Pick<Value>({ label, value, options, onPick }: PickProps<Value>): ReactNode {
  return (
    <span className="pick" role="group" aria-label={label}>
      {options.map((option) => (
        <Switch
          key={option.label}
          label={option.label}
          refusal={option.refusal}
          on={option.value === value}
          onPress={() => onPick(option.value)}
        />
      ))}
    </span>
  );
}

interface StepperProps {
  label: string;
  unit?: string;
  value: number | undefined;
  /** What no value means, and the number from which a step then starts. Without it there is always a value. */
  unset?: { text: string; from: number };
  range: readonly [least: number, most: number];
  by?: number;
  onChange: (value: number | undefined) => void;
}

export function Stepper({ label, unit = '', value, unset, range, by = 1, onChange }: StepperProps): ReactNode {
  const [least, most] = range;
  const shown = value === undefined ? '' : `${roundTo(value, 1)}${unit}`;
  const set = (next: number): void => onChange(unset && next > most ? undefined : clamp(next, least, most));
  const steps = (value ?? unset?.from ?? least) / by;
  const typed = (text: string): void => {
    const number = parseFloat(text.replace('−', '-'));
    if (text === shown) return;
    if (Number.isFinite(number)) onChange(clamp(by < 1 || unit ? number : Math.round(number), least, most));
    else if (unset) onChange(undefined);
  };
  return (
    <span className="stepper">
      <small>{label}</small>
      <Press aria-label={`${label}: less`} onClick={() => set((Math.ceil(steps) - 1) * by)}>
        −
      </Press>
      <input
        key={shown}
        aria-label={label}
        inputMode="decimal"
        defaultValue={shown}
        placeholder={unset?.text}
        onFocus={({ currentTarget }) => currentTarget.select()}
        onBlur={({ currentTarget }) => {
          typed(currentTarget.value);
          currentTarget.value = shown;
        }}
        onKeyDown={({ key, currentTarget }) => (key === 'Enter' || key === 'Escape') && currentTarget.blur()}
      />
      <Press aria-label={`${label}: more`} onClick={() => set((Math.floor(steps) + 1) * by)}>
        +
      </Press>
    </span>
  );
}

/** A drop-down list. Chosen with the mouse, it gives the keys back to the table. */
export function Menu({ label, value, options, onPick }: PickProps<string>): ReactNode {
  const byMouse = useRef(false);
  return (
    <select
      onPointerDown={() => (byMouse.current = true)}
      onBlur={() => (byMouse.current = false)}
      aria-label={label}
      value={value}
      onChange={({ currentTarget }) => {
        onPick(currentTarget.value);
        if (byMouse.current) currentTarget.blur();
      }}
      onKeyDown={({ key, currentTarget }) => key === 'Escape' && currentTarget.blur()}
    >
      {options.map((option) => (
        <option key={option.value} value={option.value}>
          {option.label}
        </option>
      ))}
    </select>
  );
}
