package oneply.models.hosted;

import java.net.URI;
import java.net.URISyntaxException;
import java.util.Locale;
import java.util.regex.Pattern;
import oneply.lab.fault.BadInputException;

/** Reads and compares server addresses. No error repeats the address, since it may hold a password. */
public final class Addresses {
    private static final Pattern LOOPBACK = Pattern.compile("(?i)localhost|127(\\.\\d{1,3}){3}|\\[::1]");

    private Addresses() {}

    /** Reads an http or https address; {@code what} names its origin in the error. */
    public static URI parse(String text, String what) {
        URI url;
        try {
            url = new URI(text.strip());
        } catch (URISyntaxException e) {
            throw notAnAddress(what);
        }
        if (url.getRawAuthority() != null && url.getRawAuthority().contains("@")) {
            throw new BadInputException(
                    what + " holds a user name or password. Remove it: a key belongs in an environment variable.");
        }
        boolean web = "http".equalsIgnoreCase(url.getScheme()) || "https".equalsIgnoreCase(url.getScheme());
        if (!web || url.getHost() == null || url.getPort() > 65_535 || url.getPort() == 0) {
            throw notAnAddress(what);
        }
        return url;
    }

    /** Adds {@code path} to the path of {@code base}, before any query. */
    public static URI append(URI base, String path) {
        String query = base.getRawQuery() == null ? "" : "?" + base.getRawQuery();
        return URI.create(shown(base).replaceAll("/+$", "") + path + query);
    }

    /** The address without its query, for its owner's eyes. */
    public static String shown(URI url) {
        return url.getScheme() + "://" + url.getRawAuthority() + url.getRawPath();
    }

    public static boolean sameOrigin(URI one, URI other) {
        return origin(one).equals(origin(other));
    }

    public static boolean loopback(URI url) {
        return LOOPBACK.matcher(url.getHost()).matches();
    }

    private static String origin(URI url) {
        return (url.getScheme() + "://" + url.getHost() + ":" + port(url)).toLowerCase(Locale.ROOT);
    }

    static int port(URI url) {
        return url.getPort() >= 0 ? url.getPort() : "https".equalsIgnoreCase(url.getScheme()) ? 443 : 80;
    }

    private static BadInputException notAnAddress(String what) {
        return new BadInputException(what + " is not an http or https address, such as http://127.0.0.1:8000.");
    }
}
