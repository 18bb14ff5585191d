package oneply.inference;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import oneply.inference.network.QuestionType;
import oneply.inference.network.Row;
import oneply.inference.vega.VegaLayout;
import oneply.lab.decision.Answer;
import oneply.lab.decision.CallFailure;
import oneply.lab.decision.LabelPrompt;
import oneply.lab.decision.Option;
import oneply.lab.decision.Question;
import oneply.lab.decision.Request;
import oneply.lab.fault.FaultException;

/**
 * Inputs and outputs that were recorded from the real checkpoints: Laya's in the fixtures of its makers' Java port,
 * Vega's in the parity file of the community port vega-web. SmolLM2's are ours, from {@code transformers} in float32.
 */
final class PublishedVectors {
    private static final double LAYA_TOLERANCE = 0.001;
    private static final double VEGA_TOLERANCE = 0.005;
    private static final double SMOLLM2_TOLERANCE = 0.001;

    private final LocalModel model;
    private final List<VectorResult> results = new ArrayList<>();

    PublishedVectors(LocalModel model) {
        this.model = model;
    }

    List<VectorResult> laya() {
        String billed = "We were billed twice for March and want a refund today.";
        ids("a sentence", billed, 1448, 1049, 100159, 11594, 604, 4482, 578, 1938, 476, 19745, 3646, 235265);
        ids("leading spaces", "   leading spaces", 235248, 235248, 8133, 14130);
        Question urgency = new Question.Score(
                "score", "How urgent is this?", List.of("not urgent", "somewhat", "urgent", "critical"));
        probabilities(Request.of(billed, urgency), LAYA_TOLERANCE, 0.0521, 0.6075, 0.2450, 0.0954);
        Question charged = new Question.YesNo("yes or no", "The customer was charged more than once.");
        probabilities(Request.of(billed, charged), LAYA_TOLERANCE, 0.0028, 0.9972);
        List<Option> bands = IntStream.range(0, 14)
                .mapToObj(band -> new Option(String.format(Locale.ROOT, "g%02d", band), "grade band number " + band))
                .toList();
        Request grade = Request.of(
                "The reply was polite but arrived nine days late.",
                new Question.Choice("choice", "Grade the reply.", bands));
        tokenCount(grade, 165);
        probabilities(
                grade,
                LAYA_TOLERANCE,
                0.0681,
                0.3935,
                0.0186,
                0.0166,
                0.0176,
                0.0172,
                0.0167,
                0.0167,
                0.0167,
                0.0382,
                0.0729,
                0.0702,
                0.0843,
                0.1527);
        return List.copyOf(results);
    }

    List<VectorResult> vega() {
        ids("the opening", "Observation:\n", 36514, 362, 25, 198);
        ids("a bullet", "\n*", 198, 9);
        ids("the ending", "\nOutcome:", 198, 70883, 25);
        List<Option> departments = List.of(
                new Option("billing", "payments and invoices"),
                new Option("technical", "bugs and outages"),
                new Option("account", "login and profile"));
        Request declined = Request.of(
                "My card was declined at checkout twice this morning.",
                new Question.Choice("choice", "Which department should handle this request?", departments));
        tokenCount(declined, 73);
        probabilities(declined, VEGA_TOLERANCE, 0.986093, 0.002581, 0.011326);
        Request sentiment = Request.of(
                "It was fine. Nothing special, nothing terrible.",
                new Question.Score("score", "Rate the sentiment.", List.of("negative", "neutral", "positive")));
        tokenCount(sentiment, 66);
        Optional<Answer.Given> rated = probabilities(sentiment, VEGA_TOLERANCE, 0.449693, 0.357917, 0.192390);
        List<Integer> set = rated.map(Answer.Given::predictionSet).orElse(List.of());
        results.add(VectorResult.compare("score: prediction set", List.of(0, 1, 2), set, 0));
        List<Integer> flag = rated.map(Answer.Given::abstain).map(abstains -> abstains ? 1 : 0).stream()
                .toList();
        results.add(VectorResult.compare("score: abstain flag", List.of(1), flag, 0));
        describedYesNo();
        return List.copyOf(results);
    }

    List<VectorResult> smolLm2() {
        String moves = "White to move: 1. e4 e5 2. Nf3";
        ids("moves", moves, 18629, 288, 1485, 42, 216, 33, 30, 297, 36, 297, 37, 216, 34, 30, 442, 86, 35);
        String kettle = "The kettle has been on for five minutes and is whistling.";
        List<Option> states = List.of(
                new Option("freezing", "turning to ice"),
                new Option("boiling", "turning to steam"),
                new Option("resting", ""));
        Question doing = new Question.Choice("choice", "What is the water doing?", states);
        labelled(Request.of(kettle, doing), 84, 0.764473, 0.066834, 0.447182, 0.485985);
        Question heat = new Question.Score("score", "How hot is the water?", List.of("cold", "warm", "hot"));
        labelled(Request.of(kettle, heat), 76, 0.150120, 0.502079, 0.386973, 0.110948);
        Question cold = new Question.YesNo("yes or no", "The water is cold.");
        labelled(Request.of(kettle, cold), 64, 0.556663, 0.440442, 0.559558);
        return List.copyOf(results);
    }

    private void labelled(Request request, int tokens, double mass, Double... expected) {
        tokenCount(request, tokens);
        List<Double> found = probabilities(request, SMOLLM2_TOLERANCE, expected)
                .map(answer -> answer.provider().get(LabelPrompt.LABEL_MASS))
                .stream()
                .toList();
        String name = request.questions().get(0).name() + ": label mass";
        results.add(VectorResult.compare(name, List.of(mass), found, SMOLLM2_TOLERANCE));
    }

    /** This vector words its own no and yes, which a {@link Question} cannot. */
    private void describedYesNo() {
        if (model.layout() instanceof VegaLayout layout) {
            Row row = layout.lay(
                    "Hey, are we still on for lunch Thursday?",
                    QuestionType.YES_NO,
                    "Does this message require an action from support?",
                    List.of("no - no action needed", "yes - an agent must respond"));
            results.add(VectorResult.compare("yes or no: token count", List.of(70), List.of(row.length()), 0));
            probabilities("yes or no", row, VEGA_TOLERANCE, 0.981463, 0.018537);
        }
    }

    private void ids(String name, String text, Integer... expected) {
        results.add(VectorResult.compare(
                "token ids of " + name,
                List.of(expected),
                model.layout().tokenizer().encode(text),
                0));
    }

    private void tokenCount(Request request, int expected) {
        String name = request.questions().get(0).name() + ": token count";
        results.add(VectorResult.compare(
                name, List.of(expected), List.of(model.forecast(request).likelyTokens()), 0));
    }

    private Optional<Answer.Given> probabilities(Request request, double tolerance, Double... expected) {
        return probabilities(
                request.questions().get(0).name(), model.rows(request).get(0), tolerance, expected);
    }

    private Optional<Answer.Given> probabilities(String name, Row row, double tolerance, Double... expected) {
        Optional<Answer.Given> answer = row.overflow() == null ? Optional.of(pass(row)) : Optional.empty();
        List<Double> actual = answer.map(Answer.Given::probabilities).orElse(List.of());
        results.add(VectorResult.compare(name + ": probabilities", List.of(expected), actual, tolerance));
        return answer;
    }

    private Answer.Given pass(Row row) {
        try {
            return model.pass(row, Request.DEFAULT_ALPHA);
        } catch (CallFailure e) {
            throw new FaultException(String.valueOf(e.getMessage()), e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new FaultException("The check was interrupted.", e);
        }
    }
}
