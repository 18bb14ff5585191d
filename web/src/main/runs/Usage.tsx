import type { Usage as Figures } from "../data/shapes";
import { Facts } from "../ui/Facts";
import { count, dollars, duration, fixed } from "../ui/format";
import { Window } from "../ui/Window";

export function Usage({ usage, per, atOnce }: { usage: Figures; per: string; atOnce: number }) {
  if (usage.n > 0 && usage.latency_p50_ms === null) {
    // Recorded answers were not timed.
    return null;
  }
  return (
    <Window title={`Latency and cost per ${per}, n = ${count(usage.n)}`}>
      <Facts
        tiles
        facts={[
          ["Median", duration(usage.latency_p50_ms)],
          ["95th percentile", duration(usage.latency_p95_ms)],
          ["Calls at once", count(atOnce)],
          ["Input tokens", fixed(usage.mean_input_tokens, 0)],
          ["Cost", dollars(usage.mean_cost_usd)],
        ]}
      />
      {atOnce > 1 && (
        <small>These times count any wait for other calls. A study, and the Markdown report, time it alone too.</small>
      )}
    </Window>
  );
}
