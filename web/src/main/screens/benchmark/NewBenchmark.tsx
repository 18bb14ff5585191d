import type { ListedModel, ListedSet } from "../../data/shapes";
import { type Actions, useSource } from "../../data/source";
import { useLoad } from "../../data/useLoad";
import { labelOf } from "../../runs/PlayerSelect";
import { RunForm } from "../../runs/RunForm";
import { useSettings } from "../../runs/settings";
import { useTicks } from "../../runs/useTicks";
import { href } from "../../shell/address";
import { Check } from "../../ui/Field";
import { count, words } from "../../ui/format";
import { Loaded } from "../../ui/Notice";

export function NewBenchmark({ actions }: { actions: Actions }) {
  const source = useSource();
  const load = useLoad(() => Promise.all([source.models(), source.sets()]), [source]);
  return <Loaded load={load}>{([models, sets]) => <Form actions={actions} models={models} sets={sets} />}</Loaded>;
}

function Form({ actions, models, sets }: { actions: Actions; models: ListedModel[]; sets: ListedSet[] }) {
  const chosenModels = useTicks(["one-ply"]);
  const chosenSets = useTicks(sets.filter((set) => set.shipped && set.status === "ready").map((set) => set.name));
  const settings = useSettings("benchmark", { main: ["limit", "options", "max_cost"], without: ["model", "set"] });
  const requests = (chosenSets.ticked.length === 0 ? [] : chosenModels.ticked).map((model) => ({
    kind: "benchmark" as const,
    model,
    set: chosenSets.ticked,
    ...settings.values,
  }));
  const boxes = (baseline: boolean) =>
    models
      .filter((card) => (card.declaration?.kind === "baseline") === baseline)
      .map((card) => (
        <Check key={card.name} disabled={!card.ready} {...chosenModels.box(card.name)}>
          {baseline ? card.name : labelOf(card)}
        </Check>
      ));

  return (
    <RunForm
      actions={actions}
      requests={requests}
      submit={requests.length > 1 ? `Run ${requests.length} benchmarks` : "Run the benchmark"}
    >
      <fieldset>
        <legend>Models</legend>
        <div class="ticks">{boxes(false)}</div>
        <small>
          Keys and downloads are under <a href={href(["models"])}>Models</a>.
        </small>
      </fieldset>
      <fieldset>
        <legend>Baselines</legend>
        <div class="ticks">{boxes(true)}</div>
      </fieldset>
      <fieldset>
        <legend>Sets</legend>
        <div class="ticks">
          {sets.map((set) => (
            <Check key={set.name} disabled={set.status !== "ready"} {...chosenSets.box(set.name)}>
              {set.name} <small>{set.status === "ready" ? count(set.positions) : words(set.status)}</small>
            </Check>
          ))}
        </div>
        <small>
          See their sources, or upload your own, under <a href={href(["sets"])}>Sets</a>.
        </small>
      </fieldset>
      {settings.fields}
      {requests.length === 0 && <small>Choose at least one model or baseline, and one set.</small>}
      {requests.length > 1 && <small>Each gets the same positions and options. The limits hold for each run.</small>}
    </RunForm>
  );
}
