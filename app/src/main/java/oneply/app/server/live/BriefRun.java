package oneply.app.server.live;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.List;
import java.util.OptionalLong;
import oneply.app.runs.Headline;
import oneply.app.runs.RunView;
import oneply.lab.run.RunRecord;
import oneply.lab.run.Status;
import oneply.lab.run.StopReason;
import org.jspecify.annotations.Nullable;

/**
 * A run as a list shows it.
 *
 * @param headline the result so far, in one line
 * @param caveats warnings to show with the headline
 * @param fittable whether a model can be recalibrated from it
 * @param lastEvent the number of the newest event that it takes in
 * @param retrying present while a call that has failed is being tried again
 */
public record BriefRun(
        @JsonUnwrapped RunRecord record,
        String subject,
        String headline,
        List<String> caveats,
        Advance progress,
        boolean resumable,
        boolean fittable,
        long lastEvent,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String retrying) {

    /** Units done, such as positions scored or plies played. The total is null where the end is not known in advance. */
    public record Advance(long done, @Nullable Integer total) {}

    static BriefRun of(
            RunRecord record,
            RunView<?, ?> run,
            Headline headline,
            OptionalLong done,
            long lastEvent,
            @Nullable String retrying) {
        Advance progress = new Advance(done.orElse(headline.done()), headline.total());
        boolean resumable = record.status() != Status.RUNNING
                && record.status() != Status.FINISHED
                && record.stopReason() != StopReason.EXCLUSION;
        return new BriefRun(
                record,
                run.subject(),
                headline.text(),
                headline.caveats(),
                progress,
                resumable,
                run.fittable(),
                lastEvent,
                retrying);
    }
}
