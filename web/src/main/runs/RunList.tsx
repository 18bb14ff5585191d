import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { BriefRun } from "../data/shapes";
import { useSource } from "../data/source";
import { useKept, useLoad } from "../data/useLoad";
import { moment } from "../ui/format";
import { Empty, Loaded } from "../ui/Notice";
import { Worded } from "../ui/Worded";
import { kindName, kindOf, runAddress } from "./kinds";
import { RunProgress } from "./RunBar";
import { StatusTag } from "./StatusTag";
import "./runs.css";

interface Props {
  kind?: string;
  pageSize?: number;
  addressOf?: (run: BriefRun) => string;
  /** Which of them to list. */
  only?: (run: BriefRun) => boolean;
  /** What to say when there are none. */
  children: ComponentChildren;
}

/** The newest runs, whoever started them. */
export function RunList({ kind, pageSize = 20, addressOf = runAddress, only = () => true, children }: Props) {
  const source = useSource();
  const [shown, setShown] = useState(pageSize);
  const runs = useKept(
    useLoad(
      async () => {
        const all = await source.runs(kind, shown + 1);
        return { listed: all.slice(0, shown).filter(only), more: all.length > shown };
      },
      [source, kind, shown],
      () => 1500,
    ),
  );
  return (
    <Loaded load={runs}>
      {({ listed, more }) =>
        listed.length === 0 && !more ? (
          <Empty>{children}</Empty>
        ) : (
          <>
            <ul class="runs well">
              {listed.map((run) => (
                <li key={run.id}>
                  <div class="row">
                    <a href={addressOf(run)}>{run.subject}</a>
                    <StatusTag status={run.status} />
                    <small class="push">
                      {!kind && `${kindName(run.kind)}, `}
                      {moment(run.started_at)}
                    </small>
                  </div>
                  {run.status === "running" && run.progress.total ? <RunProgress run={run} /> : <Headline run={run} />}
                  <Caveats run={run} />
                </li>
              ))}
            </ul>
            {more && (
              <button type="button" onClick={() => setShown(2 * shown)}>
                Show older runs
              </button>
            )}
          </>
        )
      }
    </Loaded>
  );
}

/** A benchmark's has a part for each group, and each gets a line. */
export function Headline({ run }: { run: BriefRun }) {
  return <span class="headline">{kindOf(run)?.headline?.(run.headline) ?? run.headline}</span>;
}

export function Caveats({ run }: { run: BriefRun }) {
  return [...run.caveats, ...(run.retrying ? [run.retrying] : [])].map((caveat) => (
    <small key={caveat} class="caveat">
      <Worded text={caveat} />
    </small>
  ));
}
