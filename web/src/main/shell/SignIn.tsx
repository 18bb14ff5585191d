import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useAccess } from "../data/session";
import { useAction } from "../data/useAction";
import { ActionButton, ActionForm } from "../ui/Action";
import { Field } from "../ui/Field";
import { Cautions } from "../ui/Notice";
import { Window } from "../ui/Window";
import "./account.css";

/** @param children more buttons */
export function SignInForm({ onDone, children }: { onDone?: () => void; children?: ComponentChildren }) {
  const { signIn } = useAccess();
  const action = useAction();
  const submit = async (form: HTMLFormElement) => {
    const given = new FormData(form);
    await signIn(String(given.get("name")).trim(), String(given.get("password")));
    onDone?.();
  };
  return (
    <ActionForm action={action} onSubmit={submit}>
      <Field label="Name">
        {(id) => (
          <input
            id={id}
            name="name"
            type="text"
            autocomplete="username"
            autocapitalize="none"
            spellcheck={false}
            required
          />
        )}
      </Field>
      <Field label="Password">
        {(id) => <input id={id} name="password" type="password" autocomplete="current-password" required />}
      </Field>
      <div class="row">
        <ActionButton action={action} working="Signing in…" primary>
          Sign in
        </ActionButton>
        {children}
      </div>
    </ActionForm>
  );
}

/** Asks over the screen, which so keeps whatever was typed into it. */
export function SignInAgain({ onLeave }: { onLeave: () => void }) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} onClose={onLeave}>
      <Window title="Sign in" class="account">
        <Cautions texts={["Your sign-in has ended. Sign in again to go on where you were."]} />
        <SignInForm>
          <button type="button" onClick={onLeave}>
            Go on as a visitor
          </button>
        </SignInForm>
      </Window>
    </dialog>
  );
}
