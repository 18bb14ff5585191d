import { useState } from "preact/hooks";
import type { ListedModel } from "../../data/shapes";
import type { Actions } from "../../data/source";
import { Refused, useLoad } from "../../data/useLoad";
import { ModelSelect, WithChoices } from "../../runs/choices";
import { RunForm } from "../../runs/RunForm";
import { useSettings } from "../../runs/settings";
import { FileInput } from "../../ui/FileInput";
import { Cautions, Problem } from "../../ui/Notice";

/** The server takes no larger request. */
const MOST_MB = 16;

const EXAMPLE = JSON.stringify({
  id: "t1",
  group: "mail",
  state: "I was charged twice. Fix it today.",
  questions: {
    team: { type: "choice", instructions: "Who takes it?", criteria: { sales: null, billing: "payments" } },
    urgent: { type: "noul", instructions: "It is urgent." },
    mood: { type: "score", instructions: "How angry is the writer?", criteria: ["calm", "cross", "furious"] },
  },
  expected: { team: "billing", urgent: true, mood: 1 },
});

export function NewQuiz({ actions }: { actions: Actions }) {
  return <WithChoices>{(models) => <Form actions={actions} models={models} />}</WithChoices>;
}

function Form({ actions, models }: { actions: Actions; models: ListedModel[] }) {
  const proper = models.filter((card) => card.declaration?.kind !== "baseline");
  const [model, setModel] = useState(proper.find((card) => card.ready)?.name ?? "");
  const [file, setFile] = useState<File>();
  const { value: content, error } = useLoad(async () => file && textOf(file), [file]);
  const settings = useSettings("quiz", { main: ["max_cost"], without: ["model", "content", "file_name"] });
  const requests =
    content === undefined || !model
      ? []
      : [{ kind: "quiz" as const, model, content, file_name: file?.name, ...settings.values }];
  return (
    <RunForm actions={actions} requests={requests} submit="Run the quiz">
      <FileInput
        label="Question file"
        hint={`JSON Lines, up to ${MOST_MB} MB. Every row is checked before any call. After changing the file, choose it again.`}
        onChange={setFile}
      />
      <Problem text={error} />
      <details>
        <summary>What a row looks like</summary>
        <pre class="well">{EXAMPLE}</pre>
        <small>
          One row to a line. A question is a <code>choice</code>, a yes/no statement (<code>noul</code>) or a{" "}
          <code>score</code>, whose levels count from 0. The group is optional. Only the state and the questions reach
          the model.
        </small>
      </details>
      <ModelSelect models={models} value={model} onChange={setModel} extra={model ? {} : { "": "Choose one" }} />
      <Cautions
        texts={[
          model !== "" &&
            !proper.some((card) => card.name === model) &&
            "A baseline knows only chess, and refuses other questions.",
        ]}
      />
      {settings.fields}
      {!(file && model) && <small>Choose a {file ? "model" : "file"} first.</small>}
    </RunForm>
  );
}

/** Unlike `File.text`, a reader obeys a byte-order mark, as the command line does. */
function textOf(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    if (file.size > MOST_MB * 2 ** 20) {
      throw new Refused(`${file.name} is over ${MOST_MB} MB. Run it with \`oneply quiz\`, which takes larger files.`);
    }
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(new Refused(`${file.name} cannot be read. Choose it again.`));
    reader.readAsText(file);
  });
}
