package oneply.lab.play;

import oneply.lab.player.Judgment;
import oneply.lab.player.Pick;
import oneply.lab.player.SearchNote;
import oneply.lab.run.Event;
import oneply.rules.Color;
import org.jspecify.annotations.Nullable;

/**
 * One move of a game.
 *
 * @param ply counts from 1 within the game
 * @param fen the position after it
 * @param legal how many legal moves there were
 */
public record Moved(
        long unit,
        int ply,
        Color color,
        String player,
        String uci,
        String san,
        String fen,
        Pick.Source source,
        boolean forced,
        int legal,
        double latencyMs,
        @Nullable Judgment judgment,
        @Nullable SearchNote search)
        implements Event {}
