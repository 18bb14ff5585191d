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

interface BuiltProps {
  action: Action;
  title: string;
  fileName: string;
  build: () => Promise<Blob>;
}

/** A download that the server takes time to build, and may refuse. */
function Built({ action, title, fileName, build }: BuiltProps) {
  const work = async () => saveFile(fileName, await build());
  return (
    <ActionButton action={action} work={work} working="Building…" label={`Download ${title}`}>
      {`↓ ${title}`}
    </ActionButton>
  );
}

/** These runs as a zipped site, with their comparison, for any web host. */
export function SiteDownload({ ids, action }: { ids: string[]; action: Action }) {
  const { actions } = useSource();
  const fileName = `oneply-${ids.length === 1 ? ids[0] : "comparison"}-site.zip`;
  return (
    actions && <Built action={action} title="Site to publish" fileName={fileName} build={() => actions.site(ids)} />
  );
}

/** All the forms in which a run at rest can be taken away. */
export function Downloads({ run, action }: { run: BriefRun; action: Action }) {
  const source = useSource();
  const { report } = source;
  return (
    <>
      {report && (
        <Built action={action} title="HTML report" fileName={`oneply-${run.id}.html`} build={() => report(run.id)} />
      )}
      <SiteDownload ids={[run.id]} action={action} />
      {kindOf(run)?.formats.map((format) => (
        <Download key={format} url={source.exportUrl(run.id, format)} name={run.id} format={format} />
      ))}
    </>
  );
}
