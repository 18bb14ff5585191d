package oneply.app.sets;

import java.io.Writer;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import oneply.app.engines.Engines;
import oneply.download.Proxies;
import oneply.download.RetryAfter;
import oneply.lab.engine.Engine;
import oneply.lab.engine.Scorer;
import oneply.lab.engine.ScorerSetup;
import oneply.lab.fault.BadInputException;
import oneply.lab.fault.NotFoundException;
import oneply.lab.fault.NotReadyException;
import oneply.lab.run.Progress;
import oneply.lab.sets.OrdinaryPositions;
import oneply.lab.sets.PositionSet;
import oneply.lab.sets.Split;
import oneply.store.files.TextFile;
import oneply.store.scores.ScoreFile;
import oneply.store.sets.GeneratedSets;
import oneply.store.sets.OrdinarySet;
import oneply.store.sets.SetSplit;
import oneply.store.sets.SetStore;
import oneply.store.sets.SetSummary;
import oneply.store.sets.SetVerifier;
import oneply.store.sets.Verification;
import oneply.store.sets.importing.ImportReport;
import oneply.store.sets.importing.ImportSettings;
import oneply.store.sets.importing.PuzzleDatabase;
import oneply.store.sets.importing.SetImport;
import org.jspecify.annotations.Nullable;

/** The position sets of one data folder, and the shipped ones. */
public final class Sets {
    private static final String ADDRESS_VARIABLE = "ONEPLY_PUZZLES_URL";
    private static final int MOST_ORDINARY = 100_000;

    private final SetStore store;
    private final String puzzlesAddress;
    private final Proxies proxies;
    private final Twins twins;

    /** Shipped pairs of positions. They are no set, but are named and verified as one. */
    public interface Twins {
        String name();

        Verification verify(Progress progress);
    }

    public Sets(Path home, Map<String, String> environment, Twins twins) {
        this.twins = twins;
        store = new SetStore(home.resolve("sets"));
        proxies = new Proxies(environment);
        String address = environment.getOrDefault(ADDRESS_VARIABLE, "");
        puzzlesAddress = address.isBlank() ? PuzzleDatabase.LICHESS_ADDRESS : address;
    }

    /**
     * Loads a set whose hash still holds.
     *
     * @throws NotFoundException if there is none of that name; the message lists those that exist
     * @throws NotReadyException if it has changed or is in a newer format
     */
    public PositionSet open(String name) {
        return store.find(name).load();
    }

    /** Each once, however often it is named. */
    public List<PositionSet> open(List<String> names) {
        return names.stream().distinct().map(this::open).toList();
    }

    /** For a run that goes on, and must find the set that it began with. */
    public PositionSet unchanged(String name, String sha256) {
        if (!store.names().contains(name)) {
            throw new NotReadyException("the set " + name
                    + " has been removed. Import the same file under that name to resume, or start a new run.");
        }
        PositionSet set = open(name);
        if (!set.sha256().equals(sha256)) {
            throw new NotReadyException("the set " + name + " is no longer the one that this run began with (SHA-256 "
                    + sha256 + "). Import that file again, or start a new run.");
        }
        return set;
    }

    /** Those that a benchmark runs by default. */
    public List<String> shippedNames() {
        return SetStore.SHIPPED;
    }

    /** The shipped set that moves are graded on by default. */
    public String ordinaryName() {
        return SetStore.ORDINARY;
    }

    /** Hashes every set, so that an edited one shows as changed. */
    public List<SetSummary> list() {
        return store.names().stream().map(this::summary).toList();
    }

    public SetSummary summary(String name) {
        return store.find(name).summary();
    }

    public ImportReport importFile(Path file, ImportSettings settings, Progress progress) {
        // The manifest may be published, so it gets the file's name without the folders above it.
        String credit = String.valueOf(file.getFileName());
        return SetImport.run(store, () -> TextFile.open(file), credit, settings, progress);
    }

    /** Imports a temporary file, which messages and the manifest call by the name that its sender gave it. */
    public ImportReport importUpload(Path file, String fileName, ImportSettings settings, Progress progress) {
        return SetImport.run(store, () -> TextFile.open(file, fileName), fileName, settings, progress);
    }

