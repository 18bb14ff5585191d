package oneply.app.publish;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Consumer;
import oneply.app.testing.Cli;
import oneply.store.Json;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A site of graded moves verifies, says which scores it could check, and fails once somebody flatters a run. */
class PublishedGradesTest {
    @TempDir
    static Path home;

    @TempDir
    Path scratch;

    private static Cli cli;
    private static Path site;
    private static String shipped;
    private static String own;

    @BeforeAll
    static void publish() {
        cli = Cli.in(home);
        shipped = cli.json("grade", "--model", "captures", "--limit", "6")
                .path("id")
                .asText();
        String other = cli.json("grade", "--model", "random", "--limit", "6", "--max-calls", "4")
                .path("id")
                .asText();
        own = cli.json("grade", "--model", "random", "--set", "selfplay-quiet", "--limit", "3", "--depth", "2")
                .path("id")
                .asText();
        site = home.resolve("site");
        cli.json("publish", shipped, other, own, "--out", site.toString());
    }

    @Test
    void itVerifiesAndSaysWhatItCouldNotCheckWithoutTheEngine() throws IOException {
        JsonNode result = cli.json("verify", site.toString());
        assertThat(result.path("scores_as_shipped").asInt()).isEqualTo(10);
        assertThat(result.path("scores_searched").asInt()).isEqualTo(3);
        assertThat(result.path("scores_on_trust").asInt(-1)).isZero();
        assertThat(Json.MAPPER.readTree(
                        site.resolve("runs/" + shipped + "/graded.json").toFile()))
                .hasSize(6);
        assertThat(site.resolve("comparisons/0/comparison.json")).content().contains("first_loss");
        assertThat(cli.with("ONEPLY_NODE", "no-such-program")
                        .run("verify", site.toString())
                        .out())
                .contains("verifies", "scores taken on trust:  3", "but not the scores themselves");
    }

    @Test
    void editedScoresAWeakenedRivalAndAnotherPositionAreEachFound() throws IOException {
        Consumer<ObjectNode> raise =
                offer -> ((ObjectNode) offer.at("/scores/moves").iterator().next())
                        .put("cp", 7777)
                        .putNull("mate");
        EditedSite copy = EditedSite.copy(site, scratch.resolve("site"));
        editOffer(copy, own, 0, raise);
        editOffer(copy, shipped, 0, raise);
        editOffer(
                copy,
                shipped,
                1,
                offer -> offer.withObject("/rivals").putArray("random").add(0));
        editOffer(copy, shipped, 2, offer -> offer.put("id", "picked"));
        copy.updateManifest();

        Cli.Result result = cli.run("verify", copy.root().toString());
        assertThat(result.status()).isEqualTo(1);
        assertThat(result.out())
                .contains(
                        "are not what Stockfish 19 Lite",
                        "its scores are not the shipped ones",
                        "options, prompt or rivals",
                        "that the seed draws");
    }

    private static void editOffer(EditedSite copy, String run, int unit, Consumer<ObjectNode> change)
            throws IOException {
        copy.edit(
                "runs/" + run + "/run.jsonl",
                event -> event.path("type").asText().equals("grade-offer")
                        && event.path("unit").asInt(-1) == unit,
                change);
    }
}
