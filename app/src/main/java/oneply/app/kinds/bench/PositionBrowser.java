package oneply.app.kinds.bench;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import oneply.app.runs.RunView;
import oneply.app.runs.Runs;
import oneply.app.server.live.PositionIndex;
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

    public PositionBrowser(Runs runs, Benchmarks kind, Readings readings) {
        this.benchmarks = id -> runs.show(id, kind);
        this.readings = readings;
    }

    public Page page(String id, PositionFilter filter, long offset, long limit) {
        RunView<BenchSettings, BenchSummary> run = benchmarks.apply(id);
        List<PositionIndex.Entry> entries = readings.positions(run).entries();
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
        List<Long> units = units(readings.positions(run).entries(), filter);
        int place = units.indexOf(unit);
        return PositionDetail.of(
                trial,
                run.settings(),
                place > 0 ? units.get(place - 1) : null,
                place >= 0 && place + 1 < units.size() ? units.get(place + 1) : null);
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
