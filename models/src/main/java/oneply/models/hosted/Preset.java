package oneply.models.hosted;

import java.net.URI;
import java.time.Duration;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What is known about a kind of server. A declaration starts from one and may override each value. */
@SuppressWarnings("ImmutableEnumChecker") // The sets come from Set.of.
public enum Preset {
    OPENROUTER("openrouter", "OpenRouter", "https://openrouter.ai/api/v1/systemone", 255, Quirk.REPORTS_COST),
    OLLAMA("ollama", "Ollama", "http://localhost:11434/v1/systemone", 26),
    // The lowest limit among the models that it serves; laya and clef take 255.
    LLAMA_CPP("llama.cpp", "llama.cpp", "http://127.0.0.1:8080/v1/systemone", 52),
    VLLM("vllm", "vLLM", "http://localhost:8000/v1/systemone", 26),
    SGLANG("sglang", "SGLang", "http://127.0.0.1:30000/v1/systemone", 255, Quirk.CASELESS_OPTIONS),
    LAYA_SERVE("laya-serve", "laya-serve", "http://127.0.0.1:8000/v1/systemone", 100, Quirk.LAYA_BUDGETS),
    VEGAML_SERVE("vegaml-serve", "vegaml-serve", "http://127.0.0.1:8000/v1/decide", 255);

    private final String id;
    private final String title;
    private final URI url;
    private final int optionLimit;
    private final Set<Quirk> quirks;

    Preset(String id, String title, String url, int optionLimit, Quirk... quirks) {
        this.id = id;
        this.title = title;
        this.url = URI.create(url);
        this.optionLimit = optionLimit;
        this.quirks = Set.of(quirks);
    }

    /** The name in flags and in the models file. */
    public String id() {
        return id;
    }

    public String title() {
        return title;
    }

    public URI url() {
        return url;
    }

    public int optionLimit() {
        return optionLimit;
    }

    public Set<Quirk> quirks() {
        return quirks;
    }

    public Format format() {
        return this == VEGAML_SERVE ? Format.VEGA : Format.SYSTEM_ONE;
    }

    /** Whether users run it themselves, so that on their own machine it sends no bill. */
    public boolean selfHosted() {
        return this != OPENROUTER;
    }

    public @Nullable String keyVariable() {
        return this == OPENROUTER ? "OPENROUTER_API_KEY" : null;
    }

    /** laya-serve picks a checkpoint for each request unless one is named. */
    public @Nullable String modelId() {
        return this == LAYA_SERVE ? "multilingual" : null;
    }

    public boolean needsModelId() {
        return this != LLAMA_CPP && this != VEGAML_SERVE;
    }

    /** A self-hosted server may load its model on the first call, and may answer one call at a time. */
    public Duration timeout() {
        return selfHosted() ? Duration.ofMinutes(5) : Endpoint.DEFAULT_TIMEOUT;
    }
}
