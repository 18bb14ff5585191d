import { useState } from "preact/hooks";
import type { ListedModel, ListedSet } from "../../data/shapes";
import type { Actions } from "../../data/source";
import { ModelSelect, SetTicks, WithChoices } from "../../runs/choices";
import { RunForm } from "../../runs/RunForm";
import { useSettings } from "../../runs/settings";
import { useTicks } from "../../runs/useTicks";
import { Check } from "../../ui/Field";
import { SKILLS, type Skill } from "./names";

export function NewSkills({ actions }: { actions: Actions }) {
  return <WithChoices>{(models, sets) => <Form actions={actions} models={models} sets={sets} />}</WithChoices>;
}

function Form({ actions, models, sets }: { actions: Actions; models: ListedModel[]; sets: ListedSet[] }) {
  const [model, setModel] = useState("one-ply");
  const skills = useTicks(Object.keys(SKILLS));
  const chosenSets = useTicks([]);
  const settings = useSettings("skills", { main: ["limit", "max_cost"], without: ["model", "skill", "set"] });
  const skill = skills.ticked as Skill[];
  const requests =
    skill.length > 0 ? [{ kind: "skills" as const, model, skill, set: chosenSets.ticked, ...settings.values }] : [];
  return (
    <RunForm actions={actions} requests={requests} submit="Test the skills">
      <p>
        Each skill is asked on twins: two boards that differ in one piece, with a statement that is true on just one. A
        model that ignores the board scores one half.
      </p>
      <ModelSelect models={models} value={model} onChange={setModel} />
      <fieldset>
        <legend>Skills</legend>
        <div class="ticks wide">
          {Object.entries(SKILLS).map(([name, question]) => (
            <Check key={name} {...skills.box(name)}>
              {name} <small>{question}</small>
            </Check>
          ))}
        </div>
      </fieldset>
      <fieldset>
        <legend>Fresh twins from sets</legend>
        <SetTicks sets={sets} ticks={chosenSets} />
        <small>With none ticked, it asks the shipped twins. Making fresh ones delays the start.</small>
      </fieldset>
      {settings.fields}
      {requests.length === 0 && <small>Choose at least one skill.</small>}
    </RunForm>
  );
}
