import { Field } from "./Field";

interface Props {
  label: string;
  hint: string;
  required?: boolean;
  onChange: (file: File | undefined) => void;
}

export function FileInput({ required, onChange, ...field }: Props) {
  return (
    <Field {...field}>
      {(id) => (
        <input
          id={id}
          type="file"
          required={required}
          onClick={(event) => {
            // Choosing the same file again, once it is mended, would not count as a change.
            event.currentTarget.value = "";
            onChange(undefined);
          }}
          onChange={(event) => onChange(event.currentTarget.files?.[0])}
        />
      )}
    </Field>
  );
}
