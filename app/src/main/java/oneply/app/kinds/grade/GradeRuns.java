package oneply.app.kinds.grade;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import oneply.app.audit.Audit;
import oneply.app.kinds.Facilities;
import oneply.app.report.Document;
import oneply.app.runs.Comparer;
import oneply.app.runs.EventFold;
import oneply.app.runs.ExportFormat;
import oneply.app.runs.Fold;
import oneply.app.runs.Headline;
import oneply.app.runs.Questioning;
import oneply.app.runs.RunKind;
import oneply.app.runs.RunPlan;
import oneply.app.runs.RunView;
import oneply.app.runs.Site;
import oneply.app.runs.Spreadable;
import oneply.app.runs.Studied;
import oneply.lab.compare.GradeComparison;
import oneply.lab.decision.DecisionModel;
import oneply.lab.engine.Scorer;
import oneply.lab.grade.GradeDesign;
import oneply.lab.grade.GradeSettings;
import oneply.lab.grade.GradeSummary;
import oneply.lab.grade.GradedPositions;
import oneply.lab.grade.Grading;
import oneply.lab.run.Estimate;
import oneply.lab.run.EventSource;
import oneply.lab.run.Progress;
import oneply.lab.run.RunRecord;
import oneply.lab.sets.PositionSet;
import oneply.store.journal.StoredRun;

/** Plans runs that grade a model's moves, and reads them back. */
public final class GradeRuns extends RunKind<GradeRequest, GradeSettings, GradeSummary> implements Spreadable {
    private final Facilities lab;

    public GradeRuns(Facilities lab) {
        super("grade", GradeRequest.class, GradeSettings.class, GradeSummary.class);
        this.lab = lab;
    }

    public GradeBrowser positions(String id) {
        return new GradeBrowser(lab.runs().show(id, this), lab.readings());
    }

    @Override
    public RunPlan plan(GradeRequest request) {
        return plan(request.model(), chosenSets(request), request.design(), request.engine(), request.depth());
    }

    /** Scores the request's positions now, so that its run need not begin with that. */
    public void score(GradeRequest request, Progress progress) throws InterruptedException {
        try (DecisionModel model = lab.models().preview(request.model());
                Scorer scores = lab.engines().scores(request.engine(), request.depth())) {
            new Grading(model, chosenSets(request), request.design(), scores).score(progress);
        }
    }

    @Override
    public Estimate estimate(GradeRequest request) {
        return previewed(request, Grading::estimate);
    }

    @Override
    public Optional<Studied<GradeRequest, GradeSettings, GradeSummary>> studied() {
        return Optional.of(new Studied<>(request -> previewed(request, Grading::settings), GradeEvidence::of));
    }

    @Override
    public RunPlan continuation(GradeSettings stored) {
        RunPlan plan = plan(
                stored.model(),
                stored.sets().stream()
                        .map(set -> lab.sets().unchanged(set.name(), set.sha256()))
                        .toList(),
                stored.design(),
                stored.scorer().engine(),
                stored.scorer().depth());
        return plan.continuing(
                stored.asksAs((GradeSettings) plan.settings()),
                "the prompt, the engine, a rival, or the limits or server of " + stored.model());
    }

    @Override
    public GradeSummary summarise(GradeSettings settings, EventSource events) {
        return GradeSummary.of(settings, GradedPositions.read(events));
    }

    @Override
    public List<String> setsNeeded(GradeSettings settings) {
        return settings.sets().stream().map(set -> set.name()).toList();
    }

    @Override
    public Optional<Questioning<GradeRequest, GradeSettings>> questioning() {
        return Optional.of(new Questioning<>(
                substitute -> new GradeRuns(lab.through(substitute)),
                GradeSettings::declaration,
                GradeSettings::format,
                GradeQuestions::of));
    }

    @Override
    public String subject(GradeSettings settings) {
        return settings.declaration().marked(settings.model()) + " on " + String.join(", ", setsNeeded(settings));
    }

    @Override
    public Headline headline(RunRecord record, GradeSettings settings, GradeSummary summary) {
        return new Headline(
                GradeReport.headline(summary),
                settings.declaration().caveats(),
                summary.quality().n() + (long) summary.rejected(),
                settings.positions());
    }

    @Override
    public Fold<GradeSummary> fold(GradeSettings settings, StoredRun run) {
        GradedPositions positions = new GradedPositions();
        return new EventFold<>(
                run,
                GradedPositions.EVENTS,
                positions,
                () -> GradeSummary.of(settings, positions),
                () -> GradeBrowser.Listing.of(positions.answered()),
                positions::done);
    }

    @Override
    public Document overview(RunView<GradeSettings, GradeSummary> run) {
        return GradeReport.overview(run);
    }

    @Override
    public Document report(RunView<GradeSettings, GradeSummary> run) {
        return GradeReport.full(run);
    }

    @Override
    public Map<ExportFormat, Export<GradeSettings, GradeSummary>> exports() {
        return Map.of(ExportFormat.CSV, GradeCsv::write);
    }

    @Override
    public Optional<Comparer<GradeSettings, GradeSummary>> comparer() {
        return Optional.of(new Comparer<>(GradeComparison.class, GradeComparisons::compare));
    }

    @Override
    public void audit(RunView<GradeSettings, GradeSummary> run, Audit audit) {
        new GradeAudit(run.settings(), lab, audit).checkAll();
    }

    @Override
    public void publish(RunView<GradeSettings, GradeSummary> run, Site site) throws IOException {
        new GradeBrowser(run, lab.readings()).publish(site);
    }

    @Override
    public void publishTogether(List<RunView<GradeSettings, GradeSummary>> runs, Site site) throws IOException {
        GradeComparisons.publish(runs, site);
    }

    /** Reads something off the run that a request would start. It needs no key, and calls nothing. */
    private <T> T previewed(GradeRequest request, Function<Grading, T> reader) {
        List<PositionSet> sets = chosenSets(request);
        try (DecisionModel model = lab.models().preview(request.model());
                Scorer scores = lab.engines().scores(request.engine(), request.depth())) {
            return reader.apply(new Grading(model, sets, request.design(), scores));
        }
    }

    private RunPlan plan(String name, List<PositionSet> sets, GradeDesign design, String engine, int depth) {
        Scorer scores = lab.engines().scores(engine, depth);
        return RunPlan.holding(scores::close, () -> {
            DecisionModel model = lab.models().open(name);
            return RunPlan.holding(model::close, () -> {
                Grading grading = new Grading(model, sets, design, scores);
                return RunPlan.asking(model.declaration(), name(), grading.settings(), grading);
            });
        });
    }

    private List<PositionSet> chosenSets(GradeRequest request) {
        return lab.sets().open(request.set().isEmpty() ? List.of(lab.sets().ordinaryName()) : request.set());
    }
}
