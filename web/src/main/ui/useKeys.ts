import { useLayoutEffect } from "preact/hooks";

/** Page-wide keys, by their `KeyboardEvent.key`. They leave fields and the browser's own shortcuts alone. */
export function useKeys(handlers: Record<string, () => void>): void {
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent) => {
      const handler = handlers[event.key];
      const typing = event.target instanceof Element && event.target.closest("input, select, textarea");
      if (handler && !typing && !(event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey)) {
        event.preventDefault();
        handler();
      }
    };
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  });
}
