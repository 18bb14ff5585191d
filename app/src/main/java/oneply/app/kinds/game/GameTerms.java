package oneply.app.kinds.game;

import java.util.concurrent.ThreadLocalRandom;
import oneply.lab.bench.BenchDesign;
import oneply.lab.decision.Request;
import oneply.lab.play.OnRefusal;
import oneply.lab.player.Asking;
import oneply.lab.prompt.QuestionMode;
import oneply.lab.prompt.StateFormat;
import oneply.lab.setting.Setting;
import org.jspecify.annotations.Nullable;

/** The settings of every run of games. */
public record GameTerms(
        @Setting(sameAs = BenchDesign.class) StateFormat format,

        @Setting(label = "Mate questions", help = "Also ask the two mate questions at every move.")
        boolean mateQuestions,

        @Setting(
                sameAs = BenchDesign.class,
                label = "Three questions in",
                without = "move",
                help = "With the mate questions, three calls for a move, or one.")
        QuestionMode questions,

        @Setting(sameAs = Request.class) double alpha,

        @Setting(
                label = "A refusal to move",
                placeholder = "R",
                help = "What a refusal does to the game.",
                byDefault = "exclude")
        OnRefusal onRefusal,

        @Setting(label = "Seed", help = "Seeds every draw of the run. Default: a fresh one.") @Nullable
        Long seed) {
    public Asking asking() {
        return Asking.of(format, mateQuestions, questions, alpha);
    }

    /** Unlike benchmarks, games have no reason to repeat, so a run without a seed draws its own. */
    public long seedOrFresh() {
        return seed == null ? ThreadLocalRandom.current().nextInt(Integer.MAX_VALUE) : seed;
    }
}
