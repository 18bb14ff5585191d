package oneply.lab.score;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import oneply.lab.bench.BenchSettings;
import oneply.lab.bench.Posed;
import oneply.lab.bench.Trial;
import oneply.lab.decision.Abstention;
import oneply.lab.decision.Answer;
import oneply.lab.decision.Question;
import oneply.lab.decision.Unlisted;
import oneply.lab.prompt.Questions;
import oneply.lab.stats.Brier;
import org.jspecify.annotations.Nullable;

/** What the metrics need from one trial, in about 150 bytes. A refusal gets the worst value of every score. */
final class Mark {
    static final int REFUSED = -1;
    static final int NO_SET = -1;

    final long unit;
    final String set;
    final String group;
    /** 0 for a quiet position. */
    final byte mateIn;

    final boolean hard;
    final boolean quietKeys;
    final boolean reduced;
    final boolean singleKey;
    final short options;
    /** The published rating of a puzzle, else NaN. */
    final float rating;

    final double chance;
    final double checkSpotter;
    final double fewestReplies;
    final double instinct;

    /** Recorded answers need not have a move for a quiet position. */
    final boolean moveAsked;

    final boolean mateQuestionsAsked;
    final boolean refused;
    final short slot;
    final boolean correct;
    final boolean notMostLikely;
    final boolean abstained;
    final Abstention.@Nullable Source abstainRule;
    final Answer.@Nullable Fitted fitted;
    final byte regret;
    final double confidence;
    final double onKeys;
    /** The share of keys among the most likely options: a baseline's expected score, since it draws among those. */
    final double keysOnTop;

    final double brier;
    final short setSize;
    final boolean covered;

    final byte mate1Verdict;
    final boolean mate1Tied;
    /** The probability of yes; beyond the wrong end of the scale for a refusal. */
    final double yes;

    final byte depthVerdict;
    final boolean depthTied;

    final double latencyMs;
    // NaN where unknown.
    final double inputTokens;
    final double outputTokens;
    final double costUsd;

    /** {@code shared} gives one instance for each name, where a journal would give one for each trial. */
    Mark(Trial trial, BenchSettings settings, UnaryOperator<String> shared) {
        Posed posed = trial.position();
        Grade grade = Grade.of(trial, settings);
        unit = posed.unit();
        set = shared.apply(posed.set());
        group = shared.apply(posed.group());
        mateIn = posed.mateIn() == null ? 0 : posed.mateIn().byteValue();
        hard = posed.hard();
        quietKeys = posed.quietKeys();
        reduced = posed.reduced();
        singleKey = grade.keys() == 1;
        options = (short) posed.sheet().size();
        rating = posed.rating() == null ? Float.NaN : posed.rating().floatValue();
        chance = posed.chance();
        checkSpotter = posed.checkSpotter();
        fewestReplies = posed.fewestReplies();
        instinct = posed.instinctScore();

        Answer.Given move = trial.move() instanceof Answer.Given given ? given : null;
        List<Integer> predicted = move == null ? null : move.predictionSet();
        Abstention abstention = grade.abstention();
        moveAsked = trial.move().asked();
        mateQuestionsAsked = trial.mate1().asked();
        refused = moveAsked && move == null;
        slot = (short) (move == null ? REFUSED : move.choice());
        correct = trial.correct();
        notMostLikely = move != null && !move.choseMostLikely();
        abstained = abstention != null && abstention.abstained();
        abstainRule = abstention == null ? null : abstention.source();
        fitted = move == null ? null : move.fitted();
        regret = grade.regret() == null ? 0 : grade.regret().byteValue();
        confidence = move == null ? 0 : move.confidence();
        onKeys = grade.onKeys() == null ? 0 : grade.onKeys();
        keysOnTop = move == null ? 0 : keysOnTop(move, posed);
        brier = move == null ? Brier.WORST : Brier.ofSet(Unlisted.against(move, posed::isKey), posed::isKey);
        setSize = (short) (predicted == null ? NO_SET : predicted.size());
        covered = Boolean.TRUE.equals(grade.covered());

        mate1Verdict = grade.mate1() == null ? REFUSED : grade.mate1().byteValue();
        mate1Tied = Grade.tied(trial.mate1());
        double worstYes = mateIn == 1 ? -1 : 2;
        yes = trial.mate1() instanceof Answer.Given given
                ? Unlisted.against(given, outcome -> outcome == mate1Truth()).get(Question.YesNo.YES)
                : worstYes;
        depthVerdict = grade.depth() == null ? REFUSED : grade.depth().byteValue();
        depthTied = Grade.tied(trial.depth());

        latencyMs = trial.latencyMs();
        inputTokens =
                trial.inputTokens() == null ? Double.NaN : trial.inputTokens().doubleValue();
        outputTokens =
                trial.outputTokens() == null ? Double.NaN : trial.outputTokens().doubleValue();
        costUsd = trial.costUsd() == null ? Double.NaN : trial.costUsd();
    }

    private static double keysOnTop(Answer.Given move, Posed posed) {
        double top = move.confidence();
        return IntStream.range(0, move.probabilities().size())
                .filter(option -> move.probabilities().get(option) == top)
                .mapToDouble(option -> posed.isKey(option) ? 1 : 0)
                .average()
                .orElse(0);
    }

    boolean quiet() {
        return mateIn == 0;
    }

    int mate1Truth() {
        return mateIn == 1 ? Question.YesNo.YES : Question.YesNo.NO;
    }

    int depthTruth() {
        return Questions.depthLevel(quiet() ? null : (int) mateIn);
    }
}
