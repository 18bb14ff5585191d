package oneply.app.http;

import static oneply.app.http.openapi.Operation.named;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import oneply.app.product.Product;
import oneply.app.server.access.Accounts;
import oneply.app.server.access.Identity;
import oneply.app.server.background.BackgroundRuns;
import oneply.app.server.background.SetCards;
import oneply.lab.fault.NotReadyException;
import oneply.lab.setting.Setting;
import oneply.store.accounts.Member;

/** What the server is, who is asking, and signing in and out. */
record SessionRoutes(Accounts accounts, Gate gate, boolean open) {
    private record Health(Status status, String version) {
        enum Status {
            OK
        }
    }

    private record SignIn(
            @Setting(label = "Name", help = "Made with `oneply users add`.", required = true)
            String name,

            @Setting(label = "Password", required = true) String password) {}

    List<Route> all() {
        return List.of(
                Route.get(
                                "/health",
                                call -> call.reply(new Health(Health.Status.OK, Product.version())),
                                named("health", "Whether the server is up").gives(Health.class))
                        .openToVisitors(),
                Route.get(
                                "/session",
                                call -> call.reply(session(call.who())),
                                named("session", "Who is asking").gives(Session.class))
                        .openToVisitors(),
                Route.post(
                                "/session",
                                this::signIn,
                                named(
                                                "signIn",
                                                "Sign in. Sets the cookie. 401 for a wrong name or password; 429, with Retry-After, after too many attempts.")
                                        .takes(SignIn.class)
                                        .gives(Session.class))
                        .openToVisitors(),
                Route.delete("/session", this::signOut, named("signOut", "Sign out"))
                        .openToVisitors());
    }

    private void signIn(Call call) throws IOException {
        SignIn given = call.body(SignIn.class);
        if (!open) {
            throw new NotReadyException("this server is not public, so nobody needs to sign in");
        }
        String token = accounts.signIn(given.name(), given.password(), gate.sender(call.http()));
        forget(call);
        setCookie(call, token, Accounts.SIGN_IN_LASTS);
        call.reply(session(accounts.identify(token)));
    }

    private void signOut(Call call) {
        forget(call);
        setCookie(call, "", Duration.ZERO);
        call.done();
    }

    private void forget(Call call) {
        String token = call.http().cookie(Gate.COOKIE);
        if (open && token != null) {
            accounts.signOut(token);
        }
    }

    private static void setCookie(Call call, String token, Duration lasting) {
        call.http()
                .header(
                        "Set-Cookie",
                        Gate.COOKIE + "=" + token + "; Path=/; Max-Age=" + lasting.toSeconds()
                                + "; HttpOnly; SameSite=Strict" + (Gate.behindTls(call.http()) ? "; Secure" : ""));
    }

    private Session session(Identity who) {
        Optional<Member> member = Optional.ofNullable(who.name()).map(accounts::member);
        return new Session(
                open ? Session.Mode.PUBLIC : Session.Mode.LOCAL,
                who.role(),
                who.name(),
                member.map(Member::capUsd).orElse(null),
                member.map(Member::spentUsd).orElse(null),
                new Session.Limits(
                        Call.MOST_BODY_BYTES,
                        SetCards.MOST_UPLOAD_BYTES,
                        BackgroundRuns.MOST_ACTIVE,
                        EventStreams.MOST_OPEN));
    }
}
