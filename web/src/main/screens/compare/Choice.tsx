import { useState } from "preact/hooks";
import { useSource } from "../../data/source";
import { useLoad } from "../../data/useLoad";
import { KINDS } from "../../runs/kinds";
import { Caveats, Headline } from "../../runs/RunList";
import { StatusTag } from "../../runs/StatusTag";
import { go, href } from "../../shell/address";
import { Check, Select } from "../../ui/Field";
import { count, moment } from "../../ui/format";
import { Empty, Loaded } from "../../ui/Notice";
import { Window } from "../../ui/Window";

const COMPARED = KINDS.filter((kind) => kind.comparedOn);

export function Choice({ initial }: { initial: string[] }) {
  const source = useSource();
  const load = useLoad(
    async () => (await Promise.all(COMPARED.map((kind) => source.runs(kind.name)))).flat(),
    [source],
    (all) => (all.some((run) => run.status === "running") ? 1500 : null),
  );
  const [ticked, setTicked] = useState(initial);
  const [picked, setPicked] = useState<string>();
  const all = load.value ?? [];
  const name = picked ?? (all.find((run) => initial.includes(run.id)) ?? all[0])?.kind ?? "benchmark";
  const kind = COMPARED.find((each) => each.name === name);
  const runs = all.filter((run) => run.kind === name);
  const chosen = ticked.filter((id) => runs.some((run) => run.id === id));
  const kinds = Object.fromEntries(COMPARED.map((each) => [each.name, each.screen.title]));
  return (
    <Window title="Compare runs" class="narrow">
      <div class="sifting">
        <Select label="Kind of run" options={kinds} value={name} onChange={setPicked} />
      </div>
      <Loaded load={load}>
        {() =>
          runs.length < 2 ? (
            <Empty>
              A comparison needs two {name} runs, and there {runs.length === 0 ? "are none" : "is one"}.{" "}
              {source.actions && kind && <a href={href([kind.screen.path])}>Start one</a>}
            </Empty>
          ) : (
            <form
              onSubmit={(event) => {
                event.preventDefault();
                go(href(["compare", chosen.join(",")]));
              }}
            >
              <p>Choose two or more. They are paired on {kind?.comparedOn}, and no model is called.</p>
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
                      {count(run.progress.done)} {kind?.units}, {moment(run.started_at)}, run {run.id}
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
