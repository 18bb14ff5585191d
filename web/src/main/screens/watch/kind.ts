import type { Kind } from "../../runs/kinds";

export default {
  name: "game",
  screen: { path: "watch", title: "Watch", icon: "eye", load: () => import("./Watch") },
  published: { title: "Game", icon: undefined },
  units: "plies",
  formats: ["pgn", "jsonl"],
  sources: ({ white, black }) => ({ models: [white.model, black.model] }),
} satisfies Kind<"game">;
