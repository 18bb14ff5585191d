import type { Mark } from "../data/shapes";
import { fixed, type Maybe } from "../ui/format";
import "./grades.css";

const GLYPHS: Record<Mark, string> = { inaccuracy: "?!", mistake: "?", blunder: "??" };

export function Glyph({ mark }: { mark: Mark | null | undefined }) {
  return mark ? (
    <abbr class={`glyph ${mark}`} title={mark}>
      {GLYPHS[mark]}
    </abbr>
  ) : null;
}

export function MarkTag({ mark }: { mark: Mark }) {
  return <span class={`tag mark ${mark}`}>{mark}</span>;
}

/** Points of win percentage. */
export function lossText(loss: Maybe): string {
  return fixed(loss, 1);
}

export const LOSSES_EXPLAINED = "After each probability: the points of win percentage that the move loses.";

export const MARKS_EXPLAINED =
  "A loss is the win percentage that a move gives away against the engine's best, in points. From 5 it is an inaccuracy, from 10 a mistake and from 15 a blunder; allowing or missing a mate is marked too.";