    /**
     * Streams the Lichess puzzle database into a set. Nothing is contacted unless {@code consent} accepts the offer.
     *
     * @param address null for {@code ONEPLY_PUZZLES_URL}, else Lichess's own
     */
    public ImportReport fetch(
            @Nullable String address,
            ImportSettings settings,
            Predicate<PuzzleDatabase.Offer> consent,
            Progress progress) {
        PuzzleDatabase database = new PuzzleDatabase(
                Objects.requireNonNullElse(address, puzzlesAddress),
                proxies,
                headers -> RetryAfter.of(headers, Clock.systemUTC()));
        SetImport.check(store, settings);
        if (!consent.test(database.offer())) {
            throw new NotReadyException("nothing was downloaded, since there was no consent. Answer y, or pass --yes.");
        }
        return SetImport.run(store, database::open, database.offer().address(), settings, progress);
    }

    /**
     * Makes a self-play set for each group.
     *
     * @param prefix null to name them after the seed and the size
     * @param folder null for the data folder
     */
    public List<SetSummary> generate(
            long seed,
            int perGroup,
            @Nullable String prefix,
            @Nullable Path folder,
            boolean overwrite,
            Progress progress) {
        return GeneratedSets.write(
                folder == null ? store : new SetStore(folder), seed, perGroup, prefix, overwrite, progress);
    }

    /**
     * Makes a set of ordinary positions from Lite's games. Its scores are kept: beside it if there is a folder.
     *
     * @param name null to name it after the seed and the size
     * @param folder null for the data folder
     */
    public SetSummary generateOrdinary(
            Engines engines,
            long seed,
            int size,
            @Nullable String name,
            @Nullable Path folder,
            boolean overwrite,
            Progress progress)
            throws InterruptedException {
        if (size < 1 || size > MOST_ORDINARY) {
            throw BadInputException.inSetting(
                    "per_group", "must be from 1 to " + MOST_ORDINARY + ", not " + size + ".");
        }
        SetStore target = folder == null ? store : new SetStore(folder);
        String named = OrdinarySet.name(target, seed, size, name, overwrite);
        String lite = ScorerSetup.DEFAULT_ENGINE;
        try (Engine player = engines.open(lite, null, OrdinaryPositions.PLAYER_NODES);
                Scorer screen = engines.scorer(lite, OrdinaryPositions.SCREEN_DEPTH);
                Scorer scorer = folder == null
                        ? engines.scores(lite, ScorerSetup.DEFAULT_DEPTH)
                        : engines.scorer(lite, ScorerSetup.DEFAULT_DEPTH)) {
            List<OrdinaryPositions.Drawn> drawn = new OrdinaryPositions(player, screen, scorer, seed)
                    .generate(size, Runtime.getRuntime().availableProcessors(), progress);
            SetSummary set = OrdinarySet.write(target, named, seed, scorer.setup(), drawn, overwrite);
            if (folder != null) {
                ScoreFile.write(
                        folder,
                        named,
                        scorer.setup(),
                        drawn.stream().map(OrdinaryPositions.Drawn::scores).toList());
            }
            return set;
        }
    }

    /** Whether scores ship with the set of this name. */
    public boolean hasShippedScores(String name) {
        return name.equals(SetStore.ORDINARY) && summary(name).shipped();
    }

    /** Goes on from the verified labels of such a set to its scores, and has the engine search some again. */
    public Verification verifyScores(Engines engines, Verification labels, int threads) throws InterruptedException {
        ScoreFile file = ScoreFile.shipped();
        try (Scorer engine = engines.scorer(file.setup().engine(), file.setup().depth())) {
            return OrdinarySet.withScores(labels, store.find(labels.name()), file, engine, threads);
        }
    }

    /** Checks a set, or the shipped twins by their name unless a set has that name too. */
    public Verification verify(String name, int threads, Progress progress) {
        return namesTwins(name) ? twins.verify(progress) : SetVerifier.verify(store.find(name), threads, progress);
    }

    public boolean namesTwins(String name) {
        return name.equals(twins.name()) && !has(name);
    }

    public boolean has(String name) {
        return store.names().contains(name);
    }

    /** Stores the parts as sets named {@code PREFIX-PART}. */
    public List<SetSummary> split(String name, Split split, String prefix, boolean overwrite) {
        if (namesTwins(name)) {
            throw new BadInputException(
                    "the shipped twins are split as a file. Write one with: oneply skills --export twins.jsonl");
        }
        return SetSplit.write(store, open(name), split, prefix, overwrite);
    }

    /** Writes the set's JSON Lines. A changed set is refused before anything is written. */
    public void export(String name, Writer out) {
        store.find(name).export(out);
    }

    public void remove(String name) {
        store.remove(name);
    }
}
