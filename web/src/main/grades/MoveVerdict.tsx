import type { ComponentChildren } from "preact";
import type { Mark } from "../data/shapes";
import { Tag } from "../ui/Facts";
import { lossText, MarkTag } from "./marks";

interface Props {
  /** Names the move. */
  children: ComponentChildren;
  loss: number;
  mark: Mark | null;
  /** The engine's move in SAN; null if this one is as good. */
  better: string | null;
}

/** What the engine makes of one move, in a line. */
export function MoveVerdict({ children, loss, mark, better }: Props) {
  return (
    <p class="move-verdict">
      {children} {better === null ? <Tag tone="good">best</Tag> : mark && <MarkTag mark={mark} />}{" "}
      {better !== null && (
        <>
          loses <b>{lossText(loss)}</b> points; the engine plays <b class="best">{better}</b>
        </>
      )}
    </p>
  );
}
