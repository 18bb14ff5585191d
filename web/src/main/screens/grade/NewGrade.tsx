import type { ListedModel, ListedSet } from "../../data/shapes";
import type { Actions } from "../../data/source";
import { ModelTicks, ORDINARY, SetTicks, WithChoices } from "../../runs/choices";
import { RunForm } from "../../runs/RunForm";
import { useSettings } from "../../runs/settings";
import { useTicks } from "../../runs/useTicks";

export function NewGrade({ actions }: { actions: Actions }) {
  return <WithChoices>{(models, sets) => <Form actions={actions} models={models} sets={sets} />}</WithChoices>;
}

function Form({ actions, models, sets }: { actions: Actions; models: ListedModel[]; sets: ListedSet[] }) {
  const chosenModels = useTicks(["instinct"]);
  const chosenSets = useTicks([ORDINARY]);
  const settings = useSettings("grade", { main: ["limit", "max_cost"], without: ["model", "set"] });
  const requests = (chosenSets.ticked.length === 0 ? [] : chosenModels.ticked).map((model) => ({
    kind: "grade" as const,
    model,
    set: chosenSets.ticked,
    ...settings.values,
  }));
  return (
    <RunForm actions={actions} requests={requests} submit="Grade the moves">
      <p>
        The model picks a move in ordinary positions, and Stockfish says how much of the win percentage each one gives
        away. Four simple rivals choose from the same options.
      </p>
      <ModelTicks models={models} ticks={chosenModels} />
      <fieldset>
        <legend>Sets</legend>
        <SetTicks sets={sets} ticks={chosenSets} />
        <small>
          The scores of {ORDINARY} are shipped. For another set, depth or engine, every position is scored once before
          the first call.
        </small>
      </fieldset>
      {settings.fields}
      {requests.length === 0 && <small>Choose at least one model and one set.</small>}
    </RunForm>
  );
}
