package oneply.lab.skills;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import oneply.rules.Piece;
import oneply.rules.Position;
import oneply.rules.Square;

/**
 * A source position with one piece shifted.
 *
 * @param origin where the piece stood in the source
 * @param square where it stands now
 */
public record Twin(Square origin, Square square, Position position) {
    static final int FARTHEST_SHIFT = 2;

    private static final List<Square> SQUARES = List.of(Square.values());

    /** Every shift of the piece on {@code origin}. */
    static List<Twin> all(Position source, Square origin) {
        List<Twin> twins = new ArrayList<>();
        SQUARES.forEach(square -> of(source, origin, square).ifPresent(twins::add));
        return twins;
    }

    /** Empty unless the piece goes to a free square close by, and leaves a legal position with nobody in check. */
    static Optional<Twin> of(Position source, Square origin, Square square) {
        return steps(origin, square) > FARTHEST_SHIFT
                ? Optional.empty()
                : source.shifted(origin, square)
                        .filter(position -> !position.inCheck())
                        .map(position -> new Twin(origin, square, position));
    }

    /** How many moves a king needs between two squares. */
    static int steps(Square from, Square to) {
        return Math.max(Math.abs(from.file() - to.file()), Math.abs(from.rank() - to.rank()));
    }

    Piece piece() {
        return position.pieceAt(square).orElseThrow();
    }
}
