import { useEffect, useMemo, useState } from "preact/hooks";
import { UNAUTHORISED } from "../data/http";
import { server } from "../data/server";
import { type Access, CurrentAccess, sessions } from "../data/session";
import type { Session } from "../data/shapes";
import { type DataSource, Source } from "../data/source";
import { useLoad } from "../data/useLoad";
import { screensFor } from "../screens/table";
import { Problem } from "../ui/Notice";
import { Window } from "../ui/Window";
import { Desktop } from "./Desktop";
import { SignInAgain } from "./SignIn";

const READ_ONLY: DataSource = { ...server, actions: null };

/** Asks the server once who is there, and offers only what that person may do. It never polls. */
export function Entrance() {
  const { value, error } = useLoad(sessions.read, []);
  if (value) {
    return <Admitted first={value} />;
  }
  return error ? (
    <main>
      <Window title="oneply" class="narrow">
        <Problem text={error} />
      </Window>
    </main>
  ) : null;
}

function Admitted({ first }: { first: Session }) {
  const [session, setSession] = useState(first);
  const [expired, setExpired] = useState(false);
  const screens = useMemo(() => screensFor(session.role), [session.role]);

  const leave = () => {
    setExpired(false);
    setSession((old) => ({ ...old, role: "visitor", user: null, cap_usd: null, spent_usd: null }));
  };
  const access: Access = {
    session,
    refresh: async () => {
      const now = await sessions.read();
      if (now.role === "visitor" && session.role === "member") {
        setExpired(true);
      } else {
        setSession(now);
      }
    },
    signIn: async (name, password) => {
      await sessions.open(name, password);
      const now = await sessions.read();
      if (now.role === "visitor") {
        throw new Error(
          "The password is right, but this browser did not keep the cookie. Allow cookies for this site.",
        );
      }
      setExpired(false);
      setSession(now);
    },
    signOut: async () => {
      await sessions.close();
      leave();
    },
  };

  useEffect(() => {
    const lapse = () => setExpired(session.role === "member");
    addEventListener(UNAUTHORISED, lapse);
    return () => removeEventListener(UNAUTHORISED, lapse);
  }, [session.role]);

  return (
    <CurrentAccess.Provider value={access}>
      <Source.Provider value={session.role === "visitor" ? READ_ONLY : server}>
        <Desktop screens={screens} />
        {expired && <SignInAgain onLeave={leave} />}
      </Source.Provider>
    </CurrentAccess.Provider>
  );
}
