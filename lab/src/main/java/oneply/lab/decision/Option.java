package oneply.lab.decision;

/** One answer that a choice question offers. The model reads both the key and the description. */
public record Option(String key, String description) {}
