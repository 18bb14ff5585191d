package oneply.app.server.access;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import oneply.lab.prompt.StateFormat;
import oneply.rules.Position;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class CensorTests {
    private final Censor censor = new Censor(
            Map.of("MY_API_KEY", "sk-0123456789", "HOME", "elsewhere"),
            List.of("/data/My Big Lab", "https://gpu.corp.example:8443/v1", "http://gpubox:8080"));

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            with sk-0123456789 inside                 | with [key] inside
            read /home/jo/x.csv first                 | read [path] first
            read /home/Jo Smith/x.csv first           | read [path] first
            in /data/My Big Lab/sets                  | in [path]
            from C:\\Users\\jo\\x.pgn                 | from [path]
            from \\\\share\\jo                        | from [path]
            model=~/models/a.gguf and ../b            | model=[path] and [path]
            at http://10.0.0.7:8000/v1 today          | at [address] today
            at 10.0.0.7:8000 or gpu.corp.example      | at [address] or [address]
            at gpubox:8080                            | at [address]
            file:///srv/x                             | [address]
            https://jo:pw@huggingface.co/a            | [address]
            https://huggingface.co/a?token=1          | [address]
            https://lichess.org.other.example/a       | [address]
            """)
    void privateTextIsRemoved(String text, String shown) {
        assertThat(censor.text(text)).isEqualTo(shown);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
                "1/2-1/2 after 3/move",
                "stockfish-19:elo=1320,random=0.4",
                "from https://database.lichess.org/lichess_db_puzzle.csv.zst",
                "maker/model-1.2.3.4, yes / no",
                "2026-01-01T00:00:00.123Z"
            })
    void chessAndCreditsStay(String text) {
        assertThat(censor.text(text)).isEqualTo(text);
    }

    @ParameterizedTest
    @EnumSource(StateFormat.class)
    void whatAModelReadStaysExact(StateFormat format) {
        String state = format.write(Position.start());
        assertThat(censor.text(state)).isEqualTo(state);
    }
}
