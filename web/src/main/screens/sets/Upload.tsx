import { useEffect, useState } from "preact/hooks";
import { JobProgress } from "../../cards/CardWindow";
import type { ImportReport } from "../../data/shapes";
import type { Actions } from "../../data/source";
import { useAction } from "../../data/useAction";
import { useLoad } from "../../data/useLoad";
import { useSettings } from "../../runs/settings";
import { Field } from "../../ui/Field";
import { count, plural } from "../../ui/format";
import { Cautions, Problem } from "../../ui/Notice";

const SKIPS_LISTED = 10;

export function Upload({ actions, onImported }: { actions: Actions; onImported: () => void }) {
  const [file, setFile] = useState<File>();
  const [jobId, setJobId] = useState<string>();
  const { values, fields } = useSettings("uploadSet", {
    main: ["name", "horizon", "limit", "source", "licence"],
    without: ["file_name"],
  });
  const action = useAction();
  const load = useLoad(
    async () => (jobId === undefined ? null : actions.importJob(jobId)),
    [jobId],
    (job) => (job?.status === "running" ? 300 : null),
  );
  const job = load.value;
  useEffect(() => {
    if (job?.status === "done") {
      onImported();
    }
  }, [job?.id, job?.status]);

  const send = async (chosen: File) => {
    const stem = chosen.name.replace(/\..*/, "").toLowerCase();
    const name = values.name ?? stem.replaceAll(/[^a-z0-9]+/g, "-");
    setJobId((await actions.upload(chosen, { ...values, name })).id);
  };
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        if (file) {
          action.run(() => send(file));
        }
      }}
    >
      <Field label="File" hint="Lichess puzzle CSV, EPD, PGN, JSON Lines, or a FEN on each line. It may be compressed.">
        {(id) => <input id={id} type="file" required onChange={(event) => setFile(event.currentTarget.files?.[0])} />}
      </Field>
      {fields}
      <div class="row">
        {job?.status === "running" ? (
          <>
            <JobProgress job={job} />
            <button type="button" onClick={() => action.run(() => actions.cancel(job.id))}>
              Cancel
            </button>
          </>
        ) : (
          <button type="submit" class="primary" disabled={action.busy}>
            Upload and label
          </button>
        )}
      </div>
      <Problem text={action.error ?? load.error ?? job?.error} />
      {job?.status === "done" && job.result && <Report report={job.result} />}
    </form>
  );
}

function Report({ report }: { report: ImportReport }) {
  const listed = report.skipped.slice(0, SKIPS_LISTED);
  return (
    <>
      <p class="done" role="status">
        Imported {plural(report.imported, "position")} as {report.name}. Search agrees with{" "}
        {plural(report.agreed, "published solution")} and disagrees with {count(report.disagreed)}.
      </p>
      <Cautions
        texts={[
          ...listed.map(({ line, reason }) => `Line ${line} was skipped: ${reason}`),
          report.skipped_count > listed.length && `${count(report.skipped_count - listed.length)} more were skipped.`,
        ]}
      />
    </>
  );
}
