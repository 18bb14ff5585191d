import type { Kind } from "../../runs/kinds";

export default {
  name: "benchmark",
  screen: { path: "benchmark", title: "Benchmark", icon: "chart", load: () => import("./Benchmark") },
  units: "positions",
  formats: ["md", "csv", "jsonl"],
  comparedOn: "the positions that they answered with the same options",
  listed: ({ positions }) => ({ units: "positions and disagreements", total: positions }),
  headline: (text) => text.replaceAll("; ", "\n").replaceAll(/^mate(\d) /gm, "Mate in $1: "),
  sources: ({ declaration, sets }) => ({ models: [declaration], sets }),
} satisfies Kind<"benchmark">;
