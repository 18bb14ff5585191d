package oneply.lab.decision;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The result of one call.
 *
 * @param answers one for each question, in the request's order
 * @param version the model version that answered; null where the reply does not say
 * @param exchange the bodies that crossed the wire; null for a model that runs here
 * @param asked the exact text that the model read, if a {@link Prompt} rewrote the request
 */
public record Reply(
        List<Answer> answers,
        @Nullable String version,
        Usage usage,
        @Nullable Exchange exchange,
        @Nullable Asked asked) {

    public Reply {
        answers = List.copyOf(answers);
    }

    /** To a request in the standard wording. */
    public Reply(List<Answer> answers, @Nullable String version, Usage usage, @Nullable Exchange exchange) {
        this(answers, version, usage, exchange, null);
    }

    /** A reply from a model that counts no tokens and uses no wire. */
    public static Reply of(String version, List<Answer> answers) {
        return new Reply(answers, version, Usage.UNKNOWN, null);
    }

    /** Whether there is an answer for each of the request's questions, over that question's outcomes. */
    public boolean matches(Request request) {
        List<Question> questions = request.questions();
        return answers.size() == questions.size()
                && IntStream.range(0, answers.size())
                        .allMatch(i -> !(answers.get(i) instanceof Answer.Given given)
                                || given.probabilities().size()
                                        == questions.get(i).outcomes().size());
    }

    /** What the call consumed, as far as the model says. {@code billedUsd} is the provider's own figure. */
    public record Usage(
            @Nullable Long inputTokens,
            @Nullable Long outputTokens,
            @Nullable Double billedUsd) {
        public static final Usage UNKNOWN = new Usage(null, null, null);
    }

    /** The text of a request. */
    public record Asked(String state, List<Question> questions) {}

    /** A raw request and reply, with every key removed. */
    public record Exchange(
            String request, String reply, @Nullable String requestId) {}
}
