package oneply.app.cli;

import java.time.Clock;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import oneply.app.Laboratory;
import oneply.app.cli.bench.BenchCommand;
import oneply.app.cli.engines.EnginesCommand;
import oneply.app.cli.findings.CalibrateCommand;
import oneply.app.cli.findings.CompareCommand;
import oneply.app.cli.game.PlayCommand;
import oneply.app.cli.grade.GradeCommand;
import oneply.app.cli.models.ModelsCommand;
import oneply.app.cli.probe.ProbeCommand;
import oneply.app.cli.publish.PublishCommand;
import oneply.app.cli.publish.VerifyCommand;
import oneply.app.cli.quiz.QuizCommand;
import oneply.app.cli.rating.EloCommand;
import oneply.app.cli.rating.LadderCommand;
import oneply.app.cli.rating.RateCommand;
import oneply.app.cli.runs.RunsCommand;
import oneply.app.cli.serve.ServeCommand;
import oneply.app.cli.serve.UsersCommand;
import oneply.app.cli.sets.SetsCommand;
import oneply.app.cli.skills.SkillsCommand;
import oneply.app.cli.study.StudyCommand;
import oneply.app.product.Product;
import oneply.models.local.PinnedModel;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The {@code oneply} command. */
@Command(
        name = "oneply",
        description = "A laboratory in which decision models play chess with every probability on screen.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  oneply                  (the web app, at http://127.0.0.1:8787)",
            "  oneply study --out report.html",
            "  oneply bench --model one-ply",
            "  oneply sets import puzzles.csv --name puzzles",
            "  oneply bench --model jev --set puzzles --limit 200 --dry-run",
            "  oneply runs export last --format md"
        })
public final class Main {
    private static final List<Class<?>> COMMANDS = List.of(
            StudyCommand.class,
            ServeCommand.class,
            BenchCommand.class,
            SkillsCommand.class,
            GradeCommand.class,
            QuizCommand.class,
            PlayCommand.class,
            RateCommand.class,
            EloCommand.class,
            LadderCommand.class,
            CompareCommand.class,
            ProbeCommand.class,
            CalibrateCommand.class,
            PublishCommand.class,
            VerifyCommand.class,
            RunsCommand.class,
            SetsCommand.class,
            ModelsCommand.class,
            EnginesCommand.class,
            UciCommand.class,
            UsersCommand.class,
            PerftCommand.class,
            ReplayCommand.class,
            CompletionCommand.class);

    @Option(names = "--json", scope = ScopeType.INHERIT, description = "Print only JSON on standard output.")
    private boolean json;

    @Option(names = "--debug", scope = ScopeType.INHERIT, description = "Show a stack trace with an error.")
    private boolean debug;

    @Option(
            names = {"-h", "--help"},
            scope = ScopeType.INHERIT,
            usageHelp = true,
            description = "Show this help.")
    boolean help;

    @Option(names = "--version", versionHelp = true, description = "Show the version.")
    boolean version;

    private final Map<String, String> environment;
    private final Map<String, String> modelPaths = new LinkedHashMap<>();
    private final List<PinnedModel> pinned;
    private final Terminal terminal;

    Main(Map<String, String> environment, List<PinnedModel> pinned, Terminal terminal) {
        this.pinned = pinned;
        this.environment = environment;
        this.terminal = terminal;
    }

    /** A method, because picocli would empty a field again at each subcommand. */
    @Option(
            names = "--model-path",
            paramLabel = "M=DIR",
            scope = ScopeType.INHERIT,
            description = "Take a local model's files from this folder. Repeatable.")
    void addModelPaths(Map<String, String> more) {
        modelPaths.putAll(more);
    }

    public static void main(String[] args) {
        System.exit(run(System.getenv(), Terminal.system(), args));
    }

    /** Runs one command line and returns its exit status. */
    public static int run(Map<String, String> environment, Terminal terminal, String... args) {
        return run(environment, PinnedModel.ALL, terminal, args);
    }

    /** The same, with other checkpoints in the place of the published ones. */
    public static int run(
            Map<String, String> environment, List<PinnedModel> pinned, Terminal terminal, String... args) {
        Main main = new Main(environment, pinned, terminal);
        try {
            String[] words = args.length == 0 ? new String[] {"serve"} : args;
            int status = commandLine(main, needed(words[0])).execute(words);
            terminal.flush();
            return status;
        } catch (OutOfMemoryError | StandardOutput.ReaderLeft fault) {
            return ExitStatus.of(fault, terminal, main.debug);
        }
    }

    static CommandLine commandLine(Main main) {
        return commandLine(main, COMMANDS);
    }

    /** Reflecting on every command would add a tenth of a second to each. */
    private static List<Class<?>> needed(String firstWord) {
        return COMMANDS.stream()
                .filter(command -> command != CompletionCommand.class
                        && command.getName().toLowerCase(Locale.ROOT).endsWith("." + firstWord + "command"))
                .findFirst()
                .map(List::<Class<?>>of)
                .orElse(COMMANDS);
    }

    private static CommandLine commandLine(Main main, List<Class<?>> commands) {
        Terminal terminal = main.terminal;
        CommandLine line = new CommandLine(main);
        commands.forEach(line::addSubcommand);
        line.setOut(terminal.out())
                .setErr(terminal.err())
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setParameterExceptionHandler((fault, unused) -> ExitStatus.ofUsage(fault, terminal))
                .setExecutionExceptionHandler((fault, command, parsed) -> ExitStatus.of(fault, terminal, main.debug));
        line.getCommandSpec().version("oneply " + Product.version());
        return line;
    }

    Laboratory openLaboratory() {
        Laboratory lab = new Laboratory(environment, Clock.systemUTC(), pinned);
        modelPaths.forEach(lab.models()::usePath);
        return lab;
    }

    Terminal terminal() {
        return terminal.withJson(json);
    }
}
