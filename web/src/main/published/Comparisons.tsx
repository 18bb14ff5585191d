import { useLoad } from "../data/useLoad";
import { kindOf } from "../runs/kinds";
import Compare from "../screens/compare/Compare";
import { type Address, href } from "../shell/address";
import { capital } from "../ui/format";
import { Empty, Loaded } from "../ui/Notice";
import { Window } from "../ui/Window";
import { readSite, type Site } from "./files";

/** Only the comparisons that were published can be chosen. */
export default function Comparisons(address: Address) {
  const load = useLoad(readSite, []);
  return address.path[0] ? (
    <Compare {...address} />
  ) : (
    <Loaded load={load}>{(site) => <ComparisonList site={site} />}</Loaded>
  );
}

export function ComparisonList({ site }: { site: Site }) {
  const model = (id: string) => {
    const run = site.runs.find((each) => each.id === id);
    return (run && kindOf(run)?.sources(run.settings).models[0]?.name) ?? id;
  };
  return (
    <Window title="Comparisons">
      {site.comparisons.length === 0 ? (
        <Empty>No two runs here were asked the same questions.</Empty>
      ) : (
        <ul class="runs well">
          {site.comparisons.map((ids) => (
            <li key={ids.join()}>
              <a href={href(["compare", ids.join()])}>Compare {ids.map(model).join(", ")}</a>{" "}
              <small>{capital(site.runs.find((run) => run.id === ids[0])?.kind ?? "")}</small>
            </li>
          ))}
        </ul>
      )}
    </Window>
  );
}
