import { useState } from "preact/hooks";
import type { ListedModel, ListedSet, ProbeRequest } from "../../data/shapes";
import { type Actions, useSource } from "../../data/source";
import { useLoad } from "../../data/useLoad";
import { labelOf } from "../../runs/PlayerSelect";
import { RunForm } from "../../runs/RunForm";
import { useSettings } from "../../runs/settings";
import { useTicks } from "../../runs/useTicks";
import { Check, Select } from "../../ui/Field";
import { count, words } from "../../ui/format";
import { Loaded } from "../../ui/Notice";
import { ARMS } from "./arms";

export function NewProbe({ actions }: { actions: Actions }) {
  const source = useSource();
  const load = useLoad(() => Promise.all([source.models(), source.sets()]), [source]);
  return <Loaded load={load}>{([models, sets]) => <Form actions={actions} models={models} sets={sets} />}</Loaded>;
}

function Form({ actions, models, sets }: { actions: Actions; models: ListedModel[]; sets: ListedSet[] }) {
  const [model, setModel] = useState("one-ply");
  const arms = useTicks(Object.keys(ARMS));
  const chosenSets = useTicks(sets.filter((set) => set.shipped && set.status === "ready").map((set) => set.name));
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
      <Select
        label="Model"
        options={Object.fromEntries(models.map((card) => [card.name, labelOf(card)]))}
        value={model}
        onChange={setModel}
      />
      <fieldset>
        <legend>Ways to ask again</legend>
        <div class="probe-ticks">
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
        <div class="probe-ticks">
          {sets.map((set) => (
            <Check key={set.name} disabled={set.status !== "ready"} {...chosenSets.box(set.name)}>
              {set.name} <small>{set.status === "ready" ? count(set.positions) : words(set.status)}</small>
            </Check>
          ))}
        </div>
      </fieldset>
      {settings.fields}
      {requests.length === 0 && <small>Choose at least one set.</small>}
    </RunForm>
  );
}
