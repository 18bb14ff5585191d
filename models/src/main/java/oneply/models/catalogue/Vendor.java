package oneply.models.catalogue;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import oneply.lab.decision.Price;
import oneply.models.hosted.Format;
import org.jspecify.annotations.Nullable;

/**
 * A hosted model that needs only its key. The variables mean what they mean to the vendor's own client.
 *
 * @param route what follows the base URL
 * @param modelVariable the variable that names another model id, if the vendor has one
 */
record Vendor(
        String name,
        String maker,
        Format format,
        String keyVariable,
        String baseVariable,
        String base,
        String route,
        String modelId,
        @Nullable String modelVariable,
        int windowTokens,
        Price price,
        Map<String, String> headerVariables,
        Map<String, Object> extra) {

    static final List<Vendor> ALL = List.of(
            new Vendor(
                    "jev",
                    "TypeSafe",
                    Format.SYSTEM_ONE,
                    "TYPESAFE_API_KEY",
                    "TYPESAFE_BASE_URL",
                    "https://api.typesafe.ai",
                    "/v1/systemone",
                    "jev-latest",
                    "TYPESAFE_DEFAULT_MODEL",
                    32_000,
                    new Price(0.042, 0),
                    Map.of(),
                    Map.of()),
            new Vendor(
                    "openai",
                    "OpenAI",
                    Format.DECISIONS,
                    "OPENAI_API_KEY",
                    "OPENAI_BASE_URL",
                    "https://api.openai.com/v1",
                    "/decisions",
                    "gpt-6-luna",
                    null,
                    // It reads more, but beyond this the price doubles.
                    272_000,
                    new Price(0.10, 0),
                    Map.of("OpenAI-Organization", "OPENAI_ORG_ID", "OpenAI-Project", "OPENAI_PROJECT_ID"),
                    // Turns caching off. A cache write costs more than the list price, and no position is sent twice.
                    Map.of("prompt_cache_options", new TreeMap<>(Map.of("mode", "explicit", "ttl", "30m")))));
}
