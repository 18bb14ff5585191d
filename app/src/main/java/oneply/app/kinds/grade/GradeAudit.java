package oneply.app.kinds.grade;

import static oneply.lab.audit.Discrepancy.require;

import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import oneply.app.audit.Audit;
import oneply.app.audit.ScoreAudit;
import oneply.app.kinds.Facilities;
import oneply.lab.audit.AbsentModel;
import oneply.lab.audit.Discrepancy;
import oneply.lab.baseline.Baseline;
import oneply.lab.decision.DecisionModel;
import oneply.lab.grade.GradeOffer;
import oneply.lab.grade.GradeSample;
import oneply.lab.grade.GradeSettings;
import oneply.lab.grade.Rejected;
import oneply.lab.run.Answered;
import oneply.lab.run.Event;
import oneply.lab.sets.PositionSet;
import oneply.rules.Fen;
import org.jspecify.annotations.Nullable;

/** Writes each position of a published run again from its scores, and holds the model's answer against that. */
final class GradeAudit {
    private final GradeSettings settings;
    private final Audit audit;
    private final ScoreAudit scores;
    private final @Nullable GradeSample shipped;
    private final Set<String> seen = ConcurrentHashMap.newKeySet();

    GradeAudit(GradeSettings settings, Facilities lab, Audit audit) {
        this.settings = settings;
        this.audit = audit;
        this.scores = new ScoreAudit(settings.scorer(), lab.engines(), audit);
        PositionSet set = lab.sets().open(lab.sets().ordinaryName());
        boolean onShipped = settings.sets().size() == 1
                && settings.sets().get(0).name().equals(set.name())
                && settings.sets().get(0).sha256().equals(set.sha256());
        this.shipped = onShipped ? GradeSample.of(List.of(set), settings.design()) : null;
    }

    void checkAll() {
        require(
                shipped == null || shipped.entries().size() == settings.positions(),
                "its settings do not fit the shipped set that they name");
        audit.eachOf(settings.positions(), "position", this::check);
        scores.finish();
    }

    private boolean check(List<Event> events) {
        if (events.get(0) instanceof Rejected rejected) {
            require(events.size() == 1, "it is left out, and yet asked");
            checkDrawn(rejected.unit(), new GradeSample.Entry(rejected.set(), rejected.id(), rejected.fen()));
            scores.add(rejected.fen(), null);
            return true;
        }
        if (!(events.get(0) instanceof GradeOffer offer)
                || events.stream()
                                .filter(event -> event instanceof GradeOffer || event instanceof Rejected)
                                .count()
                        > 1) {
            throw new Discrepancy("it is not offered exactly once, before its answer");
        }
        checkDrawn(
                offer.unit(),
                new GradeSample.Entry(offer.set(), offer.id(), offer.scores().fen()));
        scores.add(offer.scores().fen(), offer.scores());
        DecisionModel model =
                new AbsentModel(settings.declaration(), offer.options().size());
        require(
                offer.equals(
                        GradeOffer.of(offer.unit(), offer.set(), offer.id(), offer.scores(), model, settings.design())),
                "its options, prompt or rivals are not what the position and the settings give");
        List<Answered> calls = Audit.calls(events, 1);
        calls.forEach(call -> audit.answers(Baseline.DEFAULT_HORIZON)
                .check(settings.declaration(), offer.request(settings.seed()), call));
        return !calls.isEmpty();
    }

    private void checkDrawn(long unit, GradeSample.Entry entry) {
        require(seen.add(Fen.parse(entry.fen()).key()), "it is asked twice");
        require(settings.sets().stream().anyMatch(set -> set.name().equals(entry.set())), "its set is not the run's");
        require(
                shipped == null || shipped.entries().get((int) unit).equals(entry),
                "it is not the position that the seed draws from the shipped set");
    }
}
