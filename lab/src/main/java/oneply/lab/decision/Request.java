package oneply.lab.decision;

import java.util.List;
import oneply.lab.setting.Setting;
import oneply.lab.setting.Settings;

/**
 * Everything that a model is given for one call.
 *
 * @param alpha the share of prediction sets that may miss, for models that give such sets
 * @param seed for models that draw lots; it is not part of the prompt and is sent to no host
 */
public record Request(
        String state,
        List<Question> questions,

        @Setting(
                label = "Prediction set alpha",
                placeholder = "A",
                help = "The share of prediction sets that may miss.",
                byDefault = "" + Request.DEFAULT_ALPHA,
                min = 0,
                max = 1,
                exclusive = true)
        double alpha,

        long seed) {
    public static final double DEFAULT_ALPHA = 0.1;

    public Request {
        questions = List.copyOf(questions);
    }

    public static double requireAlpha(double alpha) {
        Settings.check(Request.class, "alpha", alpha);
        return alpha;
    }

    public static Request of(String state, Question... questions) {
        return new Request(state, List.of(questions), DEFAULT_ALPHA, 0);
    }
}
