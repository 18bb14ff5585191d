package oneply.app.engines;

import org.jspecify.annotations.Nullable;

/**
 * An engine as a list or a web page shows it. It holds no local path. What we cannot know of an added engine is null.
 *
 * @param reference whether the name {@code stockfish} now means this one
 * @param source the package that it comes from
 * @param sourceCode the address of its source code
 * @param downloadBytes what an install downloads; null if it needs none
 * @param consentTime when the user agreed to that download
 */
public record EngineCard(
        String name,
        String title,
        Kind kind,
        State state,
        boolean reference,
        @Nullable String source,
        @Nullable String sourceCode,
        @Nullable String licence,
        @Nullable Long downloadBytes,
        @Nullable Long diskBytes,
        @Nullable String consentTime) {

    /** How an engine gets here. */
    public enum Kind {
        BUNDLED,
        INSTALLABLE,
        ADDED
    }

    /** Judged by the files' sizes. Their hashes are checked whenever the engine is opened. */
    public enum State {
        READY,
        ABSENT,
        DAMAGED
    }
}
