package oneply.app.kinds.quiz;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import oneply.app.kinds.quiz.QuizRow.RowOutcome;
import oneply.app.runs.RunView;
import oneply.app.runs.Site;
import oneply.app.server.live.Readings;
import oneply.lab.setting.Setting;
import oneply.lab.task.QuizSettings;
import oneply.lab.task.QuizSummary;
import oneply.lab.task.Responses;
import oneply.store.Json;
import org.jspecify.annotations.Nullable;

/** The answered rows of one quiz. */
public record RowBrowser(RunView<QuizSettings, QuizSummary> run, Readings readings) {
    /** Which rows to list. */
    public record Filter(
            @Setting(help = "Only rows that ask this, judged by that answer alone.") @Nullable
            String question,

            @Setting(help = "Only rows of this group.") @Nullable
            String group,

            @Setting(help = "Only rows whose worst answer is this.") @Nullable
            RowOutcome outcome) {}

    /**
     * One page of the rows that pass a filter.
     *
     * @param total how many pass the filter
     * @param outcomes how many of each outcome pass the rest of it
     */
    public record QuizPage(int total, long offset, Map<String, Integer> outcomes, List<QuizRow> rows) {}

    public QuizPage page(Filter filter, long offset, long limit) {
        Map<String, Integer> outcomes = new LinkedHashMap<>();
        Arrays.stream(RowOutcome.values()).forEach(outcome -> outcomes.put(Json.label(outcome), 0));
        List<Long> units = new ArrayList<>();
        for (RowIndex.Entry entry : entries()) {
            RowOutcome outcome = entry.outcome(filter.question()).orElse(null);
            if (outcome != null && (filter.group() == null || filter.group().equals(entry.group()))) {
                outcomes.merge(Json.label(outcome), 1, Integer::sum);
                if (filter.outcome() == null || filter.outcome() == outcome) {
                    units.add(entry.unit());
                }
            }
        }
        return new QuizPage(
                units.size(),
                offset,
                outcomes,
                units.stream().skip(offset).limit(limit).map(this::row).toList());
    }

    void publish(Site site) throws IOException {
        site.data(
                "runs/" + run.id() + "/rows.json",
                entries().stream()
                        .map(RowIndex.Entry::unit)
                        .filter(unit -> unit < site.caps().positions())
                        .map(this::row)
                        .toList());
    }

    private List<RowIndex.Entry> entries() {
        return readings.listing(run, RowIndex.class).entries();
    }

    private QuizRow row(long unit) {
        Responses responses = new Responses();
        run.events().unit(unit).forEach(responses);
        return QuizRow.of(responses.answered().get(0));
    }
}
