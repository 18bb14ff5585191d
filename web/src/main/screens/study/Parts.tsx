import type { RunOf } from "../../data/shapes";
import { useSource } from "../../data/source";
import { useLoad } from "../../data/useLoad";
import { runAddress } from "../../runs/kinds";
import { RunProgress, spendOf } from "../../runs/RunBar";
import { StatusTag } from "../../runs/StatusTag";
import { Tag } from "../../ui/Facts";
import { Cautions } from "../../ui/Notice";
import { TESTS } from "./tests";

type Part = RunOf<"study">["parts"][number];

/** Where each test of each model stands, with a link to its run. */
export function Parts({ study }: { study: RunOf<"study"> }) {
  const going = study.status === "running";
  return (
    <div class="parts">
      {study.settings.tests.map((test) => (
        <section key={test} class="well" aria-label={TESTS[test].title}>
          <h3>{TESTS[test].title}</h3>
          <ul>
            {study.parts
              .filter((part) => part.test === test)
              .map((part) => (
                <li key={part.name}>
                  <div class="row">
                    {part.run ? (
                      <a href={runAddress({ id: part.run, kind: TESTS[test].kind })}>{part.name}</a>
                    ) : (
                      part.name
                    )}
                    <State part={part} going={going} />
                  </div>
                  {going && part.status === "running" && part.run && <Going key={part.run} id={part.run} />}
                  {part.status === "failed" && <Cautions texts={[part.message]} />}
                </li>
              ))}
          </ul>
        </section>
      ))}
    </div>
  );
}

function State({ part, going }: { part: Part; going: boolean }) {
  if (part.status === null) {
    return <small>{going ? "waiting" : "not begun"}</small>;
  }
  if (part.reused) {
    return <Tag tone="good">reused</Tag>;
  }
  return <StatusTag status={part.status === "running" && !going ? "interrupted" : part.status} />;
}

function Going({ id }: { id: string }) {
  const source = useSource();
  const run = useLoad(
    () => source.run(id),
    [source, id],
    () => 600,
  ).value;
  return run ? (
    <>
      {run.progress.total !== null && <RunProgress run={run} />}
      <small>{run.retrying ?? spendOf(run)}</small>
    </>
  ) : null;
}
