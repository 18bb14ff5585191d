package oneply.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;

class AttacksTest {
    @Test
    void setsOfSquaresAgreeWithTheBoardAndFindEveryCheck() {
        Random random = new Random(1);
        int checks = 0;
        for (int game = 0; game < 20; game++) {
            Position position = Position.start();
            for (int ply = 0; ply < 150 && position.legalMoveCount() > 0; ply++) {
                Color other = position.turn().opposite();
                long occupied = occupied(position);
                long attacked = 0;
                for (Role role : Role.values()) {
                    for (long rest = position.squares(other, role); rest != 0; rest &= rest - 1) {
                        int square = Long.numberOfTrailingZeros(rest);
                        assertThat(position.pieceAt(Square.values()[square]))
                                .isEqualTo(Optional.of(new Piece(other, role)));
                        attacked |= Attacks.of(other, role, square, occupied);
                    }
                }
                assertThat((attacked & position.squares(position.turn(), Role.KING)) != 0)
                        .isEqualTo(position.inCheck());
                checks += position.inCheck() ? 1 : 0;
                position = position.play(position.legalMoves().get(random.nextInt(position.legalMoveCount())));
            }
        }
        assertThat(checks).isGreaterThan(50);
    }

    private static long occupied(Position position) {
        long occupied = 0;
        for (Square square : Square.values()) {
            occupied |= position.pieceAt(square).isPresent() ? 1L << square.ordinal() : 0;
        }
        return occupied;
    }
}
