import type { BriefRun, ModelDeclaration, Run } from "../data/shapes";
import { Refused } from "../data/useLoad";
import { kindOf } from "../runs/kinds";

export interface Site {
  product_version: string;
  /** How many of each run's first positions and games can be opened. */
  caps: { positions: number; games: number };
  positions_per_file: number;
  entries: { id: string; attempt: number | null; attempts: number | null }[];
  runs: (BriefRun & Pick<Run, "settings">)[];
  /** The runs that have graded games. */
  graded: string[];
  /** The runs of each comparison. */
  comparisons: string[][];
}

const island = document.getElementById("files")?.textContent;
const embedded: Record<string, unknown> | null = island ? JSON.parse(island) : null;
const fetched = new Map<string, Promise<unknown>>();

/** Whether this page is a report that holds its own data, with no files beside it. */
export const standalone = embedded !== null;

export async function read<T>(path: string): Promise<T> {
  if (embedded) {
    if (!Object.hasOwn(embedded, path)) {
      throw new Refused("That is not part of this report.");
    }
    return embedded[path] as T;
  }
  const file = fetched.get(path) ?? download(path);
  fetched.set(path, file);
  file.catch(() => fetched.delete(path));
  return file as Promise<T>;
}

async function download(path: string): Promise<unknown> {
  if (location.protocol === "file:") {
    throw new Refused("A browser does not let this site read its files from disk. Put the folder on any web server.");
  }
  // A site may be published again under the same names.
  const response = await fetch(path, { cache: "no-cache" }).catch(() => {
    throw new Error("This site's host cannot be reached.");
  });
  if (!response.ok) {
    throw response.status < 500
      ? new Refused("That is not part of this site.")
      : new Error(`This site's host answered with status ${response.status}.`);
  }
  return path.endsWith(".json") ? response.json() : response.text();
}

export const readSite = () => read<Site>("site.json");

const sourcesOf = (site: Site) => site.runs.flatMap((run) => kindOf(run)?.sources(run.settings) ?? []);

export function modelsOf(site: Site): ModelDeclaration[] {
  const all = sourcesOf(site).flatMap((sources) => sources.models);
  return [...new Map(all.flatMap((model) => (model ? [[model.name, model] as const] : []))).values()];
}

export function setsOf(site: Site) {
  const all = sourcesOf(site).flatMap((sources) => sources.sets ?? []);
  return [...new Map(all.map((set) => [`${set.name} ${set.sha256}`, set])).values()];
}
