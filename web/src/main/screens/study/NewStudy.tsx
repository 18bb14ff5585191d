import type { ListedModel, ListedSet, Requests } from "../../data/shapes";
import type { Actions } from "../../data/source";
import { ModelTicks, SetTicks, WithChoices } from "../../runs/choices";
import { RunForm } from "../../runs/RunForm";
import { FORMATS, useSettings } from "../../runs/settings";
import { useTicks } from "../../runs/useTicks";
import { Check } from "../../ui/Field";
import { TESTS, type Test } from "./tests";

const ALL_TESTS = Object.keys(TESTS) as Test[];

export function NewStudy({ actions }: { actions: Actions }) {
  return <WithChoices>{(models, sets) => <Form actions={actions} models={models} sets={sets} />}</WithChoices>;
}

function Form({ actions, models, sets }: { actions: Actions; models: ListedModel[]; sets: ListedSet[] }) {
  const chosen = useTicks([]);
  const tests = useTicks(ALL_TESTS.filter((test) => TESTS[test].usual));
  const formats = useTicks(["board"]);
  const chosenSets = useTicks([]);
  const settings = useSettings("study", {
    main: ["limit", "max_cost"],
    without: ["model", "test", "format", "set"],
    initial: { limit: "100" },
  });
  const test = ALL_TESTS.filter((each) => tests.ticked.includes(each));
  const format = formats.ticked as Requests["study"]["format"];
  const missing =
    chosen.ticked.length === 0 ? "model" : test.length === 0 ? "test" : formats.ticked.length === 0 ? "format" : null;
  const request = { kind: "study" as const, model: chosen.ticked, test, format, set: chosenSets.ticked };

  return (
    <RunForm actions={actions} requests={missing ? [] : [{ ...request, ...settings.values }]} submit="Start the study">
      <p>
        Every model gets the same questions, and one report ranks them. Runs that are already finished are reused, so
        adding a model pays for that model alone.
      </p>
      <ModelTicks models={models} ticks={chosen} />
      <fieldset>
        <legend>Tests</legend>
        <div class="ticks wide">
          {ALL_TESTS.map((name) => (
            <Check key={name} {...tests.box(name)}>
              {TESTS[name].title} <small>{TESTS[name].asks}</small>
            </Check>
          ))}
        </div>
      </fieldset>
      <details>
        <summary>Formats and sets</summary>
        <fieldset>
          <legend>Position as</legend>
          <div class="ticks">
            {Object.entries(FORMATS).map(([name, title]) => (
              <Check key={name} {...formats.box(name)}>
                {title}
              </Check>
            ))}
          </div>
        </fieldset>
        <fieldset>
          <legend>Positions from</legend>
          <SetTicks sets={sets} ticks={chosenSets} />
          <small>With none ticked, each test asks its shipped positions.</small>
        </fieldset>
      </details>
      {settings.fields}
      {missing && <small>Choose at least one {missing}.</small>}
    </RunForm>
  );
}
