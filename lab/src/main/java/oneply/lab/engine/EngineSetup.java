package oneply.lab.engine;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Which engine plays, and how. It is saved with each run and may be published, so it holds no local path.
 *
 * @param engine the name that opens this very build again: {@code stockfish-19}, {@code stockfish-lite} or an added one
 * @param title the build as results name it, such as "Stockfish 19 Lite"
 * @param idName what the engine calls itself
 * @param network its evaluation network, if it names one
 * @param elo the {@code UCI_Elo} it is limited to; null for full strength
 * @param nodes the search budget for each move
 * @param depth at which a search ends even with nodes to spare; null if only the budget ends it
 * @param options every UCI option that was set
 */
public record EngineSetup(
        String engine,
        String title,
        String idName,
        @Nullable String network,
        @Nullable Integer elo,
        long nodes,
        @Nullable Integer depth,
        Map<String, String> options) {}
