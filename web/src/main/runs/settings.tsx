import { useState } from "preact/hooks";
import type { Declared } from "../data/declared";
import type { Requests } from "../data/shapes";
import { useSource } from "../data/source";
import { useLoad } from "../data/useLoad";
import { Check, Select, TextInput } from "../ui/Field";
import { capital, words } from "../ui/format";
import { Loaded } from "../ui/Notice";

export const FORMATS = { board: "Diagram and FEN", fen: "FEN only", pieces: "Piece list" };

/** Words for the choices of a setting, where the choice's own name would not do. */
const CHOICES: Record<string, Record<string, string>> = {
  distractors: { forcing: "Checks, captures first", random: "Any legal moves", engine: "An engine's best" },
  format: FORMATS,
  on_exclusion: { end: "Ends the run", bound: "Widens the bounds" },
  on_refusal: { exclude: "Excludes the game", forfeit: "Loses the game" },
  order: { uci: "By square" },
  other_format: FORMATS,
  questions: { separate: "Separate calls", combined: "One call", move: "The move alone" },
};

type Value = string | number | boolean | undefined;

interface Layout<Name extends string> {
  /** Always in view. Any setting that is named in neither list stands under "More settings". */
  main?: Name[];
  /** The form sets these itself, or leaves them out. */
  without?: Name[];
  initial?: Partial<Record<Name, string>>;
}

/** The fields of a request, as the server declares them, and what the user has put in them. */
export function useSettings<Request extends keyof Requests>(
  request: Request,
  { main = [], without = [], initial = {} }: Layout<keyof Requests[Request] & string>,
) {
  const source = useSource();
  const load = useLoad(() => source.declared(request), [source, request]);
  const [texts, setTexts] = useState<Record<string, string | undefined>>(initial);
  const settings = load.value ?? {};
  const values = Object.fromEntries(
    Object.entries(texts).map(([name, text]) => [name, parsed(settings[name], text?.trim())]),
  ) as Partial<Requests[Request]>;
  // The pickers write the precision into a model's name.
  const placed: string[] = [...main, ...without, "precision"];
  const more = Object.keys(settings).filter((name) => !placed.includes(name));

  const grid = (names: string[]) => (
    <div class="fields">
      {names.map(
        (name) =>
          settings[name] && (
            <SettingField
              key={name}
              name={name}
              setting={settings[name]}
              text={texts[name]}
              onChange={(text) => setTexts((old) => ({ ...old, [name]: text }))}
            />
          ),
      )}
    </div>
  );
  const fields = (
    <Loaded load={load}>
      {() => (
        <>
          {main.length > 0 && grid(main)}
          {more.length > 0 && (
            // A browser cannot point at a refused field that is folded away.
            <details onInvalidCapture={(event) => event.currentTarget.setAttribute("open", "")}>
              <summary>More settings</summary>
              {grid(more)}
            </details>
          )}
        </>
      )}
    </Loaded>
  );
  return { values, fields };
}

/** An empty field leaves the setting to the server. */
function parsed(setting: Declared | undefined, text: string | undefined): Value {
  if (!text) {
    return undefined;
  }
  const type = setting?.type;
  return type === "boolean" ? text === "true" : type === "integer" || type === "number" ? Number(text) : text;
}

interface FieldProps {
  name: string;
  setting: Declared;
  text: string | undefined;
  onChange: (text: string) => void;
}

function SettingField({ name, setting, text, onChange }: FieldProps) {
  const usual = String(setting.default ?? "");
  // A default that is no value, such as "all", ends the help.
  const [hint, inWords = usual || "not set"] = setting.description.split(/ ?Default: (.*)\.$/);
  const field = { label: setting.title, hint: setting.enum ? setting.description : hint, onChange };
  if (setting.type === "boolean") {
    return (
      <div class="field">
        <Check checked={(text ?? usual) === "true"} onChange={(checked) => onChange(String(checked))}>
          {setting.title}
        </Check>
        <small>{setting.description}</small>
      </div>
    );
  }
  if (setting.enum) {
    const choices = setting.enum.map((choice) => [choice, CHOICES[name]?.[choice] ?? capital(words(choice))]);
    const options = Object.fromEntries(usual ? choices : [["", "Default"], ...choices]);
    return <Select {...field} options={options} value={text ?? usual} />;
  }
  return (
    <TextInput
      {...field}
      value={text ?? ""}
      placeholder={inWords}
      numeric={setting.type === "integer" ? "whole" : setting.type === "number" ? "decimal" : undefined}
      min={setting.minimum ?? setting.exclusiveMinimum}
      max={setting.maximum ?? setting.exclusiveMaximum}
    />
  );
}
