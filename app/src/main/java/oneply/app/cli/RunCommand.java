package oneply.app.cli;

import java.util.Set;
import oneply.app.Laboratory;
import oneply.app.runs.LabelRequest;
import oneply.app.runs.LimitsRequest;
import oneply.app.runs.PrecisionRequest;
import oneply.app.runs.RunKind;
import oneply.app.runs.RunPlan;
import oneply.app.runs.Spreadable;
import oneply.lab.fault.BadInputException;
import oneply.lab.run.Estimate;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** A command that starts a run. Its flags are the settings of its kind's request, and those that all runs share. */
public abstract class RunCommand<R extends Record> extends LabCommand {
    private static final String MODEL = "model";

    private final Class<? extends RunKind<R, ?, ?>> kind;
    private final SettingOptions<R> settings;
    private final SettingOptions<LimitsRequest> limits = new SettingOptions<>(LimitsRequest.class);
    private final SettingOptions<PrecisionRequest> precision = new SettingOptions<>(PrecisionRequest.class);
    private final SettingOptions<LabelRequest> label = new SettingOptions<>(LabelRequest.class);
    private final SparkOption spark = new SparkOption();
    private final QuestionOptions questions = new QuestionOptions();

    @Option(
            names = "--dry-run",
            order = 1,
            description = "Print the first request and an estimate; call and store nothing.")
    private boolean dryRun;

    /** {@code noFlags} names the settings that {@link #complete} gives in another way. */
    protected RunCommand(Class<? extends RunKind<R, ?, ?>> kind, Class<R> request, String... noFlags) {
        this.kind = kind;
        this.settings = new SettingOptions<>(request, noFlags);
    }

    /** Adds what only the command line can give, such as a file's content. */
    protected R complete(R request, Terminal terminal) {
        return request;
    }

    protected QuestionOptions.Offer questionOptions() {
        return QuestionOptions.Offer.NONE;
    }

    protected RunPlan plan(Laboratory lab, R request) {
        return lab.kind(kind).prompted(questions.prompt(lab)).plan(request);
    }

    /** Does slow work that the run would otherwise begin with, under a progress bar of its own. */
    protected void prepare(Laboratory lab, R request, Terminal terminal) throws InterruptedException {}

    @Spec
    final void declare(CommandSpec command) {
        settings.addTo(command, questionOptions() == QuestionOptions.Offer.ALL ? Set.of(MODEL) : Set.of());
        questions.addTo(command, questionOptions());
        limits.addTo(command);
        precision.addTo(command);
        label.addTo(command);
        if (Spreadable.class.isAssignableFrom(kind)) {
            spark.addTo(command);
        }
    }

    @Override
    protected int run(Laboratory lab, Terminal terminal) throws InterruptedException {
        LimitsRequest most = limits.read();
        String name = label.read().label();
        if (spark.given() && (questions.exporting() || questions.recorded())) {
            throw new BadInputException("--spark does not go with --export or --answers, which ask no model");
        } else if (precision.read().precision() != null && (questions.exporting() || questions.recorded())) {
            throw new BadInputException("--precision does not go with --export or --answers, which ask no model");
        } else if (questions.exporting()) {
            questions.export(lab, lab.kind(kind), complete(settings.readWith(MODEL, ""), terminal), terminal);
            return ExitStatus.DONE;
        } else if (questions.recorded()) {
            return scoreRecorded(lab, name, terminal);
        }
        R request = complete(settings.read(precision.read(), lab.models()), terminal);
        if (dryRun) {
            spark.rehearse(lab);
            Estimate estimate = lab.kind(kind).prompted(questions.prompt(lab)).estimate(request);
            most.requireFitting(estimate);
            terminal.result(estimate, () -> EstimateText.render(estimate, most));
            return ExitStatus.DONE;
        }
        RunPlan plan = spark.plan(lab, () -> plan(lab, request).labelled(name), most, terminal);
        try {
            prepare(lab, request, terminal);
        } catch (InterruptedException | RuntimeException e) {
            plan.close();
            throw e;
        }
        return Foreground.execute(lab, lab.runs().start(plan, most), terminal);
    }

    /** Nothing is called, so the limits play no part. */
    private int scoreRecorded(Laboratory lab, @Nullable String name, Terminal terminal) {
        R request = complete(settings.read(), terminal);
        RunPlan plan = questions.answered(lab, lab.kind(kind), request, settings.text(MODEL), terminal);
        if (dryRun) {
            Estimate estimate = Estimate.nothing("the answers are recorded, and fit the questions");
            terminal.result(estimate, () -> EstimateText.render(estimate, LimitsRequest.NONE));
            return ExitStatus.DONE;
        }
        return Foreground.execute(lab, lab.runs().start(plan.labelled(name), LimitsRequest.NONE), terminal);
    }
}
