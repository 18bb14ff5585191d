import type { Kind } from "../../runs/kinds";

export default {
  name: "skills",
  screen: { path: "skills", title: "Skills", icon: "steps", load: () => import("./Skills") },
  units: "twins",
  formats: ["md", "csv", "jsonl"],
  comparedOn: "the twins that they both answered",
  listed: ({ pairs }) => ({ units: "pairs of twins", total: Object.values(pairs).reduce((sum, n) => sum + n, 0) }),
  sources: ({ declaration, sets }) => ({ models: [declaration], sets }),
} satisfies Kind<"skills">;
