import type { ComponentChildren, ComponentProps } from "preact";
import { useId } from "preact/hooks";

interface Labelled {
  label: string;
  hint?: string;
}

interface Bound {
  value: string;
  onValue: (value: string) => void;
}

interface ControlProps {
  id: string;
  "aria-describedby": string | undefined;
}

export function Field({ label, hint, children }: Labelled & { children: (props: ControlProps) => ComponentChildren }) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {children({ id, "aria-describedby": hint ? `${id}-hint` : undefined })}
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}

export function InputField({ label, hint, onValue, ...input }: Labelled & Bound & ComponentProps<"input">) {
  return (
    <Field label={label} hint={hint}>
      {(control) => <input {...control} {...input} onInput={(event) => onValue(event.currentTarget.value)} />}
    </Field>
  );
}

interface SelectProps<T> extends Labelled {
  value: T;
  options: readonly (readonly [value: T, label: string])[];
  onValue: (value: T) => void;
}

export function SelectField<T extends string>({ label, hint, value, options, onValue }: SelectProps<T>) {
  return (
    <Field label={label} hint={hint}>
      {(control) => (
        <select {...control} value={value} onChange={(event) => onValue(event.currentTarget.value as T)}>
          {options.map(([option, text]) => (
            <option key={option} value={option}>
              {text}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}
