import type { Kind } from "../../runs/kinds";

export default {
  name: "quiz",
  screen: { path: "quiz", title: "Quiz", icon: "sheet", load: () => import("./Quiz") },
  units: "rows",
  formats: ["md", "csv", "jsonl"],
  comparedOn: "the questions that they both answered",
  listed: ({ items }) => ({ units: "rows", total: items }),
  sources: ({ declaration }) => ({ models: [declaration] }),
} satisfies Kind<"quiz">;
