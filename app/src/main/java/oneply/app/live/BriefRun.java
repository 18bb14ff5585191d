package oneply.app.live;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.stream.Collectors;
import oneply.app.report.Numbers;
import oneply.app.report.game.GameText;
import oneply.app.report.rating.Headline;
import oneply.app.runs.RunView;
import oneply.lab.play.Exclusion;
import oneply.lab.play.GameEnded;
import oneply.lab.play.GameSummary;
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
 * @param lastEvent the number of the newest event that it takes in
 */
public record BriefRun(
        @JsonUnwrapped RunRecord record,
        String subject,
        String headline,
        Advance progress,
        boolean resumable,
        long lastEvent) {

    /** Positions scored, plies played or pairs counted. The total is null where the end is not known in advance. */
    public record Advance(long done, @Nullable Integer total) {}

    static BriefRun of(RunView<?, ?> run, RunRecord record, Object summary, long lastEvent) {
        String headline = "";
        Advance progress = new Advance(0, null);
        if (summary instanceof BenchSummary bench) {
            headline = headline(bench);
            progress = new Advance(bench.counts().scored(), bench.counts().planned());
        } else if (summary instanceof GameSummary game) {
            headline = headline(game);
            progress = new Advance(game.plies(), null);
        } else if (summary instanceof RatingSummary rating && run.settings() instanceof RatingSettings settings) {
            headline = Headline.of(settings.player().name(), rating);
            progress = new Advance(
                    rating.rating().pairs().stream()
                            .mapToLong(Integer::longValue)
                            .sum(),
                    null);
        }
        boolean resumable = record.status() != Status.RUNNING
                && record.status() != Status.FINISHED
                && record.stopReason() != StopReason.EXCLUSION;
        return new BriefRun(record, run.subject(), headline, progress, resumable, lastEvent);
    }

    BriefRun withDone(long done) {
        return new BriefRun(record, subject, headline, new Advance(done, progress.total()), resumable, lastEvent);
    }

    private static String headline(BenchSummary bench) {
        String groups = bench.groups().entrySet().stream()
                .filter(group -> group.getValue().accuracy() != null)
                .map(group -> group.getKey() + " " + accuracy(group.getValue()))
                .collect(Collectors.joining("; "));
        return groups.isEmpty() ? "no mate position scored" : groups;
    }

    private static String accuracy(GroupScore group) {
        return Numbers.share(group.accuracy(), group.accuracyLow(), group.accuracyHigh()) + " of "
                + Numbers.count(group.n());
    }

    /** An exclusion's cause is left out, since visitors read this line. */
    private static String headline(GameSummary game) {
        String plies = game.plies() + (game.plies() == 1 ? " ply" : " plies");
        Exclusion exclusion = game.exclusion();
        if (game.result().equals(GameEnded.NO_RESULT)) {
            return "no result after " + plies + (exclusion == null ? "" : " (" + Json.label(exclusion.kind()) + ")");
        }
        return game.result() + " after " + plies + " (" + GameText.why(game.ending(), null, game.forfeit()) + ")";
    }
}
