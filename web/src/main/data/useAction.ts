import { useRef, useState } from "preact/hooks";
import { causeOf } from "./useLoad";

export interface Action {
  busy: boolean;
  /** Names the control that is at work. */
  working: string | null;
  /** The last failure. It stays until the next success. */
  error: string | null;
  /** How often it has failed, so that the same error twice is news twice. */
  failures: number;
  /** Does nothing while earlier work goes on. */
  run: (work: () => Promise<unknown>, control?: string) => Promise<void>;
}

/** Work that one or more controls set off, one piece at a time. */
export function useAction(): Action {
  // A second press can come before the render that disables its control.
  const locked = useRef(false);
  const [working, setWorking] = useState<string | null>(null);
  const [failure, setFailure] = useState<Pick<Action, "error" | "failures">>({ error: null, failures: 0 });
  const run = async (work: () => Promise<unknown>, control = "") => {
    if (locked.current) {
      return;
    }
    locked.current = true;
    setWorking(control);
    try {
      await work();
      setFailure({ error: null, failures: 0 });
    } catch (fault) {
      setFailure(({ failures }) => ({ error: causeOf(fault), failures: failures + 1 }));
    } finally {
      locked.current = false;
      setWorking(null);
    }
  };
  return { busy: working !== null, working, ...failure, run };
}
