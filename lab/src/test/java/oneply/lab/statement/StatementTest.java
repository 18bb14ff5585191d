package oneply.lab.statement;

import static org.assertj.core.api.Assertions.assertThat;

import oneply.lab.decision.Question;
import oneply.lab.prompt.Questions;
import oneply.rules.Fen;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StatementTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        4k3/8/8/8/8/5N2/8/4K3 w - -     | true  | A white knight stands on f3.
        4k3/8/8/8/8/5N2/8/4K3 w - -     | false | A black knight stands on f3.
        4r1k1/8/8/8/8/8/n3R3/4K3 w - -  | true  | The white rook on e2 attacks the black knight on a2.
        4r1k1/8/8/8/8/8/n1P1R3/4K3 w - -| false | The white rook on e2 attacks the black knight on a2.
        4r1k1/8/8/8/8/8/n3R3/4K3 w - -  | false | Moving the white rook from e2 to a2 is legal.
        4r1k1/8/8/8/8/8/n3R3/4K3 w - -  | true  | Moving the white rook from e2 to e8 is legal.
        4r1k1/8/8/8/8/8/n3R3/4K3 w - -  | false | Moving the white queen from e2 to e8 is legal.
        8/1P1k4/8/8/8/8/8/4K3 w - -     | true  | Moving the white pawn from b7 to b8, becoming a knight, gives check.
        8/1P1k4/8/8/8/8/8/4K3 w - -     | false | Moving the white pawn from b7 to b8, becoming a queen, gives check.
        4k3/8/8/8/1p6/8/P7/4K3 w - -    | true  | Moving the white pawn from a2 to a4 lets the opponent legally capture it at once.
        1k6/8/8/8/1p6/8/P7/1R2K3 w - -  | false | Moving the white pawn from a2 to a4 lets the opponent legally capture it at once.
        6k1/5ppp/8/8/8/8/8/R3K3 w - -   | true  | Moving the white rook from a1 to a8 is checkmate.
        6k1/5ppp/8/8/8/8/8/R3K3 w - -   | true  | Moving the white rook from a1 to a8 forces checkmate within three moves, counting this one.
        6k1/4rppp/8/8/8/8/8/R2K4 w - -  | false | Moving the white rook from a1 to a8 is checkmate.
        6k1/4rppp/8/8/8/8/8/R2K4 w - -  | true  | Moving the white rook from a1 to a8 forces checkmate within two moves, counting this one.
        7k/8/6K1/8/8/8/5Q2/8 w - -      | false | Moving the white queen from f2 to f7 forces checkmate within two moves, counting this one.
        """)
    void isReadBackAndJudgedByTheRules(String fen, boolean holds, String text) {
        Statement statement = Statement.of(new Question.YesNo("any", text)).orElseThrow();

        assertThat(statement.question().instructions()).isEqualTo(text);
        assertThat(statement.holds(Fen.parse(fen))).isEqualTo(holds);
    }

    @Test
    void otherWordsAreNoStatement() {
        assertThat(Statement.of(Questions.MATE1)).isEmpty();
        assertThat(Statement.of(new Question.YesNo("any", "Moving the white rook from a1 to a8 is wise.")))
                .isEmpty();
    }
}
