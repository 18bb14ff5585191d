import type { Usage as Figures } from "../data/shapes";
import { Facts } from "../ui/Facts";
import { count, dollars, duration, fixed } from "../ui/format";
import { Window } from "../ui/Window";

export function Usage({ usage, per }: { usage: Figures; per: string }) {
  return (
    <Window title={`Latency and cost per ${per}, n = ${count(usage.n)}`}>
      <Facts
        tiles
        facts={[
          ["Median", duration(usage.latency_p50_ms)],
          ["95th percentile", duration(usage.latency_p95_ms)],
          ["Input tokens", fixed(usage.mean_input_tokens, 0)],
          ["Cost", dollars(usage.mean_cost_usd)],
        ]}
      />
    </Window>
  );
}
