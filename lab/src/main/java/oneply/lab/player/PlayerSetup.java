package oneply.lab.player;

import java.math.BigDecimal;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import oneply.lab.decision.ModelDeclaration;
import oneply.lab.engine.EngineSetup;
import org.jspecify.annotations.Nullable;

/**
 * Who plays, as a run saves it.
 *
 * @param name as results show it, with any help or handicap that the harness gives
 * @param spec what opens this very player again
 * @param cap the most moves that a model is offered; null if it always gets them all
 * @param deterministic whether it is known always to play the same move in the same game
 */
public record PlayerSetup(
        String name,
        String spec,
        @Nullable ModelDeclaration model,
        @Nullable Integer cap,
        @Nullable EngineSetup engine,
        double random,
        boolean deterministic) {

    private static final int MOST_LEGAL_MOVES = 218;
    private static final Set<String> PLAIN_OPTIONS = Set.of("Threads", "Hash", "UCI_LimitStrength");

    public static PlayerSetup of(ModelDeclaration model) {
        Integer cap = model.optionLimit() < MOST_LEGAL_MOVES ? model.optionLimit() : null;
        String name = cap == null ? model.name() : model.name() + " (at most " + cap + " options)";
        return new PlayerSetup(
                name, model.name(), model, cap, null, 0, model.has(ModelDeclaration.Trait.DETERMINISTIC));
    }

    public static PlayerSetup of(EngineSetup engine, double random) {
        String spec = new PlayerSpec(engine.engine(), engine.elo(), engine.nodes(), random).text();
        String strength = engine.elo() == null ? " at " + engine.nodes() + " nodes" : " " + engine.elo();
        // A weakened engine draws from a generator that its clock seeds.
        return new PlayerSetup(
                engineName(engine.title() + strength, random),
                spec,
                null,
                null,
                engine,
                random,
                random == 0 && searchesAlike(engine));
    }

    /** Known only of Stockfish on one thread with nothing else set. Any other engine may draw lots or use a book. */
    private static boolean searchesAlike(EngineSetup engine) {
        return engine.elo() == null
                && engine.idName().startsWith("Stockfish")
                && engine.options().getOrDefault("Threads", "1").equals("1")
                && PLAIN_OPTIONS.containsAll(engine.options().keySet());
    }

    /** Such as "Stockfish 19 Lite 1320 with 40% random moves". */
    public static String engineName(String titleAndStrength, double random) {
        String percent = BigDecimal.valueOf(random)
                .movePointRight(2)
                .stripTrailingZeros()
                .toPlainString();
        return random == 0 ? titleAndStrength : titleAndStrength + " with " + percent + "% random moves";
    }

    /** The warnings that go with every result of these players, each once. */
    public static List<String> caveats(PlayerSetup first, PlayerSetup second) {
        return Stream.of(first.model, second.model)
                .flatMap(model -> model == null || model.caveat() == null
                        ? Stream.empty()
                        : Stream.of(model.name() + ": " + model.caveat()))
                .distinct()
                .toList();
    }

    public String markedName() {
        return model == null ? name : model.marked(name);
    }

    /** Whether its moves count as calls. A baseline's do not when it meets a model, whose count must match its bill. */
    public boolean meteredAgainst(PlayerSetup opponent) {
        return !isBaseline() || opponent.model == null || opponent.isBaseline();
    }

    private boolean isBaseline() {
        return model != null && model.kind() == ModelDeclaration.Kind.BASELINE;
    }

    /** Whether the other would go on with this one's games as the same player. A new price makes no other player. */
    public boolean playsAs(PlayerSetup other) {
        return name.equals(other.name)
                && spec.equals(other.spec)
                && Objects.equals(engine, other.engine)
                && (model == null || (other.model != null && model.answersAs(other.model)));
    }
}
