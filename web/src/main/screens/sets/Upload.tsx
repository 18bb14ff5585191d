import { useEffect, useState } from "preact/hooks";
import { JobProgress } from "../../cards/CardWindow";
import type { Actions } from "../../data/source";
import { useAction } from "../../data/useAction";
import { Refused, useLoad } from "../../data/useLoad";
import { useSettings } from "../../runs/settings";
import { ActionButton, ActionForm, Revealed } from "../../ui/Action";
import { FileInput } from "../../ui/FileInput";
import { Problem } from "../../ui/Notice";
import { Imported } from "./Imported";

const LONGEST_NAME = 60;

/** The import that this page follows, which outlasts a visit to another screen. */
let followed: string | undefined;

interface Props {
  actions: Actions;
  /** The names of the sets that exist. */
  taken: string[];
  onImported: () => void;
}

export function Upload({ actions, taken, onImported }: Props) {
  const [file, setFile] = useState<File>();
  const { values, fields } = useSettings("uploadSet", {
    main: ["name", "horizon", "limit", "source", "licence"],
    without: ["file_name"],
  });
  const action = useAction();
  const { job, error, follow } = useImport(actions);
  const running = job?.status === "running";
  useEffect(() => {
    if (job?.status === "done") {
      onImported();
    }
  }, [job?.id, job?.status]);

  const send = async () => {
    if (file && !running) {
      follow(undefined);
      follow((await actions.upload(file, { ...values, name: values.name ?? nameFor(file.name, taken) })).id);
    }
  };
  const failure = error ?? job?.error;
  return (
    <ActionForm action={action} onSubmit={send}>
      <FileInput
        label="File"
        hint="Lichess puzzle CSV, EPD, PGN, JSON Lines, or a FEN on each line. It may be compressed."
        required
        onChange={setFile}
      />
      {fields}
      {!running && (
        <div class="row">
          <ActionButton action={action} working="Uploading…" primary>
            Upload and label
          </ActionButton>
        </div>
      )}
      {(job || failure) && (
        <Revealed on={failure ?? `${job?.status} ${taken.length}`}>
          {running && (
            <div class="row">
              <JobProgress job={job} />
              <ActionButton action={action} work={() => actions.cancel(job.id)} working="Cancelling…">
                Cancel
              </ActionButton>
            </div>
          )}
          <Problem text={failure} />
          {job?.status === "cancelled" && <p role="status">The import was cancelled, and nothing was stored.</p>}
          {job?.status === "done" && job.result && <Imported report={job.result} />}
        </Revealed>
      )}
    </ActionForm>
  );
}

/** The import that this page began, or after a reload the newest that is still running. */
function useImport(actions: Actions) {
  const [id, setId] = useState(followed);
  const follow = (job: string | undefined) => {
    followed = job;
    setId(job);
  };
  useLoad(async () => {
    const running = followed === undefined ? await actions.imports() : [];
    follow(followed ?? running[0]?.id);
  }, []);
  const { value, error } = useLoad(
    async () => (id === undefined ? undefined : actions.importJob(id).catch(forgotten)),
    [id],
    (job) => (job?.status === "running" ? 300 : null),
  );
  useEffect(() => {
    // How an import ended is told once, so that coming back does not scroll to old news.
    if (value === null || (value && value.status !== "running")) {
      followed = undefined;
    }
  }, [value]);
  const lost = "The server was restarted during the import. If its set is not listed above, upload the file again.";
  return { job: value, error: value === null ? lost : error, follow };
}

function forgotten(fault: unknown): null {
  if (fault instanceof Refused) {
    return null;
  }
  throw fault;
}

/** A free name for a set, as like its file's as the rules for names allow. */
function nameFor(fileName: string, taken: string[]): string {
  const plain = fileName.replace(/\..*/, "").normalize("NFD").replaceAll(/\p{M}/gu, "").toLowerCase();
  const stem = (plain.match(/[a-z0-9]+/g)?.join("-") ?? "upload").slice(0, LONGEST_NAME);
  let name = stem;
  for (let copy = 2; taken.includes(name); copy++) {
    name = `${stem}-${copy}`;
  }
  return name;
}
