package oneply.app;

import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import oneply.app.bench.Benchmarks;
import oneply.app.calibrate.Calibrations;
import oneply.app.compare.Comparisons;
import oneply.app.engines.Engines;
import oneply.app.models.Models;
import oneply.app.play.Games;
import oneply.app.probe.Probes;
import oneply.app.rating.Ratings;
import oneply.app.runs.Runs;
import oneply.app.sets.Sets;
import oneply.models.local.PinnedModel;
import oneply.store.journal.Journal;

/** Everything that the product can do, over one data folder. Making one touches neither the disk nor the network. */
public final class Laboratory implements AutoCloseable {
    private final Sets sets;
    private final Models models;
    private final Engines engines;
    private final Benchmarks benchmarks;
    private final Probes probes;
    private final Games games;
    private final Ratings ratings;
    private final Runs runs;

    public Laboratory(Map<String, String> environment, Clock clock) {
        this(environment, clock, PinnedModel.ALL);
    }

    /** With other checkpoints in the place of the published ones. */
    public Laboratory(Map<String, String> environment, Clock clock, List<PinnedModel> pinned) {
        Path home = DataFolder.of(environment, System.getProperty("os.name"), Path.of(System.getProperty("user.home")));
        sets = new Sets(home, environment, clock);
        models = new Models(home, environment, clock, pinned);
        engines = new Engines(
                home,
                environment,
                clock,
                name -> name.equals("human")
                        || name.equals("auto")
                        || models.list().stream().anyMatch(model -> model.name().equals(name)));
        benchmarks = new Benchmarks(models, sets, engines);
        probes = new Probes(benchmarks);
        games = new Games(models, engines);
        ratings = new Ratings(models, engines);
        runs = new Runs(
                () -> new Journal(home, clock, Product.version(), Product.build()),
                List.of(benchmarks, probes, games, ratings));
    }

    public Sets sets() {
        return sets;
    }

    public Models models() {
        return models;
    }

    public Engines engines() {
        return engines;
    }

    public Benchmarks benchmarks() {
        return benchmarks;
    }

    public Games games() {
        return games;
    }

    public Ratings ratings() {
        return ratings;
    }

    public Comparisons comparisons() {
        return new Comparisons(runs, benchmarks);
    }

    public Probes probes() {
        return probes;
    }

    public Calibrations calibrations() {
        return new Calibrations(runs, benchmarks, models);
    }

    public Runs runs() {
        return runs;
    }

    @Override
    public void close() {
        runs.close();
        models.close();
    }
}
