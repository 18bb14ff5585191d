package oneply.app.http;

import static java.util.Objects.requireNonNullElse;

import io.javalin.http.Context;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import oneply.app.server.access.Accounts;
import oneply.app.server.access.Identity;
import oneply.app.server.access.RefusedException;

/** What every request passes first: it must be meant for this server and come from this server's own pages. */
final class Gate {
    static final String COOKIE = "oneply_session";

    private static final Pattern LOOPBACK = Pattern.compile("localhost|127(\\.\\d{1,3}){3}|\\[(::|0(:0){6}:)1]");
    private static final Map<String, String> HEADERS = Map.of(
            "Content-Security-Policy",
            "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self'; connect-src 'self'; style-src 'self';"
                    + " img-src 'self' data:; font-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
            "X-Content-Type-Options",
            "nosniff",
            "Referrer-Policy",
            "same-origin",
            "Cross-Origin-Opener-Policy",
            "same-origin",
            "Cross-Origin-Resource-Policy",
            "same-origin",
            "Cache-Control",
            "no-store");

    private final ServerSettings settings;
    private final Accounts accounts;

    Gate(ServerSettings settings, Accounts accounts) {
        this.settings = settings;
        this.accounts = accounts;
    }

    void check(Context request) {
        HEADERS.forEach(request::header);
        String host = requireNonNullElse(request.header("Host"), "").toLowerCase(Locale.ROOT);
        requireOwnHost(host.replaceFirst(":\\d*$", ""));
        if (!settings.open()
                && Stream.of("X-Forwarded-For", "X-Real-IP", "Forwarded")
                        .anyMatch(name -> request.header(name) != null)) {
            throw forbidden(
                    "This server has no sign-in, so it does not answer through a proxy. Start it with --public.");
        }
        String origin = request.header("Origin");
        boolean reads = request.req().getMethod().equals("GET")
                || request.req().getMethod().equals("HEAD");
        String site = requireNonNullElse(request.header("Sec-Fetch-Site"), "none");
        if ((origin != null && !sameOrigin(origin.toLowerCase(Locale.ROOT), host))
                || (!reads && site.endsWith("-site"))) {
            throw forbidden(
                    "The request comes from another site's page. Behind a proxy, pass on the Host header with its port.");
        }
    }

    Identity identify(Context request) {
        return settings.open() ? accounts.identify(request.cookie(COOKIE)) : Identity.LOCAL;
    }

    /** The sender's address. A proxy appends the one that it saw; the sender chose whatever stands before that. */
    String sender(Context request) {
        String peer = request.req().getRemoteAddr();
        List<String> forwarded = Collections.list(request.req().getHeaders("X-Forwarded-For"));
        if (forwarded.isEmpty() || !isProxy(peer)) {
            return peer;
        }
        String chain = forwarded.get(forwarded.size() - 1);
        return chain.substring(chain.lastIndexOf(',') + 1).strip();
    }

    /** A false claim only makes the sender's own cookie stricter, so anybody's word will do. */
    static boolean behindTls(Context request) {
        return Stream.of("X-Forwarded-Proto", "Origin")
                .map(name -> requireNonNullElse(request.header(name), ""))
                .anyMatch(value -> value.toLowerCase(Locale.ROOT).startsWith("https"));
    }

    /** A page from elsewhere can point its own name at this machine, and would then pass for one of ours. */
    private void requireOwnHost(String name) {
        boolean named =
                settings.hostnames().isEmpty() || settings.hostnames().stream().anyMatch(name::equalsIgnoreCase);
        if (!LOOPBACK.matcher(name).matches() && !(settings.open() && named)) {
            throw forbidden("This server does not answer to that Host. "
                    + (settings.open()
                            ? "Its operator names hosts with --hostname."
                            : "Call it as 127.0.0.1 or localhost."));
        }
    }

    private boolean isProxy(String peer) {
        try {
            InetAddress address = InetAddress.getByName(peer);
            return address.isLoopbackAddress() || settings.proxies().contains(address);
        } catch (UnknownHostException e) {
            return false;
        }
    }

    private static boolean sameOrigin(String origin, String host) {
        return origin.equals("http://" + host.replaceFirst(":80$", ""))
                || origin.equals("https://" + host.replaceFirst(":443$", ""));
    }

    private static RefusedException forbidden(String message) {
        return new RefusedException(RefusedException.Reason.FORBIDDEN, message);
    }
}
