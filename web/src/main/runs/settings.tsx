import { useState } from "preact/hooks";
import { numberOrNone, Select, TextInput } from "../ui/Field";

/** A field of a run request. One with `options` starts at its first; any other starts empty, for the default. */
export interface Setting {
  name: string;
  label: string;
  options?: Record<string, string>;
  numeric?: "whole" | "decimal";
  placeholder?: string;
}

export const FORMAT: Setting = {
  name: "format",
  label: "Position as",
  options: { board: "Diagram and FEN", fen: "FEN only", pieces: "Piece list" },
};
export const SEED: Setting = { name: "seed", label: "Seed", numeric: "whole", placeholder: "default" };
export const MAX_COST: Setting = { name: "max_cost", label: "Cost limit, $", numeric: "decimal", placeholder: "none" };
export const MAX_CALLS: Setting = { name: "max_calls", label: "Call limit", numeric: "whole", placeholder: "none" };
export const CONCURRENCY: Setting = {
  name: "concurrency",
  label: "Calls at once",
  numeric: "whole",
  placeholder: "default",
};

/** The fields for some settings, and what the user has put in them. */
export function useSettings(settings: Setting[]) {
  const [texts, setTexts] = useState<Record<string, string>>({});
  const textOf = ({ name, options }: Setting) => texts[name] ?? Object.keys(options ?? {})[0] ?? "";
  const values = Object.fromEntries(
    settings.map((each) => [each.name, each.numeric ? numberOrNone(textOf(each)) : textOf(each).trim() || undefined]),
  );
  const fields = (
    <div class="fields">
      {settings.map((setting) => {
        const { name, options, ...rest } = setting;
        const field = {
          value: textOf(setting),
          onChange: (text: string) => setTexts((old) => ({ ...old, [name]: text })),
        };
        return options ? (
          <Select key={name} label={rest.label} options={options} {...field} />
        ) : (
          <TextInput key={name} {...rest} {...field} />
        );
      })}
    </div>
  );
  return { values, fields };
}
