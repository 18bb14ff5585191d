package oneply.lab.baseline;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import oneply.lab.decision.Answer;
import oneply.lab.decision.Question;
import oneply.lab.decision.Request;
import oneply.lab.prompt.Questions;
import oneply.lab.prompt.StateFormat;
import oneply.rules.Fen;
import oneply.rules.Position;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BaselineTest {
    private static final String CHECKS_AND_A_CAPTURE = "6k1/5ppp/8/8/1n2N2q/8/8/RR3K2 w - - 0 1";
    private static final String MATE_IN_TWO = "2r3k1/5ppp/8/8/8/8/4R3/4R1K1 w - - 0 1";
    private static final String NO_CHECKS = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

    @ParameterizedTest
    @CsvSource({
        "CHECKS," + CHECKS_AND_A_CAPTURE + ",Ra8 Nf6",
        "CAPTURES," + CHECKS_AND_A_CAPTURE + ",Rxb4",
        "ONE_PLY," + CHECKS_AND_A_CAPTURE + ",Rxb4",
        "FEWEST_REPLIES," + CHECKS_AND_A_CAPTURE + ",Ra8",
        "ONE_PLY,6k1/5ppp/8/8/1n2N3/8/8/RR3K2 w - - 0 1,Ra8",
        "ONE_PLY," + MATE_IN_TWO + ",Re8",
        "CAPTURES,k7/8/8/2q1r3/3P4/8/8/7K w - - 0 1,dxc5",
        "SOLVER," + MATE_IN_TWO + ",Re8"
    })
    void aRuleSpreadsItsProbabilityOverExactlyItsMoves(Rule rule, String fen, String expected) {
        Position position = Fen.parse(fen);
        Question question = Questions.move(position, position.legalMoves());
        Answer.Given answer = ask(rule, position, question, 1);
        List<String> moves = List.of(expected.split(" ", -1));
        assertThat(answer.probabilities())
                .isEqualTo(question.outcomes().stream()
                        .map(key -> moves.contains(key) ? 1.0 / moves.size() : 0.0)
                        .toList());
    }

    @ParameterizedTest
    @CsvSource({
        "RANDOM," + NO_CHECKS + ",0.5,0 1 2",
        "CHECKS," + NO_CHECKS + ",0,0 2",
        "CHECKS," + MATE_IN_TWO + ",0.5,0 1 2",
        "ONE_PLY," + MATE_IN_TWO + ",0,0 2",
        "FEWEST_REPLIES,6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1,1,1",
        "SOLVER," + MATE_IN_TWO + ",0,2",
        "SOLVER," + NO_CHECKS + ",0,0"
    })
    void mateQuestionsAreAnsweredFromWhatTheRuleSees(Rule rule, String fen, double yes, String levels) {
        Position position = Fen.parse(fen);
        assertThat(ask(rule, position, Questions.MATE1, 1).probabilities().get(Question.YesNo.YES))
                .isEqualTo(yes);
        List<Double> depth = ask(rule, position, Questions.DEPTH, 1).probabilities();
        assertThat(String.join(
                        " ",
                        IntStream.range(0, 3)
                                .filter(i -> depth.get(i) > 0)
                                .mapToObj(Integer::toString)
                                .toList()))
                .isEqualTo(levels);
    }

    @Test
    void tiesAreDrawnByTheSeed() {
        Position position = Position.start();
        Question question = Questions.move(position, position.legalMoves());
        Set<Integer> choices = new HashSet<>();
        for (long seed = 0; seed < 300; seed++) {
            int choice = ask(Rule.RANDOM, position, question, seed).choice();
            assertThat(ask(Rule.RANDOM, position, question, seed).choice()).isEqualTo(choice);
            choices.add(choice);
        }
        assertThat(choices).hasSize(20);
    }

    @Test
    void aStateThatIsNotChessIsRefused() {
        assertThat(Baseline.of(Rule.RANDOM)
                        .decide(Request.of("Hello", Questions.MATE1))
                        .answers()
                        .get(0))
                .isInstanceOf(Answer.Refusal.class);
    }

    private static Answer.Given ask(Rule rule, Position position, Question question, long seed) {
        Request request = new Request(StateFormat.PIECES.write(position), List.of(question), 0.1, seed);
        return (Answer.Given) Baseline.of(rule).decide(request).answers().get(0);
    }
}
