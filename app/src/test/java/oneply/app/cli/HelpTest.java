package oneply.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import oneply.app.testing.Cli;
import oneply.rules.testing.Prerequisites;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;

class HelpTest {
    private static final Pattern COMMAND = Pattern.compile("^ *(?:\\./)?oneply +([a-z].*?)(?: +[#>|(&].*)?$");
    private static final Pattern WORD = Pattern.compile("\"([^\"]*)\"|'([^']*)'|(\\S+)");

    @TempDir
    Path home;

    @Test
    void everyCommandThatTakesSomethingHasAnExampleThatParses() {
        commands(fresh()).filter(command -> command.getSubcommands().isEmpty()).forEach(command -> {
            String name = command.getCommandSpec().qualifiedName();
            String footer =
                    command.getHelp().footerHeading() + command.getHelp().footer();
            if (command.getCommandSpec().args().stream().anyMatch(arg -> !arg.inherited())) {
                assertThat(footer).as(name).contains("Example", name);
            }
            String.join("\n", command.getCommandSpec().usageMessage().footer())
                    .replace("%n", "\n")
                    .replace("\\\n", " ")
                    .lines()
                    .forEach(HelpTest::parseIfCommand);
        });
    }

    @Test
    void everyCommandInTheManualParses() throws Exception {
        List<Path> pages = new ArrayList<>(List.of(Prerequisites.checkout().resolve("README.md")));
        try (Stream<Path> docs = Files.list(Prerequisites.checkout().resolve("docs"))) {
            docs.filter(Files::isRegularFile).forEach(pages::add);
        }
        long parsed = 0;
        for (Path page : pages) {
            parsed += Files.readString(page)
                    .replace("\\\n", " ")
                    .lines()
                    .filter(line -> line.startsWith("./oneply") && parseIfCommand(line))
                    .count();
        }
        assertThat(parsed).isGreaterThan(20);
    }

    @Test
    void bashCompletesCommandsFlagsAndValues() throws Exception {
        Path script = Files.writeString(
                home.resolve("completion.sh"), Cli.in(home).run("completion").out());
        assertThat(completed(script, "oneply ru")).isEqualTo("runs");
        assertThat(completed(script, "oneply bench --distr")).isEqualTo("--distractors");
        assertThat(completed(script, "oneply runs export last --format h")).isEqualTo("html");
    }

    private static String completed(Path script, String line) throws Exception {
        String program = "source \"$0\"; COMP_LINE=$1; COMP_WORDS=($1); COMP_CWORD=$((${#COMP_WORDS[@]} - 1));"
                + " _complete_oneply 2>/dev/null; echo \"${COMPREPLY[*]}\"";
        Process bash = new ProcessBuilder(
                        Prerequisites.program("bash").toString(), "-c", program, script.toString(), line)
                .start();
        return new String(bash.getInputStream().readAllBytes(), UTF_8).strip();
    }

    private static boolean parseIfCommand(String line) {
        var command = COMMAND.matcher(line);
        if (!command.matches()) {
            return false;
        }
        String[] words = WORD.matcher(command.group(1))
                .results()
                .map(word -> word.group(3) != null ? word.group(3) : word.group(word.group(1) != null ? 1 : 2))
                .toArray(String[]::new);
        assertThat(fresh().parseArgs(words).hasSubcommand()).as(line).isTrue();
        return true;
    }

    private static CommandLine fresh() {
        return Main.commandLine(new Main(Map.of(), List.of(), Terminal.system()));
    }

    private static Stream<CommandLine> commands(CommandLine parent) {
        return parent.getSubcommands().values().stream()
                .flatMap(child -> Stream.concat(Stream.of(child), commands(child)));
    }
}
