package oneply.lab.grade;

import oneply.lab.engine.Eval;
import org.jspecify.annotations.Nullable;

/** Lichess's marks for a bad move (lila, Advice.scala). */
public enum MoveMark {
    INACCURACY("?!"),
    MISTAKE("?"),
    BLUNDER("??");

    private final String glyph;

    MoveMark(String glyph) {
        this.glyph = glyph;
    }

    /** Null for a move that earns none, such as a slower mate. */
    static @Nullable MoveMark of(Eval best, Eval played) {
        Integer before = best.cp();
        Integer after = played.cp();
        if (before != null && after != null) {
            // Unlike a loss, a mark takes the scores without the clamp.
            double drop = Eval.winPercent(before) - Eval.winPercent(after);
            return drop >= 15 ? BLUNDER : drop >= 10 ? MISTAKE : drop >= 5 ? INACCURACY : null;
        }
        if (best.winsByMate() && !played.winsByMate()) {
            return after == null ? BLUNDER : softenedBy(after);
        }
        return before != null && !played.winsByMate() ? softenedBy(-before) : null;
    }

    public String glyph() {
        return glyph;
    }

    /** Missing a mate, or allowing one, matters less the more the game is decided anyway. */
    private static MoveMark softenedBy(int cp) {
        return cp >= 1000 ? INACCURACY : cp > 700 ? MISTAKE : BLUNDER;
    }
}
