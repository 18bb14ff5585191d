import type { Load } from "../data/useLoad";
import { Pager } from "../ui/Pager";
import { amend } from "./listing";

interface Props {
  step: string;
  path: string[];
  query: URLSearchParams;
  offset: number;
  load: Load<{ total: number }>;
}

/** Steps through a listing one at a time, and keeps its place in the address. */
export function ListingPager({ step, path, query, offset, load }: Props) {
  const turn = (from: number) => amend(path, query, { from: from || null });
  return <Pager step={step} offset={offset} size={1} total={load.value?.total ?? 0} onTurn={turn} />;
}
