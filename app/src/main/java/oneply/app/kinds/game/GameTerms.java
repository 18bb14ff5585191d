package oneply.app.kinds.game;

import static java.util.Objects.requireNonNullElse;

import java.util.concurrent.ThreadLocalRandom;
import oneply.lab.play.OnRefusal;
import oneply.lab.player.Asking;
import oneply.lab.prompt.QuestionMode;
import oneply.lab.prompt.StateFormat;
import org.jspecify.annotations.Nullable;

/** The flags that {@code play} and {@code rate} share; null for those left unsaid. */
public record GameTerms(
        @Nullable StateFormat format,
        @Nullable Boolean mateQuestions,
        @Nullable QuestionMode questions,
        @Nullable Double alpha,
        @Nullable OnRefusal onRefusal,
        @Nullable Long seed) {

    public static final GameTerms USUAL = new GameTerms(null, null, null, null, null, null);

    public Asking asking() {
        Asking usual = Asking.DEFAULT;
        return Asking.of(
                requireNonNullElse(format, usual.format()),
                requireNonNullElse(mateQuestions, usual.mateQuestions()),
                requireNonNullElse(questions, usual.questions()),
                requireNonNullElse(alpha, usual.alpha()));
    }

    public OnRefusal refusalRule() {
        return requireNonNullElse(onRefusal, OnRefusal.EXCLUDE);
    }

    /** Unlike benchmarks, games have no reason to repeat, so a run without a seed draws its own. */
    public long seedOrFresh() {
        return seed == null ? ThreadLocalRandom.current().nextInt(Integer.MAX_VALUE) : seed;
    }
}
