package oneply.lab.calibrate;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import oneply.lab.baseline.Baseline;
import oneply.lab.decision.Answer;
import oneply.lab.decision.CallFailure;
import oneply.lab.decision.DecisionModel;
import oneply.lab.decision.Forecast;
import oneply.lab.decision.ModelDeclaration;
import oneply.lab.decision.ModelDeclaration.Trait;
import oneply.lab.decision.Reply;
import oneply.lab.decision.Request;
import oneply.lab.prompt.StateFormat;
import oneply.lab.run.Seeds;
import oneply.lab.words.Phrases;
import oneply.rules.ChessInputException;

/** A model under a saved fit. Only answers to the questions that it was fitted on change, and never the choice. */
public final class FittedModel implements DecisionModel {
    private static final String DESCRIBED = ", recalibrated by oneply";

    private final DecisionModel base;
    private final Fit fit;
    private final SeenPositions seen;
    private final ModelDeclaration declaration;
    private final String version;

    /** Takes over the base, and closes it when it is closed itself. */
    public FittedModel(String name, DecisionModel base, Fit fit, SeenPositions seen) {
        this.base = Baseline.atHorizon(base, fit.horizon());
        this.fit = fit;
        this.seen = seen;
        this.declaration = declaration(name, base.declaration(), fit);
        // Another fit under the same name is another version, so a resumed run cannot mix the two.
        long numbers = 0;
        for (double number : new double[] {
            fit.temperature(),
            fit.floor(),
            fit.alpha(),
            fit.setThreshold(),
            Objects.requireNonNullElse(fit.abstainBelow(), -1.0)
        }) {
            numbers = Seeds.derive(numbers, Double.doubleToLongBits(number));
        }
        this.version = Objects.requireNonNullElse(fit.baseVersion(), fit.base()) + "+fit."
                + Integer.toHexString((int) numbers);
    }

    /** The base's limits, price and files, with a caveat that says whose numbers these are. */
    public static ModelDeclaration declaration(String name, ModelDeclaration base, Fit fit) {
        Set<Trait> traits = EnumSet.of(Trait.PREDICTION_SETS);
        traits.addAll(base.traits());
        if (fit.abstainBelow() != null) {
            traits.add(Trait.ABSTAIN_FLAG);
        }
        String caveat = (fit.ofMoves() ? "The move probabilities" : "The probabilities")
                + (fit.abstainBelow() == null ? " and prediction sets" : ", prediction sets and abstain flag")
                + (fit.ofMoves() ? "" : " of " + Phrases.list(fit.questions()))
                + " are oneply's fit to run " + fit.run() + " of " + fit.base()
                + ", not the model's own. They hold only for " + (fit.ofMoves() ? "mates" : "rows")
                + " like that run's, asked as there: " + fit.conditions() + "."
                + (fit.baseVersion() == null
                        ? " That run named no version, so a change of model may go unnoticed."
                        : "");
        return new ModelDeclaration(
                name,
                base.kind(),
                fit.base() + DESCRIBED,
                base.source(),
                base.licence(),
                base.windowTokens(),
                base.optionLimit(),
                base.historyPlies(),
                base.price(),
                base.files(),
                traits,
                base.caveat() == null ? caveat : base.caveat() + " " + caveat);
    }

    /** Whether this is the declaration of a fit. Stored runs tell that by its description alone. */
    public static boolean declares(ModelDeclaration model) {
        return model.description().endsWith(DESCRIBED);
    }

    @Override
    public ModelDeclaration declaration() {
        return declaration;
    }

    @Override
    public Reply decide(Request request) throws CallFailure, InterruptedException {
        Reply reply = base.decide(request);
        if (reply.version() != null && !reply.version().equals(fit.baseVersion())) {
            throw new CallFailure(
                    CallFailure.Kind.PERMANENT,
                    "it was fitted on " + Objects.requireNonNullElse(fit.baseVersion(), "an unnamed version") + ", and "
                            + fit.base() + " now answers as " + reply.version()
                            + (fit.ofMoves() ? ". Benchmark " : ". Quiz ") + fit.base()
                            + " again, and calibrate that run.",
                    true,
                    null);
        }
        if (!reply.matches(request)) {
            return reply;
        }
        List<Answer> answers = new ArrayList<>(reply.answers());
        for (int i = 0; i < answers.size(); i++) {
            if (fit.changes(request.questions().get(i)) && answers.get(i) instanceof Answer.Given move) {
                answers.set(i, fit.apply(move, fittedOn(request.state())));
            }
        }
        return new Reply(answers, version, reply.usage(), reply.exchange());
    }

    @Override
    public boolean fits(Request request) {
        return base.fits(request);
    }

    @Override
    public Forecast forecast(Request request) {
        return base.forecast(request);
    }

    @Override
    public void close() {
        base.close();
    }

    private boolean fittedOn(String state) {
        try {
            return seen.contains(fit.ofMoves() ? StateFormat.read(state).key() : state);
        } catch (ChessInputException notChess) {
            return false;
        }
    }
}
