import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Estimate, RunRequest } from "../data/shapes";
import type { Actions } from "../data/source";
import { useStart } from "../data/useAction";
import { go } from "../shell/address";
import { Facts } from "../ui/Facts";
import { capital, count, dollars } from "../ui/format";
import { Problem } from "../ui/Notice";
import { runAddress } from "./kinds";

interface Props {
  actions: Actions;
  /** One for each run to start. */
  requests: RunRequest[];
  submit: string;
  children: ComponentChildren;
}

/** The frame of a form that starts runs, with a preview that calls no model. */
export function RunForm({ actions, requests, submit, children }: Props) {
  const action = useStart();
  const [preview, setPreview] = useState<{ of: string; estimates: Estimate[] }>();
  const asked = JSON.stringify(requests);
  const estimate = () => Promise.all(requests.map(actions.preview));

  const start = async () => {
    if (requests.length > 1) {
      // A request that cannot run must show itself before any other has begun to spend.
      await estimate();
    }
    for (const request of requests) {
      const run = await actions.start(request);
      if (requests.length === 1) {
        go(runAddress(run));
      }
    }
  };

  const idle = !action.busy && requests.length > 0;
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        action.run(start, "start");
      }}
    >
      {children}
      <div class="row">
        <button type="submit" class="primary" disabled={!idle} aria-busy={action.working === "start"}>
          {action.working === "start" ? "Starting…" : submit}
        </button>
        <button
          type="button"
          disabled={!idle}
          onClick={() => action.run(async () => setPreview({ of: asked, estimates: await estimate() }), "preview")}
          aria-busy={action.working === "preview"}
        >
          {action.working === "preview" ? "Estimating…" : "Preview prompt and cost"}
        </button>
      </div>
      <Problem text={action.error} />
      {preview?.of === asked &&
        preview.estimates.map((each, index) => <Preview key={index} request={requests[index]} estimate={each} />)}
    </form>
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
