import type { Run, RunOf } from "../../data/shapes";

export type Test = RunOf<"study">["settings"]["tests"][number];

export const TESTS: Record<Test, { title: string; asks: string; kind: Run["kind"]; usual?: true }> = {
  skills: { title: "Skills", asks: "Where does its judgment stop?", kind: "skills", usual: true },
  bench: { title: "Benchmark", asks: "Does it find mates, and know when it has not?", kind: "benchmark", usual: true },
  grade: { title: "Move quality", asks: "What do its moves lose?", kind: "grade", usual: true },
  probe: { title: "Probe", asks: "Does it answer the same when asked again?", kind: "probe" },
  rate: { title: "Rating", asks: "How strong is it in games? Needs Stockfish.", kind: "rating" },
};
