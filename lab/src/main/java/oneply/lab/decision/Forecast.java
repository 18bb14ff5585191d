package oneply.lab.decision;

/**
 * What a request would send and consume, worked out without sending it.
 *
 * @param body the request as it would cross the wire, or as plain text for a model that runs here
 * @param likelyTokens a best guess at the input tokens, for estimates
 * @param mostInputTokens a bound that the bill cannot pass, for reservations
 * @param mostOutputTokens the same for output
 */
public record Forecast(String body, long likelyTokens, long mostInputTokens, long mostOutputTokens) {

    /** For a model without a wire format or tokenizer: no token is shorter than a character. */
    public static Forecast plain(Request request) {
        StringBuilder text = new StringBuilder(request.state());
        for (Question question : request.questions()) {
            text.append("\n\n").append(question.name()).append(": ").append(question.instructions());
            if (question instanceof Question.Choice choice) {
                choice.options().forEach(o -> text.append("\n  " + o.key() + ": " + o.description()));
            } else if (question instanceof Question.Score score) {
                score.levels().forEach(level -> text.append("\n  ").append(level));
            }
        }
        return new Forecast(text.toString(), text.length() / 2, text.length(), 0);
    }
}
