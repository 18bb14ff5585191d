package oneply.app.engines;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import oneply.app.engines.EngineCard.Kind;
import oneply.app.engines.EngineCard.State;
import oneply.download.Consents;
import oneply.download.Offer;
import oneply.engines.AddedEngine;
import oneply.engines.EngineCatalogue;
import oneply.engines.stockfish.BuildFolder;
import oneply.engines.stockfish.Installer;
import oneply.engines.stockfish.Release;
import oneply.engines.uci.Deadlines;
import oneply.engines.uci.EngineRanking;
import oneply.engines.uci.UciEngine;
import oneply.engines.uci.UciScorer;
import oneply.lab.engine.Engine;
import oneply.lab.engine.Scorer;
import oneply.lab.engine.ScorerSetup;
import oneply.lab.fault.BadInputException;
import oneply.lab.run.Progress;
import oneply.store.scores.ScoreFile;
import oneply.store.scores.StoredScores;
import org.jspecify.annotations.Nullable;

/** The chess engines: {@code stockfish}, {@code stockfish-lite}, {@code stockfish-19} and those added. */
public final class Engines {
    private final Path home;
    private final EngineCatalogue catalogue;
    private final Consents consents;
    private final Installer installer;
    private final Predicate<String> isOtherPlayer;

    /** Engines share their names with other players, which {@code isOtherPlayer} knows. */
    public Engines(Path home, Map<String, String> environment, Clock clock, Predicate<String> isOtherPlayer) {
        this.home = home;
        this.catalogue = new EngineCatalogue(home, environment, Release.PINNED);
        this.consents = new Consents(home, clock);
        this.installer = new Installer(catalogue.full(), consents, environment);
        this.isOtherPlayer = isOtherPlayer;
    }

    /** Whether the name is an engine's, installed or not. */
    public boolean has(String name) {
        return catalogue.has(name);
    }

    /**
     * Starts an engine, which the caller must close.
     *
     * @param elo null for full strength
     * @param nodes null for a budget that is ample for the strength
     */
    public Engine open(String name, @Nullable Integer elo, @Nullable Long nodes) {
        return new UciEngine(catalogue.program(name), elo, nodes, Deadlines.DEFAULT);
    }

    /**
     * Starts Stockfish to rank distractors. The caller must close it.
     *
     * @param recorded what an earlier ranking gave as its engine, to get that build again; null for today's reference
     */
    public EngineRanking ranking(@Nullable String recorded) {
        String name = Stream.of(catalogue.lite().build(), catalogue.full().build())
                .filter(build -> recorded != null && EngineRanking.names(recorded, build.title()))
                .map(Release.Build::name)
                .findFirst()
                .orElse(EngineCatalogue.STOCKFISH);
        return new EngineRanking(catalogue.program(name), Deadlines.DEFAULT);
    }

    /** Starts an engine that scores every legal move afresh. The caller must close it. */
    public Scorer scorer(String name, int depth) {
        return new UciScorer(catalogue.program(name), depth, Deadlines.DEFAULT);
    }

    /** The same, but each position is searched once for good. Lite starts only if a score is missing. */
    public StoredScores scores(String name, int depth) {
        ScorerSetup shipped = ScoreFile.shipped().setup();
        return catalogue.specific(name).equals(shipped.engine())
                ? StoredScores.of(
                        home, new ScorerSetup(shipped.engine(), shipped.build(), depth), () -> scorer(name, depth))
                : StoredScores.of(home, scorer(name, depth));
    }

    /** Holds Lite's script and WebAssembly, unchanged, with {@code Copying.txt} and {@code SOURCE.txt}. */
    public Path liteFolder() {
        return catalogue.lite().path();
    }

    /** Starts nothing and contacts nothing. */
    public List<EngineCard> list() {
        List<EngineCard> cards = new ArrayList<>();
        cards.add(card(catalogue.lite(), Kind.BUNDLED));
        cards.add(card(catalogue.full(), Kind.INSTALLABLE));
        catalogue.added().forEach((name, engine) -> cards.add(card(name, engine)));
        return cards;
    }

    /** The program of an added engine, for its owner's eyes. */
    public Optional<String> location(String name) {
        return Optional.ofNullable(catalogue.added().get(name)).map(AddedEngine::path);
    }

    /** Whether an installable engine is there with every hash right. */
    public boolean isInstalled(String name) throws InterruptedException {
        return installer(name).isInstalled();
    }

    /** The terms to show before an install. It contacts nothing. */
    public Offer offer(String name) throws InterruptedException {
        return installer(name).offer();
    }

    public boolean hasConsent(Offer offer) {
        return consents.find(offer).isPresent();
    }

    /** Records that the user agreed to the terms that were shown. */
    public void consent(Offer offer) throws InterruptedException {
        consents.give(offer);
    }

    /** Refuses without {@link #consent}. Progress is in bytes; an interrupt cancels, and keeps what has arrived. */
    public EngineCard install(String name, Progress progress) throws InterruptedException {
        installer(name).install(progress);
        return card(catalogue.full(), Kind.INSTALLABLE);
    }

    /** Runs the program at {@code path} to try it, so this must never be open to a remote user. */
    public EngineCard add(String name, String path, List<String> arguments, Map<String, String> options)
            throws InterruptedException {
        if (isOtherPlayer.test(name)) {
            throw new BadInputException("'" + name + "' is the name of a model or another player. Choose another.");
        }
        return card(name, catalogue.add(name, path, arguments, options));
    }

    /** Forgets an added engine and leaves its files, or deletes an installed one. False if it was not installed. */
    public boolean remove(String name) throws InterruptedException {
        if (name.equals(catalogue.full().build().name())) {
            return installer.remove();
        }
        catalogue.forget(name);
        return true;
    }

    private Installer installer(String name) {
        String installable = catalogue.full().build().name();
        if (!name.equals(installable) && !name.equals(EngineCatalogue.STOCKFISH)) {
            throw new BadInputException("only " + installable + " can be installed, not '" + name
                    + "'. Lite comes with the build; for another engine use `oneply engines add NAME --path P`.");
        }
        return installer;
    }

    private EngineCard card(BuildFolder folder, Kind kind) {
        Release release = folder.release();
        String name = folder.build().name();
        return new EngineCard(
                name,
                folder.build().title(),
                kind,
                folder.isPresent() ? State.READY : folder.isBegun() ? State.DAMAGED : State.ABSENT,
                catalogue.specific(EngineCatalogue.STOCKFISH).equals(name),
                "npm package " + Release.PACKAGE + "@" + release.version(),
                release.sourceCode(),
                Release.LICENCE,
                kind == Kind.INSTALLABLE ? release.bytes() : null,
                folder.build().bytes(),
                consents.recorded(name).map(Consents.Consent::time).orElse(null));
    }

    private static EngineCard card(String name, AddedEngine engine) {
        State state = Files.isExecutable(Path.of(engine.path())) ? State.READY : State.ABSENT;
        return new EngineCard(name, engine.title(), Kind.ADDED, state, false, null, null, null, null, null, null);
    }
}
