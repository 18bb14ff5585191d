package oneply.lab.player;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import oneply.lab.engine.EngineSetup;
import org.junit.jupiter.api.Test;

class PlayerSetupTest {
    @Test
    void onlyAPlainStockfishIsTakenToBeDeterministic() {
        assertThat(deterministic("Stockfish 15.1", Map.of("Threads", "1", "Hash", "16", "UCI_LimitStrength", "false")))
                .isTrue();
        assertThat(deterministic("Stockfish 15.1", Map.of("Threads", "2"))).isFalse();
        assertThat(deterministic("Stockfish 15.1", Map.of("Skill Level", "0"))).isFalse();
        assertThat(deterministic("Random mover", Map.of())).isFalse();
    }

    private static boolean deterministic(String idName, Map<String, String> options) {
        return PlayerSetup.of(new EngineSetup("e", idName, idName, null, null, 1000, null, options), 0)
                .deterministic();
    }
}
