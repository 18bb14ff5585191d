package oneply.app.cli;

import java.nio.file.Path;
import oneply.app.Laboratory;
import oneply.app.runs.BlankRun;
import oneply.app.runs.RunKind;
import oneply.app.runs.RunPlan;
import oneply.lab.decision.Prompt;
import oneply.lab.fault.BadInputException;
import oneply.lab.words.Phrases;
import oneply.store.questions.AnswerFile;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** {@code --prompt}, {@code --export} and {@code --answers}. They name files, so they are no settings. */
public final class QuestionOptions {
    /** Which of them a command takes. */
    public enum Offer {
        NONE,
        /** For the user's own questions, which need neither wording nor export. */
        ANSWERS,
        ALL
    }

    private final OptionSpec prompt = file("--prompt", "Ask in your own wording; see docs/own-work.md.");
    private final OptionSpec export =
            file("--export", "Write the questions with their right answers, and call nothing. Needs no --model.");
    private final OptionSpec answers =
            file("--answers", "Score answers that were recorded elsewhere; --model is then only their name.");

    private record Exported(String file, long rows) {}

    void addTo(CommandSpec command, Offer offer) {
        if (offer == Offer.ALL) {
            command.addOption(prompt).addOption(export);
        }
        if (offer != Offer.NONE) {
            command.addOption(answers);
        }
    }

    @Nullable
    Prompt prompt(Laboratory lab) {
        Path file = prompt.getValue();
        return file == null ? null : lab.models().readPrompt(file);
    }

    boolean exporting() {
        return export.getValue() != null;
    }

    boolean recorded() {
        return answers.getValue() != null;
    }

    <R extends Record> void export(Laboratory lab, RunKind<R, ?, ?> kind, R request, Terminal terminal) {
        refuseBeside(export, "--answers", "--dry-run", "--spark", "--precision");
        Path file = export.getValue();
        // Making the questions may take minutes.
        OutputFile.requireWritable(file);
        BlankRun blank = blank(lab, kind, request, "nobody", terminal);
        OutputFile.write(file, blank::writeQuestions);
        terminal.result(
                new Exported(file.toString(), blank.size()),
                () -> "Wrote " + Phrases.counted(blank.size(), "row") + " to " + file
                        + ". Send a model only their state and questions.\nScore its answers with the same flags, and --model NAME --answers FILE in place of --export.");
    }

    /** The run that the answers make. It holds nothing that must be closed. */
    <R extends Record> RunPlan answered(
            Laboratory lab, RunKind<R, ?, ?> kind, R request, String name, Terminal terminal) {
        refuseBeside(answers, "--spark", "--precision");
        AnswerFile file = AnswerFile.read(answers.getValue());
        return blank(lab, kind, request, name, terminal).answeredBy(file);
    }

    private <R extends Record> BlankRun blank(
            Laboratory lab, RunKind<R, ?, ?> kind, R request, String name, Terminal terminal) {
        try (ProgressMeter progress = terminal.progress("Questions")) {
            return BlankRun.of(kind, request, name, prompt(lab), progress);
        }
    }

    private static void refuseBeside(OptionSpec given, String... flags) {
        for (String flag : flags) {
            if (given.command().commandLine().getParseResult().hasMatchedOption(flag)) {
                throw new BadInputException(
                        given.longestName() + " calls no model, and cannot go with " + flag + ". Leave one out.");
            }
        }
    }

    private static OptionSpec file(String flag, String help) {
        return OptionSpec.builder(flag)
                .paramLabel("FILE")
                .type(Path.class)
                .description(help)
                .build();
    }
}
