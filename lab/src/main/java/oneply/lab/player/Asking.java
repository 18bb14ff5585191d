package oneply.lab.player;

import oneply.lab.decision.Abstention;
import oneply.lab.decision.Request;
import oneply.lab.prompt.QuestionMode;
import oneply.lab.prompt.Questions;
import oneply.lab.prompt.StateFormat;

/**
 * How models are asked in a game.
 *
 * @param mateQuestions whether the two mate questions are asked beside the move
 */
public record Asking(
        StateFormat format,
        int formatVersion,
        boolean mateQuestions,
        QuestionMode questions,
        int questionsVersion,
        double alpha,
        double abstainFloor) {

    public static final Asking DEFAULT = of(StateFormat.BOARD, false, QuestionMode.SEPARATE, Request.DEFAULT_ALPHA);

    public static Asking of(StateFormat format, boolean mateQuestions, QuestionMode questions, double alpha) {
        return new Asking(
                format,
                format.version(),
                mateQuestions,
                questions,
                Questions.VERSION,
                Request.requireAlpha(alpha),
                Abstention.DEFAULT_FLOOR);
    }

    /** Whether this program still words things as these settings were saved. */
    public boolean current() {
        return formatVersion == format.version() && questionsVersion == Questions.VERSION;
    }
}
