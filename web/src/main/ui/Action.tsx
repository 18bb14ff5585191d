import type { ComponentChildren } from "preact";
import type { Action } from "../data/useAction";
import { Problem } from "./Notice";
import { useReveal } from "./useReveal";

const SUBMIT = "submit";

interface ButtonProps {
  action: Action;
  /** Without it, the button submits its `ActionForm`. */
  work?: () => Promise<unknown>;
  /** What it says while it works, such as "Starting…". */
  working?: string;
  primary?: boolean;
  disabled?: boolean;
  /** For a screen reader, where the text would not do. */
  label?: string;
  children: string;
}

/** Shows that it is working, and fires once for a double click, however fast the work is done. */
export function ActionButton({ action, work, working, primary, disabled, label, children }: ButtonProps) {
  const name = work ? children : SUBMIT;
  const busy = action.working === name;
  const press = (event: MouseEvent) => {
    if (event.detail > 1) {
      event.preventDefault();
    } else if (work) {
      action.run(work, name);
    }
  };
  return (
    <button
      type={work ? "button" : "submit"}
      class={primary ? "primary" : undefined}
      disabled={disabled || action.busy}
      aria-busy={busy}
      aria-label={label}
      onClick={press}
    >
      {busy ? (working ?? `${children}…`) : children}
    </button>
  );
}

interface FormProps {
  action: Action;
  onSubmit: (form: HTMLFormElement) => Promise<unknown>;
  children: ComponentChildren;
}

/** A form that is sent once at a time, with its failure at its foot. */
export function ActionForm({ action, onSubmit, children }: FormProps) {
  const submit = (event: SubmitEvent & { currentTarget: HTMLFormElement }) => {
    event.preventDefault();
    const form = event.currentTarget;
    action.run(() => onSubmit(form), SUBMIT);
  };
  return (
    <form method="post" onSubmit={submit}>
      {children}
      <Failure of={action} />
    </form>
  );
}

/** Why an action failed, brought into view each time. */
export function Failure({ of: { error, failures } }: { of: Action }) {
  return error ? (
    <Revealed on={failures}>
      <Problem text={error} />
    </Revealed>
  ) : null;
}

/** The result of an action. It scrolls into view when it appears, and whenever `on` changes. */
export function Revealed({ on = true, children }: { on?: unknown; children: ComponentChildren }) {
  return (
    <div class="revealed" ref={useReveal<HTMLDivElement>(on)}>
      {children}
    </div>
  );
}
