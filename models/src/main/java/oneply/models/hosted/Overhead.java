package oneply.models.hosted;

import java.nio.charset.StandardCharsets;
import java.util.List;
import oneply.lab.decision.Forecast;
import oneply.lab.decision.Question;
import oneply.lab.decision.Request;

/** The input tokens that a server typically adds to the text that it is sent. */
record Overhead(int perRequest, int perQuestion, int perOutcome) {
    /** Chess text is dense in digits, single letters and punctuation. */
    private static final double BYTES_PER_TOKEN = 2.5;
    /** The overheads are others' measurements of a template that may change. */
    private static final int MARGIN = 2;

    private static final int OUTPUT_PER_QUESTION = 48;
    private static final int OUTPUT_PER_OUTCOME = 16;

    /** The bound takes every byte for a token, and has the state read once for each question, as some servers do. */
    Forecast forecast(Request request, String body) {
        long added = perRequest;
        long asked = 0;
        long output = 0;
        for (Question question : request.questions()) {
            added += perQuestion + (long) perOutcome * question.outcomes().size();
            asked += bytes(question);
            output += OUTPUT_PER_QUESTION
                    + bytes(question)
                    + (long) OUTPUT_PER_OUTCOME * question.outcomes().size();
        }
        long state = bytes(request.state());
        return new Forecast(
                body,
                added + Math.round((state + asked) / BYTES_PER_TOKEN),
                MARGIN * added + state * request.questions().size() + asked,
                output);
    }

    /** No tokenizer makes more tokens than this of a question. */
    static long bytes(Question question) {
        return bytes(question.instructions())
                + outcomeTexts(question).stream().mapToLong(Overhead::bytes).sum();
    }

    static long bytes(String text) {
        return text.getBytes(StandardCharsets.UTF_8).length;
    }

    static List<String> outcomeTexts(Question question) {
        if (question instanceof Question.Choice choice) {
            return choice.options().stream()
                    .map(o -> o.key() + ": " + o.description())
                    .toList();
        }
        return question instanceof Question.Score score ? score.levels() : question.outcomes();
    }
}
