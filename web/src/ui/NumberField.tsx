import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../i18n/t";
import { Field } from "./Field";
import { decimal, parseNumber } from "./numbers";

interface Props {
  /** Null while the field is empty or holds something that is not allowed. */
  value: number | null;
  onValue: (value: number | null) => void;
  min?: number;
  max?: number;
  isWhole?: boolean;
  required?: boolean;
  placeholder?: string;
  autofocus?: boolean;
}

interface InputProps extends Props {
  id?: string;
  class?: string;
  "aria-label"?: string;
  "aria-describedby"?: string;
  "aria-invalid"?: boolean;
}

/** Two places at most, since a third could be read back as thousands. */
const written = (value: number | null) => (value === null ? "" : String(Number(value.toFixed(2))));

/** The bare control. `type="number"` would drop or misread the decimal mark of another locale. */
export function NumberInput({ value, onValue, min = 0, max = 1e9, isWhole = false, ...input }: InputProps) {
  const element = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState<{ text: string; value: number | null } | null>(null);
  // While the user types, their text stands even if the value comes back rounded, or through another unit.
  const isTyping =
    value !== null && element.current === document.activeElement && Math.abs(value - (typed?.value ?? Number.NaN)) < 1;
  const text = typed && (typed.value === value || isTyping) ? typed.text : written(value);

  function faultOf(text: string): string {
    const number = parseNumber(text, { isWhole });
    if (number === null) return text.trim() === "" ? "" : t("Enter a number.");
    if (isWhole && !Number.isInteger(number)) return t("Enter a whole number.");
    if (number < min) return t("Enter {min} or more.", { min: decimal(min, 2) });
    return number > max ? t("Enter {max} or less.", { max: decimal(max, 2) }) : "";
  }

  function type(text: string) {
    const value = faultOf(text) ? null : parseNumber(text, { isWhole });
    setTyped({ text, value });
    onValue(value);
  }

  const fault = faultOf(text);
  useLayoutEffect(() => element.current?.setCustomValidity(fault), [fault]);

  return (
    <input
      class="text-input"
      {...input}
      ref={element}
      type="text"
      inputMode={isWhole ? "numeric" : "decimal"}
      autocomplete="off"
      aria-invalid={fault !== "" || input["aria-invalid"]}
      value={text}
      onFocus={(event) => event.currentTarget.select()}
      onInput={(event) => type(event.currentTarget.value)}
    />
  );
}

/** Inside a `<form>`, a value that is not allowed stops the submission and says why. */
export function NumberField({ label, hint, ...input }: Props & { label: string; hint?: string }) {
  return (
    <Field label={label} hint={hint}>
      {(control) => <NumberInput {...control} {...input} />}
    </Field>
  );
}
