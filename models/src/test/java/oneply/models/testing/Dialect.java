package oneply.models.testing;

import oneply.models.hosted.Format;

/** The servers that {@link FakeServer} can play. The figures are the servers' own, kept apart from our presets. */
public enum Dialect {
    TYPESAFE("", "/v1/systemone", 1, 255, 2, "jev-1.13.0"),
    OPENAI("", "/v1/decisions", 2, 255, 2, "gpt-6-luna"),
    OPENROUTER("openrouter", "/api/v1/systemone", 1, 255, 2, "typesafe/jev-1.13-20260917"),
    OLLAMA("ollama", "/v1/systemone", 2, 26, 9, "some-model"),
    LLAMA_CPP("llama.cpp", "/v1/systemone", 1, 52, 9, "/home/owner/weights/openjev.gguf"),
    VLLM("vllm", "/v1/systemone", 1, 26, 9, "some-model"),
    SGLANG("sglang", "/v1/systemone", 1, 255, 9, "some-model"),
    LAYA_SERVE("laya-serve", "/v1/systemone", 1, 100, 4, "multilingual"),
    VEGAML_SERVE("vegaml-serve", "/v1/decide", 1, Integer.MAX_VALUE, 9, "0.20.0"),
    CHAT("llama.cpp", "/v1/chat/completions", 1, Integer.MAX_VALUE, 9, "some-model");

    final String preset;
    final String route;
    final int fewestOptions;
    final int mostOptions;
    final int decimals;
    final String version;

    Dialect(String preset, String route, int fewestOptions, int mostOptions, int decimals, String version) {
        this.preset = preset;
        this.route = route;
        this.fewestOptions = fewestOptions;
        this.mostOptions = mostOptions;
        this.decimals = decimals;
        this.version = version;
    }

    /** Empty for a vendor. */
    public String preset() {
        return preset;
    }

    public Format format() {
        return switch (this) {
            case OPENAI -> Format.DECISIONS;
            case VEGAML_SERVE -> Format.VEGA;
            case CHAT -> Format.CHAT;
            default -> Format.SYSTEM_ONE;
        };
    }
}
