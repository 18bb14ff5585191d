package oneply.app.kinds.game;

import org.jspecify.annotations.Nullable;

/** The flags of {@code play}. Without a {@code fen} the game begins at the usual start. */
public record GameRequest(
        String white, String black, @Nullable String fen, GameTerms terms) {}
