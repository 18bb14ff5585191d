package oneply.app.kinds.grade;

import java.io.IOException;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import oneply.app.runs.RunView;
import oneply.app.runs.Site;
import oneply.app.server.live.Readings;
import oneply.lab.decision.Answer;
import oneply.lab.grade.GradeRow;
import oneply.lab.grade.GradeSettings;
import oneply.lab.grade.GradeSummary;
import oneply.lab.grade.GradedPosition;
import oneply.lab.grade.GradedPositions;
import oneply.lab.grade.MoveMark;
import oneply.lab.setting.Setting;
import oneply.store.Json;
import org.jspecify.annotations.Nullable;

/** The answered positions of one run of grading, a page at a time. */
public record GradeBrowser(RunView<GradeSettings, GradeSummary> run, Readings readings) {
    /** What became of a position. A sound move is one without a mark. */
    public enum MoveOutcome {
        BLUNDER,
        MISTAKE,
        INACCURACY,
        SOUND,
        REFUSED
    }

    /** What comes first: the highest confidence, the greatest loss, or the first position drawn. */
    public enum GradeOrder {
        CONFIDENCE,
        LOSS,
        ASKED
    }

    /** Which positions to list, and in what order. */
    public record GradeFilter(
            @Setting(help = "Only positions with this outcome.") @Nullable
            MoveOutcome outcome,

            @Setting(help = "What comes first.", byDefault = "confidence")
            GradeOrder order) {}

    /**
     * One page of the positions that pass a filter.
     *
     * @param total how many pass the filter
     * @param outcomes how many of each outcome the run has
     */
    public record GradePage(int total, long offset, Map<String, Integer> outcomes, List<GradeRow> positions) {}

    /** Enough of each position to filter and sort by, in the order drawn. */
    record Listing(List<Entry> entries) {
        static Listing of(List<GradedPosition> positions) {
            return new Listing(positions.stream().map(Entry::of).toList());
        }
    }

    record Entry(long unit, MoveOutcome outcome, double confidence, double winLoss) {
        static Entry of(GradedPosition position) {
            Answer.Given given = position.given();
            MoveMark mark = position.grade().mark();
            return new Entry(
                    position.offer().unit(),
                    given == null
                            ? MoveOutcome.REFUSED
                            : mark == null ? MoveOutcome.SOUND : MoveOutcome.valueOf(mark.name()),
                    given == null ? 0 : given.confidence(),
                    position.winLoss());
        }
    }

    public GradePage page(GradeFilter filter, long offset, long limit) {
        List<Entry> all = readings.listing(run, Listing.class).entries();
        Map<String, Integer> outcomes = new LinkedHashMap<>();
        for (MoveOutcome outcome : MoveOutcome.values()) {
            outcomes.put(Json.label(outcome), (int)
                    all.stream().filter(entry -> entry.outcome == outcome).count());
        }
        List<Entry> passing = all.stream()
                .filter(entry -> filter.outcome == null || filter.outcome == entry.outcome)
                .sorted(comparator(filter.order))
                .toList();
        return new GradePage(
                passing.size(),
                offset,
                outcomes,
                passing.stream().skip(offset).limit(limit).map(this::row).toList());
    }

    /** The first positions drawn, the most confident first. */
    void publish(Site site) throws IOException {
        site.data(
                "runs/" + run.id() + "/graded.json",
                readings.listing(run, Listing.class).entries().stream()
                        .limit(site.caps().positions())
                        .sorted(comparator(GradeOrder.CONFIDENCE))
                        .map(this::row)
                        .toList());
    }

    private GradeRow row(Entry entry) {
        GradedPositions one = new GradedPositions();
        run.events().unit(entry.unit).forEach(one);
        return GradeRow.of(one.answered().get(0), run.settings().declaration());
    }

    private static Comparator<Entry> comparator(GradeOrder order) {
        Comparator<Entry> byLoss = Comparator.comparingDouble(entry -> -entry.winLoss);
        return switch (order) {
            case CONFIDENCE ->
                Comparator.comparingDouble((Entry entry) -> -entry.confidence).thenComparing(byLoss);
            case LOSS -> byLoss;
            case ASKED -> Comparator.comparingLong(Entry::unit);
        };
    }
}
