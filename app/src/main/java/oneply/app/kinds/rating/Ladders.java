package oneply.app.kinds.rating;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import oneply.lab.engine.EngineSetup;
import oneply.lab.fault.NotFoundException;
import oneply.lab.player.PlayerSetup;
import oneply.lab.rating.Ladder;
import oneply.lab.rating.Rung;
import oneply.store.Json;

/** The ladders that ship with the product, one for each Stockfish build. */
public final class Ladders {
    private Ladders() {}

    public static List<Ladder> shipped() {
        try (InputStream json = Objects.requireNonNull(Ladders.class.getResourceAsStream("ladders.json"))) {
            return List.of(Json.MAPPER.readValue(json, Ladder[].class));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static Ladder of(EngineSetup engine) {
        return shipped().stream()
                .filter(ladder -> ladder.engine().equals(engine.engine()))
                .findFirst()
                .orElseThrow(() -> new NotFoundException(
                        "there is no ladder for " + engine.title() + ". Name an opponent with --reference."));
    }

    /** A named opponent with the best label that there is for it: a ladder's, its own Elo setting, or none. */
    static Rung rungOf(PlayerSetup player) {
        Optional<Double> setting = Optional.ofNullable(player.engine())
                .filter(engine -> player.random() == 0)
                .map(EngineSetup::elo)
                .map(Integer::doubleValue);
        return shipped().stream()
                .flatMap(ladder -> ladder.labelled(player).stream())
                .findFirst()
                .orElseGet(() -> new Rung(player.name(), player.spec(), setting.orElse(null), null));
    }
}
