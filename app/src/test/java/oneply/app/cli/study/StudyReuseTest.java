package oneply.app.cli.study;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import oneply.app.testing.Cli;
import oneply.models.testing.Behaviour;
import oneply.models.testing.Dialect;
import oneply.models.testing.FakeServer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Which earlier runs a study may count, and what it finds out before it spends. */
class StudyReuseTest {
    private static final String BENCH = "study --test bench --limit 2 --model ";

    private final List<FakeServer> servers = new ArrayList<>();
    private Path folder;
    private Cli cli;

    @BeforeEach
    void open(@TempDir Path temporary) {
        folder = temporary;
        cli = Cli.in(folder.resolve("here"));
    }

    @AfterEach
    void stop() {
        servers.forEach(FakeServer::close);
    }

    @Test
    void aNamePointedAtAnotherServerIsAskedAgain() {
        FakeServer first = serve("mine");
        json(BENCH + "mine");
        FakeServer second = serve("mine");

        assertThat(calls(BENCH + "mine")).isEqualTo(6).isEqualTo(second.calls());
        declare("mine", first, " --timeout 99");
        assertThat(calls(BENCH + "mine")).isZero();
    }

    @Test
    void anotherModelIdIsAskedAgainThoughItsDescriptionIsTheSame() {
        String add = "models add mine --replace --description same --format systemone --url " + start().url();
        String study = BENCH + "mine --dry-run";
        json(add + " --model small");
        json("bench --model mine --limit 2 --max-calls 1 --concurrency 1", 1);
        assertThat(json(study).at("/parts/0/run").isTextual()).isTrue();

        json(add + " --model large");
        assertThat(json(study).at("/parts/0/run").isNull()).isTrue();
    }

    @Test
    void aStudyThatStopsEarlyDoesNotRankTheFormerModel() {
        serve("mine");
        String study = BENCH + "mine --model random --max-calls 7";
        assertThat(json(study).get("ranking").findValuesAsText("name")).contains("mine");

        serve("mine");
        assertThat(json(study).get("ranking")).isEmpty();
    }

    @Test
    void anotherFitUnderTheSameNameIsAskedAgain() {
        String run = json("bench --model instinct --limit 24 --questions move")
                .get("id")
                .asText();
        json("calibrate " + run + " --save fit");
        json(BENCH + "fit");
        assertThat(calls(BENCH + "fit")).isZero();

        json("calibrate " + run + " --save fit --replace --alpha 0.3");
        assertThat(calls(BENCH + "fit")).isEqualTo(6);
    }

    @Test
    void anImportedRunIsSaidToBeAndGivesNoLatency() throws IOException {
        FakeServer server = serve("mine");
        json("bench --model mine --limit 2");
        Path file = Files.writeString(
                folder.resolve("run.jsonl"), run("runs export last").out());
        cli = Cli.in(folder.resolve("elsewhere"));
        declare("mine", server, "");
        cli.json("runs", "import", file.toString());

        JsonNode study = json(BENCH + "mine");

        assertThat(study.get("calls").asInt()).isZero();
        assertThat(study.get("cautions").toString()).contains("Imported from elsewhere: Benchmark of mine");
        assertThat(study.at("/cards/0/efforts/0/latency/alone_ms").isNull()).isTrue();
        Path site = folder.resolve("site");
        cli.json("publish", "last", "--out", site.toString());
        assertThat(cli.run("verify", site.toString()).status()).isZero();
    }

    @Test
    void aNewCaveatAloneCostsNoCall() throws Exception {
        json(BENCH + "random");
        try (Connection journal = DriverManager.getConnection("jdbc:sqlite:" + folder.resolve("here/journal.db"));
                Statement sql = journal.createStatement()) {
            assertThat(sql.executeUpdate(
                            "UPDATE runs SET settings = replace(settings, '\"caveat\":null', '\"caveat\":\"Unchecked.\"')"
                                    + " WHERE settings LIKE '%\"caveat\":null%'"))
                    .isEqualTo(2);
        }

        JsonNode study = json(BENCH + "random");

        assertThat(study.get("calls").asInt()).isZero();
        assertThat(study.at("/settings/entrants/0/declaration/caveat").isNull()).isTrue();
    }

