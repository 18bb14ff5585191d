import type { Kind } from "../../runs/kinds";

export default {
  name: "rating",
  screen: { path: "ratings", title: "Ratings", icon: "cup", load: () => import("./Ratings") },
  units: "pairs",
  formats: ["md", "pgn", "jsonl"],
  sources: ({ player, first_opponent }) => ({ models: [player.model, first_opponent?.model] }),
} satisfies Kind<"rating">;
