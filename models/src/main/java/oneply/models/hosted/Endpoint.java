package oneply.models.hosted;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URI;
import java.time.Duration;
import java.util.Arrays;
import java.util.Map;
import java.util.Set;
import oneply.lab.hash.Sha256;
import org.jspecify.annotations.Nullable;

/**
 * Where a hosted model is and how to talk to it. The address may be private, so this is never stored with a run.
 *
 * @param keyVariable the environment variable that holds the key; null for a server that needs none
 * @param headerVariables optional headers, each with the variable that holds its value
 * @param extra further top-level fields for every request
 * @param timeout for one whole attempt, from connecting to the last byte
 */
public record Endpoint(
        URI url,
        Format format,
        @Nullable String modelId,
        @Nullable String keyVariable,
        Map<String, String> headerVariables,
        Map<String, Object> extra,
        Set<Quirk> quirks,
        Duration timeout) {

    public static final Duration DEFAULT_TIMEOUT = Duration.ofSeconds(30);

    /** A hash of where the calls go and of what each asks for. Another key or timeout makes no other model. */
    public String identity() {
        return Sha256.of(Json.sorted(Arrays.asList(url, format, modelId, extra)).getBytes(UTF_8));
    }

    boolean has(Quirk quirk) {
        return quirks.contains(quirk);
    }

    @Override
    public String toString() {
        return format.title() + " at " + Addresses.shown(url);
    }
}
