package oneply.app.kinds.game;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import oneply.app.engines.Engines;
import oneply.lab.decision.DecisionModel;
import oneply.lab.decision.ModelDeclaration;
import oneply.lab.engine.Engine;
import oneply.lab.fault.BadInputException;
import oneply.lab.fault.NotReadyException;
import oneply.lab.player.Asking;
import oneply.lab.player.EnginePlayer;
import oneply.lab.player.ModelPlayer;
import oneply.lab.player.Player;
import oneply.lab.player.PlayerSetup;
import oneply.lab.player.PlayerSpec;

/** The players of one run. It opens each model and engine once, and closes them all. */
public final class Lineup implements AutoCloseable {
    private final Function<String, DecisionModel> modelOpener;
    private final Engines engines;
    private final Map<String, DecisionModel> models = new HashMap<>();
    private final Map<PlayerSpec, Engine> running = new HashMap<>();

    public Lineup(Function<String, DecisionModel> modelOpener, Engines engines) {
        this.modelOpener = modelOpener;
        this.engines = engines;
    }

    public synchronized Player player(String text) {
        PlayerSpec spec = PlayerSpec.parse(text);
        if (engines.has(spec.name())) {
            PlayerSpec strength = new PlayerSpec(spec.name(), spec.elo(), spec.nodes(), 0);
            Engine engine = running.computeIfAbsent(strength, key -> engines.open(key.name(), key.elo(), key.nodes()));
            return new EnginePlayer(engine, spec.random());
        }
        DecisionModel model = models.computeIfAbsent(spec.name(), modelOpener);
        if (spec.hasSettings()) {
            throw new BadInputException(spec.name() + " is a model, and only engines take elo=, nodes= or random=");
        }
        return new ModelPlayer(model);
    }

    /** The player of a stored run, if it is still the same player and would be asked in the same words. */
    public Player reopen(PlayerSetup stored, Asking asking) {
        Player player = player(stored.spec());
        if (!stored.playsAs(player.setup()) || !asking.current()) {
            throw new NotReadyException(
                    stored.name()
                            + " or its prompt has changed since this run began, so the two parts would not be comparable. Start a new run.");
        }
        return player;
    }

    public synchronized List<ModelDeclaration> models() {
        return models.values().stream().map(DecisionModel::declaration).toList();
    }

    /** Builds something that takes over this lineup, and closes the lineup if that fails. */
    public <T> T handOver(Function<Lineup, T> builder) {
        try {
            return builder.apply(this);
        } catch (RuntimeException e) {
            close();
            throw e;
        }
    }

    @Override
    public synchronized void close() {
        new ArrayList<>(running.values()).forEach(Engine::close);
        models.values().forEach(DecisionModel::close);
        running.clear();
        models.clear();
    }
}
