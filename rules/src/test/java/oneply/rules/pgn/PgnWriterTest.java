package oneply.rules.pgn;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.StringLength;
import oneply.rules.Fen;
import oneply.rules.Game;
import oneply.rules.Position;
import oneply.rules.San;
import oneply.rules.testing.RandomGames;
import org.junit.jupiter.api.Test;

class PgnWriterTest {
    @Test
    void writesTheRosterTheStartingPositionAndComments() {
        Game game = Game.from(Fen.parse("6k1/5ppp/8/8/8/8/8/R3K3 b Q - 3 40"));
        for (String san : List.of("Kh8", "Kd2", "Kg8", "Ra8")) {
            game = game.play(San.parse(game.position(), san));
        }
        PgnGame pgn = new PgnGame(Map.of("White", "a \"b\"", "Result", "*"), game, Map.of(2, "p={0.5}\nslow"), "1-0");
        assertThat(PgnWriter.write(pgn)).isEqualTo("""
                [Event "?"]
                [Site "?"]
                [Date "????.??.??"]
                [Round "?"]
                [White "a \\"b\\""]
                [Black "?"]
                [Result "1-0"]
                [SetUp "1"]
                [FEN "6k1/5ppp/8/8/8/8/8/R3K3 b Q - 3 40"]

                40... Kh8 41. Kd2 {p=(0.5) slow} 41... Kg8 42. Ra8# 1-0

                """);
    }

    @Property(seed = "1", tries = 300)
    void whatIsWrittenReadsBack(
            @ForAll long seed,
            @ForAll @IntRange(max = 30) int opening,
            @ForAll @StringLength(max = 30) @Chars({'a', 'é', '"', '\\', ']', '[', ';', '%', ')', ' ', '\n', '”'})
                    String text)
            throws IOException {
        Position start = RandomGames.game(seed, opening).position();
        List<Game> stages = RandomGames.stages(start, seed + 1, 120);
        Game game = stages.get(stages.size() - 1);
        String written = PgnWriter.write(
                new PgnGame(Map.of("White", text), game, Map.of(game.plies() / 2, text), game.result()));

        PgnGame read = PgnReaderTest.only(written).pgn();

        assertThat(read.game().start()).isEqualTo(start);
        assertThat(read.game().moves()).isEqualTo(game.moves());
        assertThat(read.tags()).containsEntry("White", Words.squeeze(text));
        assertThat(read.comments().getOrDefault(game.plies() / 2, "")).isEqualTo(Words.squeeze(text));
        assertThat(PgnWriter.write(read)).isEqualTo(written);
        assertThat(written.lines().filter(line -> !line.startsWith("["))).allMatch(line -> line.length() < 80);
    }

    @Property(seed = "2", tries = 2000)
    void aMangledGameNeverCostsTheNextOne(@ForAll long seed, @ForAll long damage) throws IOException {
        Game game = RandomGames.game(seed, 20);
        String written = PgnWriter.write(new PgnGame(Map.of(), game, Map.of(3, "a comment"), "1-0"));

        List<PgnEntry> entries = PgnReaderTest.entries(RandomGames.mangle(written, damage) + "\n\n" + written);

        assertThat(entries).last().isInstanceOfSatisfying(PgnEntry.Read.class, read -> {
            assertThat(read.pgn().game().moves()).isEqualTo(game.moves());
        });
    }
}
