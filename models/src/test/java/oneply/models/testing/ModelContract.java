package oneply.models.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import oneply.lab.decision.Answer;
import oneply.lab.decision.CallFailure;
import oneply.lab.decision.DecisionModel;
import oneply.lab.decision.Forecast;
import oneply.lab.decision.ModelDeclaration;
import oneply.lab.decision.ModelDeclaration.Trait;
import oneply.lab.decision.Question;
import oneply.lab.decision.Reply;
import oneply.lab.decision.Request;
import oneply.lab.prompt.Questions;
import oneply.lab.prompt.StateFormat;
import oneply.rules.Fen;
import oneply.rules.Move;
import oneply.rules.Position;
import org.junit.jupiter.api.Test;

/** What every decision model promises, whatever is behind it. Each kind of model has a subclass. */
public abstract class ModelContract {
    /** A pawn and a bishop can both take on c3. */
    private static final String TWO_CAPTURES = "4k3/8/8/8/8/2n5/1P1B4/4K3 w - - 0 1";

    private static final String MOST_MOVES = "R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - - 0 1";

    /** The model under test. The subclass owns it, and may hand the same one to every test. */
    protected abstract DecisionModel model();

    /** All three questions in one request, with the two captures that differ only in case among the options. */
    public static Request combined() {
        Position position = Fen.parse(TWO_CAPTURES);
        return Request.of(
                StateFormat.BOARD.write(position),
                Questions.move(position, position.legalMoves()),
                Questions.MATE1,
                Questions.DEPTH);
    }

    @Test
    void declaresItselfWithoutAnythingPrivate() {
        ModelDeclaration declared = model().declaration();
        assertThat(List.of(declared.name(), declared.description(), declared.source(), declared.licence()))
                .noneMatch(String::isBlank);
        assertThat(declared.optionLimit()).isBetween(2, ModelDeclaration.NO_OPTION_LIMIT);
        assertThat(declared.toString())
                .doesNotContain("127.0.0.1", "localhost", FakeServer.KEY, System.getProperty("java.io.tmpdir") + "/");
    }

    @Test
    void answersEachTypeOfQuestionAloneAndTogether() throws Exception {
        Request all = combined();
        assertThat(all.questions().get(0).outcomes()).contains("bxc3", "Bxc3");
        if (model().declaration().has(Trait.ONE_QUESTION_A_CALL)) {
            assertThatThrownBy(() -> model().decide(all))
                    .isInstanceOfSatisfying(
                            CallFailure.class,
                            failure -> assertThat(failure.mayBeBilled()).isFalse());
            for (Question question : all.questions()) {
                assertThat(sound(Request.of(all.state(), question)).version()).isNotBlank();
            }
            return;
        }
        Reply together = sound(all);
        for (int i = 0; i < all.questions().size(); i++) {
            Reply alone = sound(Request.of(all.state(), all.questions().get(i)));
            assertThat(alone.version()).isNotBlank().isEqualTo(together.version());
            if (model().declaration().has(Trait.INDEPENDENT_QUESTIONS)) {
                assertAlike(alone.answers().get(0), together.answers().get(i));
            }
        }
    }

    @Test
    void takesTwoOptionsAndAsManyAsItSaysFit() throws Exception {
        Position position = Fen.parse(MOST_MOVES);
        List<Move> legal = position.legalMoves();
        int most = Math.min(legal.size(), model().declaration().optionLimit());
        while (most > 2 && !model().fits(offering(position, most))) {
            most--;
        }
        sound(offering(position, 2));
        sound(offering(position, most));
    }

    @Test
    void answersFromManyThreadsAsFromOne() throws Exception {
        DecisionModel model = model();
        Request request = Request.of(combined().state(), combined().questions().get(0));
        Answer expected = sound(request).answers().get(0);
        ExecutorService threads = Executors.newFixedThreadPool(4);
        try {
            Callable<Reply> call = () -> model.decide(request);
            for (Future<Reply> reply : threads.invokeAll(Collections.nCopies(4, call))) {
                assertAlike(reply.get().answers().get(0), expected);
            }
        } finally {
            threads.shutdownNow();
        }
    }

    private static Request offering(Position position, int options) {
        return Request.of(
                StateFormat.FEN.write(position),
                Questions.move(position, new ArrayList<>(position.legalMoves()).subList(0, options)));
    }

    /** Asks, and holds the reply to everything that a caller relies on. */
    private Reply sound(Request request) throws Exception {
        DecisionModel model = model();
        assertThat(model.fits(request)).isTrue();
        Forecast forecast = model.forecast(request);
        Reply reply = model.decide(request);
        assertThat(reply.answers()).hasSameSizeAs(request.questions());
        for (int i = 0; i < reply.answers().size(); i++) {
            assertThat(reply.answers().get(i)).isInstanceOf(Answer.Given.class);
            assertSound(
                    (Answer.Given) reply.answers().get(i), request.questions().get(i), model.declaration());
        }
        assertThat(forecast.likelyTokens()).isBetween(1L, forecast.mostInputTokens());
        if (reply.usage().inputTokens() != null) {
            assertThat(reply.usage().inputTokens()).isLessThanOrEqualTo(forecast.mostInputTokens());
        }
        if (reply.usage().outputTokens() != null) {
            assertThat(reply.usage().outputTokens()).isLessThanOrEqualTo(forecast.mostOutputTokens());
        }
        if (reply.exchange() != null) {
            assertThat(reply.exchange().request()).isEqualTo(forecast.body());
        }
        return reply;
    }

    private static void assertSound(Answer.Given answer, Question question, ModelDeclaration declared) {
        assertThat(answer.probabilities()).hasSameSizeAs(question.outcomes()).allMatch(p -> p >= 0 && p <= 1);
        assertThat(answer.probabilities().stream().mapToDouble(p -> p).sum()).isCloseTo(1, within(1e-6));
        assertThat(answer.abstain() != null).isEqualTo(declared.has(Trait.ABSTAIN_FLAG));
        assertThat(answer.predictionSet() != null).isEqualTo(declared.has(Trait.PREDICTION_SETS));
        if (answer.predictionSet() != null) {
            assertThat(answer.predictionSet())
                    .doesNotHaveDuplicates()
                    .allMatch(i -> i >= 0 && i < question.outcomes().size());
        }
    }

    private static void assertAlike(Answer one, Answer other) {
        List<Double> expected = ((Answer.Given) other).probabilities();
        for (int i = 0; i < expected.size(); i++) {
            assertThat(((Answer.Given) one).probabilities().get(i)).isCloseTo(expected.get(i), within(1e-4));
        }
    }
}
