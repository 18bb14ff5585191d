import { useState } from "preact/hooks";
import type { Actions, ShownFit } from "../../data/source";
import { useAction } from "../../data/useAction";
import { href } from "../../shell/address";
import { ActionButton, ActionForm } from "../../ui/Action";
import { Check, TextInput } from "../../ui/Field";
import { count, percent } from "../../ui/format";
import { Cautions } from "../../ui/Notice";
import { Window } from "../../ui/Window";

export function SaveFit({ actions, result: { fit, after, through } }: { actions: Actions; result: ShownFit }) {
  const action = useAction();
  const [name, setName] = useState(`${fit.base}-fitted`);
  const [replace, setReplace] = useState(false);
  const [saved, setSaved] = useState<string | null>(null);
  const save = async () => {
    setSaved(null);
    const { alpha, risk } = fit;
    setSaved((await actions.saveFit(fit.run, { save: name.trim(), replace, alpha, risk, through })).saved_as);
  };
  return (
    <Window title="Save as a model">
      <ActionForm action={action} onSubmit={save}>
        <p>
          The new model asks {fit.base} and applies this fit
          {fit.questions.length > 0
            ? ` to the choice questions named ${fit.questions.join(", ")}. Its sets and flag are marked as ours.`
            : ". It plays and benchmarks like any other, with its sets and flag marked as ours."}
        </p>
        <Cautions
          texts={[
            fit.abstain_below === null &&
              `No threshold reaches a risk of ${percent(fit.risk)}, so it is saved without one. It would abstain on ${count(after.n - after.risk.n - after.calibration.refusals)} of the ${count(after.n)} held out, by ${after.abstain_rule === "model" ? "the model's own flag" : "the confidence floor"}. A higher risk or a larger run may find one.`,
          ]}
        />
        <TextInput label="Name" required value={name} onChange={setName} />
        <Check checked={replace} onChange={setReplace}>
          Replace an earlier fit of this name
        </Check>
        <div class="row">
          <ActionButton action={action} working="Saving…" primary>
            Save the fit
          </ActionButton>
          <span role="status">
            {saved && (
              <>
                Saved as <b>{saved}</b>. <a href={href(["models"])}>See the models</a>.
              </>
            )}
          </span>
        </div>
      </ActionForm>
    </Window>
  );
}
