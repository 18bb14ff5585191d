package oneply.app.runs;

import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import oneply.app.audit.Audit;
import oneply.app.findings.CalibrateRequest;
import oneply.app.findings.Finding;
import oneply.app.models.Models;
import oneply.app.report.Document;
import oneply.lab.decision.Prompt;
import oneply.lab.run.Estimate;
import oneply.lab.run.Event;
import oneply.lab.run.EventSource;
import oneply.lab.run.RunRecord;
import oneply.lab.setting.Setting;
import oneply.store.journal.StoredRun;
import org.jspecify.annotations.Nullable;

/**
 * All that the program knows of one kind of run. Limits, stopping, resuming, lists, event streams, the journal's export
 * and the command line's and the server's handling are the same for every kind.
 *
 * @param <R> the request: a record of {@link Setting}s, from which flags, fields and forms are made
 * @param <S> the frozen settings, as the journal stores them
 * @param <M> the summary, whose fields appear at the top level of the run's JSON
 */
public abstract class RunKind<R extends Record, S, M> {
    private final String name;
    private final Class<R> requestType;
    private final Class<S> settingsType;
    private final Class<M> summaryType;

    /** Writes a run in one format. */
    @FunctionalInterface
    public interface Export<S, M> {
        void write(RunView<S, M> run, Writer out) throws IOException;
    }

    /** The name is stored with each run, so it never changes. */
    protected RunKind(String name, Class<R> requestType, Class<S> settingsType, Class<M> summaryType) {
        this.name = name;
        this.requestType = requestType;
        this.settingsType = settingsType;
        this.summaryType = summaryType;
    }

    public final String name() {
        return name;
    }

    public final Class<R> requestType() {
        return requestType;
    }

    public final Class<S> settingsType() {
        return settingsType;
    }

    public final Class<M> summaryType() {
        return summaryType;
    }

    // Starting

    public abstract RunPlan plan(R request);

    /** A dry run: no key is needed, and nothing is called or stored. */
    public abstract Estimate estimate(R request) throws InterruptedException;

    /** The plan that continues a stored run. Refuses if something that the run depends on has changed. */
    public abstract RunPlan continuation(S settings);

    /** Present if somebody can pace the run, or take part in it, while a server carries it out. */
    public Optional<Steering<R, S>> steering() {
        return Optional.empty();
    }

    /** Present if its runs put labelled questions to one model. */
    public Optional<Questioning<R, S>> questioning() {
        return Optional.empty();
    }

    /** This kind with its model asked in the prompt's words; without a prompt, itself. It needs a {@link #questioning}. */
    public final RunKind<R, S, ?> prompted(@Nullable Prompt prompt) {
        return prompt == null ? this : questioning().orElseThrow().through().apply(Models.prompting(prompt));
    }

    /** Whether a request over HTTP holds the text of a file, and so may be large. */
    public boolean carriesFile() {
        return false;
    }

    /** Present if a study can hold runs of this kind. */
    public Optional<Studied<R, S, M>> studied() {
        return Optional.empty();
    }

    /** The ids of the runs that this one rests on. They are published with it. */
    public List<String> parts(RunView<S, M> run) {
        return List.of();
    }

    /** The sets without which the run cannot be continued. */
    public List<String> setsNeeded(S settings) {
        return List.of();
    }

    /** What to keep of a run that is deleted, beside its settings. */
    public Optional<Record> remains(RunView<S, M> run) {
        return Optional.empty();
    }

    // Following

    /** A pure function of its arguments. */
    public abstract M summarise(S settings, EventSource events);

    /** A few words for a list of runs. */
    public abstract String subject(S settings);

    public abstract Headline headline(RunRecord record, S settings, M summary);

    /** Keeps up with a run for its live view. This one reads the whole run each time. */
    public Fold<M> fold(S settings, StoredRun run) {
        return () -> summarise(settings, run);
    }

    /** Whether the live view may be a moment old, so that its readers do not slow the run. */
    public boolean mayLag() {
        return true;
    }

    /** Hears each event of a run in the terminal, on the worker's thread, and may print or warn. */
    public Consumer<Event> watcher(S settings, Consumer<String> print, Consumer<String> warn) {
        return event -> {};
    }

    // Reporting

    /** The result as the terminal shows it. The verdict comes last. */
    public abstract Document overview(RunView<S, M> run);

    /** The result in full, which is exported as Markdown. */
    public Document report(RunView<S, M> run) {
        return overview(run);
    }

    /** Present if its HTML export is a page of its own, and not the app's screens. */
    public Optional<String> page(RunView<S, M> run) {
        return Optional.empty();
    }

    /** Beside JSON Lines, Markdown and HTML, which every kind has. */
    public abstract Map<ExportFormat, Export<S, M>> exports();

    /** Present if runs of this kind can be compared. */
    public Optional<Comparer<S, M>> comparer() {
        return Optional.empty();
    }

    /** Present if a model's probabilities can be fitted to a run of this kind. */
    public Optional<BiFunction<RunView<S, M>, CalibrateRequest, Finding>> calibrator() {
        return Optional.empty();
    }

    // Publishing

    /** Checks a published run's raw events against search, the rules and one another. */
    public abstract void audit(RunView<S, M> run, Audit audit);

    /** Writes what the run's screens read beyond its summary. It must follow from the run's events alone. */
    public void publish(RunView<S, M> run, Site site) throws IOException {}

    /** Writes what follows from all of a site's runs of this kind, of which there may be none. */
    public void publishTogether(List<RunView<S, M>> runs, Site site) throws IOException {}

    /** For a kind that one could repeat until luck helps: which try this run was, which its site then says. */
    public Optional<Site.Attempt> attempt(RunView<S, M> run) {
        return Optional.empty();
    }
}
