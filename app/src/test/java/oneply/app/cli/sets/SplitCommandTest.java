package oneply.app.cli.sets;

import static oneply.app.testing.Cli.words;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import oneply.app.testing.Cli;
import oneply.app.testing.Tickets;
import oneply.lab.sets.PositionSet;
import oneply.store.Json;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SplitCommandTest {
    private Path home;
    private Cli cli;

    @BeforeEach
    void open(@TempDir Path folder) {
        home = folder;
        cli = Cli.in(home);
    }

    @Test
    void theSeedDecidesDisjointPartsThatKeepTheirCreditAndHardPositions() {
        JsonNode parts = cli.json(words("sets split selfplay-mate2 --name a --parts train=75,test=25"));

        assertThat(parts.findValuesAsText("positions")).containsExactly("180", "60");
        assertThat(parts.at("/1/groups/mate2/hard").asInt()).isEqualTo(20);
        assertThat(parts.findValuesAsText("licence")).containsOnly("CC0-1.0");
        assertThat(parts.findValuesAsText("source")).containsOnly("weak self-play by oneply, seed 1");
        assertThat(Stream.concat(lines("a-train").stream(), lines("a-test").stream()))
                .containsExactlyInAnyOrderElementsOf(lines("selfplay-mate2"));
        assertThat(cli.run(words("sets split selfplay-mate2 --name a")).err()).contains("a-train already exists");
        assertThat(cli.json(words("sets split selfplay-mate2 --name a --parts train=75,test=25 --overwrite")))
                .isEqualTo(parts);
        cli.json(words("sets split selfplay-mate2 --name b --parts train=75,test=25 --seed 2"));
        assertThat(lines("b-test")).isNotEqualTo(lines("a-test"));
    }

    @Test
    void thePositionsOfAGameStayTogether() throws IOException {
        Path games = Files.writeString(
                home.resolve("games.pgn"),
                "1. e4 e5 2. Nf3 Nc6 *\n\n1. d4 d5 2. c4 e6 *\n\n1. c4 c5 2. g3 g6 *\n\n1. b3 b6 2. Bb2 Bb7 *\n");
        cli.json(words("sets import --name g --horizon 2 --every-position", games));
        cli.json(words("sets split g --parts a=50,b=50"));

        assertThat(values(lines("g-a"), "id").stream().map(PositionSet::gameOf))
                .isNotEmpty()
                .doesNotContainAnyElementsOf(values(lines("g-b"), "id").stream()
                        .map(PositionSet::gameOf)
                        .toList());
    }

    @Test
    void twinsStayTogetherAndEveryRowStaysAsItWas() throws IOException {
        Path whole = home.resolve("twins.jsonl");
        cli.json(words("skills --limit 10 --export", whole));
        cli.json(words("sets split", whole));
        List<String> train = Files.readAllLines(home.resolve("twins-train.jsonl"));
        List<String> test = Files.readAllLines(home.resolve("twins-test.jsonl"));

        assertThat(Stream.concat(train.stream(), test.stream()))
                .containsExactlyInAnyOrderElementsOf(Files.readAllLines(whole));
        assertThat(test).hasSize(32);
        assertThat(Set.copyOf(values(test, "group"))).hasSize(8);
        assertThat(values(test, "twin")).doesNotContainAnyElementsOf(values(train, "twin"));
        assertThat(values(test, "source")).doesNotContainAnyElementsOf(values(train, "source"));
        assertThat(cli.run(words("sets split", whole)).err()).contains("twins-train.jsonl already exists");
    }

    @Test
    void rowsAboutOnePositionStayTogetherWhateverTheirIds() throws IOException {
        Path whole = home.resolve("both.jsonl");
        List<String> rows = new ArrayList<>();
        for (String format : List.of("board", "fen")) {
            cli.json(words("bench --set selfplay-mate1 --limit 20 --format", format, "--export", whole));
            Files.readAllLines(whole).forEach(row -> rows.add(row.replaceFirst("\"id\":\"", "$0" + format)));
        }
        cli.json(words("sets split --parts a=50,b=50", Files.write(whole, rows)));

        assertThat(values(Files.readAllLines(home.resolve("both-a.jsonl")), "fen"))
                .hasSize(20)
                .doesNotContainAnyElementsOf(values(Files.readAllLines(home.resolve("both-b.jsonl")), "fen"));
    }

    @Test
    void partsThatCannotBeMadeAreRefused() throws IOException {
        assertThat(cli.run(words("sets split selfplay-mate1 --parts a=60,b=60")).err())
                .contains("add up to 100, not 120");
        assertThat(cli.run(words("sets split selfplay-mate1 --parts a=0.5,b=0.5"))
                        .err())
                .contains("whole percentage");
        assertThat(cli.run(words("sets split", Files.writeString(home.resolve("one.jsonl"), Tickets.rows(1))))
                        .err())
                .contains("the part test would be empty");
        assertThat(home.resolve("one-train.jsonl")).doesNotExist();
    }

    private List<String> lines(String set) {
        return cli.run("sets", "export", set).out().lines().toList();
    }

    private static List<String> values(List<String> lines, String field) throws IOException {
        List<String> values = new ArrayList<>();
        for (String line : lines) {
            values.add(Json.MAPPER.readTree(line).path(field).asText());
        }
        return values;
    }
}
