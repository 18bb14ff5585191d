package oneply.rules;

import org.jspecify.annotations.Nullable;

/** A move as UCI writes it, legal or not. Castling is the king's move of two squares. */
public record Move(Square from, Square to, @Nullable Role promotion) {
    public Move(Square from, Square to) {
        this(from, to, null);
    }

    public String uci() {
        String squares = from.toString().concat(to.toString());
        return promotion == null ? squares : squares + promotion.smallLetter();
    }

    /** This move in {@link Position#mirrored()}. */
    public Move mirrored() {
        return new Move(from.mirrored(), to.mirrored(), promotion);
    }

    /** A number of 15 bits that sorts moves as their UCI text does. */
    int uciRank() {
        return squares() << 3 | (promotion == null ? 0 : " bknpqr".indexOf(promotion.smallLetter()));
    }

    private int squares() {
        return from.file() << 9 | from.rank() << 6 | to.file() << 3 | to.rank();
    }

    // Spelled out because an enum's own hash differs from one process to the next.
    @Override
    public int hashCode() {
        return squares() << 7 | (promotion == null ? 0 : promotion.smallLetter());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Move move && from == move.from && to == move.to && promotion == move.promotion;
    }

    @Override
    public String toString() {
        return uci();
    }
}
