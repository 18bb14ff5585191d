import { useState } from "preact/hooks";

export type OnPoint = (uci: string | null) => void;

/** The move that is pointed at. It belongs to one position, and is forgotten when `position` changes. */
export function usePointed(position: unknown): [lit: string | null, onPoint: OnPoint] {
  const [pointed, setPointed] = useState<{ position: unknown; uci: string | null }>({ position, uci: null });
  if (pointed.position !== position) {
    setPointed({ position, uci: null });
  }
  return [pointed.position === position ? pointed.uci : null, (uci) => setPointed({ position, uci })];
}

/**
 * The handlers of a move's row. A mouse points by moving, so a row that arrives under a resting one stays dark. A
 * finger points by a tap and lets go by another; a swipe ends in no `pointerup`, so it only scrolls.
 */
export function pointable(uci: string, lit: string | null, onPoint: OnPoint) {
  return {
    onPointerMove: (event: PointerEvent) => event.pointerType === "mouse" && uci !== lit && onPoint(uci),
    onPointerLeave: (event: PointerEvent) => event.pointerType === "mouse" && onPoint(null),
    onPointerUp: (event: PointerEvent) => event.pointerType !== "mouse" && onPoint(uci === lit ? null : uci),
  };
}
