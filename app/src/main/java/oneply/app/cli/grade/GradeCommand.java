package oneply.app.cli.grade;

import java.util.Set;
import oneply.app.Laboratory;
import oneply.app.cli.ExitStatus;
import oneply.app.cli.ProgressMeter;
import oneply.app.cli.QuestionOptions;
import oneply.app.cli.RunCommand;
import oneply.app.cli.Terminal;
import oneply.app.kinds.game.GameGrader;
import oneply.app.kinds.game.GameGrader.GradingRequest;
import oneply.app.kinds.game.Games;
import oneply.app.kinds.game.GradedRun;
import oneply.app.kinds.grade.GradeRequest;
import oneply.app.kinds.grade.GradeRuns;
import oneply.app.runs.LimitsRequest;
import oneply.app.runs.RunView;
import oneply.lab.fault.BadInputException;
import oneply.lab.setting.Settings;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.Spec;

/** {@code oneply grade}. */
@Command(
        name = "grade",
        description = "Measure how much a model's moves lose, in ordinary positions or in stored games.",
        sortOptions = false,
        footerHeading = "%nExamples:%n",
        footer = {
            "  oneply grade --model captures",
            "  oneply grade --model jev --limit 200 --dry-run",
            "  oneply grade --model laya --set games --depth 10",
            "  oneply grade --run last"
        })
public final class GradeCommand extends RunCommand<GradeRequest> {
    private static final String MODEL = "--model";
    private static final Set<String> WITH_RUN =
            Set.of("--run", "--engine", "--depth", "--concurrency", "--json", "--debug");

    @Option(
            names = "--run",
            order = -2,
            paramLabel = "RUN",
            description =
                    "In place of --model: grade the games of this game or rating run, with no call. It keeps the engine and depth of any earlier grading, unless you name others.")
    private @Nullable String gamesOf;

    @Spec
    private CommandSpec command;

    GradeCommand() {
        super(GradeRuns.class, GradeRequest.class);
    }

    @Override
    protected QuestionOptions.Offer questionOptions() {
        return QuestionOptions.Offer.ALL;
    }

    @Override
    protected int run(Laboratory lab, Terminal terminal) throws InterruptedException {
        ParseResult given = command.commandLine().getParseResult();
        if (gamesOf == null) {
            if (!given.hasMatchedOption(MODEL) && !given.hasMatchedOption("--export")) {
                throw new BadInputException("name a model with --model, or a run whose games to grade with --run");
            }
            return super.run(lab, terminal);
        }
        for (OptionSpec option : given.matchedOptions()) {
            if (!WITH_RUN.contains(option.longestName())) {
                throw new BadInputException(
                        option.longestName()
                                + " does not go with --run, which grades stored games and asks no model. Leave one of them out.");
            }
        }
        GradingRequest request = read(GradingRequest.class, given);
        Integer concurrency = read(LimitsRequest.class, given).concurrency();
        GameGrader grader = lab.kind(Games.class).grader();
        RunView<?, ?> run = grader.gradable(gamesOf, null);
        try (ProgressMeter progress = scoring(terminal)) {
            grader.grade(run, request, concurrency, progress);
        }
        GradedRun graded = new GradedRun(run);
        terminal.result(graded, graded::text);
        return ExitStatus.DONE;
    }

    @Override
    protected void prepare(Laboratory lab, GradeRequest request, Terminal terminal) throws InterruptedException {
        try (ProgressMeter progress = scoring(terminal)) {
            lab.kind(GradeRuns.class).score(request, progress);
        }
    }

    private static ProgressMeter scoring(Terminal terminal) {
        return terminal.progress("Scoring", "The scores so far are kept. Run the same command to go on.");
    }

    private static <R extends Record> R read(Class<R> type, ParseResult given) {
        return Settings.read(type, setting -> given.matchedOptionValue(BadInputException.flag(setting.name()), null));
    }
}
