package oneply.app.runs;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.Writer;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import oneply.app.report.CsvRows;
import oneply.app.report.Document;
import oneply.lab.calibrate.FittedModel;
import oneply.lab.decision.ModelDeclaration;
import oneply.lab.decision.Prompt;
import oneply.lab.fault.BadInputException;
import oneply.lab.fault.NotReadyException;
import oneply.lab.prompt.PromptText;
import oneply.lab.prompt.StateFormat;
import oneply.lab.run.FailedAttempts;
import oneply.lab.run.RunRecord;
import oneply.lab.run.Status;
import oneply.store.Json;
import oneply.store.journal.Journal;
import oneply.store.journal.StoredEvent;
import oneply.store.journal.StoredGameScores;
import oneply.store.journal.StoredRun;
import org.jspecify.annotations.Nullable;

/** A stored run, read as its kind. As JSON it is "a run" of the public interface. */
public final class RunView<S, M> {
    private final RunKind<?, S, M> kind;
    private final StoredRun stored;
    private @Nullable S settings;
    private @Nullable RunRecord record;

    RunView(RunKind<?, S, M> kind, StoredRun stored) {
        this.kind = kind;
        this.stored = stored;
    }

    public RunKind<?, S, M> kind() {
        return kind;
    }

    public String id() {
        return stored.id();
    }

    /** As it was when first asked for. Ask before reading events, and they reach at least as far. */
    public synchronized RunRecord record() {
        if (record == null) {
            record = stored.record();
        }
        return record;
    }

    public synchronized S settings() {
        if (settings == null) {
            settings = stored.settings(kind.settingsType());
        }
        return settings;
    }

    public StoredRun events() {
        return stored;
    }

    public M summary() {
        return summary(() -> kind.summarise(settings(), stored));
    }

    /** For a caller that has folded the events already, and can give the same summary sooner. */
    public M summary(Supplier<M> folded) {
        return stored.derived("summary", kind.summaryType(), folded);
    }

    /** This run with every stored text rewritten, in its reports and exports too. */
    public RunView<S, M> censored(UnaryOperator<String> rewrite) {
        return new RunView<>(kind, stored.censored(rewrite));
    }

    /** This run as it was at this event, as far as its results go. */
    RunView<S, M> replayedThrough(long number) {
        return new RunView<>(kind, stored.replayedThrough(number));
    }

    public @Nullable String label() {
        return stored.label();
    }

    /** A few words for a list of runs, after the label if there is one. */
    public String subject() {
        String label = label();
        return (label == null ? "" : label + ": ") + kind.subject(settings());
    }

    /** What ends each row of its CSV, so that the rows of several runs can stand in one table. */
    public CsvRows.Source csvSource(ModelDeclaration model, @Nullable StateFormat format) {
        return new CsvRows.Source(id(), label(), model, format);
    }

    public String text() {
        var unused = record();
        return completed(kind.overview(this)).text();
    }

    @JsonValue
    public ObjectNode json() {
        return json(record(), summary());
    }

    public ObjectNode json(RunRecord now, Object summary) {
        ObjectNode run = Json.MAPPER.valueToTree(now);
        ObjectNode allSettings = Json.MAPPER.valueToTree(settings());
        allSettings.setAll(Json.MAPPER.<ObjectNode>valueToTree(stored.limits()));
        run.set("settings", allSettings);
        Json.MAPPER
                .<ObjectNode>valueToTree(summary)
                .properties()
                .forEach(field -> run.putIfAbsent(field.getKey(), field.getValue()));
        return run;
    }

    public Set<ExportFormat> formats() {
        Set<ExportFormat> formats = EnumSet.of(ExportFormat.JSONL, ExportFormat.MD, ExportFormat.HTML);
        formats.addAll(kind.exports().keySet());
        kind.questioning().ifPresent(unused -> formats.add(ExportFormat.ANSWERS));
        return formats;
    }

    /** Refuses a format that this kind of run does not have, so that a caller can ask before it opens a file. */
    public void requireFormat(ExportFormat format) {
        if (format == ExportFormat.HTML && stored.status() == Status.RUNNING) {
            throw new NotReadyException("run " + stored.id() + " is still running. Wait for it, or stop it first.");
        }
        if (!formats().contains(format)) {
            String formats = formats().stream().map(Json::label).collect(Collectors.joining(", "));
            throw new BadInputException("a " + kind.name() + " run cannot be exported as " + Json.label(format)
                    + ". Use one of: " + formats);
        }
    }

    /** Any format but HTML, which needs the whole laboratory and is the publisher's. */
    public void export(ExportFormat format, Writer out) throws IOException {
        requireFormat(format);
        var unused = record();
        switch (format) {
            case JSONL -> writeJournal(out);
            case ANSWERS -> kind.questioning().orElseThrow().writeAnswers(settings(), stored, out);
            case MD -> out.write(withPrompt(completed(kind.report(this))).markdown());
            case HTML -> throw new IllegalArgumentException("HTML is written by Laboratory.publisher()");
            default -> requireNonNull(kind.exports().get(format)).write(this, out);
        }
        out.flush();
    }

    public List<String> parts() {
        return kind.parts(this);
    }

    public Optional<String> page() {
        return kind.page(this);
    }

    public RunPlan continuation() {
        ModelDeclaration model = questioned().orElse(null);
        if (model != null && model.kind() == ModelDeclaration.Kind.RECORDED) {
            throw new NotReadyException(
                    "run " + id() + " ended before it had stored its recorded answers. Score their file again.");
        }
        Prompt prompt = model == null ? null : model.prompt();
        Optional.ofNullable(prompt).flatMap(PromptText::fault).ifPresent(fault -> {
            throw new NotReadyException("the prompt of run " + id() + " cannot be used: " + fault + ".");
        });
        return kind.prompted(prompt).continuation(settings());
    }

    /** The model, if the run puts labelled questions to one. */
    Optional<ModelDeclaration> questioned() {
        return kind.questioning().map(questioning -> questioning.model().apply(settings()));
    }

    /** Its kind must allow it, and a saved fit cannot be fitted again. */
    public boolean fittable() {
        return kind.calibrator().isPresent()
                && questioned().filter(FittedModel::declares).isEmpty();
    }

    private Document completed(Document report) {
        String label = label();
        return (label == null ? report : report.labelled(label))
                .paragraph(FailedAttempts.note(stored).orElse(""));
    }

    private Document withPrompt(Document report) {
        questioned().map(ModelDeclaration::prompt).ifPresent(prompt -> {
            report.heading(2, "The prompt " + prompt.title());
            prompt.templates()
                    .forEach((part, template) -> report.heading(3, part).quotation(template));
        });
        return report;
    }

    private void writeJournal(Writer out) throws IOException {
        ObjectNode head =
                Json.MAPPER.createObjectNode().put("type", "run").put("format_version", Journal.FORMAT_VERSION);
        out.append(head.setAll(json()).toString()).append('\n');
        List<StoredEvent> page = stored.eventsAfter(0);
        while (!page.isEmpty()) {
            for (StoredEvent event : page) {
                out.append(event.line()).append('\n');
            }
            page = stored.eventsAfter(page.get(page.size() - 1).number());
        }
        StoredGameScores graded = stored.gameScores();
        for (long unit : graded.units()) {
            out.append(Json.MAPPER.writeValueAsString(
                            new StoredGameScores.Line(unit, graded.find(unit).orElseThrow())))
                    .append('\n');
        }
    }
}
