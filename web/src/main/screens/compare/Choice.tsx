import { useState } from "preact/hooks";
import { useSource } from "../../data/source";
import { useLoad } from "../../data/useLoad";
import { Caveats, Headline } from "../../runs/RunList";
import { StatusTag } from "../../runs/StatusTag";
import { go, href } from "../../shell/address";
import { Check } from "../../ui/Field";
import { moment, plural } from "../../ui/format";
import { Empty, Loaded } from "../../ui/Notice";
import { Window } from "../../ui/Window";

export function Choice({ initial }: { initial: string[] }) {
  const source = useSource();
  const load = useLoad(
    () => source.runs("benchmark"),
    [source],
    (runs) => (runs.some((run) => run.status === "running") ? 1500 : null),
  );
  const [ticked, setTicked] = useState(initial);
  const chosen = ticked.filter((id) => load.value?.some((run) => run.id === id));
  return (
    <Window title="Compare benchmark runs" class="narrow">
      <Loaded load={load}>
        {(runs) =>
          runs.length < 2 ? (
            <Empty>
              A comparison needs two benchmark runs, and there {runs.length === 0 ? "are none" : "is one"}.{" "}
              {source.actions && <a href={href(["benchmark"])}>Run a benchmark</a>}
            </Empty>
          ) : (
            <form
              onSubmit={(event) => {
                event.preventDefault();
                go(href(["compare", chosen.join(",")]));
              }}
            >
              <p>
                Choose two or more. They are paired on the positions that they answered with the same options, and no
                model is called.
              </p>
              <div class="contenders well">
                {runs.map((run) => (
                  <Check
                    key={run.id}
                    checked={ticked.includes(run.id)}
                    onChange={(on) => setTicked(on ? [...ticked, run.id] : ticked.filter((id) => id !== run.id))}
                  >
                    <b>{run.subject}</b> {run.status !== "finished" && <StatusTag status={run.status} />}
                    <Headline run={run} />
                    <Caveats run={run} />
                    <small>
                      {plural(run.progress.done, "position")}, {moment(run.started_at)}, run {run.id}
                    </small>
                  </Check>
                ))}
              </div>
              <div class="row">
                <button type="submit" class="primary" disabled={chosen.length < 2}>
                  {chosen.length < 2 ? "Compare" : `Compare ${chosen.length} runs`}
                </button>
                {chosen.length === 1 && <small>Choose one more.</small>}
              </div>
            </form>
          )
        }
      </Loaded>
    </Window>
  );
}
