package oneply.app;

import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import oneply.app.engines.Engines;
import oneply.app.kinds.Facilities;
import oneply.app.kinds.bench.Benchmarks;
import oneply.app.kinds.game.Games;
import oneply.app.kinds.grade.GradeRuns;
import oneply.app.kinds.probe.Probes;
import oneply.app.kinds.quiz.Quizzes;
import oneply.app.kinds.rating.Ratings;
import oneply.app.kinds.skills.SkillRuns;
import oneply.app.kinds.skills.TwinSet;
import oneply.app.kinds.study.Studies;
import oneply.app.models.Models;
import oneply.app.product.Product;
import oneply.app.publish.Archive;
import oneply.app.publish.Publisher;
import oneply.app.publish.RunFiles;
import oneply.app.runs.Findings;
import oneply.app.runs.RunKind;
import oneply.app.runs.Runs;
import oneply.app.server.access.Accounts;
import oneply.app.server.access.Censor;
import oneply.app.server.background.BackgroundRuns;
import oneply.app.server.background.BackgroundWork;
import oneply.app.server.background.EngineCards;
import oneply.app.server.background.Jobs;
import oneply.app.server.background.ModelCards;
import oneply.app.server.background.SetCards;
import oneply.app.server.live.Readings;
import oneply.app.sets.Sets;
import oneply.app.spark.Spark;
import oneply.lab.fault.BadInputException;
import oneply.models.local.PinnedModel;
import oneply.store.journal.Journal;

/** Everything that the product can do, over one data folder. Making one touches neither the disk nor the network. */
public final class Laboratory implements Archive {
    private final Path home;
    private final Map<String, String> environment;
    private final Clock clock;
    private final Sets sets;
    private final Models models;
    private final Engines engines;
    private final List<RunKind<?, ?, ?>> kinds;
    private final Runs runs;
    private final Readings readings;
    private final Accounts accounts;

    public Laboratory(Map<String, String> environment, Clock clock) {
        this(environment, clock, PinnedModel.ALL);
    }

    /** With other checkpoints in the place of the published ones. */
    public Laboratory(Map<String, String> environment, Clock clock, List<PinnedModel> pinned) {
        this.environment = environment;
        this.clock = clock;
        home = DataFolder.of(environment, System.getProperty("os.name"), Path.of(System.getProperty("user.home")));
        sets = new Sets(home, environment, new TwinSet());
        models = new Models(home, environment, clock, pinned, name -> engines().has(name));
        engines = new Engines(
                home,
                environment,
                clock,
                name -> name.equals("human")
                        || name.equals("auto")
                        || models.list().stream().anyMatch(model -> model.name().equals(name)));
        runs = new Runs(
                () -> new Journal(home, clock, Product.version(), Product.build()),
                this::kinds,
                run -> readings().prepare(run),
                models::identity);
        readings = new Readings(runs);
        accounts = new Accounts(home, clock);
        kinds = kinds(new Facilities(models, sets, engines, runs, readings));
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

    public <K extends RunKind<?, ?, ?>> K kind(Class<K> type) {
        return kinds.stream()
                .filter(type::isInstance)
                .map(type::cast)
                .findFirst()
                .orElseThrow();
    }

    public Findings findings() {
        return new Findings(runs);
    }

    @Override
    public Runs runs() {
        return runs;
    }

    @Override
    public Readings readings() {
        return readings;
    }

    public Publisher publisher() {
        return new Publisher(this, this::censor, this::apart);
    }

    public RunFiles runFiles() {
        return new RunFiles(runs, sets, this::apart);
    }

    /** Call it before planning the run that the cluster is to answer. This laboratory then loads no model itself. */
    public Spark spark(String master) {
        return new Spark(master, home, environment, models);
    }

    public Accounts accounts() {
        return accounts;
    }

    /** Hides this laboratory's keys, folders and model addresses, beside whatever looks like one. */
    public Censor censor() {
        List<String> locations = new ArrayList<>(List.of(home.toString(), System.getProperty("user.home")));
        try {
            models.list().stream()
                    .filter(model -> model.declaration() != null)
                    .forEach(model -> models.location(model.name()).ifPresent(locations::add));
        } catch (BadInputException ignored) {
            // The models file is faulty, which the list of models will say. No model can be called meanwhile.
        }
        return new Censor(environment, locations);
    }

    /** The caller closes it before the laboratory. {@code faults} hears what goes wrong unexpectedly in the background. */
    public BackgroundWork openBackground(Consumer<Throwable> faults) {
        Jobs jobs = new Jobs(home, clock, faults);
        return new BackgroundWork(
                new BackgroundRuns(runs, accounts, faults),
                jobs,
                new ModelCards(models, jobs, accounts),
                new EngineCards(engines, jobs),
                new SetCards(sets, runs, jobs, home));
    }

    @Override
    public void close() {
        accounts.close();
        runs.close();
        models.close();
    }

    /** Over another data folder, and knowing nothing of this machine but where Node is. */
    private Archive apart(Path other) {
        return new Laboratory(
                Map.of("ONEPLY_HOME", other.toString(), "ONEPLY_NODE", environment.getOrDefault("ONEPLY_NODE", "")),
                Clock.systemUTC());
    }

    private List<RunKind<?, ?, ?>> kinds() {
        return kinds;
    }

    private static List<RunKind<?, ?, ?>> kinds(Facilities lab) {
        return List.of(
                new Benchmarks(lab),
                new Games(lab),
                new Ratings(lab),
                new Probes(lab),
                new SkillRuns(lab),
                new GradeRuns(lab),
                new Quizzes(lab),
                new Studies(lab));
    }
}
