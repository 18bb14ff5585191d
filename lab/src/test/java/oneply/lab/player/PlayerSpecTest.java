package oneply.lab.player;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import oneply.lab.fault.BadInputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlayerSpecTest {
    @Test
    void settingsAreReadInAnyOrderAndWrittenInOne() {
        PlayerSpec spec = PlayerSpec.parse("stockfish:random=0.40, nodes=5000,elo=1320");
        assertThat(spec).isEqualTo(new PlayerSpec("stockfish", 1320, 5000L, 0.4));
        assertThat(spec.text()).isEqualTo("stockfish:elo=1320,nodes=5000,random=0.4");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "s:",
                "s:elo",
                "s:depth=3",
                "s:elo=high",
                "s:elo=1,elo=2",
                "s:random=40",
                "s:random=NaN",
                "s:nodes=1.5"
            })
    void anythingElseIsRefused(String text) {
        assertThatThrownBy(() -> PlayerSpec.parse(text)).isInstanceOf(BadInputException.class);
    }
}
