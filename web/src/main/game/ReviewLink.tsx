import type { GameRun } from "../data/shapes";
import { href } from "../shell/address";

/** From a game that has come to rest to its review, where it can be graded. */
export function ReviewLink({ run }: { run: GameRun }) {
  return run.status !== "running" && run.plies > 0 ? (
    <a class="button" href={href(["games", run.id, 0])}>
      Review
    </a>
  ) : null;
}
