package oneply.lab.baseline;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import oneply.lab.decision.Answer;
import oneply.lab.decision.DecisionModel;
import oneply.lab.decision.ModelDeclaration;
import oneply.lab.decision.Price;
import oneply.lab.decision.Question;
import oneply.lab.decision.Reply;
import oneply.lab.decision.Request;
import oneply.lab.instinct.Instinct;
import oneply.lab.prompt.PromptedModel;
import oneply.lab.prompt.Questions;
import oneply.lab.prompt.StateFormat;
import oneply.lab.run.Seeds;
import oneply.lab.statement.Statement;
import oneply.rules.ChessInputException;
import oneply.rules.Move;
import oneply.rules.Position;
import oneply.rules.San;

/**
 * A {@link Rule} as a decision model. It sees only the request, spreads its probability evenly over the outcomes that
 * tie, and draws its choice among them by the request's seed. Instinct alone grades its probabilities.
 */
public final class Baseline implements DecisionModel {
    public static final int DEFAULT_HORIZON = 3;
    private static final int VERSION = 1;

    private final Rule rule;
    private final int horizon;
    private final ModelDeclaration declaration;

    private Baseline(Rule rule, int horizon) {
        this.rule = rule;
        this.horizon = horizon;
        this.declaration = new ModelDeclaration(
                rule.label(),
                ModelDeclaration.Kind.BASELINE,
                rule.description(),
                "oneply",
                "MIT",
                null,
                ModelDeclaration.NO_OPTION_LIMIT,
                null,
                Price.FREE,
                List.of(),
                Set.of(ModelDeclaration.Trait.INDEPENDENT_QUESTIONS),
                null);
    }

    public static Baseline of(Rule rule) {
        return new Baseline(rule, DEFAULT_HORIZON);
    }

    public static List<Baseline> all() {
        return Arrays.stream(Rule.values()).map(Baseline::of).toList();
    }

    public static Optional<Baseline> named(String name) {
        return all().stream()
                .filter(baseline -> baseline.rule.label().equals(name))
                .findFirst();
    }

    /** The model itself, or for a baseline its twin that searches to this horizon. */
    public static DecisionModel atHorizon(DecisionModel model, int horizon) {
        return PromptedModel.baseOf(model) instanceof Baseline baseline
                ? PromptedModel.of(
                        new Baseline(baseline.rule, horizon),
                        model.declaration().prompt())
                : model;
    }

    public int horizon() {
        return horizon;
    }

    @Override
    public ModelDeclaration declaration() {
        return declaration;
    }

    @Override
    public Reply decide(Request request) {
        List<Answer> answers = request.questions().stream()
                .map(question -> answer(request, question))
                .toList();
        return Reply.of(rule.label() + "/" + (rule == Rule.INSTINCT ? Instinct.VERSION : VERSION), answers);
    }

    private Answer answer(Request request, Question question) {
        Random lots = Seeds.random(Seeds.derive(request.seed(), question.name()));
        try {
            Position position = StateFormat.read(request.state());
            List<Double> graded = rule == Rule.INSTINCT ? byInstinct(position, question) : List.of();
            if (!graded.isEmpty()) {
                return likeliest(graded, lots);
            }
            List<Integer> tied = tiedOutcomes(position, question);
            return tied.isEmpty()
                    ? new Answer.Refusal("this rule cannot answer the question " + question.name() + " here")
                    : evenOver(tied, question.outcomes().size(), lots);
        } catch (ChessInputException e) {
            return new Answer.Refusal("a baseline answers only about chess: " + e.getMessage());
        }
    }

    private List<Integer> tiedOutcomes(Position position, Question question) {
        if (question instanceof Question.Choice choice) {
            List<Move> offered = offered(position, choice);
            return rule.candidates(position, offered, horizon).stream()
                    .map(offered::indexOf)
                    .toList();
        }
        if (question instanceof Question.Score score && score.levels().containsAll(Questions.DEPTH.levels())) {
            // By text, since the levels may come in another order.
            return rule.possibleLevels(position).stream()
                    .map(level ->
                            score.levels().indexOf(Questions.DEPTH.levels().get(level)))
                    .toList();
        }
        Optional<Statement> statement = Statement.of(question);
        if (statement.isPresent()) {
            return Sight.possible(rule, statement.get(), position, horizon);
        }
        if (question.equals(Questions.MATE1)) {
            return rule.possibleLevels(position).stream()
                    .map(level -> level == 1 ? Question.YesNo.YES : Question.YesNo.NO)
                    .distinct()
                    .toList();
        }
        return List.of();
    }

    /** Empty for a question that instinct answers like the other rules. */
    private static List<Double> byInstinct(Position position, Question question) {
        if (question instanceof Question.Choice choice) {
            return Instinct.shipped().probabilities(position, offered(position, choice));
        }
        if (question instanceof Question.Score score && score.levels().containsAll(Questions.DEPTH.levels())) {
            double inOne = Instinct.shipped().mateWithin(position, 1);
            double inTwo = Instinct.shipped().mateWithin(position, 2);
            List<Double> levels = List.of(1 - inTwo, inOne, inTwo - inOne);
            return score.levels().stream()
                    .map(Questions.DEPTH.levels()::indexOf)
                    .map(level -> level < 0 ? 0.0 : levels.get(level))
                    .toList();
        }
        if (Statement.of(question).orElse(null) instanceof Statement.OfMove claim
                && claim.skill().needsLookahead()
                && claim.isLegal(position)) {
            double yes = Instinct.shipped()
                    .mateWithin(position, claim.move(), claim.skill().mateIn());
            return List.of(1 - yes, yes);
        }
        return List.of();
    }

    private static List<Move> offered(Position position, Question.Choice choice) {
        return choice.outcomes().stream().map(key -> San.parse(position, key)).toList();
    }

    private static Answer likeliest(List<Double> probabilities, Random lots) {
        double top = Collections.max(probabilities);
        int[] tied = IntStream.range(0, probabilities.size())
                .filter(i -> probabilities.get(i) == top)
                .toArray();
        return Answer.Given.of(tied[lots.nextInt(tied.length)], probabilities);
    }

    private static Answer evenOver(List<Integer> tied, int outcomes, Random lots) {
        List<Double> probabilities = IntStream.range(0, outcomes)
                .mapToObj(i -> tied.contains(i) ? 1.0 / tied.size() : 0.0)
                .toList();
        return Answer.Given.of(tied.get(lots.nextInt(tied.size())), probabilities);
    }
}
