package oneply.inference.decoder;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** The decoders that differ only in details of a block. */
public enum Family {
    LLAMA("llama"),
    /** Llama with biases on queries, keys and values. */
    QWEN2("qwen2"),
    /** Llama with normed queries and keys. */
    QWEN3("qwen3"),
    /** Qwen3 with gated attention, of which most blocks have a {@link DeltaNet} instead. */
    QWEN3_5("qwen3_5", "qwen3_5_text");

    @SuppressWarnings("ImmutableEnumChecker") // List.of cannot change.
    private final List<String> modelTypes;

    Family(String... modelTypes) {
        this.modelTypes = List.of(modelTypes);
    }

    /** By a config's {@code model_type}. */
    public static Optional<Family> of(String modelType) {
        return Arrays.stream(values())
                .filter(family -> family.modelTypes.contains(modelType))
                .findFirst();
    }
}
