import sprite from "cm-chessboard/assets/pieces/standard.svg?raw";
import type { Ref } from "preact";
import { type Point, SQUARE } from "./squares";

const SPRITE_SIZE = 40;

// The sprite lives in the page, not at an address, so that a single saved file draws its boards too.
const sheet = new DOMParser().parseFromString(sprite, "image/svg+xml").documentElement;
sheet.classList.add("sprite");
sheet.setAttribute("aria-hidden", "true");
document.documentElement.append(sheet);

interface Props {
  /** As in FEN. */
  letter: string;
  at: Point;
  square?: string;
  class?: string;
  groupRef?: Ref<SVGGElement>;
}

export function Piece({ letter, at, square, class: classes = "piece", groupRef }: Props) {
  const name = (letter < "a" ? "w" : "b") + letter.toLowerCase();
  return (
    <g class={classes} data-square={square} data-piece={letter} ref={groupRef}>
      <use href={`#${name}`} transform={`translate(${at.x} ${at.y}) scale(${SQUARE / SPRITE_SIZE})`} />
    </g>
  );
}
