import type { ListedModel, ListedSet } from "../../data/shapes";
import type { Actions } from "../../data/source";
import { benchmarkSets, ModelTicks, SetTicks, WithChoices } from "../../runs/choices";
import { RunForm } from "../../runs/RunForm";
import { useSettings } from "../../runs/settings";
import { useTicks } from "../../runs/useTicks";
import { href } from "../../shell/address";

export function NewBenchmark({ actions }: { actions: Actions }) {
  return <WithChoices>{(models, sets) => <Form actions={actions} models={models} sets={sets} />}</WithChoices>;
}

function Form({ actions, models, sets }: { actions: Actions; models: ListedModel[]; sets: ListedSet[] }) {
  const chosenModels = useTicks(["one-ply"]);
  const chosenSets = useTicks(benchmarkSets(sets));
  const settings = useSettings("benchmark", { main: ["limit", "options", "max_cost"], without: ["model", "set"] });
  const requests = (chosenSets.ticked.length === 0 ? [] : chosenModels.ticked).map((model) => ({
    kind: "benchmark" as const,
    model,
    set: chosenSets.ticked,
    ...settings.values,
  }));

  return (
    <RunForm
      actions={actions}
      requests={requests}
      submit={requests.length > 1 ? `Run ${requests.length} benchmarks` : "Run the benchmark"}
    >
      <ModelTicks models={models} ticks={chosenModels} />
      <fieldset>
        <legend>Sets</legend>
        <SetTicks sets={sets} ticks={chosenSets} />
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
