import { useEffect } from "preact/hooks";
import { useAccess } from "../../data/session";
import { useAction } from "../../data/useAction";
import { type Address, go, href, replace } from "../../shell/address";
import { Facts } from "../../ui/Facts";
import { Field } from "../../ui/Field";
import { capital, dollars } from "../../ui/format";
import { Cautions, Problem } from "../../ui/Notice";
import { Window } from "../../ui/Window";
import "./account.css";

export default function Account({ query }: Address) {
  const { session } = useAccess();
  const next = query.get("next");
  return session.role === "visitor" ? <SignIn next={next?.startsWith("#/") ? next : href([])} /> : <Member />;
}

function SignIn({ next }: { next: string }) {
  const { expired, signIn } = useAccess();
  const action = useAction();
  const submit = (event: SubmitEvent & { currentTarget: HTMLFormElement }) => {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    action.run(async () => {
      await signIn(String(form.get("name")).trim(), String(form.get("password")));
      replace(next);
    });
  };
  return (
    <Window title="Sign in" class="account">
      <Cautions texts={[expired && "Your sign-in has ended. Sign in again to go on."]} />
      <p>Members can call models and start runs. Anybody can read the results and play Stockfish.</p>
      <form method="post" onSubmit={submit}>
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
        <Problem text={action.error && capital(action.error)} />
        <div class="row">
          <button type="submit" class="primary" disabled={action.busy}>
            Sign in
          </button>
        </div>
      </form>
      <small>Accounts are made by whoever runs this server.</small>
    </Window>
  );
}

function Member() {
  const { session, refresh, signOut } = useAccess();
  const action = useAction();
  useEffect(() => void action.run(refresh), []);
  return (
    <Window title="Account" class="account">
      <Facts
        facts={[
          ["Signed in as", <b>{session.user}</b>],
          ["Spent", dollars(session.spent_usd)],
          ["Spending cap", session.cap_usd === null ? "none" : dollars(session.cap_usd)],
        ]}
      />
      <Problem text={action.error} />
      <div class="row">
        <button
          type="button"
          disabled={action.busy}
          onClick={() => action.run(() => signOut().then(() => go(href([]))))}
        >
          Sign out
        </button>
      </div>
    </Window>
  );
}
