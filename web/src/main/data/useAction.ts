import { useRef, useState } from "preact/hooks";
import { causeOf } from "./useLoad";

export interface Action {
  busy: boolean;
  /** The last failure. It stays until the next success. */
  error: string | null;
  run: (work: () => Promise<unknown>) => Promise<void>;
}

export function useAction(): Action {
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<string | null>(null);
  const run = async (work: () => Promise<unknown>) => {
    setBusy(true);
    try {
      await work();
      setError(null);
    } catch (fault) {
      setError(causeOf(fault));
    } finally {
      setBusy(false);
    }
  };
  return { busy, error, run };
}

export interface Start extends Action {
  /** Names the control that is at work. */
  working: string | null;
  run: (work: () => Promise<unknown>, control?: string) => Promise<void>;
}

/** An action that may spend money: while it is at work, a second press does nothing. */
export function useStart(): Start {
  const action = useAction();
  const working = useRef<string | null>(null);
  const run = async (work: () => Promise<unknown>, control = "") => {
    if (working.current === null) {
      working.current = control;
      await action.run(work);
      working.current = null;
    }
  };
  return { ...action, working: action.busy ? working.current : null, run };
}
