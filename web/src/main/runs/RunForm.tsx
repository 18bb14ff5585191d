import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Estimate, Run, RunRequest } from "../data/shapes";
import type { Actions } from "../data/source";
import { useAction } from "../data/useAction";
import { go } from "../shell/address";
import { ActionButton, ActionForm, Revealed } from "../ui/Action";
import { Facts } from "../ui/Facts";
import { capital, count, dollars } from "../ui/format";
import { runAddress } from "./kinds";

interface Props {
  actions: Actions;
  /** One for each run to start. */
  requests: RunRequest[];
  submit: string;
  children: ComponentChildren;
}

/** The frame of a form that starts runs, with a preview that calls no model. It starts no request twice unasked. */
export function RunForm({ actions, requests, submit, children }: Props) {
  const action = useAction();
  const [preview, setPreview] = useState<{ of: string; estimates: Estimate[] }>();
  const [started, setStarted] = useState<Record<string, Run>>({});
  const asked = JSON.stringify(requests);
  const begun = requests.flatMap((request) => started[JSON.stringify(request)] ?? []);
  const left = requests.filter((request) => !started[JSON.stringify(request)]);

  const start = async () => {
    if (left.length > 1) {
      // A request that cannot run must show itself before any other has begun to spend.
      await Promise.all(left.map(actions.preview));
    }
    for (const request of left) {
      const run = await actions.start(request);
      setStarted((old) => ({ ...old, [JSON.stringify(request)]: run }));
      if (requests.length === 1) {
        go(runAddress(run));
      }
    }
  };
  const estimate = async () => setPreview({ of: asked, estimates: await Promise.all(requests.map(actions.preview)) });

  return (
    <ActionForm action={action} onSubmit={start}>
      {children}
      <div class="row">
        <ActionButton action={action} working="Starting…" primary disabled={left.length === 0}>
          {begun.length === 0 ? submit : left.length === 0 ? "Started" : `Start the other ${count(left.length)}`}
        </ActionButton>
        <ActionButton action={action} work={estimate} working="Estimating…" disabled={requests.length === 0}>
          Preview prompt and cost
        </ActionButton>
      </div>
      {begun.length > 0 && !action.busy && (
        <Revealed>
          <ul class="started well" aria-label="Started">
            {begun.map((run) => (
              <li key={run.id}>
                Started <a href={runAddress(run)}>{run.subject}</a>
              </li>
            ))}
          </ul>
          <p>
            <button type="button" onClick={() => setStarted({})}>
              Set up the same again
            </button>
          </p>
        </Revealed>
      )}
      {preview?.of === asked && (
        <Revealed on={preview}>
          {preview.estimates.map((each, index) => (
            <Preview key={index} request={requests[index]} estimate={each} />
          ))}
        </Revealed>
      )}
    </ActionForm>
  );
}

function Preview({ request, estimate }: { request: RunRequest | undefined; estimate: Estimate }) {
  return (
    <fieldset class="stack">
      <legend>Preview{request && "model" in request && ` for ${request.model}`}</legend>
      <Facts
        tiles
        facts={[
          ["Calls", count(estimate.calls)],
          ["Input tokens", count(estimate.input_tokens)],
          ["Likely cost", dollars(estimate.cost_usd)],
          ["At most", dollars(estimate.most_usd)],
        ]}
      />
      <small>
        {capital(estimate.basis)}
        {estimate.cost_usd === null && " (the price is unknown)"}
      </small>
      {estimate.first_request !== null && (
        <pre class="well" tabIndex={0}>
          {estimate.first_request}
        </pre>
      )}
    </fieldset>
  );
}
