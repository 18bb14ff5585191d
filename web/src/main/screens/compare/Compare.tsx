import { type Address, wholeNumber } from "../../shell/address";
import { Choice } from "./Choice";
import { Compared } from "./Compared";
import "./compare.css";

/** `#/compare/A,B,C` compares runs, and `#/compare/A,B/disagreements/3` is one board of a pair. */
export default function Compare({ path: [ids, part, rank], query }: Address) {
  if (!ids) {
    const ticked = query.get("with") ?? "";
    return <Choice key={ticked} initial={ticked.split(",").filter(Boolean)} />;
  }
  return (
    <Compared
      ids={ids.split(",")}
      rank={part === "disagreements" ? Math.max(1, wholeNumber(rank) ?? 1) : null}
      query={query}
    />
  );
}
