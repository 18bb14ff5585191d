import { KindScreen } from "../../runs/KindScreen";
import { useRun } from "../../runs/useRun";
import { type Address, wholeNumber } from "../../shell/address";
import { Loaded } from "../../ui/Notice";
import { NewBenchmark } from "./NewBenchmark";
import { Positions } from "./positions/Positions";
import { Results } from "./results/Results";
import "./benchmark.css";

export default function Benchmark({ path: [id, part, unit], query }: Address) {
  if (id) {
    return <Opened key={id} id={id} browsing={part === "positions"} unit={wholeNumber(unit)} query={query} />;
  }
  return (
    <KindScreen kind="benchmark" title="New benchmark" form={NewBenchmark}>
      No benchmark has run yet. A baseline takes a few seconds, and shows what a model has to beat.
    </KindScreen>
  );
}

interface OpenedProps {
  id: string;
  browsing: boolean;
  unit: number | null;
  query: URLSearchParams;
}

function Opened({ id, browsing, unit, query }: OpenedProps) {
  const load = useRun(id, "benchmark");
  return (
    <Loaded load={load} title="Benchmark">
      {(run) =>
        browsing ? <Positions run={run} unit={unit} query={query} /> : <Results run={run} onChange={load.reload} />
      }
    </Loaded>
  );
}
