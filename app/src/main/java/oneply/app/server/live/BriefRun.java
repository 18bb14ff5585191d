package oneply.app.server.live;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import oneply.app.kinds.game.GameText;
import oneply.app.kinds.rating.RatingHeadline;
import oneply.app.kinds.rating.RatingReport;
import oneply.app.report.Numbers;
import oneply.app.runs.RunView;
import oneply.lab.bench.BenchSettings;
import oneply.lab.play.Exclusion;
import oneply.lab.play.GameEnded;
import oneply.lab.play.GameSettings;
import oneply.lab.play.GameSummary;
import oneply.lab.player.PlayerSetup;
import oneply.lab.probe.ProbeSettings;
import oneply.lab.probe.ProbeSummary;
import oneply.lab.rating.RatingSettings;
import oneply.lab.rating.RatingSummary;
import oneply.lab.run.RunRecord;
import oneply.lab.run.Status;
import oneply.lab.run.StopReason;
import oneply.lab.score.BenchSummary;
import oneply.lab.score.GroupScore;
import oneply.store.Json;
import org.jspecify.annotations.Nullable;

/**
 * A run as a list shows it.
 *
 * @param headline the result so far, in one line
 * @param caveats warnings to show with the headline
 * @param lastEvent the number of the newest event that it takes in
 */
public record BriefRun(
        @JsonUnwrapped RunRecord record,
        String subject,
        String headline,
        List<String> caveats,
        Advance progress,
        boolean resumable,
        long lastEvent) {

    /** Positions scored, plies played or pairs counted. The total is null where the end is not known in advance. */
    public record Advance(long done, @Nullable Integer total) {}

    static BriefRun of(RunView<?, ?> run, RunRecord record, Object summary, long lastEvent) {
        String headline = "";
        Advance progress = new Advance(0, null);
        List<String> caveats = List.of();
        if (summary instanceof BenchSummary bench && run.settings() instanceof BenchSettings settings) {
            headline = headline(bench);
            caveats = caveats(settings, bench.counts().fittedOn());
            progress = new Advance(bench.counts().scored(), bench.counts().planned());
        } else if (summary instanceof ProbeSummary probe && run.settings() instanceof ProbeSettings settings) {
            headline = probe.verdict();
            caveats = caveats(settings.benchmark(), 0);
            progress = new Advance(probe.scored(), probe.planned());
        } else if (summary instanceof GameSummary game && run.settings() instanceof GameSettings settings) {
            headline = headline(game, record.status());
            caveats = PlayerSetup.caveats(settings.white(), settings.black());
            progress = new Advance(game.plies(), null);
        } else if (summary instanceof RatingSummary rating && run.settings() instanceof RatingSettings settings) {
            headline = RatingHeadline.of(settings.player().name(), rating);
            caveats = RatingReport.caveats(settings, rating);
            progress = new Advance(
                    rating.rating().pairs().stream()
                            .mapToLong(Integer::longValue)
                            .sum(),
                    null);
        }
        boolean resumable = record.status() != Status.RUNNING
                && record.status() != Status.FINISHED
                && record.stopReason() != StopReason.EXCLUSION;
        return new BriefRun(record, run.subject(), headline, caveats, progress, resumable, lastEvent);
    }

    BriefRun withDone(long done) {
        return new BriefRun(
                record, subject, headline, caveats, new Advance(done, progress.total()), resumable, lastEvent);
    }

    private static List<String> caveats(BenchSettings settings, int fittedOn) {
        return Stream.of(
                        settings.declaration().caveat(),
                        fittedOn == 0 ? null : "It was fitted on " + Numbers.count(fittedOn) + " of these positions.")
                .filter(Objects::nonNull)
                .toList();
    }

    private static String headline(BenchSummary bench) {
        String groups = bench.groups().entrySet().stream()
                .filter(group -> group.getValue().accuracy() != null)
                .map(group -> group.getKey() + " " + accuracy(group.getValue()))
                .collect(Collectors.joining("; "));
        return groups.isEmpty() ? "no mate position scored" : groups;
    }

    /** Beside the strongest rival. Two of them find every mate in one by their definition, and count from mate in two on. */
    private static String accuracy(GroupScore group) {
        String shortcut = "check-spotter " + Numbers.percent(group.checkSpotter());
        if (!Objects.equals(group.mateIn(), 1)) {
            double spotter = Objects.requireNonNull(group.checkSpotter());
            double fewest = Objects.requireNonNull(group.fewestReplies());
            double instinct = Objects.requireNonNull(group.instinct());
            if (instinct >= Math.max(spotter, fewest)) {
                shortcut = "instinct " + Numbers.percent(instinct);
            } else if (fewest > spotter) {
                shortcut = "fewest replies " + Numbers.percent(fewest);
            }
        }
        return Numbers.share(group.accuracy(), group.accuracyLow(), group.accuracyHigh()) + " of "
                + Numbers.count(group.n()) + ", " + shortcut;
    }

    /** An exclusion's cause is left out, since visitors read this line. */
    private static String headline(GameSummary game, Status status) {
        String plies = game.plies() + (game.plies() == 1 ? " ply" : " plies");
        Exclusion exclusion = game.exclusion();
        if (game.result().equals(GameEnded.NO_RESULT)) {
            return status == Status.RUNNING
                    ? plies + " so far"
                    : "no result after " + plies + (exclusion == null ? "" : " (" + Json.label(exclusion.kind()) + ")");
        }
        return game.result() + " after " + plies + " (" + GameText.why(game.ending(), null, game.forfeit()) + ")";
    }
}
