import type { BriefRun } from "../data/shapes";
import { useSource } from "../data/source";
import type { Action } from "../data/useAction";
import { ActionButton } from "../ui/Action";
import { saveFile } from "../ui/saveFile";
import { kindOf } from "./kinds";

const TITLES: Record<string, string> = { md: "Markdown" };

interface Props {
  url: string | null;
  /** The file is saved as `oneply-NAME.FORMAT`. */
  name: string;
  format: string;
  title?: string;
}

export function Download({ url, name, format, title = TITLES[format] ?? format.toUpperCase() }: Props) {
  return url ? (
    <a class="button" href={url} download={`oneply-${name}.${format}`} aria-label={`Download ${title}`}>
      ↓ {title}
    </a>
  ) : null;
}

/** All the forms in which a run at rest can be taken away. Those that take time to build say so meanwhile. */
export function Downloads({ run, action }: { run: BriefRun; action: Action }) {
  const source = useSource();
  const { report } = source;
  const built = (title: string, ending: string, build: () => Promise<Blob>) => (
    <ActionButton
      action={action}
      work={async () => saveFile(`oneply-${run.id}${ending}`, await build())}
      working="Building…"
      label={`Download ${title}`}
    >
      {`↓ ${title}`}
    </ActionButton>
  );
  return (
    <>
      {report && built("HTML report", ".html", () => report(run.id))}
      {kindOf(run)?.formats.map((format) => (
        <Download key={format} url={source.exportUrl(run.id, format)} name={run.id} format={format} />
      ))}
    </>
  );
}
