package oneply.app.server.access;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds what only the operator should see in free text: keys, paths on this machine and addresses. */
final class PrivateText {
    private static final Pattern SECRET_NAME = Pattern.compile("(?i).*(KEY|TOKEN|SECRET|PASSWORD).*");
    private static final int SHORTEST_SECRET = 8;
    private static final Pattern ADDRESS =
            Pattern.compile("(?i)\\b[a-z][a-z0-9+.-]{1,20}://[^\\s\"'<>)]+|\\b\\d{1,3}(\\.\\d{1,3}){3}:\\d+");
    // The credits of models, sets and licences point here. One with a password or a query is not a mere credit.
    private static final Pattern CREDIT = Pattern.compile(
            "(?i)https://([a-z0-9-]+\\.)?(huggingface\\.co|lichess\\.org|github\\.com|creativecommons\\.org|stockfishchess\\.org)(/[^?@#]*)?[.,;]?");
    // A path goes on past a space while the next word has a separator in it. A closing tag is none.
    private static final Pattern PATH = Pattern.compile(
            "(?!(?<=<)/\\w+>)(?<![\\w/\\\\.)\\]%])(~?/|\\.\\.?[/\\\\]|[A-Za-z]:\\\\|[A-Za-z]:/(?!/)|\\\\\\\\)[^\\s\"'/][^\\s\"']*+( [^\\s\"'/\\\\]*+[/\\\\][^\\s\"']*+){0,20}");

    private final List<String> secrets = new ArrayList<>();
    private final List<String> places = new ArrayList<>();

    /** {@code locations} are the folders and addresses that this laboratory is known to use. */
    PrivateText(Map<String, String> environment, List<String> locations) {
        environment.forEach((name, value) -> {
            if (SECRET_NAME.matcher(name).matches() && value.strip().length() >= SHORTEST_SECRET) {
                secrets.add(value.strip());
            }
        });
        locations.stream()
                .map(PrivateText::telltale)
                .filter(place -> place.length() >= SHORTEST_SECRET)
                .forEach(places::add);
    }

    String remove(String text) {
        String shown = text;
        for (String secret : secrets) {
            shown = shown.replace(secret, "[key]");
        }
        if (shown.indexOf(':') >= 0 && (shown.contains("://") || shown.indexOf('.') >= 0)) {
            shown = ADDRESS.matcher(shown)
                    .replaceAll(found -> CREDIT.matcher(found.group()).matches() ? "$0" : "[address]");
        }
        for (String place : places) {
            shown = shown.replace(place, place.matches("(?s).*[/\\\\].*") ? "/private" : "[address]");
        }
        return shown.indexOf('/') >= 0 || shown.indexOf('\\') >= 0
                ? PATH.matcher(shown).replaceAll("[path]")
                : shown;
    }

    /** The host of an address, or else the whole of a folder. */
    private static String telltale(String location) {
        Matcher address =
                Pattern.compile("(?i)https?://(?:[^/@]*@)?([^/?#\\s]+).*").matcher(location);
        if (!address.matches()) {
            return location;
        }
        String host = address.group(1);
        return CREDIT.matcher("https://" + host).matches()
                ? ""
                : host.contains(".") ? host.replaceFirst(":\\d+$", "") : host;
    }
}
