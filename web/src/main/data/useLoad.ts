import { useCallback, useEffect, useRef, useState } from "preact/hooks";

export interface Load<T> {
  /** The last good value, which stays while a refresh fails. */
  value: T | undefined;
  error: string | null;
  reload: () => void;
}

/** The server refused, and would refuse again. Any other failure may pass, and is worth another try. */
export class Refused extends Error {
  /** @param about present if one setting is at fault */
  constructor(
    message: string,
    readonly about?: { setting: string; problem: string },
  ) {
    super(message);
  }
}

export function causeOf(fault: unknown): string {
  return fault instanceof Error ? fault.message : String(fault);
}

const RETRY_MS = 2000;

/**
 * Reads a value whenever `inputs` change.
 *
 * @param refreshMs how long after each value to read it again; null for never
 */
export function useLoad<T>(
  read: () => Promise<T>,
  inputs: unknown[],
  refreshMs: (value: T) => number | null = () => null,
): Load<T> {
  const identity = useCallback(read, inputs);
  const [state, setState] = useState<{ of?: unknown; value?: T; error?: string }>({});
  const [reloads, setReloads] = useState(0);
  const pause = useRef(refreshMs);
  pause.current = refreshMs;

  useEffect(() => {
    let open = true;
    let timer: number | undefined;
    const again = (ms: number | null) => {
      if (ms !== null) {
        timer = setTimeout(() => (document.hidden ? again(ms) : attempt()), ms);
      }
    };
    const attempt = async () => {
      try {
        const value = await identity();
        if (open) {
          setState({ of: identity, value });
          again(pause.current(value));
        }
      } catch (fault) {
        if (open) {
          setState((old) => ({ ...(old.of === identity ? old : {}), of: identity, error: causeOf(fault) }));
          again(fault instanceof Refused ? null : RETRY_MS);
        }
      }
    };
    attempt();
    return () => {
      open = false;
      clearTimeout(timer);
    };
  }, [identity, reloads]);

  const { value, error } = state.of === identity ? state : {};
  return { value, error: error ?? null, reload: () => setReloads((count) => count + 1) };
}

/** Keeps the last value on screen until the next has arrived, so that the page neither blinks nor jumps. */
export function useKept<T>(load: Load<T>): Load<T> {
  const shown = useRef<T>(undefined);
  shown.current = load.value ?? (load.error ? undefined : shown.current);
  return { ...load, value: shown.current };
}

/** Reads again when the user comes back to this tab, for what they may have changed in another. */
export function useFreshOnReturn<T>(load: Load<T>): Load<T> {
  useEffect(() => {
    addEventListener("focus", load.reload);
    return () => removeEventListener("focus", load.reload);
  }, [load.reload]);
  return load;
}
