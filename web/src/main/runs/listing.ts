import type { BriefRun } from "../data/shapes";
import { useKept, useLoad } from "../data/useLoad";
import { href, type Query, replace, wholeNumber } from "../shell/address";
import { capital, count } from "../ui/format";

/** Changes some of the query of the address, and stays where it is on the page. */
export function amend(path: string[], query: URLSearchParams, changes: Query): void {
  replace(href(path, { ...Object.fromEntries(query), ...changes }));
}

/** The page at an offset, or the last page if the list ends before that. */
export async function pageAt<Page extends { total: number }>(
  asked: number,
  size: number,
  read: (offset: number) => Promise<Page>,
): Promise<Page & { offset: number }> {
  const page = await read(asked);
  const last = size * Math.max(0, Math.ceil(page.total / size) - 1);
  return asked < page.total || asked === last ? { ...page, offset: asked } : { ...(await read(last)), offset: last };
}

/** The page of a run's answers that the address asks for. The last one stays until the next has arrived. */
export function useListing<Name extends string, Page extends { total: number }>(
  run: BriefRun,
  path: string[],
  query: URLSearchParams,
  filters: Name[],
  read: (filter: Partial<Record<Name, string>>, offset: number) => Promise<Page>,
) {
  const filter: Partial<Record<Name, string>> = {};
  for (const name of filters) {
    filter[name] = query.get(name) || undefined;
  }
  const asked = wholeNumber(query.get("from")) ?? 0;
  const load = useLoad(
    () => pageAt(asked, 1, (offset) => read(filter, offset)),
    [run.id, run.status, JSON.stringify(filter), asked],
    // New answers would move what is being read, so only an empty list is read again.
    (page) => (run.status === "running" && page.total === 0 ? 1000 : null),
  );
  const kept = useKept(load);
  const last = Math.max(0, (kept.value?.total ?? Infinity) - 1);
  return {
    filter,
    load: kept,
    /** Binds a `Select` to one filter. */
    select: (name: Name) => ({
      value: filter[name] ?? "",
      onChange: (value: string) => amend(path, query, { [name]: value, from: null }),
    }),
    /** For a `Pager` that steps through the answers one at a time. */
    pager: {
      offset: Math.min(asked, last),
      size: 1,
      total: kept.value?.total ?? 0,
      onTurn: (from: number) => amend(path, query, { from: from || null }),
    },
  };
}

/** The choices of a filter by outcome, each with how many it would leave. */
export function outcomeChoices(names: readonly string[], counts?: Record<string, number>): Record<string, string> {
  const said = (name: string) => capital(name) + (counts ? ` (${count(counts[name])})` : "");
  return { "": "Any", ...Object.fromEntries(names.map((name) => [name, said(name)])) };
}
