import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";

interface CheckboxProps {
  checked: boolean;
  onChecked: (checked: boolean) => void;
  children: ComponentChildren;
}

export function Checkbox({ checked, onChecked, children }: CheckboxProps) {
  return (
    <label class="choice">
      <input type="checkbox" checked={checked} onChange={(event) => onChecked(event.currentTarget.checked)} />
      {children}
    </label>
  );
}

interface RadiosProps<T> {
  legend: string;
  value: T | undefined;
  options: readonly (readonly [value: T, label: string])[];
  onValue: (value: T) => void;
}

export function Radios<T extends string>({ legend, value, options, onValue }: RadiosProps<T>) {
  const name = useId();
  return (
    <fieldset class="radios">
      <legend>{legend}</legend>
      {options.map(([option, label]) => (
        <label key={option} class="choice">
          <input type="radio" name={name} required checked={option === value} onChange={() => onValue(option)} />
          {label}
        </label>
      ))}
    </fieldset>
  );
}
