import { useState } from "preact/hooks";
import type { ListedModel, ListedSet, ProbeRequest } from "../../data/shapes";
import type { Actions } from "../../data/source";
import { benchmarkSets, ModelSelect, SetTicks, WithChoices } from "../../runs/choices";
import { RunForm } from "../../runs/RunForm";
import { useSettings } from "../../runs/settings";
import { useTicks } from "../../runs/useTicks";
import { Check } from "../../ui/Field";
import { ARMS } from "./arms";

export function NewProbe({ actions }: { actions: Actions }) {
  return <WithChoices>{(models, sets) => <Form actions={actions} models={models} sets={sets} />}</WithChoices>;
}

function Form({ actions, models, sets }: { actions: Actions; models: ListedModel[]; sets: ListedSet[] }) {
  const [model, setModel] = useState("one-ply");
  const arms = useTicks(Object.keys(ARMS));
  const chosenSets = useTicks(benchmarkSets(sets));
  const settings = useSettings("probe", { main: ["limit", "max_cost"], without: ["model", "set", "arms"] });
  const request: ProbeRequest = {
    kind: "probe",
    model,
    set: chosenSets.ticked,
    arms: arms.ticked as ProbeRequest["arms"],
    ...settings.values,
  };
  const requests = chosenSets.ticked.length > 0 ? [request] : [];
  return (
    <RunForm actions={actions} requests={requests} submit="Run the probe">
      <p>Asks each position again with a change that should not matter, to see whether the answer holds.</p>
      <ModelSelect models={models} value={model} onChange={setModel} />
      <fieldset>
        <legend>Ways to ask again</legend>
        <div class="ticks wide">
          {Object.entries(ARMS).map(([arm, name]) => (
            <Check key={arm} disabled={arm === "repeat"} {...arms.box(arm)}>
              {name}
            </Check>
          ))}
        </div>
        <small>
          The repeat measures the model's own noise, so it is always there. A position takes up to 9 calls; an arm that
          cannot differ for this model takes none.
        </small>
      </fieldset>
      <fieldset>
        <legend>Sets</legend>
        <SetTicks sets={sets} ticks={chosenSets} />
      </fieldset>
      {settings.fields}
      {requests.length === 0 && <small>Choose at least one set.</small>}
    </RunForm>
  );
}
