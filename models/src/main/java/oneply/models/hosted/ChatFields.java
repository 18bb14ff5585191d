package oneply.models.hosted;

import java.net.URI;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The request fields that make each kind of chat server give one token, raw logprobs and no thinking. */
public final class ChatFields {
    /**
     * A to Z. A server does not say whether AB is one token, and where it is two, its probability would be read as that
     * of A.
     */
    public static final int MOST_OPTIONS = 26;

    public static final String TOP_LOGPROBS = "top_logprobs";

    /** The most that most servers list. */
    private static final int USUAL_LIST = 20;

    private ChatFields() {}

    public static Map<String, Object> of(@Nullable Preset preset, URI url, String modelId) {
        Map<String, Object> fields = new LinkedHashMap<>();
        if ("api.openai.com".equalsIgnoreCase(url.getHost())) {
            // Its reasoning models list fewer tokens, and reject a temperature, max_tokens and a limit of one token.
            boolean reasons = !modelId.matches("(ft:)?gpt-[34].*");
            fields.put(TOP_LOGPROBS, reasons ? 5 : USUAL_LIST);
            fields.put("max_completion_tokens", reasons ? 16 : 1);
            if (reasons) {
                fields.put("reasoning_effort", "none");
            }
            return fields;
        }
        fields.put(TOP_LOGPROBS, preset == Preset.LLAMA_CPP ? 100 : USUAL_LIST);
        fields.put("max_tokens", 1);
        // Some servers scale their logprobs by the temperature, and have defaults of their own.
        fields.put("temperature", 1);
        fields.put("top_p", 1);
        if (preset == Preset.OLLAMA) {
            fields.put("reasoning_effort", "none");
        } else if (preset == Preset.OPENROUTER) {
            // With this, a switch for thinking would rule out every model that has none.
            fields.put("provider", Map.of("require_parameters", true));
        } else {
            fields.put("chat_template_kwargs", Map.of("enable_thinking", false));
        }
        return fields;
    }
}
