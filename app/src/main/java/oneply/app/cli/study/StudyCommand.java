package oneply.app.cli.study;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import oneply.app.Laboratory;
import oneply.app.cli.EstimateText;
import oneply.app.cli.ExitStatus;
import oneply.app.cli.Foreground;
import oneply.app.cli.LabCommand;
import oneply.app.cli.OutputFile;
import oneply.app.cli.SettingOptions;
import oneply.app.cli.Terminal;
import oneply.app.kinds.study.Studies;
import oneply.app.kinds.study.StudyEstimate;
import oneply.app.kinds.study.StudyFile;
import oneply.app.kinds.study.StudyRequest;
import oneply.app.report.Numbers;
import oneply.app.report.Prose;
import oneply.app.runs.ExportFormat;
import oneply.app.runs.LabelRequest;
import oneply.app.runs.LimitsRequest;
import oneply.app.runs.PrecisionRequest;
import oneply.app.runs.RunView;
import oneply.lab.decision.Prompt;
import oneply.lab.fault.BadInputException;
import oneply.lab.run.Estimate;
import oneply.lab.setting.Settings;
import oneply.lab.study.Parts;
import oneply.lab.study.StudySettings;
import oneply.lab.study.StudySummary;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code oneply study}. */
@Command(
        name = "study",
        description = "Run every test for every model, and rank them in one report.",
        sortOptions = false,
        footerHeading = "%nExamples:%n",
        footer = {
            "  oneply study",
            "  oneply study --model smollm2 --model jev --limit 100 --dry-run",
            "  oneply study --model smollm2 --model jev --limit 100 --out report.html",
            "  oneply study study.json --max-cost 2"
        })
public final class StudyCommand extends LabCommand {
    private static final String STANDARD = "standard";

    private final SettingOptions<StudyRequest> settings = new SettingOptions<>(StudyRequest.class);
    private final SettingOptions<PrecisionRequest> precision = new SettingOptions<>(PrecisionRequest.class);
    private final SettingOptions<LimitsRequest> limits = new SettingOptions<>(LimitsRequest.class);
    private final SettingOptions<LabelRequest> label = new SettingOptions<>(LabelRequest.class);

    @Parameters(arity = "0..1", paramLabel = "FILE", description = "A study file, in JSON. A flag replaces its field.")
    private @Nullable Path file;

    @Option(
            names = "--prompt",
            order = 0,
            paramLabel = "FILE",
            description = "Ask in your own wording. May be repeated; the word " + STANDARD + " means ours.")
    private List<String> prompts = new ArrayList<>();

    @Option(names = "--out", order = 1, paramLabel = "FILE", description = "Also write the report, as .html or .md.")
    private @Nullable Path out;

    @Option(names = "--dry-run", order = 2, description = "Print what is left to pay; call and store nothing.")
    private boolean dryRun;

    @Spec
    void declare(CommandSpec command) {
        settings.addTo(command);
        precision.addTo(command);
        limits.addTo(command);
        label.addTo(command);
    }

    @Override
    protected int run(Laboratory lab, Terminal terminal) throws InterruptedException {
        StudyFile kept = file == null ? null : StudyFile.read(file);
        Settings.Source stored = kept == null ? setting -> null : kept;
        StudyRequest request = Settings.read(
                        StudyRequest.class,
                        Settings.read(PrecisionRequest.class, precision.over(stored))
                                .applyTo(StudyRequest.class, settings.over(stored), lab.models()))
                .withPrompts(wordings(lab, kept));
        LimitsRequest most = Settings.read(LimitsRequest.class, limits.over(stored));
        String name = Settings.read(LabelRequest.class, label.over(stored)).label();
        Studies studies = lab.kind(Studies.class);
        if (out != null) {
            OutputFile.requireWritable(out);
            var unused = format(out);
        }
        if (dryRun) {
            return forecast(studies.forecast(request), most, terminal);
        }
        RunView<StudySettings, StudySummary> done =
                studies.finished(request, name).orElse(null);
        if (done != null) {
            report(lab, done, 0, done.settings().parts(), terminal);
            return ExitStatus.DONE;
        }
        return Foreground.execute(lab, studies.startOrResume(request, most, name), terminal, id -> {
            RunView<StudySettings, StudySummary> study = lab.runs().show(id, studies);
            StudySummary summary = study.summary();
            long reused = summary.parts().stream().filter(Parts.Part::reused).count();
            report(lab, study, summary.latest().calls(), reused, terminal);
        });
    }

    private List<Optional<Prompt>> wordings(Laboratory lab, @Nullable StudyFile kept) {
        boolean flags = kept == null || !prompts.isEmpty();
        Path beside = flags || file == null ? Path.of("") : file;
        return (kept == null || flags ? prompts : kept.prompts())
                .stream()
                        .map(name -> name.equals(STANDARD)
                                ? Optional.<Prompt>empty()
                                : Optional.of(lab.models().readPrompt(beside.resolveSibling(name))))
                        .toList();
    }

    private static int forecast(StudyEstimate estimate, LimitsRequest most, Terminal terminal) {
        Estimate whole = estimate.whole();
        most.requireFitting(whole);
        estimate.notReady().forEach(why -> terminal.note("Warning: not ready. " + why));
        terminal.result(estimate, () -> estimate.table() + "\n\n" + EstimateText.totals(whole, most));
        return ExitStatus.DONE;
    }

    private void report(
            Laboratory lab, RunView<StudySettings, StudySummary> study, long calls, long reused, Terminal terminal) {
        String work = "This command made " + Numbers.count(calls) + (calls == 1 ? " call" : " calls")
                + (reused == 0
                        ? "."
                        : " and reused " + reused + " of " + study.settings().parts() + " runs (--fresh asks again).");
        Double cost = calls == 0 ? Double.valueOf(0) : study.summary().latest().costUsd();
        terminal.result(
                study.json().put("calls", calls).put("reused", reused).put("cost_usd", cost),
                () -> study.text() + "\n" + Prose.wrap("", work));
        if (out == null) {
            terminal.note("The full report: oneply runs export " + study.id() + " --format html --out report.html");
        } else {
            ExportFormat format = format(out);
            OutputFile.write(out, writer -> lab.publisher().export(study, format, writer));
            terminal.note("Wrote " + out);
        }
    }

    private static ExportFormat format(Path report) {
        String name = report.toString().toLowerCase(Locale.ROOT);
        if (name.endsWith(".html") || name.endsWith(".htm")) {
            return ExportFormat.HTML;
        } else if (name.endsWith(".md") || name.endsWith(".markdown")) {
            return ExportFormat.MD;
        }
        throw BadInputException.inSetting("out", "must end in .html or .md, which says how to write the report");
    }
}
