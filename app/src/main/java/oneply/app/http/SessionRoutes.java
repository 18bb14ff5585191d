package oneply.app.http;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import oneply.app.product.Product;
import oneply.app.server.access.Accounts;
import oneply.app.server.access.Identity;
import oneply.app.server.background.BackgroundRuns;
import oneply.app.server.background.SetCards;
import oneply.lab.fault.NotReadyException;
import oneply.store.accounts.Member;
import org.jspecify.annotations.Nullable;

/** What the server is, who is asking, and signing in and out. */
record SessionRoutes(Accounts accounts, Gate gate, boolean open) {
    private record Stated(int requestBytes, long uploadBytes, int activeRuns, int streams) {}

    private record Session(
            String mode,
            Identity.Role role,
            @Nullable String user,
            @Nullable Double capUsd,
            @Nullable Double spentUsd,
            Stated limits) {}

    List<Route> all() {
        return List.of(
                Route.get("/health", call -> call.reply(Map.of("status", "ok", "version", Product.version())))
                        .openToVisitors(),
                Route.get("/openapi.json", SessionRoutes::describe).openToVisitors(),
                Route.get("/session", call -> call.reply(session(call.who()))).openToVisitors(),
                Route.post("/session", this::signIn).openToVisitors(),
                Route.delete("/session", this::signOut).openToVisitors());
    }

    private static void describe(Call call) {
        call.http()
                .contentType(Call.JSON)
                .result(requireNonNull(SessionRoutes.class.getResourceAsStream("openapi.json")));
    }

    private void signIn(Call call) throws IOException {
        Fields body = call.body();
        String name = body.required("name");
        String password = body.required("password");
        body.requireNoOthers();
        if (!open) {
            throw new NotReadyException("this server is not public, so nobody needs to sign in");
        }
        String token = accounts.signIn(name, password, gate.sender(call.http()));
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
                open ? "public" : "local",
                who.role(),
                who.name(),
                member.map(Member::capUsd).orElse(null),
                member.map(Member::spentUsd).orElse(null),
                new Stated(
                        Call.MOST_BODY_BYTES,
                        SetCards.MOST_UPLOAD_BYTES,
                        BackgroundRuns.MOST_ACTIVE,
                        EventStreams.MOST_OPEN));
    }
}
