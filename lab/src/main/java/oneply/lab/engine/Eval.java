package oneply.lab.engine;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/**
 * An engine's opinion of a move, from the mover's side. Exactly one of the two numbers is given. The better is the
 * greater.
 *
 * @param cp in hundredths of a pawn
 * @param mate the moves until mate; negative if the mover is the one mated
 */
public record Eval(@Nullable Integer cp, @Nullable Integer mate) implements Comparable<Eval> {
    /** Beyond this a game is decided, and any mate counts as much. */
    public static final int CLAMP = 1000;

    /** Lichess's fit of results to scores (scalachess, eval.scala). */
    private static final double SLOPE = 0.00368208;

    public Eval {
        if ((cp == null) == (mate == null)) {
            throw new IllegalArgumentException("a score is in centipawns or a mate");
        }
    }

    public static Eval ofCp(int cp) {
        return new Eval(cp, null);
    }

    public static Eval ofMate(int moves) {
        return new Eval(null, moves);
    }

    /** Reads what {@link #text} writes. */
    public static Eval parse(String text) {
        return text.startsWith("#") ? ofMate(Integer.parseInt(text.substring(1))) : ofCp(Integer.parseInt(text));
    }

    /** Lichess's curve, from 0 to 100, without the clamp. */
    public static double winPercent(int cp) {
        return 100 / (1 + StrictMath.exp(-SLOPE * cp));
    }

    public double winPercent() {
        return winPercent(clampedCp());
    }

    public int clampedCp() {
        return cp == null ? (winsByMate() ? CLAMP : -CLAMP) : Math.max(-CLAMP, Math.min(CLAMP, cp));
    }

    public boolean winsByMate() {
        return mate != null && mate > 0;
    }

    /** Such as {@code 31} or {@code #-3}. */
    public String text() {
        return cp == null ? "#" + mate : cp.toString();
    }

    /** Orders all scores: a faster mate is better, and so is being mated later. */
    public long rank() {
        return cp != null ? cp : (winsByMate() ? 1L << 40 : -(1L << 40)) - requireNonNull(mate);
    }

    @Override
    public int compareTo(Eval other) {
        return Long.compare(rank(), other.rank());
    }
}
