package oneply.app.kinds.study;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import oneply.app.audit.Audit;
import oneply.app.kinds.Facilities;
import oneply.app.kinds.study.report.StudyPage;
import oneply.app.kinds.study.report.StudyText;
import oneply.app.report.Document;
import oneply.app.runs.ActiveRun;
import oneply.app.runs.ExportFormat;
import oneply.app.runs.Fold;
import oneply.app.runs.Headline;
import oneply.app.runs.LimitsRequest;
import oneply.app.runs.RunKind;
import oneply.app.runs.RunPlan;
import oneply.app.runs.RunView;
import oneply.app.runs.Site;
import oneply.lab.fault.NotFoundException;
import oneply.lab.run.Estimate;
import oneply.lab.run.Event;
import oneply.lab.run.EventSource;
import oneply.lab.run.Latency;
import oneply.lab.run.RunRecord;
import oneply.lab.run.Status;
import oneply.lab.study.Observed;
import oneply.lab.study.PartEnded;
import oneply.lab.study.Parts;
import oneply.lab.study.StudySettings;
import oneply.lab.study.StudySummary;
import oneply.lab.words.Phrases;
import oneply.store.journal.StoredRun;
import org.jspecify.annotations.Nullable;

/** Plans studies and reads them back. A study's journal only names its runs, and every figure comes from theirs. */
public final class Studies extends RunKind<StudyRequest, StudySettings, StudySummary> {
    static final String NAME = "study";

    private final Facilities lab;

    public Studies(Facilities lab) {
        super(NAME, StudyRequest.class, StudySettings.class, StudySummary.class);
        this.lab = lab;
    }

    /** The study that was last started with these settings, if it is finished, has nothing to redo and needs no new label or caveat. */
    public Optional<RunView<StudySettings, StudySummary>> finished(StudyRequest request, @Nullable String label) {
        StudySettings settings = Outline.settings(lab, request);
        return latest(settings)
                .filter(Job::finished)
                .filter(study -> label == null || label.equals(study.label()))
                .filter(study -> Job.caveats(study.settings()).equals(Job.caveats(settings)))
                .filter(study -> {
                    Outline outline = Outline.of(lab, settings, run -> false);
                    return IntStream.range(0, settings.parts())
                            .mapToObj(part ->
                                    outline.earlier(part).map(RunView::id).orElse(""))
                            .toList()
                            .equals(parts(study));
                });
    }

    /** Goes on with an unfinished study that has these settings, or starts one. Only the limits given here hold. */
    public ActiveRun startOrResume(StudyRequest request, LimitsRequest limits, @Nullable String label) {
        StudySettings settings = Outline.settings(lab, request);
        RunView<StudySettings, StudySummary> earlier = unfinished(settings).orElse(null);
        return lab.runs().takeUp(Outline.of(lab, settings, own(earlier)).plan().labelled(label), earlier, limits);
    }

    /** The dry run of {@link #startOrResume}, part by part. */
    public StudyEstimate forecast(StudyRequest request) throws InterruptedException {
        StudySettings settings = Outline.settings(lab, request);
        return StudyEstimate.of(
                Outline.of(lab, settings, own(unfinished(settings).orElse(null))));
    }

    @Override
    public RunPlan plan(StudyRequest request) {
        return Outline.of(lab, Outline.settings(lab, request), run -> false).plan();
    }

    @Override
    public Estimate estimate(StudyRequest request) throws InterruptedException {
        return StudyEstimate.of(Outline.of(lab, Outline.settings(lab, request), run -> false))
                .whole();
    }

    @Override
    public RunPlan continuation(StudySettings settings) {
        return Outline.of(lab, settings, run -> false).plan();
    }

    @Override
    public StudySummary summarise(StudySettings settings, EventSource events) {
        return StudySummary.of(settings, Parts.read(settings, events), this::observe);
    }

    /** A finished run never changes, so each is read once. */
    @Override
    public Fold<StudySummary> fold(StudySettings settings, StoredRun run) {
        Map<String, Optional<Observed>> read = new HashMap<>();
        Function<String, Optional<Observed>> reader = id -> read.computeIfAbsent(id, this::observe);
        return () -> StudySummary.of(settings, Parts.read(settings, run), reader);
    }

    @Override
    public String subject(StudySettings settings) {
        return Phrases.list(settings.models());
    }

    @Override
    public Headline headline(RunRecord record, StudySettings settings, StudySummary summary) {
        return new Headline(
                summary.verdict(),
                List.of(),
                summary.parts().stream().filter(Parts.Part::finished).count(),
                settings.parts());
    }

    @Override
    public Consumer<Event> watcher(StudySettings settings, Consumer<String> print, Consumer<String> warn) {
        return event -> {
            if (event instanceof PartEnded ended && ended.status() == Status.FAILED) {
                int part = (int) ended.unit();
                warn.accept(settings.partName(part) + " failed. " + ended.message());
            }
        };
    }

    @Override
    public List<String> parts(RunView<StudySettings, StudySummary> run) {
        return Parts.read(run.settings(), run.events()).runs();
    }

    @Override
    public Document overview(RunView<StudySettings, StudySummary> run) {
        return new StudyText(run.record(), run.settings(), run.summary()).overview();
    }

    @Override
    public Document report(RunView<StudySettings, StudySummary> run) {
        return new StudyText(run.record(), run.settings(), run.summary()).full();
    }

    @Override
    public Optional<String> page(RunView<StudySettings, StudySummary> run) {
        return Optional.of(new StudyPage(run.record(), run.settings(), run.summary()).html());
    }

    @Override
    public Map<ExportFormat, Export<StudySettings, StudySummary>> exports() {
        return Map.of();
    }

    @Override
    public void audit(RunView<StudySettings, StudySummary> run, Audit audit) {
        StudyAudit.check(run, lab.runs(), audit);
    }

    @Override
    public void publish(RunView<StudySettings, StudySummary> run, Site site) throws IOException {
        site.file("runs/" + run.id() + "/run.html", () -> page(run).orElseThrow());
    }

    private Optional<RunView<StudySettings, StudySummary>> latest(StudySettings settings) {
        return lab.runs().everStarted(this).stream()
                .filter(study -> study.events().deletedAt().isEmpty()
                        && Job.comparable(study.settings()).equals(Job.comparable(settings)))
                .reduce((earlier, later) -> later);
    }

    private Optional<RunView<StudySettings, StudySummary>> unfinished(StudySettings settings) {
        return latest(settings).filter(study -> !Job.finished(study));
    }

    private static Predicate<String> own(@Nullable RunView<StudySettings, StudySummary> study) {
        return study == null ? run -> false : Parts.read(study.settings(), study.events())::began;
    }

    private Optional<Observed> observe(String id) {
        try {
            return Optional.of(observe(lab.runs().show(id)));
        } catch (NotFoundException deleted) {
            return Optional.empty();
        }
    }

    private static <S, M> Observed observe(RunView<S, M> run) {
        return new Observed(
                run.kind().studied().orElseThrow().evidence(run), Latency.of(run.events()), Job.versions(run));
    }
}
