import type { Kind } from "../../runs/kinds";

export default {
  name: "probe",
  screen: { path: "probe", title: "Probe", icon: "lens", load: () => import("./Probe") },
  units: "positions",
  formats: ["md", "csv", "jsonl"],
  sources: ({ benchmark }) => ({ models: [benchmark.declaration], sets: benchmark.sets }),
} satisfies Kind<"probe">;
