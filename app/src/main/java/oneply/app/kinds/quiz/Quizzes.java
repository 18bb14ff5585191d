package oneply.app.kinds.quiz;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import oneply.app.audit.Audit;
import oneply.app.findings.CalibrateRequest;
import oneply.app.findings.CalibrationTerms;
import oneply.app.findings.Finding;
import oneply.app.kinds.Facilities;
import oneply.app.kinds.bench.Calibrations;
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
import oneply.app.server.access.Censor;
import oneply.lab.calibrate.FitTerms;
import oneply.lab.calibrate.QuizFitting;
import oneply.lab.compare.ScoreComparison;
import oneply.lab.compare.ScoreSheet;
import oneply.lab.decision.Request;
import oneply.lab.run.Estimate;
import oneply.lab.run.EventSource;
import oneply.lab.run.RunRecord;
import oneply.lab.task.Item;
import oneply.lab.task.QuizSettings;
import oneply.lab.task.QuizSummary;
import oneply.lab.task.Responses;
import oneply.store.journal.StoredRun;
import oneply.store.questions.QuestionFile;
import oneply.store.questions.QuestionRow;

/** Plans runs of a user's own questions, and reads them back. */
public final class Quizzes extends RunKind<QuizRequest, QuizSettings, QuizSummary> implements Spreadable {
    private final Facilities lab;
    private final ItemPlans plans;

    public Quizzes(Facilities lab) {
        super("quiz", QuizRequest.class, QuizSettings.class, QuizSummary.class);
        this.lab = lab;
        this.plans = new ItemPlans(name(), lab.models());
    }

    public RowBrowser rows(String id) {
        return new RowBrowser(lab.runs().show(id, this), lab.readings());
    }

    @Override
    public RunPlan plan(QuizRequest request) {
        List<Item> items = request.read();
        return plans.plan(
                request.model(),
                items,
                request.seed(),
                model -> new QuizSettings(
                        model.name(), model, request.name(), QuestionFile.sha256(items), items.size(), request.seed()));
    }

    @Override
    public Estimate estimate(QuizRequest request) {
        return plans.estimate(request.model(), request.read(), request.seed());
    }

    @Override
    public RunPlan continuation(QuizSettings stored) {
        return plans.continuation(stored.model(), stored.declaration(), stored, stored.items(), stored.seed());
    }

    @Override
    public boolean carriesFile() {
        return true;
    }

    @Override
    public QuizSummary summarise(QuizSettings settings, EventSource events) {
        return QuizSummary.of(settings, Responses.read(events));
    }

    @Override
    public Optional<Questioning<QuizRequest, QuizSettings>> questioning() {
        return Optional.of(new Questioning<>(
                substitute -> new Quizzes(lab.through(substitute)),
                QuizSettings::declaration,
                settings -> null,
                (settings, events) -> QuestionRow.listed(events)));
    }

    @Override
    public String subject(QuizSettings settings) {
        return settings.declaration().marked(settings.model()) + " on " + settings.file();
    }

    @Override
    public Headline headline(RunRecord record, QuizSettings settings, QuizSummary summary) {
        return new Headline(summary.verdict(), settings.declaration().caveats(), summary.answered(), summary.items());
    }

    @Override
    public Fold<QuizSummary> fold(QuizSettings settings, StoredRun run) {
        Responses responses = new Responses();
        return new EventFold<>(
                run,
                Responses.EVENTS,
                responses,
                () -> QuizSummary.of(settings, responses),
                () -> RowIndex.of(responses),
                () -> responses.answered().size());
    }

    @Override
    public Document overview(RunView<QuizSettings, QuizSummary> run) {
        return new QuizReport(run, false).document();
    }

    @Override
    public Document report(RunView<QuizSettings, QuizSummary> run) {
        return new QuizReport(run, true).document();
    }

    @Override
    public Map<ExportFormat, Export<QuizSettings, QuizSummary>> exports() {
        return Map.of(
                ExportFormat.CSV,
                (run, out) -> QuizCsv.write(
                        run.settings(),
                        Responses.read(run.events()),
                        run.csvSource(run.settings().declaration(), null),
                        out));
    }

    @Override
    public Optional<Comparer<QuizSettings, QuizSummary>> comparer() {
        return Optional.of(new Comparer<>(ScoreComparison.class, runs -> ScoreComparisons.compare(sheets(runs))));
    }

    @Override
    public Optional<BiFunction<RunView<QuizSettings, QuizSummary>, CalibrateRequest, Finding>> calibrator() {
        return Optional.of(
                (run, request) -> new Calibrations(lab.models()).finding(fit(run, request.terms()), request));
    }

    @Override
    public void audit(RunView<QuizSettings, QuizSummary> run, Audit audit) {
        QuizSettings settings = run.settings();
        List<Item> items =
                ItemAudit.check(run.events(), settings.declaration(), settings.items(), settings.seed(), audit);
        if (items.isEmpty() || QuestionFile.sha256(items).equals(settings.sha256())) {
            return;
        }
        // Publishing hides paths and addresses, and rows that lost one no longer have the file's hash.
        if (items.stream().map(QuestionFile::row).anyMatch(Censor::hasHidden)) {
            audit.counts().rowsOnTrust.add(items.size());
        } else {
            audit.differs("its questions and labels do not have the SHA-256 that its settings give");
        }
    }

    @Override
    public void publish(RunView<QuizSettings, QuizSummary> run, Site site) throws IOException {
        new RowBrowser(run, lab.readings()).publish(site);
        Calibrations.publish(run.id(), terms -> fit(run, terms), site);
    }

    @Override
    public void publishTogether(List<RunView<QuizSettings, QuizSummary>> runs, Site site) throws IOException {
        ScoreComparisons.publish(sheets(runs), site);
    }

    private static Calibrations.Fitted fit(RunView<QuizSettings, QuizSummary> run, CalibrationTerms asked) {
        FitTerms terms = asked.or(Request.DEFAULT_ALPHA, run.settings().seed());
        QuizFitting fitting = new QuizFitting(run.id(), run.settings(), Responses.read(run.events()), terms);
        return new Calibrations.Fitted(fitting.report(), fitting.seen());
    }

    private static List<ScoreSheet> sheets(List<RunView<QuizSettings, QuizSummary>> runs) {
        return runs.stream()
                .map(run -> ScoreSheet.ofQuiz(run.id(), run.settings(), Responses.read(run.events()))
                        .labelled(run.label()))
                .toList();
    }
}
