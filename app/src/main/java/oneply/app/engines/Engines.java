package oneply.app.engines;

import java.nio.file.Path;
import java.time.Clock;
import java.util.Map;
import oneply.engines.EngineCatalogue;
import oneply.engines.stockfish.Release;
import oneply.engines.uci.Deadlines;
import oneply.engines.uci.UciEngine;
import oneply.lab.engine.Engine;
import org.jspecify.annotations.Nullable;

/** The chess engines: {@code stockfish}, {@code stockfish-lite}, {@code stockfish-19} and those added. */
public final class Engines {
    private final EngineCatalogue catalogue;

    public Engines(Path home, Map<String, String> environment, Clock clock) {
        catalogue = new EngineCatalogue(home, environment, Release.PINNED);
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

    /** Holds Lite's script and WebAssembly, unchanged, with {@code Copying.txt} and {@code SOURCE.txt}. */
    public Path liteFolder() {
        return catalogue.lite().path();
    }
}