    @Test
    void aRunThatMetAnotherVersionIsBegunAnew() {
        serve("moving").servingVersion(call -> call < 3 ? "v1" : "v2");
        String study = BENCH + "moving --concurrency 1";
        assertThat(json(study, 1).get("cautions").toString()).contains("The study starts a new run");

        assertThat(calls(study)).isEqualTo(6);
    }

    @Test
    void aNewLabelRenamesAnUnfinishedStudyWhichKeepsItsBill() {
        String study = BENCH + "random --max-calls 4 --label ";
        JsonNode stopped = json(study + "draft");

        JsonNode renamed = json(study + "final");

        assertThat(renamed.get("label").asText()).isEqualTo("final");
        assertThat(renamed.get("id")).isEqualTo(stopped.get("id"));
        assertThat(renamed.get("calls").asInt()).isZero();
        assertThat(run("runs list").out()).contains("final").doesNotContain("draft");
        assertThat(json(BENCH + "random").get("label").asText()).isEqualTo("final");
    }

    @Test
    void aServerThatIsDownIsFoundBeforeAnyCallButNotByADryRun() throws IOException {
        FakeServer up = serve("up");
        // Bound and not listening, so that nobody else can take the port.
        try (Socket down = new Socket()) {
            down.bind(new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), 0));
            json("models add down --preset vegaml-serve --url http://127.0.0.1:" + down.getLocalPort());

            Cli.Result refused = run(BENCH + "up --model down");

            assertThat(refused.status()).isEqualTo(2);
            assertThat(refused.err()).contains("down: Could not connect").doesNotContain("up:");
            assertThat(json(BENCH + "up --model down --dry-run").get("not_ready"))
                    .isEmpty();
        }
        assertThat(up.calls()).isZero();
        assertThat(json("runs list")).isEmpty();
    }

    @Test
    void aWrongKeyCostsTheOthersOneCallEachWhichIsKept() {
        FakeServer other = serve("other");
        start().environment().forEach((name, value) -> cli = cli.with(name, value));
        String study = BENCH + "other --model random --model jev";

        Cli.Result refused = cli.with("TYPESAFE_API_KEY", "sk-mistyped").run(study.split(" "));

        assertThat(refused.status()).isEqualTo(1);
        assertThat(refused.out() + refused.err()).contains("first call to jev was refused", "TYPESAFE_API_KEY");
        assertThat(other.calls()).isEqualTo(1);
        assertThat(calls(study)).isEqualTo(17);
        assertThat(other.calls()).isEqualTo(6);
    }

    @Test
    void anyOtherFailureOfAFirstCallStopsNoOtherModel() {
        serve("broken").always(Behaviour.status(400, "{\"detail\": \"no\"}"));

        assertThat(json(BENCH + "broken --model random", 1).get("ranking").findValuesAsText("name"))
                .contains("random");
    }

    private FakeServer start() {
        servers.add(FakeServer.start(Dialect.TYPESAFE));
        return servers.get(servers.size() - 1);
    }

    private FakeServer serve(String name) {
        FakeServer server = FakeServer.start(Dialect.VEGAML_SERVE);
        servers.add(server);
        declare(name, server, "");
        return server;
    }

    private void declare(String name, FakeServer server, String more) {
        json("models add " + name + " --replace --preset vegaml-serve --url " + server.url() + more);
    }

    private int calls(String study) {
        return json(study).get("calls").asInt();
    }

    private Cli.Result run(String command) {
        return cli.run(command.split(" "));
    }

    private JsonNode json(String command) {
        return cli.json(command.split(" "));
    }

    private JsonNode json(String command, int status) {
        Cli.Result result = run(command + " --json");
        assertThat(result.status()).as(result.err()).isEqualTo(status);
        return result.json();
    }
}
