import { useLayoutEffect, useRef } from "preact/hooks";

/** Scrolls the page as little as brings an element into view, whenever `on` changes to anything but nothing. */
export function useReveal<Box extends HTMLElement>(on: unknown) {
  const box = useRef<Box>(null);
  useLayoutEffect(() => {
    if (on) {
      box.current?.scrollIntoView({ block: "nearest" });
    }
  }, [on]);
  return box;
}

/** Keeps one row of a scrolling list in view. The page stays where it is, since on a phone it would leave the board. */
export function useRowInView<List extends HTMLElement>(selector: string, on: unknown) {
  const list = useRef<List>(null);
  useLayoutEffect(() => {
    const box = list.current;
    const row = box?.querySelector(selector)?.getBoundingClientRect();
    if (box && row) {
      const top = row.top - box.getBoundingClientRect().top + box.scrollTop;
      box.scrollTop = Math.min(Math.max(box.scrollTop, top + 2 * row.height - box.clientHeight), top - row.height);
    }
  }, [selector, on]);
  return list;
}
