import { useState } from "preact/hooks";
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
