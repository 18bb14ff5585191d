package oneply.app.kinds.skills;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import oneply.app.audit.Audit;
import oneply.app.kinds.Facilities;
import oneply.app.kinds.quiz.ItemAudit;
import oneply.app.kinds.quiz.ItemPlans;
import oneply.app.kinds.quiz.ScoreComparisons;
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
import oneply.lab.bench.BenchSettings;
import oneply.lab.compare.ScoreComparison;
import oneply.lab.compare.ScoreSheet;
import oneply.lab.decision.DecisionModel;
import oneply.lab.hash.Sha256;
import oneply.lab.run.Estimate;
import oneply.lab.run.EventSource;
import oneply.lab.run.Progress;
import oneply.lab.run.RunRecord;
import oneply.lab.sets.PositionSet;
import oneply.lab.skills.AnsweredPair;
import oneply.lab.skills.SkillsPlan;
import oneply.lab.skills.SkillsSettings;
import oneply.lab.skills.SkillsSummary;
import oneply.lab.task.Item;
import oneply.lab.task.Responses;
import oneply.store.journal.StoredRun;
import oneply.store.questions.QuestionRow;

/** Plans runs of skills and reads them back. */
public final class SkillRuns extends RunKind<SkillsRequest, SkillsSettings, SkillsSummary> implements Spreadable {
    private final Facilities lab;
    private final ItemPlans plans;
    private final FreshTwins fresh;

    public SkillRuns(Facilities lab) {
        this(lab, new FreshTwins());
    }

    private SkillRuns(Facilities lab, FreshTwins fresh) {
        super("skills", SkillsRequest.class, SkillsSettings.class, SkillsSummary.class);
        this.lab = lab;
        this.plans = new ItemPlans(name(), lab.models());
        this.fresh = fresh;
    }

    public FreshTwins freshTwins() {
        return fresh;
    }

    public TwinBrowser twins(String id) {
        return new TwinBrowser(lab.runs().show(id, this), lab.readings());
    }

    @Override
    public RunPlan plan(SkillsRequest request) {
        SkillsPlan twins = choose(request);
        return plans.plan(request.model(), twins.items(), request.design().seed(), twins::settings);
    }

    @Override
    public Estimate estimate(SkillsRequest request) {
        return plans.estimate(
                request.model(), choose(request).items(), request.design().seed());
    }

    @Override
    public Optional<Studied<SkillsRequest, SkillsSettings, SkillsSummary>> studied() {
        return Optional.of(new Studied<>(
                request -> {
                    try (DecisionModel model = lab.models().preview(request.model())) {
                        return choose(request).settings(model.declaration());
                    }
                },
                SkillsEvidence::of));
    }

    @Override
    public RunPlan continuation(SkillsSettings stored) {
        return plans.continuation(stored.model(), stored.declaration(), stored, stored.items(), stored.seed());
    }

    @Override
    public SkillsSummary summarise(SkillsSettings settings, EventSource events) {
        return SkillsSummary.of(settings, Responses.read(events));
    }

    @Override
    public Optional<Questioning<SkillsRequest, SkillsSettings>> questioning() {
        return Optional.of(new Questioning<>(
                substitute -> new SkillRuns(lab.through(substitute), fresh),
                SkillsSettings::declaration,
                SkillsSettings::format,
                SkillRuns::rows));
    }

    @Override
    public String subject(SkillsSettings settings) {
        return settings.declaration().marked(settings.model()) + " on "
                + (settings.sets().isEmpty()
                        ? "the shipped twins"
                        : settings.sets().stream()
                                .map(BenchSettings.SetReference::name)
                                .collect(Collectors.joining(", ", "twins from ", "")));
    }

    @Override
    public Headline headline(RunRecord record, SkillsSettings settings, SkillsSummary summary) {
        return new Headline(
                summary.verdict(),
                settings.declaration().caveats(),
                summary.usage().n(),
                settings.items());
    }

    @Override
    public Fold<SkillsSummary> fold(SkillsSettings settings, StoredRun run) {
        Responses responses = new Responses();
        return new EventFold<>(
                run,
                Responses.EVENTS,
                responses,
                () -> SkillsSummary.of(settings, responses),
                () -> new TwinBrowser.Listing(
                        AnsweredPair.asRead(responses, settings.declaration().prompt())),
                () -> responses.answered().size());
    }

    @Override
    public Document overview(RunView<SkillsSettings, SkillsSummary> run) {
        return SkillsReport.overview(run);
    }

    @Override
    public Document report(RunView<SkillsSettings, SkillsSummary> run) {
        return SkillsReport.full(run);
    }

    @Override
    public Map<ExportFormat, Export<SkillsSettings, SkillsSummary>> exports() {
        return Map.of(
                ExportFormat.CSV,
                (run, out) -> SkillsCsv.write(
                        run.settings(),
                        Responses.read(run.events()),
                        run.csvSource(
                                run.settings().declaration(), run.settings().format()),
                        out));
    }

    @Override
    public Optional<Comparer<SkillsSettings, SkillsSummary>> comparer() {
        return Optional.of(new Comparer<>(ScoreComparison.class, runs -> ScoreComparisons.compare(sheets(runs))));
    }

    @Override
    public void audit(RunView<SkillsSettings, SkillsSummary> run, Audit audit) {
        SkillsSettings settings = run.settings();
        List<Item> items =
                ItemAudit.check(run.events(), settings.declaration(), settings.items(), settings.seed(), audit);
        if (!items.isEmpty()) {
            TwinAudit.check(settings, items, audit);
        }
    }

    @Override
    public void publish(RunView<SkillsSettings, SkillsSummary> run, Site site) throws IOException {
        new TwinBrowser(run, lab.readings()).publish(site);
    }

    @Override
    public void publishTogether(List<RunView<SkillsSettings, SkillsSummary>> runs, Site site) throws IOException {
        ScoreComparisons.publish(sheets(runs), site);
    }

    private SkillsPlan choose(SkillsRequest request) {
        // Making twins takes a while, and a mistyped model should not wait for it.
        if (!request.set().isEmpty()) {
            lab.models().preview(request.model()).close();
        }
        List<PositionSet> sets = lab.sets().open(request.set());
        return sets.isEmpty()
                ? new SkillsPlan(request.design(), sets, Progress.NONE)
                : fresh.of(request.design(), sets);
    }

    /** Twins are numbered alike from whatever sets, so the ids of those that are not shipped also tell what they ask. */
    private static List<QuestionRow> rows(SkillsSettings settings, EventSource events) {
        List<QuestionRow> rows = QuestionRow.listed(events);
        if (settings.sets().isEmpty()) {
            return rows;
        }
        String source = settings.sets().stream()
                .map(BenchSettings.SetReference::source)
                .distinct()
                .collect(Collectors.joining("; "));
        String licence = settings.sets().stream()
                .map(BenchSettings.SetReference::licence)
                .distinct()
                .collect(Collectors.joining("; "));
        return rows.stream()
                .map(row -> {
                    String asked =
                            row.extra().get("fen") + row.questions().get(0).instructions();
                    return row.named(row.id() + "-"
                                    + Sha256.of(asked.getBytes(UTF_8)).substring(0, 8))
                            .credited(source, licence);
                })
                .toList();
    }

    private static List<ScoreSheet> sheets(List<RunView<SkillsSettings, SkillsSummary>> runs) {
        return runs.stream()
                .map(run -> ScoreSheet.ofSkills(run.id(), run.settings(), Responses.read(run.events()))
                        .labelled(run.label()))
                .toList();
    }
}
