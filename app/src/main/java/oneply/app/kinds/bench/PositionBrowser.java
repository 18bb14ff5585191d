package oneply.app.kinds.bench;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import oneply.app.runs.RunView;
import oneply.app.runs.Runs;
import oneply.app.runs.Site;
import oneply.app.server.live.Readings;
import oneply.lab.bench.BenchSettings;
import oneply.lab.bench.Trial;
import oneply.lab.bench.Trials;
import oneply.lab.fault.NotFoundException;
import oneply.lab.score.BenchSummary;
import oneply.store.Json;

/** The scored positions of benchmarks. */
public final class PositionBrowser {

    private final Function<String, RunView<BenchSettings, BenchSummary>> benchmarks;
    private final Readings readings;

    /**
     * One page of the positions that pass a filter.
     *
     * @param total how many pass the filter
     * @param outcomes how many of each outcome pass the rest of it
     */
    public record Page(int total, long offset, Map<String, Integer> outcomes, List<PositionRow> positions) {}

    PositionBrowser(Runs runs, Benchmarks kind, Readings readings) {
        this.benchmarks = id -> runs.show(id, kind);
        this.readings = readings;
    }

    public Page page(String id, PositionFilter filter, long offset, long limit) {
        RunView<BenchSettings, BenchSummary> run = benchmarks.apply(id);
        List<PositionIndex.Entry> entries =
                readings.listing(run, PositionIndex.class).entries();
        Map<String, Integer> outcomes = new LinkedHashMap<>();
        for (PositionIndex.Result result : PositionIndex.Result.values()) {
            outcomes.put(Json.label(result), (int) entries.stream()
                    .filter(entry -> entry.outcome() == result && filter.admitsAnyOutcome(entry))
                    .count());
        }
        List<Long> units = units(entries, filter);
        return new Page(
                units.size(),
                offset,
                outcomes,
                units.stream()
                        .skip(offset)
                        .limit(limit)
                        .map(unit -> PositionRow.of(trial(run, unit)))
                        .toList());
    }

    public PositionDetail position(String id, long unit, PositionFilter filter) {
        RunView<BenchSettings, BenchSummary> run = benchmarks.apply(id);
        Trial trial = trial(run, unit);
        List<Long> units = units(readings.listing(run, PositionIndex.class).entries(), filter);
        int place = units.indexOf(unit);
        return PositionDetail.of(
                trial,
                run.settings(),
                place > 0 ? units.get(place - 1) : null,
                place >= 0 && place + 1 < units.size() ? units.get(place + 1) : null);
    }

    void publish(RunView<BenchSettings, BenchSummary> run, Site site) throws IOException {
        List<Long> listed = readings.listing(run, PositionIndex.class).entries().stream()
                .map(PositionIndex.Entry::unit)
                .filter(unit -> unit < site.caps().positions())
                .toList();
        Map<Long, List<Long>> files = listed.stream()
                .collect(Collectors.groupingBy(unit -> unit / Site.UNITS_PER_FILE, TreeMap::new, Collectors.toList()));
        Map<Long, PositionRow> rows = new TreeMap<>();
        for (Map.Entry<Long, List<Long>> file : files.entrySet()) {
            List<PositionDetail> details = file.getValue().stream()
                    .map(unit -> PositionDetail.of(trial(run, unit), run.settings(), null, null))
                    .toList();
            details.forEach(detail -> rows.put(detail.row().entry().unit(), detail.row()));
            site.data("runs/" + run.id() + "/positions/" + file.getKey() + ".json", details);
        }
        site.data(
                "runs/" + run.id() + "/positions.json",
                listed.stream().map(rows::get).toList());
    }

    private static List<Long> units(List<PositionIndex.Entry> entries, PositionFilter filter) {
        return entries.stream()
                .filter(filter::admits)
                .map(PositionIndex.Entry::unit)
                .toList();
    }

    private static Trial trial(RunView<?, ?> run, long unit) {
        List<Trial> found = new ArrayList<>();
        run.events().unit(unit).forEach(new Trials(found::add));
        if (found.isEmpty()) {
            throw new NotFoundException("run " + run.events().id() + " has no scored position " + unit);
        }
        return found.get(0);
    }
}
