package oneply.models.hosted;

/** A wire format. The path of a URL does not reveal it, so every model declares its own. */
public enum Format {
    SYSTEM_ONE("systemone", "System One", "/v1/systemone"),
    DECISIONS("decisions", "OpenAI Decisions", "/v1/decisions"),
    VEGA("vega", "Vega", "/v1/decide"),
    CHAT("chat", "chat completions", "/v1/chat/completions");

    private final String id;
    private final String title;
    private final String path;

    Format(String id, String title, String path) {
        this.id = id;
        this.title = title;
        this.path = path;
    }

    /** The name in flags and in the models file. */
    public String id() {
        return id;
    }

    public String title() {
        return title;
    }

    /** The route that an address without a path stands for. */
    public String path() {
        return path;
    }

    Codec codec() {
        return switch (this) {
            case SYSTEM_ONE -> new SystemOneCodec();
            case DECISIONS -> new DecisionsCodec();
            case VEGA -> new VegaCodec();
            case CHAT -> new ChatCodec();
        };
    }
}
