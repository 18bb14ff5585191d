package oneply.app.cli.game;

import oneply.app.kinds.game.GameTerms;
import oneply.lab.play.OnRefusal;
import oneply.lab.prompt.QuestionMode;
import oneply.lab.prompt.StateFormat;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that {@code play} and {@code rate} share. */
public final class GameOptions {
    @Option(names = "--format", paramLabel = "F", description = "The state: board (default), fen or pieces.")
    private @Nullable StateFormat format;

    @Option(names = "--mate-questions", description = "Also ask the two mate questions at every move.")
    private @Nullable Boolean mateQuestions;

    @Option(
            names = "--questions",
            paramLabel = "Q",
            description = "Ask those in separate calls (default), or combined.")
    private @Nullable QuestionMode questions;

    @Option(
            names = "--alpha",
            paramLabel = "A",
            description = "The share of prediction sets that may miss. Default: 0.1.")
    private @Nullable Double alpha;

    @Option(names = "--on-refusal", paramLabel = "R", description = "exclude the game (default), or forfeit it.")
    private @Nullable OnRefusal onRefusal;

    public GameTerms terms(@Nullable Long seed) {
        return new GameTerms(format, mateQuestions, questions, alpha, onRefusal, seed);
    }
}
