import type { Kind } from "../../runs/kinds";

export default {
  name: "grade",
  called: "Move quality",
  screen: { path: "grade", title: "Move quality", icon: "slope", load: () => import("./Grade") },
  units: "positions",
  starting: "The engine scores the positions before the first call.",
  formats: ["md", "csv", "jsonl"],
  comparedOn: "the positions that they both answered",
  listed: ({ positions }) => ({ units: "positions", total: positions }),
  sources: ({ declaration, sets }) => ({ models: [declaration], sets }),
} satisfies Kind<"grade">;
