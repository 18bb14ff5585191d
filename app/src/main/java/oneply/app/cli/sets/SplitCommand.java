package oneply.app.cli.sets;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import oneply.app.Laboratory;
import oneply.app.cli.ExitStatus;
import oneply.app.cli.LabCommand;
import oneply.app.cli.OutputFile;
import oneply.app.cli.Terminal;
import oneply.lab.fault.BadInputException;
import oneply.lab.sets.Split;
import oneply.lab.words.Phrases;
import oneply.store.questions.QuestionSplit;
import oneply.store.sets.SetSummary;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "split",
        description = "Split a set or a question file into seeded parts that share no position.",
        sortOptions = false,
        footerHeading = "%nExamples:%n",
        footer = {"  oneply sets split puzzles", "  oneply sets split twins.jsonl --parts train=80,dev=10,test=10"})
final class SplitCommand extends LabCommand {
    @Parameters(paramLabel = "NAME|FILE", description = "A set, or a question file.")
    private String whole;

    @Option(names = "--parts", paramLabel = "PARTS", description = "The parts, in percent. Default: ${DEFAULT-VALUE}.")
    String parts = "train=80,test=20";

    @Option(names = "--seed", paramLabel = "N", description = "Seeds the split. Default: ${DEFAULT-VALUE}.")
    long seed = 1;

    @Option(
            names = "--name",
            paramLabel = "PREFIX",
            description = "Name the parts PREFIX-train and so on. Default: as the whole.")
    private @Nullable String prefix;

    @Option(names = "--overwrite", description = "Replace sets or files of the same names.")
    private boolean overwrite;

    private record Written(String file, int rows) {}

    @Override
    protected int run(Laboratory lab, Terminal terminal) {
        Split split = Split.of(parts, seed);
        if (!lab.sets().has(whole) && (Files.exists(Path.of(whole)) || whole.endsWith(".jsonl"))) {
            List<Written> files = splitFile(split);
            terminal.result(
                    files,
                    () -> files.stream()
                            .map(part -> "Wrote " + Phrases.counted(part.rows(), "row") + " to " + part.file())
                            .collect(Collectors.joining("\n")));
        } else {
            List<SetSummary> sets =
                    lab.sets().split(whole, split, Objects.requireNonNullElse(prefix, whole), overwrite);
            terminal.result(sets, () -> SetListText.render(sets));
        }
        return ExitStatus.DONE;
    }

    private List<Written> splitFile(Split split) {
        String stem = Objects.requireNonNullElse(prefix, whole.replaceFirst("\\.jsonl?(\\.\\w+)?$", ""));
        Map<Path, List<String>> files = new LinkedHashMap<>();
        QuestionSplit.of(Path.of(whole), split)
                .forEach((part, lines) -> files.put(Path.of(stem + "-" + part + ".jsonl"), lines));
        for (Path file : files.keySet()) {
            OutputFile.requireWritable(file);
            if (file.toAbsolutePath()
                    .normalize()
                    .equals(Path.of(whole).toAbsolutePath().normalize())) {
                throw new BadInputException(
                        "the part " + file + " would replace the file that is being split. Choose another --name.");
            } else if (Files.exists(file) && !overwrite) {
                throw new BadInputException(
                        file + " already exists. Choose another --name, or replace it with --overwrite.");
            }
        }
        files.forEach((file, lines) -> OutputFile.write(
                file, out -> out.append(String.join("\n", lines)).append('\n')));
        return files.entrySet().stream()
                .map(part ->
                        new Written(part.getKey().toString(), part.getValue().size()))
                .toList();
    }
}
