import type { Run, RunOf } from "../data/shapes";
import { useSource } from "../data/source";
import { type Load, Refused, useLoad } from "../data/useLoad";

/** A run, kept fresh: often while it runs, and now and then at rest, since the command line may resume it. */
export function useRun<Kind extends Run["kind"]>(id: string, ...kinds: Kind[]): Load<RunOf<Kind>> {
  const source = useSource();
  return useLoad(
    async () => {
      const run: Run = await source.run(id);
      if (!kinds.some((kind) => kind === run.kind)) {
        throw new Refused(`Run ${id} is a ${run.kind}, which this screen does not show.`);
      }
      return run as RunOf<Kind>;
    },
    [source, id],
    (run) => (run.status === "running" ? 600 : run.resumable ? 3000 : null),
  );
}
