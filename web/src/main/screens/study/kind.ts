import type { Kind } from "../../runs/kinds";

export default {
  name: "study",
  screen: { path: "study", title: "Study", icon: "podium", load: () => import("./Study") },
  units: "runs",
  formats: ["md"],
  deleting: "Its runs and their answers stay.",
  sources: () => ({ models: [] }),
} satisfies Kind<"study">;
