import { useLayoutEffect } from "preact/hooks";
import { useAccess } from "../../data/session";
import { useAction } from "../../data/useAction";
import { type Address, go, href, replace } from "../../shell/address";
import { SignInForm } from "../../shell/SignIn";
import { ActionButton, Failure } from "../../ui/Action";
import { Facts } from "../../ui/Facts";
import { dollars } from "../../ui/format";
import { Window } from "../../ui/Window";

export default function Account({ query }: Address) {
  const { session } = useAccess();
  const next = query.get("next");
  return session.role === "visitor" ? <SignIn next={next?.startsWith("#/") ? next : href([])} /> : <Member />;
}

function SignIn({ next }: { next: string }) {
  return (
    <Window title="Sign in" class="account">
      <p>Members can call models and start runs. Anybody can read the results and play Stockfish.</p>
      <SignInForm onDone={() => replace(next)} />
      <small>Accounts are made by whoever runs this server.</small>
    </Window>
  );
}

function Member() {
  const { session, refresh, signOut } = useAccess();
  const action = useAction();
  useLayoutEffect(() => void action.run(refresh), []);
  return (
    <Window title="Account" class="account">
      <Facts
        facts={[
          ["Signed in as", <b>{session.user}</b>],
          ["Spent", dollars(session.spent_usd)],
          ["Spending cap", session.cap_usd === null ? "none" : dollars(session.cap_usd)],
        ]}
      />
      <Failure of={action} />
      <div class="row">
        <ActionButton action={action} work={() => signOut().then(() => go(href([])))} working="Signing out…">
          Sign out
        </ActionButton>
      </div>
    </Window>
  );
}
