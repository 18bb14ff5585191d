import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";

interface FieldProps {
  label: string;
  hint?: ComponentChildren;
  children: (id: string) => ComponentChildren;
}

export function Field({ label, hint, children }: FieldProps) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {children(id)}
      {hint && <small>{hint}</small>}
    </div>
  );
}

interface InputProps {
  label: string;
  hint?: ComponentChildren;
  value: string;
  onChange: (value: string) => void;
}

export function Select({ options, value, onChange, ...field }: InputProps & { options: Record<string, string> }) {
  return (
    <Field {...field}>
      {(id) => (
        <select id={id} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
          {Object.entries(options).map(([key, text]) => (
            <option key={key} value={key}>
              {text}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

interface TextProps extends InputProps {
  placeholder?: string;
  required?: boolean;
  numeric?: "whole" | "decimal";
  min?: number;
  max?: number;
}

export function TextInput({ label, hint, onChange, numeric, ...input }: TextProps) {
  return (
    <Field label={label} hint={hint}>
      {(id) => (
        <input
          id={id}
          {...(numeric ? { type: "number", min: 0, step: numeric === "whole" ? 1 : "any" } : { type: "text" })}
          {...input}
          spellcheck={false}
          onInput={(event) => onChange(event.currentTarget.value)}
        />
      )}
    </Field>
  );
}

interface CheckProps {
  checked: boolean;
  disabled?: boolean;
  /** Why its form cannot be sent while it is ticked. */
  objection?: string;
  onChange: (checked: boolean) => void;
  children: ComponentChildren;
}

export function Check({ onChange, objection = "", children, ...input }: CheckProps) {
  return (
    <label class="check">
      <input
        type="checkbox"
        {...input}
        ref={(box) => box?.setCustomValidity(input.checked ? objection : "")}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      <span>{children}</span>
    </label>
  );
}

/** Names that are their own labels. */
export function choicesOf(names: string[]): Record<string, string> {
  return Object.fromEntries(names.map((name) => [name, name]));
}
